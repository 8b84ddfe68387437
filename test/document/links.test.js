import { expect, test } from "vitest";
import { findLinks, twoLinks } from "../../src/document/links.ts";
import { slice } from "../../src/url/spans.ts";

const A = "https://a.example";

test.each([
  [`See ${A}/x, then ${A}/Go_(game).`, `${A}/x`, `${A}/Go_(game)`],
  [
    `詳しくは（${A}/東京）。${A}/b、または「${A}/c」を${A}/d（説明）`,
    `${A}/東京`,
    `${A}/b`,
    `${A}/c`,
    `${A}/d`,
  ],
  [`[a](${A}/x)and <${A}/y> **${A}/z**`, `${A}/x`, `${A}/y`, `${A}/z`],
  [`curl -H 'Referer: ${A}/from' ${A}/to`, `${A}/from`, `${A}/to`],
  [`curl '${A}/it's?a=1' -H 'Accept: */*'`, `${A}/it's?a=1`],
  [
    `::1 - - [01/Apr/2026:10:00:00 +0900] "GET /s?q=a)\\". HTTP/1.1" 200 5 "${A}/?q=b," "Bot/1 (+${A}/bot; x)"`,
    '/s?q=a)\\".',
    `${A}/?q=b,`,
    `${A}/bot`,
  ],
  ['"GET /s?q=two words HTTP/1.1" 400 "GET /a b" HTTP/1.1', "/s?q=two words", "/a"],
  [`time:1\turi:/s?q=Inc.\treferer:${A}/?q=1\tua:a/1`, "/s?q=Inc.", `${A}/?q=1`],
  [`h2 "GET ${A}:443/?q=1 HTTP/2.0" arn:aws:targetgroup/a/1`, `${A}:443/?q=1`],
  [
    '{"uri":"/s?p=1\\u0026q=2","from":"https:\\/\\/a.example\\/"}',
    "/s?p=1\\u0026q=2",
    "https:\\/\\/a.example\\/",
  ],
  [`{"message":"opened \\"${A}/x\\" twice"}`, `${A}/x`],
  [`${A}/?u=${A}/b\r\n/c\r\n`, `${A}/?u=${A}/b`, "/c"],
  ["mail mailto:a@example.com or open /s?q=1", "mailto:a@example.com", "/s?q=1"],
  ["and / or 5 /day, /usr/bin, https:// and a/b?c"],
])("the links of %j", (text, ...links) => {
  expect(findLinks(text).map((span) => slice(text, span))).toEqual(links);
});

test.each([
  ['{"to":"https:\\/\\/a.example\\/?a=1\\u0026b=2"}', `${A}/?a=1&b=2`, "to"],
  [`curl '${A}/?ids\\[\\]=1'`, `${A}/?ids[]=1`, "request"],
  [`curl ^"${A}/?a=1^&q=^%^E7^%^8C^%^AB^"`, `${A}/?a=1&q=%E7%8C%AB`, "request"],
  [`<a href=3D"${A}/?a=3D1&amp;t=3DAB=\r\nCD">`, `${A}/?a=1&t=ABCD`, "href"],
  [`<${A}/?a=1&amp;b=2|label>`, `${A}/?a=1&b=2`, undefined],
  [`id,target\n1,"${A}/?q=""a,b"""`, `${A}/?q="a,b"`, "target"],
  [`#Fields: date cs(Referer)\n2026-04-01\t${A}/?q=%2520`, `${A}/?q=%20`, "cs(Referer)"],
  [`level=info url="${A}/?q=a b" status=200`, `${A}/?q=a b`, "url"],
])("%j has its escaping taken off", (text, url, field) => {
  expect(findLinks(text).map((link) => [link.url, link.field])).toEqual([[url, field]]);
});

test.each([
  [`${A}/x ${A}/y`, [`${A}/x`, `${A}/y`]],
  [`${A}/x y \r\n\r\n${A}/y.\r\n`, [`${A}/x y `, `${A}/y.`]],
  [`${A}/?t=YQ==\n/cb`, [`${A}/?t=YQ==`, "/cb"]],
  [`${A}/?next=\n${A}/y`, undefined],
  [`${A}/reset=\n?token=3Dab12`, undefined],
  [`${A}/reset=\r\n/confirm`, undefined],
  [`${A}/x\n${A}/y\n${A}/z`, undefined],
  [`curl ${A}/x`, undefined],
  [`${A}/my file`, undefined],
])("%j as two links", (text, expected) => expect(twoLinks(text)).toEqual(expected));

test("slashes by themselves are no link", () => {
  expect(findLinks('A path that begins with "//" is special.\n//\n')).toEqual([]);
});
