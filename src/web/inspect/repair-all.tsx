import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { INSPECT } from "../../messages/page/inspect.ts";
import { describeFinding } from "../../report/describe.ts";
import type { Entry } from "../../report/findings.ts";
import { repairOf } from "../../report/repair.ts";
import { language, localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Switch } from "../ui/switch.tsx";
import { commitUrl, focusResults, isInstant, useAttempt, type Analysis } from "./analysis.ts";
import { DerivedUrl } from "./excerpt.tsx";
import { Refused } from "./refused.tsx";

function HiddenSteps({ steps }: { steps: readonly Entry[] }): JSX.Element {
  const { repair: messages, places: count } = localized(INSPECT);
  const id = useId();
  return (
    <div>
      <small id={id}>{messages.steps}</small>
      <ol class="marked" aria-labelledby={id}>
        {steps.map(({ first, places, isGuess }, position) => (
          <li key={position}>
            {describeFinding(first, { lang: language.value }).title}{" "}
            {places.length > 1 && <small>{count(places.length)} </small>}
            {isGuess && <span class="badge warning">{messages.guess}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Preview({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const { repair: messages } = localized(INSPECT);
  const repairs = useAttempt(() => {
    const full = repairOf(analysis, true);
    // There is a choice only where some steps are certain, and some are guesses.
    return { full, certain: full?.isGuess ? repairOf(analysis, false) : undefined };
  }, [analysis]);
  const headingId = useId();
  const withGuesses = useSignal(true);
  if (typeof repairs !== "object") return <Refused reason={repairs} />;
  const repair = (!withGuesses.value && repairs.certain) || repairs.full;
  if (!repair) return null;
  const { url: text, shown, hiddenSteps, isGuess, problemsLeft } = repair;
  const subject =
    messages.subjects[analysis.header ? "header" : analysis.item?.kind === "query" ? "body" : "url"];
  const apply = (): void => {
    commitUrl(analysis, "repaired", text);
    focusResults(analysis);
  };
  return (
    <div class="notice note stack tight repair" role="group" aria-labelledby={headingId}>
      <h3 id={headingId}>{messages.title(subject)}</h3>
      {hiddenSteps.length > 0 && <HiddenSteps steps={hiddenSteps} />}
      <DerivedUrl text={shown} />
      {isGuess && <small>{analysis.header ? messages.fileNameNote : messages.guessNote}</small>}
      {problemsLeft > 0 && <small>{messages.left(problemsLeft)}</small>}
      <div class="row">
        <Button look="primary" onClick={apply}>
          {messages.apply}
        </Button>
        <CopyButton text={text} label={messages.copy(subject)} />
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
export function RepairAll({ analysis }: { analysis: Analysis }): JSX.Element {
  const { url } = analysis;
  const askedFor = useSignal<string>();
  if (isInstant(url) || askedFor.value === url) return <Preview analysis={analysis} />;
  const ask = (): void => {
    askedFor.value = url;
    focusResults(analysis);
  };
  return (
    <Button look="primary" onClick={ask}>
      {localized(INSPECT).repair.preview}
    </Button>
  );
}
