// The programs that the Encoders view copies, run in the real runtimes.
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { installedVersion, runCalls, runProgram, RUNTIMES } from "../../scripts/record-encoders/runtimes.js";
import { compareEncoders } from "../../src/index.ts";
import { programFor } from "../../src/reference/programs.ts";
import { snippetsFor } from "../../src/reference/snippets.ts";
import recording from "../fixtures/encoders.json" with { type: "json" };

/** `.ci/run` installs these. The others are tested where they are on PATH. */
const REQUIRED = ["node", "python", "php", "perl", "ruby"];

const TEXTS = [
  "東",
  // Latin-1 alone, which Perl can store as bytes.
  "é\u00a0",
  [
    String.fromCharCode(...Array(128).keys()),
    '$s ${s} {$s} $(echo) `echo` @s @{s} #{s} #$s #@s \\(1) %s \'\' """ ?> */',
    "\\n \\u0041 \\\\u0041 東\\u000a 東\\\\u0022 \\x41 \\N{DASH} \\Q",
    "😀 カ\u3099 \u0085\u2028\u2029\ufeff\u202e\uffff\u{e0001}\u{10ffff}0 \u00001",
    "\r\n\r\\",
  ].join("\n"),
];

describe.each(Object.entries(RUNTIMES))("%s", (name, runtime) => {
  const version = installedVersion(runtime);
  const isUsable = version !== undefined && !runtime.tooOld?.test(version);
  const ids = Object.keys(recording.functions).filter((id) => recording.functions[id].runtime === name);

  test.runIf(isUsable || REQUIRED.includes(name)).each(ids)("%s prints the output shown", (id) => {
    for (const text of TEXTS) {
      const row = compareEncoders(text).find((encoder) => encoder.id === id);
      expect(runProgram({ ...runtime, ...runtime.copied }, programFor(row, text))).toBe(`${row.output}\n`);
    }
  });

  const imitated = snippetsFor(compareEncoders(""), false).snippets.flatMap(({ encoders, call }) =>
    encoders.filter(({ id }) => ids.includes(id)).map((encoder) => [encoder.call, call]),
  );
  test.runIf(isUsable || REQUIRED.includes(name)).each(imitated)(
    "%s agrees with its snippet",
    (real, snippet) => {
      const inputs = [...recording.inputs, "東京 (本社)", ...TEXTS].filter(Boolean);
      const imitation = runInNewContext(`(s) => ${snippet}`, { URLSearchParams });
      expect(inputs.map(imitation)).toEqual(runCalls(runtime, [real], inputs)[0]);
    },
  );
});
