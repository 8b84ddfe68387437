import { expect, test } from "vitest";
import { inspect } from "../../src/index.ts";
import { maskPasswords } from "../../src/text/mask.ts";
import {
  encodedLink,
  linkObstacle,
  listParams,
  markdownLink,
  readableLink,
} from "../../src/inspect/copy-forms.ts";
import { editBehindMask } from "../../src/web/inspect/mask.ts";
import { nest } from "../support/inspect.js";

test.each([
  ["https://ねこ.example/a b", undefined],
  ["mailto:a@example.com", undefined],
  ["tel:+81-3-0000-0000", undefined],
  ["mongodb://a:1,b:2/db", undefined],
  ["https://ね こ/", "broken"],
  ["https://", "broken"],
  ["https://h/?q=%E6%9D%B1%E4", "broken"],
  ["https://h/\ud800", "broken"],
  ["https://h/?a=1\\u0026b=2", "broken"],
  ["https://h/?a=1&amp;b=2", "broken"],
  ["https://h/a？b＝1", "broken"],
  ["https://https://h/", "broken"],
  ["https://h/a\nhttps://h/b", "broken"],
  ["postgres://app:k9#Tz@db/shop", "broken"],
  ["https://h/?q=%93%8C%8B%9E", undefined],
  ["https://{host}/", "placeholder"],
  ["example.com/a", "relative"],
  ["/a?b=1", "relative"],
  ["Note: hello", "relative"],
])("the obstacle to a link for %j is %s", (url, expected) => {
  expect(linkObstacle(url, inspect(url).findings)).toBe(expected);
});

test.each([
  "ねこカフェ・東京-tokyo.jp",
  "ラーメン.jp",
  "пример.com",
  "한국abc.kr",
  "bücher.de",
  "مثال.com",
  "भारत.in",
])("%s is readable in Unicode", (host) =>
  expect(readableLink(`${new URL(`https://${host}`).href}%E7%8C%AB%20`)).toBe(`https://${host}/猫%20`),
);

test.each(["аpple.com", "gοogle.com", "ねこ한국.jp", "example.com∕a.jp", "ᏚᎢᎵ.com"])(
  "%s is readable only as Punycode",
  (host) => expect(readableLink(`https://${host}/`)).toBe(new URL(`https://${host}/`).href),
);

test.each([
  ["/%E7%8C%AB_(a)?b&copy;", String.raw`[/猫\_(a)?b\&copy;](/%E7%8C%AB_\(a\)?b\&copy;)`],
  ["/](x)<b>", String.raw`[/%5D(x)%3Cb%3E](/%5D\(x\)%3Cb%3E)`],
  ["https://ねこ.example/", "[https://ねこ.example/](https://xn--28j8b.example/)"],
  ["https://u:pw@h/", "[https://u:••@h/](https://u:pw@h/)"],
  [" java\nscript:alert(`1`)", "`javascript:alert(%601%60)`"],
])("Markdown for %j", (url, expected) => expect(markdownLink(encodedLink(url))).toBe(expected));

test("JSON keeps duplicates and their order", () => {
  expect(listParams(inspect("/p?a=1&a").parts)).toEqual([
    { name: "a", value: "1" },
    { name: "a", value: "" },
  ]);
});

test.each([
  ["/cb#access_token=a+b", [{ name: "access_token", value: "a b" }]],
  [
    "/?a=1#/r?a=2",
    [
      { name: "a", value: "1" },
      { name: "a", value: "2", in: "fragment" },
    ],
  ],
  ["/#https%3A%2F%2Fh%2F%3Fa%3D1", []],
])("the parameters of %s", (url, expected) => expect(listParams(inspect(url).parts)).toEqual(expected));

test.each([0, 1, 2, 12])("a password is masked %i levels down", (depth) => {
  const url = nest("https://me:SEC&R:E@T%2FSEC@host:80/a:b@c", depth);
  const masked = maskPasswords(url);
  expect(masked).toHaveLength(url.length);
  expect(masked).toMatch(/me[:%253A]+•+[@%2540]+host[^•]+$/);
});

test.each([
  ["?u=https%3A//me%3Apw%40h", "?u=https%3A//me%3A••%40h"],
  ['?j={"db":"pg://me:pw@h/x"}', '?j={"db":"pg://me:••@h/x"}'],
  ["https://a.example/?x=1\nmysql://me:p/w@h/db", "https://a.example/?x=1\nmysql://me:•••@h/db"],
  ["https://a/?x=1\nhttps://b/?password=pw&y=1", "https://a/?x=1\nhttps://b/?password=••&y=1"],
  ["/?a=1\\u0026password=pw\\u0026b=2", "/?a=1\\u0026password=•••••••••••"],
  ["/?a=1\\&password\\=pw&b=2", "/?a=1\\&password\\=••&b=2"],
  ["/?a=1＆password＝pw", "/?a=1＆password＝••"],
  ["pg://a:x#y@h/db\npg://b:p#q@h/db", "pg://a:•••@h/db\npg://b:•••@h/db"],
  ["u:p@ss@tcp(db:3306)/shop", "u:••••@tcp(db:3306)/shop"],
  ['DSN="u:p#/?s@unix(/run/db.sock)/shop"', 'DSN="u:•••••@unix(/run/db.sock)/shop"'],
  ['{"dsn":"u:pw@/shop"}', '{"dsn":"u:••@/shop"}'],
  ["mysql://u:pw@tcp(db)/shop", "mysql://u:••@tcp(db)/shop"],
  ["mailto:a@example.com", "mailto:a@example.com"],
  ["https://me@h:80/", "https://me@h:80/"],
  ["/?u=http://h:80&to=a@b", "/?u=http://h:80&to=a@b"],
])("masking %s", (url, expected) => expect(maskPasswords(url)).toBe(expected));

test.each([
  ["//u:•••@h/x", 11, "//u:abc@h/x"],
  ["//u:••@h", 5, "//u:ac@h"],
  ["//u:•X••@h", 6, "//u:aXbc@h"],
  ["//v:pw@h", 8, "//v:pw@h"],
  ["", 0, ""],
])("editing behind the mask into %j", (edited, caret, expected) => {
  expect(editBehindMask("//u:abc@h", "//u:•••@h", edited, caret)).toBe(expected);
});
