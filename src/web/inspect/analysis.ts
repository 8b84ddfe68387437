// Keeps the inspection in step with the URL.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { UrlCodecError } from "../../codec/errors.ts";
import { inspectWith, isText } from "../../inspect/inspect.ts";
import type { Finding, InspectOptions, Part } from "../../inspect/types.ts";
import type { InspectAction } from "../../messages/page/inspect.ts";
import { PartEditor } from "../../query/edit-part.ts";
import type { HeaderKind } from "../../query/header.ts";
import { findItems, loneHeader, replaceItem } from "../../document/text/links.ts";
import { maskItem, maskPasswords } from "../../secrets/mask.ts";
import { readText } from "../../document/text/reader.ts";
import { isLink, type Item } from "../../document/text/types.ts";
import { CHARSETS, tablesState, whenTablesAllow } from "../charsets.ts";
import { browserHint } from "../language.ts";
import type { Mask } from "./mask.ts";
import { charset, commit, secondUrl, showsPassword, steps, url, type Boxes } from "./state.ts";

export interface Analysis {
  readonly box: keyof Boxes;
  /** All that is in the box. */
  readonly source: string;
  /** What is inspected: the source, or the text of `item`. */
  readonly url: string;
  readonly item: Item | undefined;
  /** The source's other links, bodies and headers. */
  readonly others: readonly Item[];
  readonly header: HeaderKind | undefined;
  readonly options: InspectOptions;
  readonly findings: Finding[];
  readonly parts: readonly Part[];
  readonly editor: PartEditor;
  /** The URL as it may be shown. It has the same length. */
  readonly shown: string;
  /** Taken from `shown`, so that no password can be in them. */
  readonly shownParts: readonly Part[];
}

export type Refusal = "too-large" | "load-failed";

/** Longer text is inspected when the typing pauses. */
const INSTANT_LENGTH = 20_000;
const PAUSE_MS = 200;

export const hasPassword: ReadonlySignal<boolean> = computed(() =>
  [url.value, secondUrl.value ?? ""].some((text) => maskPasswords(text) !== text),
);
/** For any text that is made from the URL. */
export const mask: ReadonlySignal<Mask | undefined> = computed(() =>
  showsPassword.value ? undefined : maskPasswords,
);

const latest = signal<Analysis | Refusal>();
export const analysis: ReadonlySignal<Analysis | Refusal | undefined> = latest;

/** What is drawn may lag behind the text box, and its result must not replace newer text. */
export function commitFrom(drawn: Analysis, action: InspectAction, change: Partial<Boxes>): boolean {
  const isCurrent = drawn.source === (drawn.box === "url" ? url : secondUrl).peek();
  if (isCurrent) commit(action, change);
  return isCurrent;
}

/** Changes the inspected URL where it stands. If the text around it cannot hold the result, the URL stands alone. */
export function commitUrl(drawn: Analysis, action: InspectAction, edited: string): boolean {
  const { box, source, item } = drawn;
  return commitFrom(drawn, action, { [box]: (item && replaceItem(source, item, edited)) ?? edited });
}

export const shownItem = (item: Item): string => (showsPassword.value ? item.text : maskItem(item));

export function analyse(source: string, item?: Item, box: keyof Boxes = "url"): Analysis {
  const text = item?.text ?? source;
  const options = { hint: browserHint, charset: box === "url" ? charset.value : "auto" };
  const { parts, findings } = inspectWith(text, options, CHARSETS, item?.kind);
  const shown = item ? shownItem(item) : (mask.value?.(text) ?? text);
  const kind = (item ?? loneHeader(text, readText(text)))?.kind;
  return {
    box,
    source,
    url: text,
    item,
    others: [],
    header: kind === "cookie" || kind === "disposition" ? kind : undefined,
    options,
    findings,
    parts,
    editor: new PartEditor(text, options, CHARSETS),
    shown,
    shownParts: shown === text ? parts : inspectWith(shown, options, CHARSETS, item?.kind).parts,
  };
}

/** A text with one link is taken for that link. */
function analyseBox(source: string, box: keyof Boxes): Analysis {
  const whole = analyse(source, undefined, box);
  const items = isText(whole) ? findItems(source) : [];
  const [link, second] = items.filter(isLink);
  if (!link || second) return { ...whole, others: items };
  return { ...analyse(source, link, box), others: items.filter((item) => item !== link) };
}

/** For a computed signal or an effect. It gives undefined while the charset tables are on their way. */
function attempt<Result extends object>(work: () => Result): Result | Refusal | undefined {
  try {
    return whenTablesAllow(work) ?? (tablesState.value === "failed" ? "load-failed" : undefined);
  } catch (error) {
    if (error instanceof UrlCodecError && error.code === "too-large") return error.code;
    throw error;
  }
}

/** `attempt` for a component. */
export const useAttempt = <Result extends object>(
  work: () => Result,
  inputs: readonly unknown[],
): Result | Refusal | undefined => useMemo(() => computed(() => attempt(work)), inputs).value;

export const isInstant = (text: string): boolean => text.length <= INSTANT_LENGTH;

/** Follows a box's text, but a long one only when the typing pauses. */
function settled(typed: ReadonlySignal<string>): ReadonlySignal<string> {
  const result = signal(typed.peek());
  effect(() => {
    const text = typed.value;
    const follow = (): void => void (result.value = text);
    if (isInstant(text) || steps.peek().length > 0) return follow();
    const timer = setTimeout(follow, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return result;
}

const settledUrl = settled(url);
const settledSecondUrl = settled(computed(() => secondUrl.value ?? ""));

export const secondAnalysis: ReadonlySignal<Analysis | Refusal | undefined> = computed(() =>
  attempt(() => analyseBox(settledSecondUrl.value, "secondUrl")),
);

effect(() => {
  latest.value = attempt(() => analyseBox(settledUrl.value, "url")) ?? latest.peek();
});
