// The state as signals, and the conversion that follows from it.
import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Fault } from "../../codec/errors.ts";
import { convert } from "../../conversion/convert.ts";
import { countPluses } from "../../conversion/plus.ts";
import type { Settings } from "../../conversion/settings.ts";
import { CHARSETS, whenTablesAllow } from "../charsets.ts";
import { browserHint } from "../language.ts";
import { isLong } from "../ui/box-text.ts";
import { INITIAL_STATE, settingsOf, type FileInput, type State } from "./state.ts";

const current = signal(INITIAL_STATE);

export const state: ReadonlySignal<State> = current;

/** Applies one of the functions of state.ts. */
export function dispatch<Rest extends unknown[]>(
  change: (state: State, ...rest: Rest) => State,
  ...rest: Rest
): void {
  current.value = change(current.peek(), ...rest);
}

export const input: ReadonlySignal<string> = computed(() => state.value.typed.text);
export const file: ReadonlySignal<FileInput | undefined> = computed(() => state.value.file);
export const settings: ReadonlySignal<Settings> = computed(() => ({
  ...settingsOf(state.value),
  hint: browserHint,
}));

export interface Outcome {
  readonly text: string;
  readonly settings: Settings;
  /** Undefined while the tables are on their way. */
  readonly result: string | Fault | undefined;
}

export const outcome: ReadonlySignal<Outcome> = computed(() => {
  const text = file.value ? "" : input.value;
  return {
    text,
    settings: settings.value,
    result: whenTablesAllow(() => convert(text, settings.value, CHARSETS)),
  };
});

/** From the file's last conversion, so that its switch stays put during the next. */
export const filePluses: Signal<number> = signal(0);

export const pluses: ReadonlySignal<number> = computed(() => {
  if (file.value) return filePluses.value;
  return typeof outcome.value.result === "string" ? countPluses(input.value, settings.value) : 0;
});

const SETTLE_MS = 150;
const lastSettled = signal<Outcome>();
effect(() => {
  const latest = outcome.value;
  const timer = isLong(latest.text) ? setTimeout(() => (lastSettled.value = latest), SETTLE_MS) : undefined;
  return () => clearTimeout(timer);
});

/** The outcome, for remarks that take more passes over the text. A long text shows its result first. */
export const settled: ReadonlySignal<Outcome | undefined> = computed(() => {
  const latest = outcome.value;
  return !isLong(latest.text) || lastSettled.value === latest ? latest : undefined;
});
