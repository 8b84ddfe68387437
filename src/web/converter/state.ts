// The converter's state, and each way in which it changes. A setting that the user chose stays. One that a
// button or a paste chose is an override: it is stored with its input, and so goes when that input does.
import { hasEncodedValue } from "../../codec/layers.ts";
import { DEFAULT_SETTINGS, UTF_8, type Settings } from "./settings.ts";

export type Changes = Partial<Settings>;

export interface TextInput {
  readonly text: string;
  readonly overrides: Changes;
  /** Whether it is decoded only because it was pasted with escapes in it. */
  readonly isDetected?: boolean;
}

export interface FileInput {
  readonly source: File;
  /** That of the file's own bytes. */
  readonly charset: string;
  readonly overrides: Changes;
}

interface Inputs {
  readonly typed: TextInput;
  /** While there is one, it is converted in place of the text. */
  readonly file: FileInput | undefined;
}

export interface State extends Inputs {
  readonly chosen: Changes;
  /** What Undo and Redo return to, nearest first. */
  readonly past: readonly Inputs[];
  readonly future: readonly Inputs[];
}

export const INITIAL_STATE: State = {
  typed: { text: "", overrides: {} },
  file: undefined,
  chosen: {},
  past: [],
  future: [],
};

export const settingsOf = ({ chosen, typed, file }: State): Settings => ({
  ...DEFAULT_SETTINGS,
  ...chosen,
  ...(file ?? typed).overrides,
});

/** The user sets a control. */
export function choose(state: State, choice: Changes): State {
  const changes: Changes = {
    // Each mode has its own default for +.
    ...(choice.mode && { plusAsSpace: undefined }),
    ...(choice.charset && { earlierCharsets: [] }),
    ...choice,
  };
  const remaining = (overrides: Changes): Changes => {
    const { direction } = { ...DEFAULT_SETTINGS, ...state.chosen, ...overrides };
    // What got past a fault in one direction would only do harm in another.
    if (direction !== (changes.direction ?? direction)) return {};
    return Object.fromEntries(Object.entries(overrides).filter(([name]) => !(name in changes)));
  };
  const { typed, file } = state;
  return {
    ...state,
    chosen: { ...state.chosen, ...changes },
    typed: { ...typed, overrides: remaining(typed.overrides) },
    file: file && { ...file, overrides: remaining(file.overrides) },
  };
}

/** A button changes settings for the current input alone. */
export function override(state: State, changes: Changes): State {
  const { typed, file } = state;
  const overrides = { ...(file ?? typed).overrides, ...changes };
  return file ? { ...state, file: { ...file, overrides } } : { ...state, typed: { ...typed, overrides } };
}

const MAX_STEPS = 200;
/** Eight texts of the largest size that the page converts. */
const MAX_KEPT_UNITS = 64 * 1024 * 1024;

function stepTo(state: State, typed: TextInput): State {
  if (typed.text === state.typed.text && !state.file) return { ...state, typed };
  let units = 0;
  const earlier = state.past.filter((step) => (units += step.typed.text.length) <= MAX_KEPT_UNITS);
  const past = [{ typed: state.typed, file: state.file }, ...earlier].slice(0, MAX_STEPS);
  return { ...state, typed, file: undefined, past, future: [] };
}

/** A new text takes the place of the input. */
export const replace = (state: State, text: string, overrides: Changes = {}): State =>
  stepTo(state, { text, overrides });

/** As `replace`, but escapes are decoded unless the user has chosen a direction. */
export const paste = (state: State, text: string): State =>
  !state.chosen.direction && hasEncodedValue(text)
    ? stepTo(state, { text, overrides: { direction: "decode" }, isDetected: true })
    : replace(state, text);

/** The same input, changed in part. A keystroke that continues the last one shares its undo step. */
export function edit(state: State, text: string, continues: boolean = false): State {
  if (!text) return replace(state, text);
  const typed = { ...state.typed, text };
  return continues ? { ...state, typed } : stepTo(state, typed);
}

export const openFile = (state: State, source: File, overrides: Changes = {}): State => ({
  ...state,
  file: { source, charset: UTF_8, overrides },
});

export const closeFile = (state: State): State => ({ ...state, file: undefined });

export const setFileCharset = (state: State, charset: string): State => ({
  ...state,
  file: state.file && { ...state.file, charset },
});

function travel(state: State, from: "past" | "future", to: "past" | "future"): State {
  const [step, ...rest] = state[from];
  const { typed, file } = state;
  return step ? { ...state, ...step, [from]: rest, [to]: [{ typed, file }, ...state[to]] } : state;
}

export const undo = (state: State): State => travel(state, "past", "future");
export const redo = (state: State): State => travel(state, "future", "past");
