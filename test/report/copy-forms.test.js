import { expect, test } from "vitest";
import { inspect } from "../../src/index.ts";
import {
  encodedLink,
  linkObstacle,
  listParams,
  markdownLink,
  readableLink,
} from "../../src/report/copy-forms.ts";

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
  ["https://{host}/", "broken"],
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
