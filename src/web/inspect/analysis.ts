// Keeps the inspection in step with the URL.
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { UrlCodecError } from "../../codec/errors.ts";
import { inspectWith } from "../../inspect/inspect.ts";
import type { Finding, InspectOptions, Part } from "../../inspect/types.ts";
import type { InspectAction } from "../../messages/page/inspect.ts";
import { PartEditor } from "../../query/edit-part.ts";
import { findLinks } from "../../text/links.ts";
import { maskPasswords } from "../../text/mask.ts";
import type { Span } from "../../syntax/spans.ts";
import { CHARSETS, tablesState, whenTablesAllow } from "../charsets.ts";
import { browserHint } from "../language.ts";
import type { Mask } from "./mask.ts";
import { charset, commit, secondUrl, showsPassword, steps, url, type Boxes } from "./state.ts";

export interface Analysis {
  readonly url: string;
  readonly options: InspectOptions;
  readonly findings: readonly Finding[];
  readonly parts: readonly Part[];
  /** Those to choose from, if the text is not one URL. */
  readonly links: readonly Span[];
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
  const isCurrent = drawn.url === url.peek();
  if (isCurrent) commit(action, change);
  return isCurrent;
}

function analyse(text: string): Analysis {
  const options = { hint: browserHint, charset: charset.value };
  const { parts, findings } = inspectWith(text, options, CHARSETS);
  const shown = mask.value?.(text) ?? text;
  return {
    url: text,
    options,
    findings,
    parts,
    links: findings[0]?.code === "not-one-url" ? findLinks(text) : [],
    editor: new PartEditor(text, options, CHARSETS),
    shown,
    shownParts: shown === text ? parts : inspectWith(shown, options, CHARSETS).parts,
  };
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
export const settledSecondUrl: ReadonlySignal<string> = settled(computed(() => secondUrl.value ?? ""));

effect(() => {
  latest.value = attempt(() => analyse(settledUrl.value)) ?? latest.peek();
});
