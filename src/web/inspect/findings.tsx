import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { applyFixes } from "../../inspect/repair.ts";
import type { Finding } from "../../inspect/types.ts";
import { SEVERITY_NAMES } from "../../messages/findings/names.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { describeFinding } from "../../report/describe.ts";
import { afterFix, beforeFix, rankedEntries, type Entry } from "../../report/findings.ts";
import { conclusionOf } from "../../report/report.ts";
import { language, localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { boxName, commitUrl, focusResults, type Analysis } from "./analysis.ts";
import { Excerpt } from "./excerpt.tsx";
import { usePaging } from "./paging.tsx";
import { RepairAll } from "./repair-all.tsx";
import { secondUrl } from "./state.ts";

const PAGE_SIZE = 10;
const MAX_PLACES = 3;

interface ItemProps {
  analysis: Analysis;
  entry: Entry;
  /** Then the repair's button is this entry's. */
  isWholeRepair: boolean;
}

function Preview({ analysis, finding }: { analysis: Analysis; finding: Finding }): JSX.Element {
  const messages = localized(INSPECT);
  const fixed = afterFix(finding, analysis);
  return (
    <dl class="terms excerpts">
      <dt>{messages.now}</dt>
      <dd>
        <Excerpt {...beforeFix(finding, analysis)} />
      </dd>
      {fixed && (
        <>
          <dt>{messages.afterFix}</dt>
          <dd class="after">
            <Excerpt {...fixed} />
          </dd>
        </>
      )}
    </dl>
  );
}

function Item({ analysis, entry, isWholeRepair }: ItemProps): JSX.Element {
  const messages = localized(INSPECT);
  const { first: finding, places, fixable, isGuess } = entry;
  const { title, explanation } = describeFinding(finding, { lang: language.value });
  const isOnlyUnescaped = finding.code === "unescaped" && conclusionOf(analysis) === "only-unescaped";
  const titleId = useId();
  const fix = (): void => {
    commitUrl(analysis, "fixed", applyFixes(analysis.url, fixable));
    focusResults(analysis);
  };
  return (
    <li class={`stack tight finding ${finding.severity}`} tabIndex={-1} data-box={analysis.box}>
      <div class="row finding-title">
        <span class="badge">{localized(SEVERITY_NAMES)[finding.severity]}</span>
        <h3 id={titleId}>{title}</h3>
        {places.length > 1 && <small>{messages.places(places.length)}</small>}
        {isGuess && <small>{messages.repair.guess}</small>}
      </div>
      <p>{isOnlyUnescaped ? messages.onlyUnescaped : explanation}</p>
      {finding.code !== "not-one-url" &&
        places
          .slice(0, MAX_PLACES)
          .map((place, position) => <Preview key={position} analysis={analysis} finding={place} />)}
      {places.length > MAX_PLACES && <small>{messages.morePlaces(places.length - MAX_PLACES)}</small>}
      {!isWholeRepair && fixable.length > 0 && (
        <Button aria-describedby={titleId} onClick={fix}>
          {fixable.length > 1 ? messages.fixAll(fixable.length) : messages.fix}
        </Button>
      )}
    </li>
  );
}

/** The reasons, and then the repair. */
export function FindingList({ analysis }: { analysis: Analysis }): JSX.Element {
  const entries = useMemo(() => rankedEntries([analysis]), [analysis]);
  const repairable = entries.filter(({ isRepairable }) => isRepairable);
  const { visible, moreButton } = usePaging(entries, PAGE_SIZE);
  return (
    <>
      <ul class="findings">
        {visible.map((entry, position) => (
          <Item
            key={position}
            analysis={analysis}
            entry={entry}
            isWholeRepair={repairable.length === 1 && repairable[0] === entry}
          />
        ))}
      </ul>
      {moreButton}
      {repairable.length > 0 && <RepairAll analysis={analysis} />}
    </>
  );
}

export function Findings({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const { findings, findingsOf } = localized(INSPECT);
  const { box } = analysis;
  if (analysis.isList || analysis.findings.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby={`${box}-findings`}>
      <h2 id={`${box}-findings`} tabIndex={-1}>
        {secondUrl.value === undefined ? findings : findingsOf(boxName(analysis))}
      </h2>
      <FindingList analysis={analysis} />
    </section>
  );
}
