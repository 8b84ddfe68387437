import fc from "fast-check";
import { expect, test } from "vitest";
import { convert } from "../../../src/conversion/convert.ts";
import { DEFAULT_SETTINGS } from "../../../src/conversion/settings.ts";
import * as stateModule from "../../../src/web/converter/state.ts";
import { CHARSETS } from "../../support/charsets.js";

const actions = { ...stateModule };
const { INITIAL_STATE, choose, edit, openFile, override, redo, replace, settingsOf, turn, undo } = actions;

const PIECES = [
  "%93%FA%96%7B",
  "%E6%9D%B1",
  "%u6F22",
  "%2520",
  "100%",
  "a+b",
  "東京",
  "🍙",
  "\r\n",
  "\n",
  "/",
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(""));
const files = texts.map((text) => new File([text], "urls.txt"));
const directions = fc.constantFrom("encode", "decode", "readable");
const choices = fc.record(
  {
    mode: fc.constantFrom("uri", "escape", "form"),
    charset: fc.constantFrom("Shift_JIS", "UTF-8", "auto", "UTF-8,Shift_JIS"),
    plusAsSpace: fc.boolean(),
    lenient: fc.boolean(),
    repeat: fc.boolean(),
    perLine: fc.boolean(),
    ncr: fc.boolean(),
  },
  { requiredKeys: [] },
);

const changes = fc
  .tuple(choices, fc.record({ direction: directions }, { requiredKeys: [] }))
  .map((parts) => Object.assign({}, ...parts));

const step = (name, ...rest) => fc.tuple(fc.constant(name), ...rest);
/** All that can be done without choosing a direction, apart from Undo and Redo. */
const forwardSteps = fc.oneof(
  step("replace", texts),
  step("choose", choices),
  step("replace", texts, changes),
  step("edit", texts),
  step("override", changes),
  step("openFile", files),
  step("changeFile", fc.constant({ charset: "Shift_JIS", auto: { direction: "decode" } })),
  step("closeFile"),
);
const anySteps = fc.array(fc.oneof({ arbitrary: forwardSteps, weight: 4 }, step("undo"), step("redo")));

const apply = (state, [name, ...rest]) => actions[name](state, ...rest);
const after = (steps, start = INITIAL_STATE) => steps.reduce(apply, start);
const seen = (state) => ({
  settings: settingsOf(state),
  fileCharset: state.file?.charset,
  result: state.file ? undefined : convert(state.typed.text, settingsOf(state), CHARSETS),
});

const newInputs = fc.oneof(step("replace", texts), step("openFile", files));
/** What is set while there is no input belongs to the next, so there is one. */
const withInput = (state) => (state.typed.text || state.file ? state : replace(state, "a"));

test("in Auto, a new input gives what it gives on a fresh page, whatever was clicked before", () => {
  const clicks = fc.array(fc.oneof(forwardSteps, step("turn", directions)));
  fc.assert(
    fc.property(clicks, anySteps, newInputs, (before, since, last) => {
      const used = withInput(after(since, turn(after(before), "auto")));
      expect(seen(apply(used, last))).toEqual(seen(after([last])));
    }),
  );
});

test("in any other direction, each new input goes that way until a click", () => {
  fc.assert(
    fc.property(directions, anySteps, newInputs, (direction, steps, last) => {
      const start = turn(INITIAL_STATE, direction);
      expect(settingsOf(apply(withInput(after(steps, start)), last)).direction).toBe(direction);
    }),
  );
});

test("in Auto, a setting chosen while the box is empty belongs to the next input alone", () => {
  const first = replace(choose(INITIAL_STATE, { mode: "uri" }), "a/b");
  expect([seen(first).result, seen(replace(first, "c/d")).result]).toEqual(["a/b", "c%2Fd"]);
});

test("Undo returns each earlier text exactly, and Redo each later one", () => {
  fc.assert(
    fc.property(fc.array(forwardSteps, { maxLength: 30 }), (steps) => {
      const visited = (states) =>
        states.map(({ typed }) => typed.text).filter((text, index, all) => text !== all[index - 1]);
      const walk = (start, move) => {
        const states = [start];
        for (let next; (next = move(states.at(-1))) !== states.at(-1);) states.push(next);
        return states;
      };
      const forward = [INITIAL_STATE];
      for (const next of steps) forward.push(apply(forward.at(-1), next));
      const back = walk(forward.at(-1), undo);
      expect(visited(back)).toEqual(visited(forward).toReversed());
      expect(visited(walk(back.at(-1), redo))).toEqual(visited(forward));
    }),
  );
});

test("each direction keeps its own settings", () => {
  fc.assert(
    fc.property(choices, choices, texts, (forDecode, forEncode, text) => {
      const both = choose(turn(choose(turn(INITIAL_STATE, "decode"), forDecode), "encode"), forEncode);
      expect(settingsOf(replace(both, text))).toEqual({ ...DEFAULT_SETTINGS, ...forEncode });
      expect(settingsOf(replace(turn(both, "decode"), text))).toEqual({
        ...DEFAULT_SETTINGS,
        ...forDecode,
        direction: "decode",
      });
    }),
  );
});

test("a way out lasts through edits and Undo, but reaches neither a file nor another direction", () => {
  const read = override(replace(INITIAL_STATE, "%93%FA"), { charset: "UTF-8,Shift_JIS" });
  expect(seen(edit(read, "%93%FA%96%7B\n%E6%9D%B1")).result).toBe("日本\n東");
  expect(seen(undo(replace(read, ""))).result).toBe("日");
  expect(settingsOf(openFile(read, new File([], "a")))).toEqual(DEFAULT_SETTINGS);
  expect(settingsOf(turn(read, "encode"))).toEqual(DEFAULT_SETTINGS);
});

test("Undo takes back a Swap, or a notice's button, in one step", () => {
  const before = replace(INITIAL_STATE, "ab");
  for (const next of [replace(before, "ab", { direction: "decode" }), override(before, { repeat: true })]) {
    expect(undo(next).typed).toEqual(before.typed);
    expect(redo(undo(next))).toEqual(next);
  }
});

test("a run of keystrokes is one step", () => {
  const typed = edit(edit(edit(replace(INITIAL_STATE, "x"), "xa"), "xab", true), "xabc", true);
  expect(undo(typed).typed.text).toBe("x");
});
