// The view's first answer: one verdict on all that was pasted, and its parts as a server reads them.
import type { JSX } from "preact";
import { UNREAD_DATA } from "../../messages/contents.ts";
import { SEVERITY_NAMES } from "../../messages/findings/names.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { describeFinding } from "../../report/describe.ts";
import { rankedEntries } from "../../report/findings.ts";
import { reachesServer } from "../../report/parts.ts";
import { conclusionOf, unreadIn } from "../../report/report.ts";
import { language, localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { analyse, boxName, useAttempt, type Analysis } from "./analysis.ts";
import { DerivedUrl } from "./excerpt.tsx";
import { Destination, ItemList } from "./items.tsx";
import { Refused } from "./refused.tsx";
import { PartTree } from "./tree.tsx";

/** It is quiet when nothing is found, because a well-written URL may still not be what its writer meant. */
function Verdict({ analysis, isWhole }: { analysis: Analysis; isWhole: boolean }): JSX.Element {
  const messages = localized(INSPECT);
  const { url, box, source, others, isList, header } = analysis;
  const entries = useAttempt(
    () => rankedEntries([...(isList ? [] : [analysis]), ...others.map((item) => analyse(source, item, box))]),
    [analysis],
  );
  if (typeof entries !== "object") return <Refused reason={entries} />;
  const gravest = entries[0]?.first;
  if (!gravest) {
    const line = url ? messages.sound[header ? "header" : "url"] : messages.noParts;
    return <small>{isWhole && conclusionOf(analysis) !== "unchecked" && line}</small>;
  }
  const { severity } = gravest;
  // In a long list of links, the finding may not be drawn yet.
  const goToReason = (): void =>
    (
      document.querySelector<HTMLElement>(`.finding.${severity}[data-box=${box}]`) ??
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

function Side({ analysis, name }: { analysis: Analysis; name: string | false }): JSX.Element {
  const { shown, item, others, isList, header } = analysis;
  const unread = unreadIn([item, ...others]);
  return (
    <div class="stack received-side">
      {name && <h3>{name}</h3>}
      <div role="status" class="verdict">
        <Verdict analysis={analysis} isWhole={!unread} />
        {unread && <p class="notice note">{localized(UNREAD_DATA)(unread)}</p>}
      </div>
      {item && <DerivedUrl text={shown} />}
      {!isList && !header && <Destination analysis={analysis} />}
      {!isList && <PartTree analysis={analysis} />}
      <ItemList analysis={analysis} />
    </div>
  );
}

/** Takes one analysis, or the two that are compared. */
export function Received({ analyses }: { analyses: readonly Analysis[] }): JSX.Element {
  const { titles, delimiters } = localized(INSPECT);
  const isSent = analyses.every((analysis) => !analysis.url || reachesServer(analysis));
  return (
    <section class="card stack received" aria-labelledby="received">
      <h2 id="received" tabIndex={-1}>
        {titles[analyses.some(({ isList }) => isList) ? "list" : isSent ? "received" : "parts"]}
      </h2>
      <div class="received-sides">
        {analyses.map((analysis) => (
          <Side key={analysis.box} analysis={analysis} name={analyses.length > 1 && boxName(analysis)} />
        ))}
      </div>
      <small class="legend">{delimiters.legend}</small>
    </section>
  );
}
