import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlainLink } from "../../src/inspect/plain.ts";
import { inspect } from "../../src/index.ts";
import { CHARSETS } from "../support/charsets.js";

test("a link that is passed as plain has no finding", () => {
  const start = fc.constantFrom(
    "https://a.example",
    "https://www.a-b.co.jp",
    "https://xn--a.example",
    "https://a.com.com",
    "..",
    "../..",
    ".",
    "",
    "a.example",
  );
  const words = "a B 1 md html amp E6 9D B1 3D 2F u6771 x3d http https www com undefined null xn C".split(
    " ",
  );
  const piece = fc.constantFrom(
    ...words,
    ...["東京", "を参照", "譚ｱ", "縺薙ｓ縺ｫ", "縺薙縺", "涓枃", "浣犲ソ", "。", "か\u3099", "ー", " "].map(
      encodeURIComponent,
    ),
    ..."///..--__#",
  );
  const link = fc
    .tuple(start, fc.constantFrom("/", "#", ""), fc.array(piece, { maxLength: 8 }))
    .map((parts) => parts.flat().join(""));
  fc.assert(
    fc.property(
      link.filter((url) => isPlainLink(url, CHARSETS)),
      (url) => {
        expect(inspect(url).findings).toEqual([]);
      },
    ),
  );
});
