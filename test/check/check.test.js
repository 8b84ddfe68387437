// Which links each syntax has, and what a fix may change.
import fc from "fast-check";
import { Parser } from "htmlparser2";
import { describe, expect, test } from "vitest";
import { TextFile } from "../../src/stream/text-file.ts";
import { applySplices, slice } from "../../src/url/spans.ts";
import { CHARSETS } from "../support/charsets.js";
import { fixesOf, FORMATS, reports } from "../support/formats.js";

const A = "https://example.com";

const fixed = (syntax, text, ignore) => applySplices(text, fixesOf(syntax, text, { ignore }));

test.each([
  [
    "markdown",
    `[a](/a "title") ![b](<b c.png>) <${A}/c> see ${A}/d.\n\n[e]: ../e`,
    ["/a", "b c.png", `${A}/c`, `${A}/d`, "../e"],
  ],
  ["markdown", String.raw`[a](/a\_\(b\)?x=1&amp;y=2\&z=3)`, ["/a_(b)?x=1&y=2&z=3"]],
  ["markdown", `\`${A}/a\`\n\n    ${A}/b\n\n~~~\n${A}/c\n~~~\n<!-- ${A}/d -->\n\n<code>${A}/e</code>`, []],
  ["markdown", `---\nurl: ${A}/a\n---\n**${A}/b** and (${A}/c).\n\n[^1]: 50%`, [`${A}/b`, `${A}/c`]],
  ["markdown", `| a |\r\n|-|\r\n|${A}/a|\r\n\r\n<img src="b.png">\r\n`, [`${A}/a`, "b.png"]],
  ["markdown", `[^1]: [a](/a)\n\n{% highlight html %}\n\n<a href="/b">\n\n{% endhighlight %}`, ["/a"]],
  ["markdown", "Set next=https%3A%2F%2Fexample.com to come back.", []],
  [
    "mdx",
    `import a from "${A}/a"\n\n<Tab>\n    [b](/b)\n\n    ~~~\n    <a href="/c">\n    ~~~\n</Tab>\n\n{/* ${A}/d */} <a href="/e">`,
    ["/b", "/e"],
  ],
  ["mdx", "~~~\nimport a from 'a'\n~~~\n[b](/b)", ["/b"]],
  [
    "html",
    `<meta content="0; url=/a" http-equiv=refresh><meta http-equiv="Refresh" content="5;'../b'">`,
    ["/a", "../b"],
  ],
  ["html", `<svg><title/><use href="#a"/></svg><a href="" id=b><a href>`, ["#a"]],
  [
    "html",
    `<A HREF=/a><img srcset="b.png 1x, c.png 2x"><form action='?d=1&copy=2'>`,
    ["/a", "b.png", "c.png", "?d=1&copy=2"],
  ],
  ["html", `<meta property="og:url" content="${A}/a"><meta name="viewport" content="50%">`, [`${A}/a`]],
  [
    "html",
    `<script>"<a href='/a'>"</script><!-- <a href="/b"> --><p>${A}/c</p><a href="javascript:5%2">`,
    [],
  ],
  [
    "xml",
    `<url><loc>\n ${A}/?a=1&amp;b=2\n</loc><image:loc><![CDATA[${A}/?c&d]]></image:loc></url>`,
    [`${A}/?a=1&b=2`, `${A}/?c&d`],
  ],
  ["xml", `<entry><link href="${A}/a"/><id>${A}/b</id><guid>${A}/c</guid></entry>`, [`${A}/a`]],
  ["json", String.raw`{"${A}/key": ["https:\/\/example.com\/?a=1\u0026b=2", "50%"]}`, [`${A}/?a=1&b=2`]],
  ["csv", `url,share\r\n"${A}/a,b",50%\r\n`, [`${A}/a,b`]],
  [
    "text",
    `1.2.3.4 "GET /a HTTP/1.1" 200 "${A}/b"\n詳しくは https：//example.com/c。`,
    ["/a", `${A}/b`, "https：//example.com/c"],
  ],
])("the links of %s: %j", (syntax, text, urls) => {
  expect(reports(syntax, text).map(({ url }) => url)).toEqual(urls);
});

test.each([
  "{% url 'home' %}",
  "{{ site.url }}/50%",
  "<%= root %>/a",
  "<?php echo $a ?>",
  "%PUBLIC_URL%/a.png",
  "%BASE_URL%a.png",
  "%sveltekit.assets%/a.png",
  "/search?q=%s",
])("the template %s is left alone", (template) => {
  expect(reports("html", `<a href="${template}">`)).toEqual([]);
});

test.each(["/100%sure", "/%E6%9D%", "/%E3%81%82AB%", "/50%OFF%21", "/?a={%22b%22:1}"])(
  "%s is no template",
  (url) => {
    expect(reports("html", `<a href="${url}">`)).toHaveLength(1);
  },
);

describe("a long file has the links of its parts", () => {
  const urlsOf = (syntax, text) => Array.from(FORMATS[syntax].links(text), (link) => slice(text, link));
  const lines = (line) => line.repeat(5000);

  test.each([
    [
      "markdown",
      `# a\r\n\r\n- [a](/a)\r\n\r\n      ${A}/b\r\n- ${A}/c\r\n\r\n~~~\r\n\r\n[d](/d)\r\n~~~\r\n\r\n`,
    ],
    ["markdown", "- a\n\n    [a](/a)\n"],
    ["markdown", `[a](/a) ${A}/b\n`],
    ["html", `<b><a href="/a">a<img src=/bc><script>"<a href=/d>"</script>`],
    ["xml", `<a><loc>${A}/a</loc><link href="/b"/></a>\n`],
  ])("in %s: %j", (syntax, part) => {
    expect(urlsOf(syntax, lines(part)).join("")).toBe(lines(urlsOf(syntax, part).join("")));
  });

  test("also where one Markdown block is long", () => {
    const text = `~~~\n${lines("[a](/a)\n\n")}~~~\n\n|a|\n|-|\n${lines(`|${A}/b|\n`)}`;
    expect(urlsOf("markdown", text).join("")).toBe(lines(`${A}/b`));
  });
});

test("a row that is too long is refused before all its cells are read", () => {
  expect(() => reports("csv", `${"a".repeat(999)},`.repeat(9000))).toThrow("long-record at index 0");
});

test("a charset in an HTML comment is not the file's", () => {
  const head = `<!-- <meta charset="shift_jis"> --><meta charset="utf-8">`;
  expect(FORMATS.html.charsetDeclarations[0].exec(head)[1]).toBe("utf-8");
});

test("a finding is placed through the file's own escapes", () => {
  const text = `<a href="/?a=1&amp;b=5%">`;
  expect(reports("html", text)[0].findings.map(([, start]) => start)).toEqual([text.indexOf("%")]);
});

describe("a damaged link is restored to the byte", () => {
  const url = `${A}/a_(b)/%E7%8C%AB?x=1&y=a%20b`;
  const damaged = [
    url.replaceAll("%", "%25"),
    url.replace("&", "&amp;amp;"),
    url.replace("&", "\\u0026"),
    url.replaceAll("/", "\\/"),
    url.replace(/[?&=]/g, "\\$&"),
    url.replace("&", "^&"),
    url.replaceAll("=", "=3D"),
    url.replace("&", "?"),
    url.replace("?", "？").replace("&", "＆"),
    url.replace("://", "：／／"),
    url.replace("://", "//"),
    url.replace("://", ":/"),
    url.replace("://", ";//"),
    url.replace("://", "::/"),
    url.replace("://", "\u200b://"),
    url.replace("?", "\ufeff?"),
    url.replace("https://", "ｈｔｔｐｓ：／／"),
    encodeURIComponent(url),
    url.slice(1),
    `https://${url}`,
  ];
  describe.each(["[a](_ 'title')", "[a]: _", "See <_>.", "See _ too.", '<img src="_">'])(
    "in Markdown's %s",
    (place) => {
      test.each(damaged)("%s", (link) =>
        expect(fixed("markdown", place.replace("_", link))).toBe(place.replace("_", url)),
      );
    },
  );
});

test.each([
  ["html", `<a href='/?a=1&#38;b=5%'>`, `<a href='/?a=1&#38;b=5%25'>`],
  ["html", String.raw`<a href="/?a=1\u0026b=2">`, `<a href="/?a=1&amp;b=2">`],
  [
    "html",
    `<meta http-equiv=refresh content="0;url='/5%'">`,
    `<meta http-equiv=refresh content="0;url='/5%25'">`,
  ],
  ["markdown", "[a](/?a=1&amp;b=2&amp;amp;c=3)", "[a](/?a=1&amp;b=2&amp;c=3)"],
  ["markdown", String.raw`[a](/a\_b%2520c)`, String.raw`[a](/a\_b%20c)`],
  ["json", String.raw`["https:\/\/example.com\/a%2520b"]`, String.raw`["https:\/\/example.com\/a%20b"]`],
  ["xml", `<loc><![CDATA[${A}/?a=1&amp;b=2]]></loc>`, `<loc><![CDATA[${A}/?a=1&b=2]]></loc>`],
])("a fix is written in the escaping of %s: %s", (syntax, text, result) =>
  expect(fixed(syntax, text)).toBe(result),
);

test("an ignored finding is not fixed", () => {
  expect(fixed("text", `${A}/a%2520b?x=1&amp;y=2`, ["double-encoded"])).toBe(`${A}/a%2520b?x=1&y=2`);
});

describe("for any links", () => {
  const pieces = [
    "a",
    "猫",
    "/",
    "?x=1",
    "&y=2",
    "&amp;",
    "%",
    "%2520",
    "%93%FA%96%7B",
    "\\u0026",
    "\\/",
    "=3D",
    "？",
    "。",
    "(",
    ")",
    "_",
    "*",
    "|",
    ",",
    "'",
    "&quot;",
    "&gt;",
    "&#32;",
    "#",
    "\u200b",
  ];
  const link = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((tail) => `${A}/${tail.join("")}`);
  const escaped = (url) => url.replaceAll("&", "&amp;");
  const WRITERS = {
    text: (urls) => urls.map((url) => `50% ${url} 50%\r\n`).join(""),
    csv: (urls) => urls.map((url, i) => (i % 2 ? `50%,"${url}"\r\n` : `50%,${url}\r\n`)).join(""),
    json: (urls) => JSON.stringify(urls.map((url) => ({ "50%": url }))),
    markdown: (urls) =>
      urls
        .map((url, i) => [`[50%](${url})`, `*50% ${url}*`, `|a|\n|-|\n|<${url}>|`, `[a]: ${url}`][i % 4])
        .join("\n\n"),
    html: (urls) =>
      urls.map((url, i) => (i % 2 ? `<a href=${url} id=a>50%</a>` : `<img src="${url}">`)).join(""),
    xml: (urls) => `<a>${urls.map((url) => `<loc>${escaped(url)}</loc>50%`).join("")}</a>`,
  };
  WRITERS.mdx = WRITERS.markdown;
  WRITERS.url = (urls) => urls.join("\r\n");
  WRITERS.mail = (urls) => urls.map((url) => `50% ${url.replaceAll("=", "=3D")} 50%\r\n`).join("");
  const aroundLinks = (syntax, text) =>
    applySplices(
      text,
      Array.from(FORMATS[syntax].links(text), (span) => ({ ...span, text: "\0" })),
    );
  const links = fc.array(link, { minLength: 1, maxLength: 4 });
  const RUNS = { numRuns: fc.readConfigureGlobal().numRuns / 4 };

  test.each(Object.keys(FORMATS))("fixing %s changes only links, and a second run nothing", (syntax) => {
    fc.assert(
      fc.property(links, (urls) => {
        const text = WRITERS[syntax](urls);
        const fixes = fixesOf(syntax, text);
        const once = applySplices(text, fixes);
        const spans = [...FORMATS[syntax].links(text)];
        const isInLink = (fix) => spans.some(({ start, end }) => fix.start >= start && fix.end <= end);
        expect(fixes.filter((fix) => !isInLink(fix))).toEqual([]);
        // To part a bare link from the words after it is to change its bounds, so those fixes are left out.
        const unparted = fixes.filter(({ kinds }) => kinds[0].code !== "joined-text");
        expect(aroundLinks(syntax, applySplices(text, unparted))).toBe(aroundLinks(syntax, text));
        expect(fixed(syntax, once)).toBe(once);
      }),
      RUNS,
    );
  });

  test("an HTML parser that decodes for itself reads the links that we do", () => {
    fc.assert(
      fc.property(links, (urls) => {
        const html = fixed("html", WRITERS.html(urls));
        const read = [];
        new Parser({ onattribute: (name, value) => name !== "id" && read.push(value) }).end(html);
        expect(reports("html", html).map(({ url }) => url)).toEqual(read);
      }),
      RUNS,
    );
  });
});

describe("an edit to a file keeps its other bytes", () => {
  // Shift_JIS has a second ≒ at 81E0, which is the one that encoders write.
  const SPELLINGS = {
    "utf-8": { a: "61", "≒": "e28992", 猫: "e78cab", "😀": "f09f9880" },
    "utf-16be": { a: "0061", 猫: "732b", "😀": "d83dde00" },
    "utf-16le": { a: "6100", 猫: "2b73", "😀": "3dd800de" },
    shift_jis: { a: "61", "≒": "8790", 表: "955c", ｱ: "b1" },
    gb18030: { a: "61", 猫: "c3a8", "😀": "9439fc36" },
    "iso-2022-jp": { a: "61", 猫a: "1b2440472d1b284261" },
  };
  test.each(Object.entries(SPELLINGS))("in %s", (charset, spellings) => {
    const chars = fc.array(fc.constantFrom(...Object.keys(spellings)));
    const bytesOf = (list) => Buffer.from(list.map((char) => spellings[char]).join(""), "hex");
    fc.assert(
      fc.property(chars, chars, chars, (first, second, third) => {
        const file = new TextFile(bytesOf([...first, "a", ...second, ...third]), charset, CHARSETS);
        const start = first.join("").length;
        const end = start + 1 + second.join("").length;
        const edits = [
          { start, end: start + 1, text: "" },
          { start: end, end, text: "aa" },
        ];
        expect(Buffer.from(file.spliced(edits))).toEqual(bytesOf([...first, ...second, "a", "a", ...third]));
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 5 },
    );
  });
});
