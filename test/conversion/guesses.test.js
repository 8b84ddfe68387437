import { expect, test } from "vitest";
import { convert } from "../../src/conversion/convert.ts";
import { reviewOf } from "../../src/conversion/review.ts";
import { DEFAULT_SETTINGS } from "../../src/conversion/settings.ts";
import { CHARSETS } from "../support/charsets.js";

const [UTF_8, SHIFT_JIS, EUC_JP] = ["/%E6%9D%B1", "/%93%FA%96%7B", "/%C6%FC%CB%DC%B8%EC"];

function guessIn(lines, charset) {
  const [text, settings] = [lines.join("\n"), { ...DEFAULT_SETTINGS, direction: "readable", charset }];
  return reviewOf(text, convert(text, settings, CHARSETS), settings, CHARSETS).guess;
}

test("a guess names its first lines, and the commonest charset first", () => {
  expect(guessIn([UTF_8, EUC_JP, "/%category%", SHIFT_JIS, SHIFT_JIS, SHIFT_JIS])).toEqual({
    charsets: ["Shift_JIS", "EUC-JP"],
    firstLines: [2, 4, 5],
    hasMoreLines: true,
  });
});

test("nothing is guessed in UTF-8, in what stays escaped, or with a list", () => {
  expect(guessIn([UTF_8, "50%E9"])).toBeUndefined();
  expect(guessIn([UTF_8, SHIFT_JIS], "UTF-8,Shift_JIS")).toBeUndefined();
});
