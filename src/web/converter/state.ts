// The converter's state, and each way in which it changes. There are two rules:
// - In Auto, each new input starts fresh. Its content gives the direction, and a setting is stored with it.
// - In any other direction, nothing changes by itself, and each direction keeps its own settings.
// What Swap or a notice's button sets is always stored with its input, and so goes when that input does.
import { autoSettingsOf } from "../../conversion/direction.ts";
import {
  DEFAULT_SETTINGS,
  UTF_8,
  type Changes,
  type Direction,
  type Settings,
} from "../../conversion/settings.ts";

export type Choice = Direction | "auto";

export interface TextInput {
  readonly text: string;
  readonly overrides: Changes;
}

export interface FileInput {
  readonly source: File;
  /** That of the file's own bytes. */
  readonly charset: string;
  /** What its content asks for, once its start has been read. */
  readonly auto?: Changes;
  readonly overrides: Changes;
}

interface Inputs {
  readonly typed: TextInput;
  /** While there is one, it is converted in place of the text. */
  readonly file: FileInput | undefined;
}

export interface State extends Inputs {
  readonly choice: Choice;
  readonly chosen: Readonly<Partial<Record<Direction, Changes>>>;
  /** What Undo and Redo return to, nearest first. */
  readonly past: readonly Inputs[];
  readonly future: readonly Inputs[];
}

export const INITIAL_STATE: State = {
  typed: { text: "", overrides: {} },
  file: undefined,
  choice: "auto",
  chosen: {},
  past: [],
  future: [],
};

export const isTable = ({ name }: File): boolean => /\.[ct]sv$/i.test(name);

/** A cell's quotes keep a table's fields in place, so all of it can be decoded. */
const defaultsFor = (file: FileInput | undefined): Settings => ({
  ...DEFAULT_SETTINGS,
  full: file !== undefined && isTable(file.source),
});

export function settingsOf({ choice, chosen, typed, file }: State): Settings {
  const { overrides } = file ?? typed;
  if (choice === "auto") {
    const auto = overrides.direction ? {} : file ? file.auto : autoSettingsOf(typed.text);
    return { ...defaultsFor(file), ...auto, ...overrides };
  }
  return { ...defaultsFor(file), direction: choice, ...chosen[overrides.direction ?? choice], ...overrides };
}

const withOverrides = (state: State, overrides: Changes): State =>
  state.file
    ? { ...state, file: { ...state.file, overrides } }
    : { ...state, typed: { ...state.typed, overrides } };

/** What the input would get if nothing but the direction had been set. */
export const untouchedSettings = (state: State): Settings =>
  settingsOf(withOverrides({ ...state, chosen: {} }, {}));

/** Changes settings for the current input alone, as one step for Undo. What got past a fault in one direction would do harm in another. */
export function override(state: State, changes: Changes): State {
  const turns = changes.direction && changes.direction !== settingsOf(state).direction;
  return withOverrides(remembered(state), {
    ...(!turns && (state.file ?? state.typed).overrides),
    ...changes,
  });
}

const inputsOf = ({ typed, file }: Inputs): Inputs => ({ typed, file });

/** The user clicks a direction. */
export function turn(state: State, choice: Choice): State {
  const stays = choice === settingsOf(state).direction;
  const kept = stays ? without((state.file ?? state.typed).overrides, { direction: choice }) : {};
  // The text that waits behind a file must not bring its direction back.
  const typed = { ...state.typed, overrides: {} };
  return withOverrides({ ...state, typed, choice }, kept);
}

const without = (overrides: Changes, changes: Changes): Changes =>
  Object.fromEntries(Object.entries(overrides).filter(([name]) => !(name in changes)));

/** The user sets a control. */
export function choose(state: State, choice: Omit<Changes, "direction">): State {
  const changes: Changes = {
    // Each mode has its own default for +.
    ...("mode" in choice && { plusAsSpace: undefined }),
    ...choice,
  };
  if (state.choice === "auto") return override(state, changes);
  const { direction } = settingsOf(state);
  const chosen = { ...state.chosen, [direction]: { ...state.chosen[direction], ...changes } };
  return withOverrides({ ...state, chosen }, without((state.file ?? state.typed).overrides, changes));
}

/** What was set while there was no input belongs to the next. */
const waitingOverrides = ({ typed, file }: State): Changes => (typed.text || file ? {} : typed.overrides);

const MAX_STEPS = 200;
/** Eight texts of the largest size that the page converts. */
const MAX_KEPT_UNITS = 64 * 1024 * 1024;

function remembered(state: State): State {
  let units = 0;
  const earlier = state.past.filter((step) => (units += step.typed.text.length) <= MAX_KEPT_UNITS);
  return { ...state, past: [inputsOf(state), ...earlier].slice(0, MAX_STEPS), future: [] };
}

function stepTo(state: State, typed: TextInput): State {
  const isSame = typed.text === state.typed.text && !state.file && !typed.overrides.direction;
  return { ...(isSame ? state : remembered(state)), typed, file: undefined };
}

/** A new text takes the place of the input. */
export const replace = (state: State, text: string, overrides: Changes = waitingOverrides(state)): State =>
  stepTo(state, { text, overrides });

/** The same input, changed in part. A keystroke that continues the last one shares its undo step. */
export function edit(state: State, text: string, continues: boolean = false): State {
  if (!text) return replace(state, text, {});
  const typed = { ...state.typed, text };
  return continues ? { ...state, typed } : stepTo(state, typed);
}

export const openFile = (
  state: State,
  source: File,
  overrides: Changes = waitingOverrides(state),
): State => ({
  ...state,
  typed: state.typed.text ? state.typed : INITIAL_STATE.typed,
  file: { source, charset: UTF_8, overrides },
});

export const closeFile = (state: State): State => ({ ...state, file: undefined });

export const changeFile = (state: State, changes: Partial<Pick<FileInput, "charset" | "auto">>): State => ({
  ...state,
  file: state.file && { ...state.file, ...changes },
});

function travel(state: State, from: "past" | "future", to: "past" | "future"): State {
  const [step, ...rest] = state[from];
  if (!step) return state;
  return { ...state, ...step, [from]: rest, [to]: [inputsOf(state), ...state[to]] };
}

export const undo = (state: State): State => travel(state, "past", "future");
export const redo = (state: State): State => travel(state, "future", "past");
