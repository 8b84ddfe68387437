// Keeps the inspection in step with the URL.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { UrlCodecError } from "../../codec/errors.ts";
import { replaceItem } from "../../document/links.ts";
import { isLink, type Item } from "../../document/text/types.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import type { InspectAction } from "../../messages/page/inspect.ts";
import { PartEditor } from "../../query/edit-part.ts";
import { hasSecret, maskSecrets, type Mask } from "../../report/mask.ts";
import { itemsIn, reportOn, type Report } from "../../report/report.ts";
import { CHARSETS, tablesState, whenTablesAllow } from "../charsets.ts";
import { browserHint, localized } from "../language.ts";
import { charset, commit, secondUrl, showsPassword, steps, url, type Boxes } from "./state.ts";

export interface Analysis extends Report {
  readonly box: keyof Boxes;
  /** All that is in the box. */
  readonly source: string;
  /** The source's other links, bodies and headers. */
  readonly others: readonly Item[];
  /** Whether the source is only those, with no link of its own. */
  readonly isList: boolean;
  /** A header or a body has no forms for editing, nor has the second box. */
  readonly isReadOnly: boolean;
  readonly editor: PartEditor;
}

export type Refusal = "too-large" | "load-failed";

/** Longer text is inspected when the typing pauses. */
const INSTANT_LENGTH = 20_000;
const PAUSE_MS = 200;

export const hasPassword: ReadonlySignal<boolean> = computed(() =>
  [url.value, secondUrl.value ?? ""].some(hasSecret),
);
/** For the text boxes. */
export const mask: ReadonlySignal<Mask | undefined> = computed(() =>
  showsPassword.value ? undefined : maskSecrets,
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

/** For a button that is about to disappear. The focus goes to the findings that are left, or else to the parts. */
export function focusResults({ box }: Analysis): void {
  requestAnimationFrame(() =>
    (document.getElementById(`${box}-findings`) ?? document.getElementById("received"))?.focus(),
  );
}

export function analyse(source: string, item?: Item, box: keyof Boxes = "url"): Analysis {
  const options = { hint: browserHint, charset: box === "url" ? charset.value : "auto" };
  const report = reportOn(item ?? source, {
    options,
    charsets: CHARSETS,
    hidesSecrets: !showsPassword.value,
  });
  const editor = new PartEditor(report.url, options, CHARSETS);
  const isReadOnly = box !== "url" || report.header !== undefined || (item !== undefined && !isLink(item));
  return { ...report, box, source, others: [], isList: false, isReadOnly, editor };
}

/** A text with one link is taken for that link. */
function analyseBox(source: string, box: keyof Boxes): Analysis {
  const whole = analyse(source, undefined, box);
  const items = itemsIn(whole);
  const [link, second] = items.filter(isLink);
  if (!link || second) return { ...whole, others: items, isList: items.length > 0 };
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

export const boxName = ({ box }: Analysis): string =>
  localized(DIFFERENCES).urls[box === "url" ? "left" : "right"];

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
