import fc from "fast-check";
import { expect, test } from "vitest";
import { HTML_ATTRIBUTE, markdownEscaping, REFERENCES } from "../../src/escaping/html.ts";
import { unescaped } from "../../src/escaping/escaping.ts";
import { joined } from "../support/arbitraries.js";

const ESCAPINGS = {
  "an attribute": HTML_ATTRIBUTE,
  "an autolink": REFERENCES,
  "a Markdown destination": markdownEscaping(/[\\()<>]/g),
};

test.each([
  ["an attribute", "?a&#38;b&amp;c", "?a&x&c", "?a&#38;x&amp;c"],
  ["a Markdown destination", String.raw`/a\_b`, "/x_y", String.raw`/x\_y`],
])("in %s, what stays of %s keeps its spelling", (name, written, text, expected) => {
  expect(ESCAPINGS[name].rewrite(written, text)).toBe(expected);
});

test.each([
  ["an attribute", "?a&copy=1", "?a&copy", "?a&amp;copy"],
  ["an autolink", "?a&xlt;", "?a&lt;", "?a&amp;lt;"],
  ["a Markdown destination", String.raw`/a\b_`, String.raw`/a\_`, String.raw`/a\\_`],
])(
  "in %s, a plain character of %s is escaped once it would start an escape",
  (name, written, text, expected) => {
    expect(ESCAPINGS[name].rewrite(written, text)).toBe(expected);
  },
);

test.each(Object.entries(ESCAPINGS))("in %s, what is written means the new text", (_, escaping) => {
  const text = joined(fc.constantFrom(..."&;=\\_a", "lt", "copy", "#38", "&amp;", "&#38;"), 6);
  fc.assert(
    fc.property(text, text, (written, meant) => {
      expect(unescaped(escaping.rewrite(written, meant), escaping)).toBe(meant);
    }),
  );
});
