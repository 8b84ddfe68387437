// test/system/programs.test.js runs the snippets beside the real functions.
import { createContext, runInContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareEncoders } from "../../src/index.ts";
import { snippetsFor } from "../../src/reference/snippets.ts";
import recording from "../fixtures/encoders.json" with { type: "json" };

const ALL = compareEncoders("");
const { snippets } = snippetsFor(ALL, false);
const context = createContext({ URLSearchParams });
const compile = (call) => runInContext(`(s) => ${call}`, context);

test("every function but escape has one snippet", () => {
  const named = snippets.flatMap(({ encoders }) => encoders);
  expect(ALL.filter((row) => !named.includes(row)).map(({ id }) => id)).toEqual(["js.escape"]);
  expect(named).toHaveLength(ALL.length - 1);
});

test.each(snippets.flatMap(({ call, encoders }) => encoders.map(({ id }) => [id, call])))(
  "the snippet for %s gives its recorded output",
  (id, call) => {
    expect(recording.inputs.map(compile(call))).toEqual(recording.functions[id].outputs);
  },
);

test("in lower case, a snippet changes the hex digits alone", () => {
  for (const { call, encoders } of snippetsFor(ALL, true).snippets) {
    const { outputs } = recording.functions[encoders[0].id];
    const lowered = outputs.map((output) => output.replace(/%../g, (hex) => hex.toLowerCase()));
    expect(recording.inputs.map(compile(call))).toEqual(lowered);
  }
});

test("the probe tells any choice of snippets apart", () => {
  fc.assert(
    fc.property(fc.subarray(ALL), (rows) => {
      const { probe, snippets: offered } = snippetsFor(rows, false);
      const outputs = offered.map(({ call }) => compile(call)(probe));
      expect(offered.map(({ probeOutput }) => probeOutput)).toEqual(outputs);
      expect(new Set(outputs).size).toBe(offered.length);
    }),
  );
});
