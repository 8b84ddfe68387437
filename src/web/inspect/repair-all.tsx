import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { describeFinding } from "../../describe.ts";
import { isProblem } from "../../inspect/gravity.ts";
import { groupFindings, repairWith } from "../../inspect/repair.ts";
import { withoutSecrets } from "../../inspect/secrets.ts";
import type { Finding, Repair } from "../../inspect/types.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { CHARSETS } from "../charsets.ts";
import { language, localized } from "../language.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Switch } from "../ui/switch.tsx";
import { UserText } from "../ui/user-text.tsx";
import { isInstant, mask, useAttempt, type Analysis } from "./analysis.ts";
import { Refused } from "./refused.tsx";

const MAX_PREVIEW_LENGTH = 1200;

interface Props {
  analysis: Analysis;
  onApply: (text: string) => void;
}

interface Repairs {
  readonly full: Repair;
  /** Only where it is a choice: some steps are certain, and some are guesses. */
  readonly certain: Repair | undefined;
}

export const isGuess = ({ safe }: Finding): boolean => !safe;
/** A note's fix is only offered. */
export const isRepairable = (finding: Finding): boolean => isProblem(finding) && finding.fix !== undefined;

export const findingsHeadingId = ({ box }: Analysis): string =>
  box === "url" ? "findings-heading" : "second-findings-heading";

export const repairOf = ({ url, options, item }: Analysis, unsafe: boolean): Repair =>
  repairWith(url, { ...options, unsafe }, CHARSETS, item?.kind);

function repairsOf(analysis: Analysis): Repairs {
  const full = repairOf(analysis, true);
  const certain = full.fixed.some(isGuess) ? repairOf(analysis, false) : undefined;
  return { full, certain: certain?.fixed.length ? certain : undefined };
}

/** The steps that the list of findings lacks, because other damage hides them. */
function HiddenSteps({
  fixed,
  analysis,
}: {
  fixed: readonly Finding[];
  analysis: Analysis;
}): JSX.Element | null {
  const { repair: messages, places } = localized(INSPECT);
  const id = useId();
  const listed = new Set(analysis.findings.filter(isProblem).map(({ code }) => code));
  const hidden = fixed.filter(({ code }) => !listed.has(code));
  if (hidden.length === 0) return null;
  return (
    <div>
      <small id={id}>{messages.steps}</small>
      <ol aria-labelledby={id}>
        {groupFindings(hidden, "all").map((kind, position) => (
          <li key={position}>
            {describeFinding(withoutSecrets(kind[0], analysis), { lang: language.value }).title}{" "}
            {kind.length > 1 && <small>{places(kind.length)} </small>}
            {kind.some(isGuess) && <span class="badge warning">{messages.guess}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Preview({ analysis, onApply }: Props): JSX.Element | null {
  const { repair: messages, copyNamed } = localized(INSPECT);
  const repairs = useAttempt(() => repairsOf(analysis), [analysis]);
  const headingId = useId();
  const withGuesses = useSignal(true);
  if (typeof repairs !== "object") return <Refused reason={repairs} />;
  const { text, fixed, remaining } = (!withGuesses.value && repairs.certain) || repairs.full;
  if (fixed.length === 0) return null;
  const { title, guessNote } = analysis.header ? messages.header : messages;
  const left = remaining.filter(isProblem).length;
  return (
    <div class="notice note stack repair" role="group" aria-labelledby={headingId}>
      <h3 id={headingId}>{title}</h3>
      <p class="derived-url">
        <UserText text={mask.value?.(text) ?? text} limit={MAX_PREVIEW_LENGTH} />
      </p>
      <HiddenSteps fixed={fixed} analysis={analysis} />
      {fixed.some(isGuess) && <small>{guessNote}</small>}
      {left > 0 && <small>{messages.left(left)}</small>}
      <div class="row">
        <button type="button" class="button primary" onClick={() => onApply(text)}>
          {messages.apply}
        </button>
        <CopyButton text={text} name={copyNamed(title)} />
        {repairs.certain && (
          <Switch
            label={messages.withGuesses}
            checked={withGuesses.value}
            onChange={(checked) => (withGuesses.value = checked)}
          />
        )}
      </div>
    </div>
  );
}

/** A repair inspects the text once for each kind of step, so that of a long one waits to be asked for. */
export function RepairAll(props: Props): JSX.Element {
  const { url } = props.analysis;
  const askedFor = useSignal<string>();
  if (isInstant(url) || askedFor.value === url) return <Preview {...props} />;
  const ask = (): void => {
    askedFor.value = url;
    document.getElementById(findingsHeadingId(props.analysis))?.focus({ preventScroll: true });
  };
  return (
    <div class="row">
      <button type="button" class="button primary" onClick={ask}>
        {localized(INSPECT).repair.preview}
      </button>
    </div>
  );
}
