import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { applyFixes, groupFindings } from "../../inspect/repair.ts";
import type { Finding, FindingCode, Severity } from "../../inspect/types.ts";
import { describeFinding } from "../../describe.ts";
import { SEVERITY_NAMES } from "../../messages/findings/names.ts";
import { INSPECT, type InspectAction } from "../../messages/page/inspect.ts";
import { maskPasswords } from "../../text/mask.ts";
import { language, localized } from "../language.ts";
import { Icon } from "../ui/icon.tsx";
import { commitUrl, type Analysis } from "./analysis.ts";
import { Excerpt } from "./excerpt.tsx";
import { withoutSecrets } from "./mask.ts";
import { usePaging } from "./paging.tsx";
import { RepairAll } from "./repair-all.tsx";
import { secondUrl } from "./state.ts";

const GRAVEST_FIRST: readonly Severity[] = ["error", "warning", "note"];
const PAGE_SIZE = 10;
const MAX_PLACES = 3;

interface ItemProps {
  analysis: Analysis;
  /** One finding, or the notes of one kind. */
  entry: readonly [Finding, ...Finding[]];
  /** All findings with this code that have a fix. */
  alike: readonly Finding[];
  onFix: (findings: readonly Finding[]) => void;
}

function Preview({
  analysis: { url, shown },
  finding,
}: {
  analysis: Analysis;
  finding: Finding;
}): JSX.Element {
  const messages = localized(INSPECT);
  const { index, fix } = finding;
  const fixed = applyFixes(url, [finding]);
  return (
    <dl class="excerpts">
      <dt>{messages.now}</dt>
      <dd>
        <Excerpt text={shown} start={index} end={index + finding.length} />
      </dd>
      {fix !== undefined && (
        <>
          <dt>{messages.afterFix}</dt>
          <dd class="after">
            <Excerpt
              text={shown === url ? fixed : maskPasswords(fixed)}
              start={index}
              end={index + fix.length}
            />
          </dd>
        </>
      )}
    </dl>
  );
}

function Item({ analysis, entry, alike, onFix }: ItemProps): JSX.Element {
  const messages = localized(INSPECT);
  const [finding] = entry;
  const { title, explanation } = describeFinding(withoutSecrets(finding, analysis), { lang: language.value });
  const fixable = entry.filter(({ fix }) => fix !== undefined);
  const titleId = useId();
  return (
    <li class={`finding ${finding.severity}`}>
      <div class="finding-title">
        <span class="badge">{localized(SEVERITY_NAMES)[finding.severity]}</span>
        <h3 id={titleId}>{title}</h3>
        {entry.length > 1 && <small>{messages.places(entry.length)}</small>}
      </div>
      <p>{explanation}</p>
      {finding.code !== "not-one-url" &&
        entry
          .slice(0, MAX_PLACES)
          .map((place, position) => <Preview key={position} analysis={analysis} finding={place} />)}
      {entry.length > MAX_PLACES && <small>{messages.morePlaces(entry.length - MAX_PLACES)}</small>}
      {fixable.length > 0 && (
        <div class="row">
          <button
            type="button"
            class="button small"
            aria-describedby={titleId}
            onClick={() => onFix(fixable)}
          >
            {fixable.length > 1 ? messages.fixAll(fixable.length) : messages.fix}
          </button>
          {alike.length > fixable.length && (
            <button
              type="button"
              class="button small"
              aria-describedby={titleId}
              onClick={() => onFix(alike)}
            >
              {messages.fixAll(alike.length)}
            </button>
          )}
        </div>
      )}
    </li>
  );
}

function fixableByCode(findings: readonly Finding[]): Partial<Record<FindingCode, Finding[]>> {
  const groups: Partial<Record<FindingCode, Finding[]>> = {};
  for (const finding of findings) if (finding.fix !== undefined) (groups[finding.code] ??= []).push(finding);
  return groups;
}

export function Findings({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { findings } = analysis;
  const entries = useMemo(
    () =>
      groupFindings(
        GRAVEST_FIRST.flatMap((severity) => findings.filter((finding) => finding.severity === severity)),
      ),
    [findings],
  );
  const fixable = useMemo(() => fixableByCode(findings), [findings]);
  const { visible, moreButton } = usePaging(entries, PAGE_SIZE);
  const isInDoubt = analysis.item?.other !== undefined;
  const isClear = findings.length === 0 && !isInDoubt;
  const heading = useRef<HTMLHeadingElement>(null);

  const apply = (action: InspectAction, text: string): void => {
    commitUrl(analysis, action, text);
    heading.current?.focus({ preventScroll: true });
  };
  return (
    <section class="card stack" aria-labelledby="findings-heading">
      <div class="row section-title">
        <h2 id="findings-heading" ref={heading} tabIndex={-1}>
          {messages.findings}
        </h2>
        {secondUrl.value !== undefined && <span class="badge">{messages.diff.firstUrl}</span>}
        <p role="status" class={isClear ? "all-clear" : "muted"}>
          {isClear && <Icon name="check" />}
          {isInDoubt && findings.length === 0 ? messages.doubt.unchecked : messages.counted(entries.length)}
        </p>
      </div>
      <RepairAll analysis={analysis} onApply={(text) => apply("repaired", text)} />
      {findings.length > 0 && (
        <ul class="findings">
          {visible.map((entry, position) => (
            <Item
              key={position}
              analysis={analysis}
              entry={entry}
              alike={fixable[entry[0].code] ?? []}
              onFix={(chosen) => apply("fixed", applyFixes(analysis.url, chosen))}
            />
          ))}
        </ul>
      )}
      {moreButton}
    </section>
  );
}
