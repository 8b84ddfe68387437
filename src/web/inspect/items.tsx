// The links, bodies and headers of a text that is not one URL.
import type { JSX } from "preact";
import { isProblem } from "../../inspect/gravity.ts";
import { ITEM_NAMES, SEVERITY_NAMES } from "../../messages/findings/names.ts";
import { INSPECT, type InspectAction } from "../../messages/page/inspect.ts";
import { isLink, type Item } from "../../document/text/types.ts";
import { describeFinding } from "../../report/describe.ts";
import { entriesOf } from "../../report/findings.ts";
import { repairOf } from "../../report/repair.ts";
import { language, localized } from "../language.ts";
import { clip, spellInvisible } from "../ui/characters.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { UserText } from "../ui/user-text.tsx";
import { analyse, commitFrom, isInstant, useAttempt, type Analysis } from "./analysis.ts";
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
  // The heading is drawn only after the list has gone.
  requestAnimationFrame(() => document.getElementById("findings-heading")?.focus({ preventScroll: true }));
  scrollTo(0, 0);
}

const ItemText = ({ text }: { text: string }): JSX.Element => (
  <p class="item-text">
    <UserText text={text} limit={MAX_TEXT_LENGTH} />
  </p>
);

function Actions({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const name = nameOf(analysis.shown);
  return (
    <span class="row">
      <CopyButton class="small" name={messages.copyNamed(name)} text={analysis.url} />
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

/** Heads the analysis of a text's one link. */
export function OnlyLink({ analysis }: { analysis: Analysis }): JSX.Element {
  const { items, copyNamed } = localized(INSPECT);
  return (
    <section class="card stack text-item" aria-labelledby="link-heading">
      <div class="row">
        <h2 id="link-heading" class="item-label">
          {items.only}
        </h2>
        <CopyButton class="small" name={copyNamed(items.only)} text={analysis.url} />
      </div>
      <ItemText text={analysis.shown} />
    </section>
  );
}

function Problems({ analysis }: { analysis: Analysis }): JSX.Element {
  return (
    <>
      {entriesOf(analysis.findings.filter(isProblem), analysis).map(({ first: finding }, position) => (
        <p key={position} class={`finding-title ${finding.severity}`}>
          <span class="badge">{localized(SEVERITY_NAMES)[finding.severity]}</span>
          {describeFinding(finding, { lang: language.value }).title}
        </p>
      ))}
    </>
  );
}

function Repaired({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const { repair: messages, copyNamed } = localized(INSPECT);
  const result = useAttempt(() => ({ repair: repairOf(analysis, true) }), [analysis]);
  if (typeof result !== "object") return <Refused reason={result} />;
  if (!result.repair) return null;
  const { title } = analysis.header ? messages.header : messages;
  const { url, shown, isGuess, problemsLeft } = result.repair;
  return (
    <div class="notice note stack">
      <div class="row">
        <b class="item-label">
          {title} {isGuess && <span class="badge warning">{messages.guess}</span>}
        </b>
        <CopyButton class="small" name={`${copyNamed(title)}: ${nameOf(shown)}`} text={url} />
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
      <div class="row">
        <h3 class="item-label">
          {kind} {field && <span class="badge">{nameOf(field)}</span>}
        </h3>
        <Actions analysis={analysis} />
      </div>
      {isLink(item) && <ItemText text={analysis.shown} />}
      <Problems analysis={analysis} />
      {isInstant(item.text) && <Repaired analysis={analysis} />}
      {!isLink(item) && <PartTree analysis={analysis} isReadOnly />}
    </li>
  );
}

export function ItemList({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { source, others } = analysis;
  const { visible, moreButton } = usePaging(others, PAGE_SIZE);
  const [first, second, third] = others.filter(isLink);
  return (
    <section class="card stack" aria-labelledby="items-heading">
      <div class="row section-title">
        <h2 id="items-heading" tabIndex={-1}>
          {messages.items[analysis.item ? "rest" : "all"]}
        </h2>
        {first && second && !third && (
          <button
            type="button"
            class="button small"
            onClick={() => take(analysis, "split", { url: first.text, secondUrl: second.text })}
          >
            {messages.diff.compareThese}
          </button>
        )}
      </div>
      <ul class="item-list">
        {visible.map((item, position) => (
          <Row key={position} source={source} item={item} />
        ))}
      </ul>
      {moreButton}
    </section>
  );
}
