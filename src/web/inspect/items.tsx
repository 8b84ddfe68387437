// The links, bodies and headers of a text that is not one URL.
import type { JSX } from "preact";
import { ITEM_NAMES } from "../../messages/findings/names.ts";
import { INSPECT, type InspectAction } from "../../messages/page/inspect.ts";
import { isLink, type Item } from "../../document/text/types.ts";
import { rankedEntries } from "../../report/findings.ts";
import { repairOf } from "../../report/repair.ts";
import { localized } from "../language.ts";
import { clip, spellInvisible } from "../ui/characters.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { UserText } from "../ui/user-text.tsx";
import { analyse, commitFrom, focusResults, isInstant, useAttempt, type Analysis } from "./analysis.ts";
import { FindingTitle } from "./findings.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";
import type { Boxes } from "./state.ts";
import { PartTree } from "./tree.tsx";

const PAGE_SIZE = 20;
const MAX_TEXT_LENGTH = 600;
const MAX_NAME_LENGTH = 100;

const nameOf = (text: string): string => spellInvisible(clip(text, MAX_NAME_LENGTH));

function take(analysis: Analysis, action: InspectAction, change: Partial<Boxes>): void {
  commitFrom(analysis, action, change);
  focusResults(analysis);
}

export const ItemText = ({ text }: { text: string }): JSX.Element => (
  <p class="item-text">
    <UserText text={text} limit={MAX_TEXT_LENGTH} />
  </p>
);

function Actions({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const name = nameOf(analysis.shown);
  return (
    <span class="row">
      <CopyButton class="small" label={messages.copyAsFound} name={`${messages.copyAsFound}: ${name}`} text={analysis.url} />
      {!analysis.header && (
        <button
          type="button"
          class="button small"
          aria-label={messages.chooseNamed(name)}
          onClick={() => take(analysis, "chosen", { url: analysis.url })}
        >
          {messages.choose}
        </button>
      )}
    </span>
  );
}

function Repaired({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const { repair: messages } = localized(INSPECT);
  const result = useAttempt(() => ({ repair: repairOf(analysis, true) }), [analysis]);
  if (typeof result !== "object") return <Refused reason={result} />;
  if (!result.repair) return null;
  const { title, copy } = analysis.header ? messages.header : messages;
  const { url, shown, isGuess, problemsLeft } = result.repair;
  return (
    <div class="notice note stack">
      <div class="row">
        <b class="item-label">
          {title} {isGuess && <span class="badge warning">{messages.guess}</span>}
        </b>
        <CopyButton class="small" name={`${copy}: ${nameOf(shown)}`} text={url} />
      </div>
      <ItemText text={shown} />
      {problemsLeft > 0 && <small>{messages.left(problemsLeft)}</small>}
    </div>
  );
}

function Row({ source, item }: { source: string; item: Item }): JSX.Element {
  const analysis = useAttempt(() => analyse(source, item), [source, item]);
  if (typeof analysis !== "object")
    return (
      <li>
        <Refused reason={analysis} />
      </li>
    );
  const kind = localized(ITEM_NAMES)[item.kind];
  const field = item.field?.toLowerCase() === kind.toLowerCase() ? undefined : item.field;
  return (
    <li class="stack text-item">
      <h3>
        {kind} {field && <span class="badge">{nameOf(field)}</span>}
      </h3>
      {isLink(item) ? <ItemText text={analysis.shown} /> : <PartTree analysis={analysis} isReadOnly />}
      {rankedEntries([analysis]).map(({ first }, position) => (
        <FindingTitle key={position} finding={first} />
      ))}
      {isInstant(item.text) && <Repaired analysis={analysis} />}
      <Actions analysis={analysis} />
    </li>
  );
}

export function ItemList({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const messages = localized(INSPECT);
  const { source, others } = analysis;
  const { visible, moreButton } = usePaging(others, PAGE_SIZE);
  const [first, second, third] = others.filter(isLink);
  if (others.length === 0) return null;
  return (
    <>
      {first && second && !third && (
        <div class="row">
          <button
            type="button"
            class="button small"
            onClick={() => take(analysis, "split", { url: first.text, secondUrl: second.text })}
          >
            {messages.diff.compareThese}
          </button>
        </div>
      )}
      <ul class="item-list">
        {visible.map((item, position) => (
          <Row key={position} source={source} item={item} />
        ))}
      </ul>
      {moreButton}
    </>
  );
}
