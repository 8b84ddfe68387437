// Markdown is read as GitHub reads it, and nothing small stalls the parser.
import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { Page } from "../../src/check/targets/page.ts";
import { applySplices, slice } from "../../src/url/spans.ts";
import { fixesOf, FORMATS, reports } from "../support/formats.js";

const linkTexts = (node) =>
  node.tagName === "a" ? [node.childNodes[0].value] : (node.childNodes ?? []).flatMap(linkTexts);
const linkedByGfm = (text) =>
  linkTexts(parseFragment(micromark(text, { extensions: [gfm()], htmlExtensions: [gfmHtml()] })));
const bareLinks = (text) =>
  [...FORMATS.markdown.links(text)].filter(({ openEnd }) => openEnd).map((link) => slice(text, link));

test("bare links are those of micromark's GFM", () => {
  const piece = fc.constantFrom(
    ...String.raw`/ /a ?q=1 &amp; &b=2 \_ _ * ** ~ . , : ; ! ? ( ) " ' # %20 - 東京 を参照 。 、 （ ） a.b`.split(
      " ",
    ),
    " ",
  );
  const line = fc
    .tuple(
      fc.constantFrom("", "see ", "(", "**", "_", "詳細は", "x", "「"),
      fc.constantFrom("https://a.example", "HTTP://a.example", "www.a.example", "https://a_b.example"),
      fc.array(piece, { maxLength: 6 }),
    )
    .map(([before, start, pieces]) => before + start + pieces.join(""));
  fc.assert(
    fc.property(line, (text) => {
      expect(bareLinks(text)).toEqual(linkedByGfm(text));
    }),
    { seed: 18, numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test.each([
  ["[a](notes/Garden Tips.md)", "[a](notes/Garden%20Tips.md)"],
  ['![a](my photo.png "A title")', '![a](my%20photo.png "A title")'],
  ["[a](https://a.example/b (1) c)", "[a](https://a.example/b%20(1)%20c)"],
  ["[a]: ./b c.md", "[a]: ./b%20c.md"],
  ["詳細はhttps://a.example/b.htmlを参照。", "詳細は<https://a.example/b.html>を参照。"],
  ["（https://a.example/b）を見て", "（<https://a.example/b>）を見て"],
  ["**https://a.example/b**、https://a.example/c。", "**<https://a.example/b>**、<https://a.example/c>。"],
  ["www.a.example/b。次に", "www.a.example/b 。次に"],
  ['> <a\n> href="/a%2520b">', '> <a\n> href="/a%20b">'],
])("%j is repaired", (text, expected) => {
  expect(applySplices(text, fixesOf("markdown", text))).toBe(expected);
  expect(fixesOf("markdown", expected)).toEqual([]);
});

test.each([
  "f[0](a b)",
  "f[0](a b.js)",
  "[1](see the note)",
  "![a](b.png =250x)",
  "`[a](b c.md)`",
  "$a[i](x)$ and\n$$\nf[i](y)\n$$",
])("%j has no link", (text) => expect(reports("markdown", text)).toEqual([]));

test.each([
  ["# Set-Up\n# Set-Up", ["set-up", "set-up-1"]],
  ["## 🚀 Setup ##", ["-setup"]],
  ["メール設定（SMTP）\n---", ["メール設定smtp"]],
  ["# `a_b()` _and_ [c](d) &amp; <b>e</b>", ["a_b-and-c--e"]],
  ["# A {#b}", ["a-b", "b"]],
  ['<h2 align="center">A B</h2>\n\n<a name="c"></a>\n\n~~~\n# d\n~~~', ["a-b", "c"]],
])("%j has the anchors %j", (text, expected) => {
  const notes = { anchors: new Set(), headings: [] };
  Array.from(FORMATS.markdown.links(text, notes));
  expect(new Set(new Page("", notes, "markdown").anchors)).toEqual(new Set(expected));
});

test.each([
  ["markdown", "[a](", "tangled-block"],
  ["markdown", "[a](<", "tangled-block"],
  ["markdown", "a <!--", "tangled-block"],
  ["markdown", "- ", "tangled-block"],
  ["mdx", "{/* ", "tangled-block"],
])("%s that repeats %j is refused", (syntax, unit, code) => {
  expect(() => reports(syntax, `${unit.repeat(40_000)}a`)).toThrow(code);
});

test.each([
  ["markdown", "`{% highlight js %}` [a](/a)\n\n~~~\n{% endhighlight %}\n[b](/b)\n~~~"],
  ["markdown", "|a|b|\n|-|-|\n| $$ | [a](/a) |\n| $$ | b |"],
  ["markdown", "[^1]: a\n\n    more [a](/a)"],
  ["markdown", "[見る https://a.example/b）を]\n\n[見る https://a.example/b）を]: /a"],
  ["mdx", "`{/*` [a](/a) `*/}`"],
  ["mdx", "You can\nexport it as [a](/a)."],
  ["html", `<a href=/a><script src="" />"<a href='/b'>"</script>`],
  ["xml", "<a><comments>HTTP 500 at 100%</comments><b>&名前;</b><link>/a</link></a>"],
])("%s has one link in %j", (syntax, text) => {
  expect(reports(syntax, text).map(({ url }) => url)).toEqual(["/a"]);
});

test("in MDX, a space parts a bare link, as < would start an element", () => {
  const text = "https://a.example/b）を参照";
  expect(applySplices(text, fixesOf("mdx", text))).toBe("https://a.example/b ）を参照");
});
