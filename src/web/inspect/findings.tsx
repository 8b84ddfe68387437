import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { describeFinding } from "../../describe.ts";
import { isOnlyUnescaped, isProblem } from "../../inspect/gravity.ts";
import { damagedSpans, fixedSpans } from "../../inspect/marks.ts";
import { applyFixes, groupFindings } from "../../inspect/repair.ts";
import { shownFixed, withoutSecrets } from "../../inspect/secrets.ts";
import type { Finding, Severity } from "../../inspect/types.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { SEVERITY_NAMES } from "../../messages/findings/names.ts";
import { INSPECT, type InspectAction } from "../../messages/page/inspect.ts";
import { language, localized } from "../language.ts";
import { Icon } from "../ui/icon.tsx";
import { commitUrl, type Analysis } from "./analysis.ts";
import { Excerpt } from "./excerpt.tsx";
import { usePaging } from "./paging.tsx";
import { findingsHeadingId, isGuess, isRepairable, RepairAll } from "./repair-all.tsx";
import { secondUrl } from "./state.ts";

const GRAVEST_FIRST: readonly Severity[] = ["error", "warning", "note"];
const PAGE_SIZE = 10;
const MAX_PLACES = 3;

interface ItemProps {
  analysis: Analysis;
  /** The findings of one kind. */
  entry: readonly [Finding, ...Finding[]];
  /** None where the repair's button is this entry's. */
  onFix: ((findings: readonly Finding[]) => void) | undefined;
}

function Preview({ analysis, finding }: { analysis: Analysis; finding: Finding }): JSX.Element {
  const messages = localized(INSPECT);
  return (
    <dl class="excerpts">
      <dt>{messages.now}</dt>
      <dd>
        <Excerpt text={analysis.shown} marks={damagedSpans(finding)} />
      </dd>
      {finding.fix !== undefined && (
        <>
          <dt>{messages.afterFix}</dt>
          <dd class="after">
            <Excerpt text={shownFixed(finding, analysis)} marks={fixedSpans(finding, analysis.url)} />
          </dd>
        </>
      )}
    </dl>
  );
}

function Item({ analysis, entry, onFix }: ItemProps): JSX.Element {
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
        {isProblem(finding) && fixable.some(isGuess) && <small>{messages.repair.guess}</small>}
      </div>
      <p>
        {finding.code === "unescaped" && isOnlyUnescaped(analysis.findings)
          ? messages.onlyUnescaped
          : explanation}
      </p>
      {finding.code !== "not-one-url" &&
        entry
          .slice(0, MAX_PLACES)
          .map((place, position) => <Preview key={position} analysis={analysis} finding={place} />)}
      {entry.length > MAX_PLACES && <small>{messages.morePlaces(entry.length - MAX_PLACES)}</small>}
      {onFix && fixable.length > 0 && (
        <div class="row">
          <button
            type="button"
            class="button small"
            aria-describedby={titleId}
            onClick={() => onFix(fixable)}
          >
            {fixable.length > 1 ? messages.fixAll(fixable.length) : messages.fix}
          </button>
        </div>
      )}
    </li>
  );
}

/** Green is for a lone URL: beside another, the comparison's verdict is the answer. */
function Status({ analysis, count }: { analysis: Analysis; count: number }): JSX.Element {
  const messages = localized(INSPECT);
  const isInDoubt = analysis.item?.other !== undefined;
  const isGreen = count === 0 && !isInDoubt && secondUrl.value === undefined;
  const nothingFound = isInDoubt
    ? messages.doubt.unchecked
    : messages.sound[analysis.header ? "header" : "url"];
  return (
    <p role="status" class={isGreen ? "all-clear" : "muted"}>
      {isGreen && <Icon name="check" />}
      {count === 0 ? nothingFound : messages.counted(count)}
    </p>
  );
}

export function Findings({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { box, findings } = analysis;
  const entries = useMemo(
    () =>
      groupFindings(
        GRAVEST_FIRST.flatMap((severity) => findings.filter((finding) => finding.severity === severity)),
        "all",
      ),
    [findings],
  );
  const repairable = useMemo(() => entries.filter((entry) => entry.some(isRepairable)), [entries]);
  const { visible, moreButton } = usePaging(entries, PAGE_SIZE);
  const heading = useRef<HTMLHeadingElement>(null);
  const headingId = findingsHeadingId(analysis);

  const apply = (action: InspectAction, text: string): void => {
    commitUrl(analysis, action, text);
    heading.current?.focus({ preventScroll: true });
  };
  const fix = (chosen: readonly Finding[]): void => apply("fixed", applyFixes(analysis.url, chosen));
  return (
    <section class="card stack" aria-labelledby={headingId}>
      <div class="row section-title">
        <h2 id={headingId} ref={heading} tabIndex={-1}>
          {secondUrl.value === undefined
            ? messages.findings
            : messages.findingsOf(localized(DIFFERENCES).urls[box === "url" ? "left" : "right"])}
        </h2>
        <Status analysis={analysis} count={entries.length} />
      </div>
      {repairable.length > 0 && <RepairAll analysis={analysis} onApply={(text) => apply("repaired", text)} />}
      {findings.length > 0 && (
        <ul class="findings">
          {visible.map((entry, position) => (
            <Item
              key={position}
              analysis={analysis}
              entry={entry}
              onFix={repairable.length === 1 && repairable[0] === entry ? undefined : fix}
            />
          ))}
        </ul>
      )}
      {moreButton}
    </section>
  );
}
