// test/system/programs.test.js runs the programs of the other runtimes.
import { createContext, runInContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareEncoders } from "../../src/index.ts";
import { programFor } from "../../src/reference/programs.ts";

const anyText = fc.string({
  unit: fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "binary" })),
});
const isJavaScript = ({ id }) => id.startsWith("js.");

test("a JavaScript program prints the output shown, for any text", () => {
  const context = createContext({ URLSearchParams, console: { log: (line) => line } });
  fc.assert(
    fc.property(anyText, (text) => {
      for (const row of compareEncoders(text).filter(isJavaScript)) {
        // The block keeps one program's names from the next, as a new context takes long to make.
        expect(runInContext(`{${programFor(row, text)}\n}`, context)).toBe(row.output);
      }
    }),
  );
});

test("visible text stays readable in a program", () => {
  const perl = compareEncoders("").find(({ id }) => id.startsWith("perl."));
  expect(programFor(perl, "東 $5\r\n\u200b")).toContain('my $s = "東 \\$5\\r\\n\\x{200B}";');
});
