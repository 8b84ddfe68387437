// What lies inside the pasted text: its links, bodies and headers, and a redirector's destination.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isLink, type Item } from "../../document/text/types.ts";
import { ITEM_NAMES } from "../../messages/findings/names.ts";
import { INSPECT, type InspectAction } from "../../messages/page/inspect.ts";
import { destinationOf } from "../../report/report.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { shortName } from "../ui/characters.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { analyse, commitFrom, focusResults, useAttempt, type Analysis } from "./analysis.ts";
import { DerivedUrl } from "./excerpt.tsx";
import { FindingList } from "./findings.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";
import type { Boxes } from "./state.ts";
import { PartTree } from "./tree.tsx";

const PAGE_SIZE = 20;
const MAX_NAME_LENGTH = 100;

function take(analysis: Analysis, action: InspectAction, change: Partial<Boxes>): void {
  commitFrom(analysis, action, change);
  focusResults(analysis);
}

function Choose({ analysis, url, name }: { analysis: Analysis; url: string; name: string }): JSX.Element {
  const { choose, chooseNamed } = localized(INSPECT);
  return (
    <Button aria-label={chooseNamed(name)} onClick={() => take(analysis, "chosen", { [analysis.box]: url })}>
      {choose}
    </Button>
  );
}

export function Destination({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const messages = localized(INSPECT);
  const destination = useMemo(() => destinationOf(analysis), [analysis]);
  if (!destination || destination.awaitsRepair) return null;
  return (
    <div class="notice note stack tight destination" role="group" aria-label={messages.destination}>
      <h3>{messages.destination}</h3>
      <DerivedUrl text={destination.shown} />
      <div class="row">
        <CopyButton look="small" name={messages.copyNamed(messages.destination)} text={destination.url} />
        <Choose analysis={analysis} url={destination.url} name={messages.destination} />
        <small>{messages.destinationNote}</small>
      </div>
    </div>
  );
}

function Found({ whole: { source, box }, item }: { whole: Analysis; item: Item }): JSX.Element {
  const { copyAsFound } = localized(INSPECT);
  const analysis = useAttempt(() => analyse(source, item, box), [source, item]);
  if (typeof analysis !== "object") return <Refused reason={analysis} />;
  const kind = localized(ITEM_NAMES)[item.kind];
  const field = item.field?.toLowerCase() === kind.toLowerCase() ? undefined : item.field;
  const name = shortName(analysis.shown, MAX_NAME_LENGTH);
  return (
    <>
      <h3>
        {kind} {field && <span class="badge">{shortName(field)}</span>}
      </h3>
      {isLink(item) ? <DerivedUrl text={analysis.shown} /> : <PartTree analysis={analysis} />}
      {analysis.findings.length > 0 && <FindingList analysis={analysis} />}
      <div class="row">
        <CopyButton look="small" label={copyAsFound} name={`${copyAsFound}: ${name}`} text={analysis.url} />
        {!analysis.header && <Choose analysis={analysis} url={analysis.url} name={name} />}
      </div>
    </>
  );
}

export function ItemList({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const { others } = analysis;
  const { visible, moreButton } = usePaging(others, PAGE_SIZE);
  const [first, second, third] = others.filter(isLink);
  if (others.length === 0) return null;
  return (
    <>
      {first && second && !third && (
        <Button onClick={() => take(analysis, "split", { url: first.text, secondUrl: second.text })}>
          {localized(INSPECT).diff.compareThese}
        </Button>
      )}
      <ul class="item-list">
        {visible.map((item, position) => (
          <li key={position} class="stack text-item">
            <Found whole={analysis} item={item} />
          </li>
        ))}
      </ul>
      {moreButton}
    </>
  );
}
