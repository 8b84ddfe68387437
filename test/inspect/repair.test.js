import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeFinding, findLinks, inspect, repair } from "../../src/index.ts";
import { SEVERITIES } from "../../src/inspect/codes.ts";
import { GBK_LEADS, SHIFT_JIS_LEADS } from "../../src/inspect/findings/mojibake-leads.ts";
import { applyFixes, repairWith } from "../../src/inspect/repair.ts";
import { createCharsets } from "../../src/charsets/catalog.ts";
import { maskSecrets } from "../../src/report/mask.ts";
import { alarmsOf, applyFix, nest } from "../support/inspect.js";

const A = "https://a.example";
const escaped = encodeURIComponent;
const unsafely = (text) => repair(text, { unsafe: true });
const misread = (text, charset) => new TextDecoder(charset).decode(new TextEncoder().encode(text));

/** The steps, the input, and what it is repaired to. */
const REPAIRS = [
  ["wrapped", `<URL:${A}/a>`, `${A}/a`],
  ["wrapped", `(${A}/Go_(game)).`, `${A}/Go_(game)`],
  ["wrapped", `(${A}/Acme_Inc.)`, `${A}/Acme_Inc.`],
  ["wrapped", `'${A}/it's',`, `${A}/it's`],
  ["wrapped", `„${A}/a“`, `${A}/a`],
  ["wrapped", `"${A}/a`, `${A}/a`],
  ["wrapped", `\u2003${A}/a\u202f \n`, `${A}/a`],
  ["wrapped wrapped", `【\u3000“${A}/a”】。`, `${A}/a`],
  ["wrapped wrapped", `**${A}/a**`, `${A}/a`],
  ["trailing-punctuation", `${A}/%E6%9D%B1。`, `${A}/%E6%9D%B1`],
  ["trailing-punctuation", `${A}/Go_(game)),`, `${A}/Go_(game)`],
  ["trailing-punctuation", `${A}/Acme_Inc.).`, `${A}/Acme_Inc.`],
  ["trailing-punctuation", `${A}/?id=7.`, `${A}/?id=7`],
  ["trailing-punctuation", `${A}/a%3E`, `${A}/a`],
  ["trailing-punctuation", `${A}/a%20`, `${A}/a`],
  ["trailing-punctuation", `${A}/東京」`, `${A}/東京`],
  ["trailing-punctuation", `${A})`, A],
  ["cut-parenthesis", `${A}/Go_%28game`, `${A}/Go_%28game%29`],
  ["json-escaped", String.raw`https:\/\/a.example\/\u6771?a=1\x26b=\ud83c\udf63`, `${A}/東?a=1&b=🍣`],
  ["json-escaped json-escaped", String.raw`https:\\\/\\\/a.example\\\/?a=1\\u0026b=2`, `${A}/?a=1&b=2`],
  ["json-escaped", `${A}/?a=1%5Cu0026b=2`, `${A}/?a=1&b=2`],
  ["json-escaped", `${A}/?a%5Cu003d1%5cu0026b%5Cu003d2`, `${A}/?a=1&b=2`],
  ["json-escaped", `${A}/?a=1u0026b=2`, `${A}/?a=1&b=2`],
  ["json-escaped", String.raw`https:\x2F\x2Fa.example\x2F`, `${A}/`],
  ["json-escaped html-entity", String.raw`${A}/?a=1\u0026amp;b=2`, `${A}/?a=1&b=2`],
  ["shell-escaped", String.raw`${A}/?a=1\&b=2`, `${A}/?a=1&b=2`],
  ["shell-escaped", String.raw`${A}/Go\_\(game\)`, `${A}/Go_(game)`],
  ["shell-escaped", String.raw`$'${A}/\346\235\261'`, `${A}/東`],
  ["shell-escaped", `${A}/watch%5C?v%5C=ab%5C&t%5C=5`, `${A}/watch?v=ab&t=5`],
  ["shell-escaped legacy-charset", String.raw`${A}/\?q=%93%FA%96%7B\&x=1`, `${A}/?q=${escaped("日本")}&x=1`],
  ["shell-escaped", String.raw`${A}/?utm\_source=x`, `${A}/?utm_source=x`],
  ["cmd-escaped", `${A}/?q=%%E7%%8C%%AB`, `${A}/?q=%E7%8C%AB`],
  ["cmd-escaped wrapped", `^"${A}/?q=^%^E7^%^8C^%^AB^&x=1^"`, `${A}/?q=%E7%8C%AB&x=1`],
  ["quoted-printable", `${A}/?q=3D3D+printer&p=3D2`, `${A}/?q=3D+printer&p=2`],
  ["quoted-printable", `${A}/=E6=9D=\r\n=B1?a=3D1= 2`, `${A}/東?a=12`],
  ["quoted-printable", "https://a=2Eexample/?a=3D1", `${A}/?a=1`],
  ["quoted-printable html-entity wrapped", `&lt;${A}/?a=3D1&am=\np;b=3D2&gt;`, `${A}/?a=1&b=2`],
  ["html-entity", `${A}&sol;caf&eacute;&quest;a&#61;1&#38;b=2`, `${A}/café?a=1&b=2`],
  [
    "html-eaten-name",
    `${A}/?a=1%C2%A7ion=2%A4cy=JPY¶m=3©=4`,
    `${A}/?a=1&section=2&currency=JPY&param=3&copy=4`,
  ],
  ["full-width", "https://a.example：8080／a／b", `${A}:8080/a/b`],
  ["full-width", `${A}/検索？q＝Q＆A＆page＝2`, `${A}/検索?q=Q＆A&page=2`],
  ["full-width", `${A}/p%EF%BC%9Fa%EF%BC%9D1`, `${A}/p?a=1`],
  ["full-width", "ｈttps://a.example/東京（曲）", `${A}/東京（曲）`],
  ["full-width", `${A}/play？#code`, `${A}/play?#code`],
  ["full-width", `${A}/％E7％8C％AB`, `${A}/%E7%8C%AB`],
  ...[
    "htps://",
    "htttps://",
    "https;//",
    "https:/",
    "https:///",
    "https: //",
    "http://https://",
    "https:https://",
    "http://www.https://",
    "https://a.examplehttps://",
    "https://https//",
  ].map((typo) => [
    typo.endsWith("s//") ? "mistyped-scheme mistyped-scheme" : "mistyped-scheme",
    `${typo}a.example/`,
    `${A}/`,
  ]),
  ["encoded-address", `${A}%2Fs%3Fq%3D%25E7%258C%25AB`, `${A}/s?q=%E7%8C%AB`],
  ["encoded-address", `${A}/s%3Fq%3D1%26p%3D2`, `${A}/s?q=1&p=2`],
  ["encoded-address", `${A}/s%3Fq=%E7%8C%AB&p=2`, `${A}/s?q=%E7%8C%AB&p=2`],
  ["encoded-address", `${A}/s?q%3D1%26p%3D2`, `${A}/s?q=1&p=2`],
  ...["p@ss", "12#x", "#1", "/a", "a?b=c", "a#b@c/d", "a\\&/^&", "a@b.cd/e", "%Ab%Cd", "5%z%41", "a b#'"].map(
    (password) => [
      "raw-password",
      `mysql://root:${password}@db:3306/shop?user=a@example.com`,
      `mysql://root:${escaped(password)}@db:3306/shop?user=a@example.com`,
    ],
  ),
  ["raw-password", "redis://:a(b#@cache:6379", "redis://:a(b%23@cache:6379"],
  ["raw-password", "http://ada:12#x@proxy:8080", "http://ada:12%23x@proxy:8080"],
  ["raw-password", "http://ada:p@w/x@proxy:8080", "http://ada:p%40w%2Fx@proxy:8080"],
  ["raw-password", "https://ada.king:pa/ss@a.example/", "https://ada.king:pa%2Fss@a.example/"],
  ["html-entity raw-password", "mysql://root:a&amp;#b@db/", "mysql://root:a%26%23b@db/"],
  ["json-escaped raw-password", String.raw`mysql://root:a\u0026#b@db/`, "mysql://root:a%26%23b@db/"],
  ["shell-escaped raw-password", String.raw`mysql://root:a\?b@db/\?a=1`, "mysql://root:a%3Fb@db/?a=1"],
  ["hash-in-value", "jdbc:mysql://db/?password=k9#T#z", "jdbc:mysql://db/?password=k9%23T%23z"],
  ["raw-password", "redis://:p%40ss#1@cache", "redis://:p%2540ss%231@cache"],
  ["raw-password", "mongodb://app:a:[b%40@db/", "mongodb://app:a%3A%5Bb%40@db/"],
  ["raw-password", "postgres://app@srv:pw@db/", "postgres://app%40srv:pw@db/"],
  ["raw-password", "https://ada:pa/ss@a.example/@ada", "https://ada:pa%2Fss@a.example/@ada"],
  ["wrapped raw-password", '"postgres://app:k9#Tz@/shop"', "postgres://app:k9%23Tz@/shop"],
  ["second-question-mark", `${A}/??a=1`, `${A}/?a=1`],
  [
    "second-question-mark",
    `${A}/?u=https%3A%2F%2Fb.example?utm_source=x`,
    `${A}/?u=https%3A%2F%2Fb.example&utm_source=x`,
  ],
  ["hash-in-value", `${A}/?q=C#&page=2`, `${A}/?q=C%23&page=2`],
  ["hash-in-value", `${A}/?fg=#fff&bg=#000`, `${A}/?fg=%23fff&bg=%23000`],
  ["wrapped windows-path", String.raw`"C:\Users\a b\100%#.txt"`, "file:///C:/Users/a%20b/100%25%23.txt"],
  ["windows-path", String.raw`\\nas\共有\a.xlsx`, `file://nas/${escaped("共有")}/a.xlsx`],
  ["windows-path", String.raw`C:\Taro\Annual%20Report.pdf`, "file:///C:/Taro/Annual%2520Report.pdf"],
  ["windows-path", String.raw`\\営業\a\b.pdf`, `file://${escaped("営業")}/a/b.pdf`],
  ["windows-path", "¥¥nas¥a¥b.pdf", "file://nas/a/b.pdf"],
  ["windows-path", "C:￥a￥b.pdf", "file:///C:/a/b.pdf"],
  ["shell-escaped", String.raw`'${A}/?q=it'\''s'`, `${A}/?q=it's`],
  ["shell-escaped", `'${A}/?q=it'"'"'s'`, `${A}/?q=it's`],
  ["shell-escaped", String.raw`"${A}/?\$top=5&\$skip=1"`, `${A}/?$top=5&$skip=1`],
  ["shell-escaped", String.raw`${A}/?\$top=5`, `${A}/?$top=5`],
  ["wrapped", `'${A}/?q='a''`, `${A}/?q='a'`],
  ["windows-path", "file://D:/a.json", "file:///D:/a.json"],
  ["backslash", String.raw`file:///C:\_data\new`, "file:///C:/_data/new"],
  ["backslash", String.raw`..\img\a.png`, "../img/a.png"],
  ["backslash", `${A}/img%5C2020%5Ca.png`, `${A}/img/2020/a.png`],
  ["pasted-twice", `${A}/?a=1${A}/?a=1`, `${A}/?a=1`],
  ["pasted-twice", `${A}/${A}/b`, `${A}/b`],
  ["mistyped-host", "https://www.example,com/a", "https://www.example.com/a"],
  ["encoded-address", `${A}/%23/orders?id=7`, `${A}/#/orders?id=7`],
  ["encoded-address", `${A}/a.html%23top`, `${A}/a.html#top`],
  ["trailing-line-end", `${A}/?token=abc%0D%0A&a=1`, `${A}/?token=abc&a=1`],
  ["trailing-line-end", String.raw`${A}/a\n`, `${A}/a`],
  ["joined-text", `${A}/a.html${escaped("をご覧ください")}`, `${A}/a.html`],
  ["joined-text", `${A}에서`, A],
  ["hash-in-path", `${A}/Invoice#12.pdf?dl=1`, `${A}/Invoice%2312.pdf?dl=1`],
  ["hash-in-path", `${A}/C#/intro.md#top`, `${A}/C%23/intro.md#top`],
  [
    "hash-in-path",
    "data:image/svg+xml,%3Ca%20b='#1'%20c='#2'/%3E#v",
    "data:image/svg+xml,%3Ca%20b='%231'%20c='%232'/%3E#v",
  ],
  ["missing-question-mark", `${A}/index.php&id=1`, `${A}/index.php?id=1`],
  [
    "plus-for-space",
    "mailto:a+b@example.com?subject=Hi+there%21",
    "mailto:a+b@example.com?subject=Hi%20there%21",
  ],
  ["plus-ambiguous", `${A}/?q=${escaped("入門")}C++`, `${A}/?q=${escaped("入門")}C%2B%2B`],
  ["mojibake", `${A}/${misread("ゲーム", "windows-1252")}`, `${A}/ゲーム`],
  ["mojibake", `${A}/${escaped("ã‚²ãƒ¼ãƒ .pdf")}`, `${A}/${escaped("ゲーム.pdf")}`],
  ["percent-u", `${A}/?x=1%u0026b=2`, `${A}/?x=1%26b=2`],
  ["quoted-url", `${A}/?u='https://b.example/'&x=1`, `${A}/?u=https://b.example/&x=1`],
  ["plus-ambiguous", `${A}/?q=learn+c++17`, `${A}/?q=learn+c%2B%2B17`],
  ["plus-ambiguous", `${A}/?tel=+819012345678`, `${A}/?tel=%2B819012345678`],
  ["mojibake", `${A}/資料_${misread("大阪", "shift_jis")}.pdf`, `${A}/資料_大阪.pdf`],
  ["mojibake", `${A}/${escaped("蝣\uf8f0")}`, `${A}/${escaped("堠")}`],
  ["mojibake", `${A}/${misread("寿司🍣", "shift_jis")}`, `${A}/寿司🍣`],
  ["mojibake", `${A}/${misread("café", "shift_jis")}`, `${A}/café`],
  ["mojibake", `${A}/?q=${escaped(misread("北京大学", "gbk"))}`, `${A}/?q=${escaped("北京大学")}`],
  ["cesu-8", nest(`${A}/%ed%a0%bc%ed%bd%a3`), nest(`${A}/${escaped("🍣")}`)],
  [
    "legacy-charset form-reference",
    `${A}/?charset=sjis&q=%93%FA%96%7B%26%2310003%3B&k=%93%8C%8B%9E`,
    `${A}/?charset=UTF-8&q=${escaped("日本✓")}&k=${escaped("東京")}`,
  ],
];

test.each(REPAIRS)("%s: %j", (steps, input, meant) => {
  const { text, fixed, remaining } = unsafely(input);
  expect({ text, steps: fixed.map(({ code }) => code).join(" ") }).toEqual({ text: meant, steps });
  expect(remaining.filter(({ severity }) => severity !== "note")).toEqual([]);
  expect(inspect(input).findings.map(({ code }) => code)).not.toContain("unescaped");
});

test.each([
  String.raw`C:\C#\Invoice#12.pdf`,
  String.raw`C:\Program Files (x86)\R&D\a&amp;b 50%25.txt`,
  String.raw`C:\見積\¥100%E6%9D%B1.pdf`,
  String.raw`\\営業\共有\資料%201.pdf`,
])("the URL of %s names that file", (path) => {
  expect(fileURLToPath(unsafely(path).text, { windows: true })).toBe(path);
});

test("no step takes off an escape that an earlier one wrote", () => {
  const path = String.raw`C:\a\.pdf#%B`;
  expect(unsafely(path)).toMatchObject({ text: path, fixed: [] });
  expect(unsafely(`${A}/?a=50%&b=x%2520y`).text).toBe(`${A}/?a=50%25&b=x%20y`);
});

test.each([
  "https&percnt;3A&percnt;2F&percnt;2Fa&period;example&percnt;2F&percnt;3Fa&percnt;3D1&percnt;26b&percnt;3D2",
  "https%3A%2F%2Fa.example%2F%3Fa%3=\nD1%26b%3D2",
])("an escape that a step only uncovered may be taken off: %j", (text) => {
  expect(unsafely(text).text).toBe("https://a.example/?a=1&b=2");
});

describe("a mail's link that was copied as far as a soft break", () => {
  const FULL_LINE = `${A}/reset/`.padEnd(75, "x");
  const cutOf = (text) => inspect(text).findings.find(({ code }) => code === "cut-mail-line");

  test.each([
    `${FULL_LINE}=`,
    `${FULL_LINE}=\r\n?token=3Dab12=\r\n`,
    `${A}/?token=3Dab12=`,
    `${A}/?a=3D1&b=3D2&token=`,
  ])("%j is a warning, which no repair hides", (text) => {
    expect(cutOf(text).severity).toBe("warning");
    expect(unsafely(text).text).toBe(text);
  });

  test.each(["<", '<a href=3D"'])("keeps its = after %s", (before) => {
    const [{ url }] = findLinks(`${before}${A}/?a=3D1&token=3Dab12=`);
    expect(cutOf(url).severity).toBe("warning");
  });

  test.each([`${A}/?q=`, `${A}/?t=YWI=`, `${A}/YWI=`, `${A}/YQ==`, `${FULL_LINE.slice(0, -2)}?q=`])(
    "%j is not one",
    (text) => expect(cutOf(text)).toBeUndefined(),
  );
});

/** One sign each: the code, the input, and what its note offers. */
const OFFERS = [
  ["quoted-printable", `${A}/?action=3Dview`, `${A}/?action=view`],
  ["trailing-punctuation", `${A}/acme-gmbh.`, `${A}/acme-gmbh`],
  ["query-after-fragment", `${A}/?a=1#faq?utm_source=x`, `${A}/?a=1&utm_source=x#faq`],
  ["second-question-mark", `${A}/u/1?v=4?s=100`, `${A}/u/1?v=4&s=100`],
  ["hash-in-path", `${A}/docs#api.json`, `${A}/docs%23api.json`],
  ["missing-question-mark", `${A}/search&q=cat`, `${A}/search?q=cat`],
  ["joined-text", `${A}/wiki/Node.jsの歴史`, `${A}/wiki/Node.js`],
  ["pasted-twice", `${A}/ahttps://b.example/`, "https://b.example/"],
  ["plus-ambiguous", `${A}/?q=notepad++`, `${A}/?q=notepad%2B%2B`],
  ["plus-for-space", "mailto:a@example.com?subject=A+B", "mailto:a@example.com?subject=A%20B"],
  ["double-encoded", `${A}/?q=why+%26+is+%2526`, `${A}/?q=why+%26+is+%26`],
  ["stringified-value", `${A}/?t=b%27abc%27`, `${A}/?t=abc`],
  ["stringified-value", `${A}/users/%22u42%22/orders`, `${A}/users/u42/orders`],
  ["json-escaped", String.raw`${A}/?f={%22u%22:%22a\u0026b%22}`, `${A}/?f={%22u%22:%22a&b%22}`],
];

test.each(OFFERS)("%s in %j is a note, whose fix is only offered", (code, input, offered) => {
  const note = inspect(input).findings.find((finding) => finding.code === code);
  expect([note.severity, applyFix(input, note)]).toEqual(["note", offered]);
  expect(unsafely(input).text).toBe(input);
});

test.each([
  "%s",
  "%d",
  "%1$s",
  "%@",
  "%02d",
  "%(id)s",
  "%%address%%",
  "%DATE%",
  "%first_name%",
  "[%id%]",
  "{{a}}",
])("%s is a placeholder, and nothing else", (tag) => {
  for (const url of [`${A}/u/${tag}`, `${A}/?a=${tag}&b=1`, `https://${tag}/`])
    expect(inspect(url).findings.map(({ code }) => code)).toEqual(["placeholder"]);
});

test("so is an expression of RFC 6570", () =>
  expect(inspect(`${A}/assets{?name,label}`).findings.map(({ code }) => code)).toEqual(["placeholder"]));

test("a value that is encoded twice and cut off ends as cut off", () => {
  for (const tail of ["%25E4", "%25E", "%25", "%2", "%"]) {
    const { remaining } = unsafely(`${A}/?q=%25E6%259D%25B1${tail}`);
    expect(remaining.map(({ code }) => code)).toEqual(["truncated"]);
  }
});

/** The one alarm, and the input, which no repair changes. */
const PAST_REPAIR = [
  ["not-one-url", `${A}/a?x=1&amp;y ${A}/b`],
  ["not-one-url", `${A}\r\n${A}/b`],
  ["not-one-url", `::1 - - [01/Apr/2026] "GET /s?q=100% HTTP/1.1" 200 5`],
  ["not-one-url", `詳しくは「${A}/a」をご覧ください`],
  ["not-one-url", `[docs](${A}/a)`],
  ["not-one-url", `{"url":"${A}/a"}`],
  ["not-one-url", `・${A}/a`],
  ["not-one-url", `${A}/a](${A}/a)`],
  ["not-one-url", `${A}/a" target="_blank`],
  ["not-one-url", `href="${A}/a?x=1&amp;y=2"`],
  ["not-one-url", "DATABASE_URL=postgres://app:k9#Tz@db/shop"],
  ["stringified-value", "https://undefined/api"],
  ["truncated", `${A}/?next=${escaped(`${A}/cart`)}%2`],
  ["truncated", `${A}/?q=hello%`],
  ["truncated", `${A}/?d=a%2F12%`],
  ["truncated", `${A}/%E6%9D%B1%E4-150x150.png`],
  ["truncated", `${A}/very/lo…g/path`],
  ["mistyped-host", "https://a.example,b.example/"],
  ["stringified-value", `${A}/users/[object%20Object]/`],
  ["replacement-character", `${A}/a\ufffdb`],
  ["mojibake", `${A}/繝・せ繝医・`],
  ["double-encoded", `${A}/a/%252e/b`],
  ["invisible", `${A}/a/.\u200b./b`],
  ["invisible", "\u200b//b.example/"],
  ["invisible", "java\u200bscript:alert(1)"],
  ["quoted-printable", "java=\nscript://a.example/?a=3D1&b=3D2"],
  ["json-escaped", String.raw`java\u0073cript:alert(1)//?a=1\u0026b=2`],
  ["quoted-printable", "/=\n\\b.example/?a"],
  ["html-entity", "/&#x2F;b.example/"],
  ["json-escaped", String.raw`${A}/a/\u002e\u002e/b`],
  ["json-escaped", String.raw`${A}\u0040b.example/`],
];

test.each(PAST_REPAIR)("%s has no fix in %j", (code, input) => {
  expect(alarmsOf(input).map((finding) => finding.code)).toEqual([code]);
  expect(unsafely(input).text).toBe(input);
});

test.each([
  ["%E6%9D%B1%E", "東"],
  ["%E6%9D%B1%", "東"],
  ["a+b%2Fc%2", "a b/c"],
  ["%E6%9D%B1%E4%B…", "東"],
  ["%E6%9D%B1%E4%E2%80%A6", "東"],
  ["%93%FA%96%7B%8C%EA%82%CC%8E", "日本語の"],
  ["%93%FA%96%7B%8C%EA%8", "日本語"],
  ["%C6%FC%CB%DC%B8%EC%A4%CE%BC...", "日本語の"],
  ["%BE%C8%B3%E7%C7%CF%BC%BC%BF", "안녕하세"],
])("%s is cut off after %s", (value, survived) => {
  const alarms = alarmsOf(`${A}/?q=${value}`);
  expect(alarms).toMatchObject([{ code: "truncated", details: { survived } }]);
  expect(alarms[0].fix).toBeUndefined();
  expect(describeFinding(alarms[0]).explanation).toContain(survived);
});

const SOUND = readFileSync(new URL("../fixtures/sound-urls.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

test.each([
  ...SOUND,
  String.raw`https://a.example\@b.example/`,
  String.raw`/items/\d+`,
  "jdbc:sqlserver://db;password=Pa%ss1%",
  String.raw`${A}/?re=a\.b\(c\)&dir=C:\&x=1`,
  String.raw`${A}/?j={"u":"a\/b\u0026"}`,
  `${A}/?q=^_^&x=1`,
  `${A}/s?size_m%C2%B2=20`,
  `${A}/?a=\n`,
  `${A}/s?q=two words`,
  `${A}/s?q=3Dペン`,
  `${A}/s?q=3Ds+max`,
  `${A}/acme-inc.`,
  `${A}/a?response-content-disposition=${escaped("attachment; filename*=UTF-8''%E6%9D%B1.pdf")}`,
  `RETURN_URL=${A}/&id=1`,
  "stt://open/a",
  "redis://:a%3Fb%3Dc@cache:6379",
  "data:text/html,<p>a&amp;b</p>",
  '"a"=1&b="c"',
  "{tenant}.example.com/{id}",
])("no alarm for %j", (url) => expect(alarmsOf(url)).toEqual([]));

test.each([
  String.raw`mysql://root:a\&b@db/`,
  `${A}/?id=xu0026b=1`,
  "https://a.example&#64;b.example/",
  "&sol;/b.example/",
  "data&#58;,/a?b=1",
])("a fix to %s is only a guess", (url) => {
  expect(repair(url)).toMatchObject({ text: url, remaining: [{ severity: "warning", safe: false }] });
});

test("a second byte of Shift_JIS is no shell escape", () => {
  expect(alarmsOf(String.raw`/?q=%97%5C%96%F1%95\&x=1`).map(({ code }) => code)).toEqual(["legacy-charset"]);
});

test("what lies clear of a carrier is reported beside it, and a safe repair hides no other carrier", () => {
  const input = `${A}/?a=1&amp;w=100%`;
  expect(inspect(input).findings.map((finding) => applyFix(input, finding))).toEqual([
    `${A}/?a=1&w=100%`,
    `${A}/?a=1&amp;w=100%25`,
  ]);
  expect(repair(`${A}/?a=^%^2C^&b=1`).fixed).toEqual([]);
});

test("a connection string is taken apart as it was meant, and its password is masked", () => {
  const input = "postgres://app:k9#Tz@db/shop";
  const { parts, findings } = inspect(input);
  expect(parts.map(({ value }) => value)).toEqual(["postgres", "app:k9#Tz", "db", "shop"]);
  expect(findings).toMatchObject([{ code: "raw-password", severity: "error", safe: false }]);
  expect(maskSecrets(`DB="${input}?password=a&bypass=1"`)).toBe(
    'DB="postgres://app:•••••@db/shop?password=•&bypass=1"',
  );
  expect(maskSecrets("/?password=k9#Tz&a=1")).toBe("/?password=•••••&a=1");
  expect(maskSecrets("jdbc:sqlserver://db;user=sa;password=a1;x=1")).toContain("password=••;");
  expect(maskSecrets("jdbc:sqlserver://db;password={a;b};x=1")).toContain("password=•••••;x");
});

test("the openers of mojibake are those of the tables", () => {
  const openers = (charset, lastLead) => {
    const pairs = [];
    for (let lead = 0xe2; lead <= lastLead; lead++)
      for (let trail = 0x80; trail < 0xc0; trail++) pairs.push(lead, trail);
    return new TextDecoder(charset).decode(Uint8Array.from([...pairs, 0xf0, 0x9f]));
  };
  expect([SHIFT_JIS_LEADS, GBK_LEADS]).toEqual([openers("shift_jis", 0xe9), openers("gbk", 0xed)]);
});

test("UTF-8 work asks for no tables", () => {
  const noTables = createCharsets(() => expect.unreachable());
  expect(repairWith(`<${A}/東京%E6%9D%B1?q=ﾐｷ&amp;w=1%>`, { unsafe: true }, noTables).fixed).toHaveLength(3);
});

test("every finding is put into words in both languages", () => {
  const inputs = [...REPAIRS, ...PAST_REPAIR].map(([, input]) => input);
  const others = [
    "//a b",
    "//a:x",
    "//{a}",
    "/a\nb",
    "/?u=/a?b&c&a=1&a=2&q=AT&T",
    "/%/%E6%9D%B1%E4/%FF%00%80%01/%u6F22/カ\u3099",
    "/%26%2310003;",
    "/#a?b=1",
    "/?a=3D1&b=3D2=",
    "/?q=undefined",
    "URL=redis://:p#w@h",
    "Content-Disposition: attachment; filename=請求書.pdf",
  ];
  const findings = [...inputs, ...others].flatMap((input) => [
    ...inspect(input).findings,
    ...unsafely(input).fixed,
  ]);
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(Object.keys(SEVERITIES)));
  for (const finding of findings) {
    expect(describeFinding(finding).title).not.toMatch(/undefined|[ぁ-ん]/);
    expect(describeFinding(finding, { lang: "ja" }).explanation).toMatch(/。$/);
  }
  expect(() => describeFinding(findings[0], { lang: "fr" })).toThrow(RangeError);
});

describe("properties", () => {
  const TOKENS = [
    "https:// ttps:// // / ? & = # : @ ; + . .. ) ( < > \" ' 「 」 。 a B q= 20 3D app:p a.example",
    "\\ \\/ \\u0026 \\& ^ ^& %^ =3D =\n =E6 &amp; &#47; &quot; ®ion= ？ ＆ ＝ ／ ％41 $'",
    "% %2 %20 %2E %25 %2520 %252E %26 %2F %3D %3F %22 %E7%8C%AB %e4%ba %93%FA%96%7B %u6F22 \u200b Ã© 譚ｱ \ud800",
  ].flatMap((line) => line.split(" "));
  const soup = fc.string({ unit: fc.constantFrom(" ", ...TOKENS), maxLength: 14 });
  const anyInput = fc.oneof(
    soup,
    soup.map((text) => `${A}/${text}`),
    soup.map((text) => `${A}/?q=${text}`),
    soup.map((text) => nest(`${A}/?q=${text.toWellFormed()}`)),
  );

  test("twice equals once, the steps replay, and only what has an alarm changes", () =>
    fc.assert(
      fc.property(anyInput, fc.boolean(), (input, unsafe) => {
        const { text, fixed, remaining } = repair(input, { unsafe });
        expect(repair(text, { unsafe })).toEqual({ text, fixed: [], remaining });
        expect(remaining).toEqual(inspect(text).findings);
        expect(fixed.reduce(applyFix, input)).toBe(text);
        if (alarmsOf(input).length === 0) expect(text).toBe(input);
        expect(remaining.filter(({ safe }) => safe)).toEqual([]);
      }),
    ));

  test("a path never becomes a host, and gains no dot segment", () =>
    fc.assert(
      fc.property(soup, (text) => {
        const before = new URL(`/x/y/${text}`, A);
        fc.pre(before.pathname.startsWith("/x/y/") && !text.includes("."));
        expect(new URL(unsafely(`/x/y/${text}`).text, A).href).toMatch(`${A}/x/y/`);
        const start = `/${text}`;
        if (URL.parse(start, A)?.origin === A) expect(new URL(unsafely(start).text, A).origin).toBe(A);
      }),
    ));

  const visible = fc.string({
    unit: fc.oneof(
      fc.constantFrom(...TOKENS.filter((token) => !/[\n\u200b\ud800]/u.test(token))),
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
    ),
  });

  test("what URL and URLSearchParams build comes through the safe fixes unchanged", () =>
    fc.assert(
      fc.property(visible, fc.array(fc.tuple(visible, visible)), visible, (segment, pairs, hash) => {
        const url = new URL(`/${escaped(segment)}#${escaped(hash)}`, A);
        url.search = new URLSearchParams(pairs).toString();
        expect(repair(url.href).text).toBe(url.href);
      }),
    ));
});

test("applyFixes skips a finding that overlaps an earlier one", () => {
  const url = "/a\u200bb?a=1&amp;b=5%";
  expect(applyFixes(url, inspect(url).findings)).toBe("/ab?a=1&b=5%25");
});

test.each([
  String.raw`${A}/sites/team\_layouts/a.aspx`,
  String.raw`${A}/R&D\_layouts\_a.aspx?re=\(x\)`,
  String.raw`${A}/docs\?a=1`,
  String.raw`/img\_logo.png`,
  String.raw`img\(old).png`,
  String.raw`/img\/logo.png`,
])("no safe fix drops a backslash that browsers read as a slash: %s", (link) => {
  expect(repair(link).text).toBe(link);
});

test.each([
  [String.raw`${A}/p\?a\=1`, `${A}/p?a=1`],
  [String.raw`${A}/a\_b?utm\_source=x`, `${A}/a_b?utm_source=x`],
  [String.raw`${A}/Go\_\(game\)`, `${A}/Go_(game)`],
  [String.raw`s3://bucket/a\_b`, "s3://bucket/a_b"],
])("another sign makes a backslash in a path an escape: %s", (link, repaired) => {
  expect(repair(link).text).toBe(repaired);
});
