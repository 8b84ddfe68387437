// The view's first answer: one verdict on all that was pasted, and its parts as a server reads them.
import type { JSX } from "preact";
import { SEVERITY_NAMES } from "../../messages/findings/names.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { describeFinding } from "../../report/describe.ts";
import { rankedEntries } from "../../report/findings.ts";
import { reachesServer } from "../../report/parts.ts";
import { conclusionOf } from "../../report/report.ts";
import { language, localized } from "../language.ts";
import { analyse, secondAnalysis, useAttempt, type Analysis } from "./analysis.ts";
import { Button } from "./button.tsx";
import { DerivedUrl } from "./excerpt.tsx";
import { Destination, ItemList } from "./items.tsx";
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
  const gravest = entries[0]?.first;
  if (!gravest) {
    const line = url ? messages.sound[header ? "header" : "url"] : messages.noParts;
    return <small>{conclusionOf(analysis) !== "unchecked" && line}</small>;
  }
  const { severity } = gravest;
  // In a long list of links, the finding may not be drawn yet.
  const goToReason = (): void =>
    (
      document.querySelector<HTMLElement>(`.finding.${severity}[tabindex]`) ??
      document.querySelector<HTMLElement>(".item-list + button")
    )?.focus();
  return (
    <p class={severity}>
      <span class="badge">{localized(SEVERITY_NAMES)[severity]}</span>{" "}
      {describeFinding(gravest, { lang: language.value }).title}{" "}
      <Button onClick={goToReason}>{messages.toFindings(entries.length)}</Button>
    </p>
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
        <div role="status" class="verdict">
          <Verdict analysis={analysis} />
        </div>
      </div>
      {item && <DerivedUrl text={shown} />}
      {!isList && !header && <Destination analysis={analysis} />}
      {!isList && <PartTree analysis={analysis} />}
      <ItemList analysis={analysis} />
      <small class="legend">{messages.delimiters.legend}</small>
    </section>
  );
}
