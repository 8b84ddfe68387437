// A safe fix changes nothing but a link, as read by parsers that we did not write.
import fc from "fast-check";
import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { applySplices } from "../../src/url/spans.ts";
import { fixesOf } from "../support/formats.js";

const BASE = "https://base.example/a/";
const fixed = (syntax, text, unsafe = false) => applySplices(text, fixesOf(syntax, text, { unsafe }));

const TOKENS = String.raw`https://a.example / /p ?a=1 5% data javascript b.example onclick= f() , : \/ \u0026 \u0022
  \u003e \' &amp; &amp;amp; &#39; &amp;#39; &quot; &amp;quot; &amp;gt; &amp;lt; &amp;#32; &amp;#58; &amp;#64; &amp;sol;`;
const links = fc.string({ unit: fc.constantFrom(...TOKENS.split(/\s+/)), minLength: 1, maxLength: 7 });
const pages = fc
  .tuple(links, fc.constantFrom('"', "'", ""))
  .map(([link, quote]) => `<p id=a><a href=${quote}${link}${quote} title=t>x</a></p>`);

/** The tree, with the link's value set aside. */
function read(markup) {
  let href;
  const shape = ({ nodeName, value, attrs = [], childNodes = [] }) => {
    href ??= attrs.find(({ name }) => name === "href")?.value;
    return [
      nodeName,
      value,
      attrs.map((pair) => (pair.name === "href" ? "href" : pair)),
      childNodes.map(shape),
    ];
  };
  return { tree: shape(parseFragment(markup)), url: URL.parse(href, BASE) };
}

test("in HTML, the markup stays, and the link gains no credentials and no script", () =>
  fc.assert(
    fc.property(pages, (page) => {
      const [before, after] = [page, fixed("html", page)].map(read);
      expect(after.tree).toEqual(before.tree);
      if (!before.url || !after.url) return;
      if (/^(?:data|javascript):/.test(after.url.href)) expect(after.url.protocol).toBe(before.url.protocol);
      if (!before.url.username) expect(after.url.username).toBe("");
    }),
  ));

test("HTML inside a JSON string stays as it is", () =>
  fc.assert(
    fc.property(pages, (page) => {
      const text = JSON.stringify({ page });
      expect(fixed("json", text)).toBe(text);
    }),
  ));

test.each([
  ["json", String.raw`["https://a.example/\\(a\\)"]`, '["https://a.example/(a)"]'],
  ["json", '["see https://a.example/?w=5%&a"]', '["see https://a.example/?w=5%25&a"]'],
  ["markdown", "See https://a.example/?w=5% too.", "See https://a.example/?w=5%25 too."],
])("a fix is a guess in case %#", (format, text, guessed) => {
  expect([fixed(format, text), fixed(format, text, true)]).toEqual([text, guessed]);
});

test("a link that is a whole string or line has its safe fix", () => {
  expect(fixed("json", '["https://a.example/?w=5%"]')).toBe('["https://a.example/?w=5%25"]');
  expect(fixed("markdown", "a\nhttps://a.example/?w=5%\n")).toBe("a\nhttps://a.example/?w=5%25\n");
});
