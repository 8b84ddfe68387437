// The view's first answer: one verdict on all that was pasted, and its parts as a server reads them.
import type { JSX } from "preact";
import { INSPECT } from "../../messages/page/inspect.ts";
import { rankedEntries } from "../../report/findings.ts";
import { reachesServer } from "../../report/parts.ts";
import { conclusionOf } from "../../report/report.ts";
import { localized } from "../language.ts";
import { analyse, secondAnalysis, useAttempt, type Analysis } from "./analysis.ts";
import { Destination } from "./destination.tsx";
import { FindingTitle } from "./findings.tsx";
import { ItemList, ItemText } from "./items.tsx";
import { Refused } from "./refused.tsx";
import { PartTree } from "./tree.tsx";

/** It is quiet when nothing is found, because a well-written URL may still not be what its writer meant. */
function Verdict({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { url, source, others, isList, header } = analysis;
  const second = secondAnalysis.value;
  const entries = useAttempt(
    () =>
      rankedEntries([
        ...(isList ? [] : [analysis]),
        ...others.map((item) => analyse(source, item)),
        ...(typeof second === "object" ? [second] : []),
      ]),
    [analysis, second],
  );
  if (typeof entries !== "object") return <Refused reason={entries} />;
  const [gravest] = entries;
  return (
    <div role="status" class="verdict">
      {gravest ? (
        <FindingTitle finding={gravest.first}>
          {entries.length > 1 && <small>{messages.moreFindings(entries.length - 1)}</small>}
        </FindingTitle>
      ) : (
        conclusionOf(analysis) !== "unchecked" && (
          <small>{url ? messages.sound[header ? "header" : "url"] : messages.noParts}</small>
        )
      )}
    </div>
  );
}

export function Received({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { url, shown, item, isList, header } = analysis;
  const title = isList ? "list" : !url || reachesServer(analysis) ? "received" : "parts";
  return (
    <section class="card stack received" aria-labelledby="received">
      <div>
        <h2 id="received" tabIndex={-1}>
          {messages.titles[title]}
        </h2>
        <Verdict analysis={analysis} />
      </div>
      {item && <ItemText text={shown} />}
      {!isList && !header && <Destination analysis={analysis} />}
      {!isList && <PartTree analysis={analysis} isReadOnly={header !== undefined} />}
      <ItemList analysis={analysis} />
      <small class="legend">{messages.delimiters.legend}</small>
    </section>
  );
}
