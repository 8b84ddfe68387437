import fc from "fast-check";
import { expect, test } from "vitest";
import { candidateCharsets } from "../../../src/charsets/guess/candidates.ts";
import { excerptOf } from "../../../src/charsets/guess/excerpt.ts";
import { Scorer } from "../../../src/charsets/guess/reading.ts";
import { utf8 } from "../../../src/codec/utf8.ts";
import { piecesOf } from "../../../src/url/escapes.ts";
import { joined } from "../../support/arbitraries.js";

// Few bytes, so that a scorer meets each pair again in other surroundings.
const value = joined(
  fc.constantFrom(..."%81 %8F %A1 %B0 %C3 %E3 %FF %30 %20 %00 0 e + %u3042 % %E2 %E2%80%A6".split(" ")),
  8,
);
const charsets = [utf8, ...candidateCharsets().map(({ charset }) => charset)];

test.each(charsets)("a scorer that remembers characters sees those that $name reads", (charset) => {
  let seen;
  const costs = { latinBits: 0, bits: (_, code) => (code >= 0x80 && seen.push(code), 0) };
  const scorer = new Scorer(charset, costs, (isCut) => seen.push(isCut ? "truncated" : "invalid-bytes"));
  fc.assert(
    fc.property(value, (text) => {
      seen = [];
      scorer.score(excerptOf(text));
      const read = [...piecesOf(text, charset)]
        .filter(({ start }) => /^%[89A-F][\dA-F]/i.test(text.slice(start)))
        .map((piece) => piece.fault ?? piece.text.codePointAt(0));
      expect(seen).toEqual(read);
    }),
  );
});
