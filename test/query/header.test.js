import { expect, test } from "vitest";
import { inspect, repair } from "../../src/index.ts";
import { HeaderParams } from "../../src/query/header.ts";
import { applySplices } from "../../src/url/spans.ts";
import { CHARSETS } from "../support/charsets.js";

const paramsOf = (kind, text) => new HeaderParams(text, kind, {}, CHARSETS);
const edited = (kind, text, edit) => applySplices(text, edit(paramsOf(kind, text)));

test.each([
  ["set-cookie", "z=1; Colour=red", "z=1; Colour=red"],
  ["cookie", "z=1; Priority=High; Secure", "z=1; Priority=High; Secure"],
  ["cookie", "z=1; a=2", "a=2; z=1"],
])("sorting keeps a cookie before its attributes: %s %s", (kind, text, sorted) => {
  expect(edited(kind, text, (params) => params.sort())).toBe(sorted);
});

test.each([
  ["id", ""],
  ["Path", "id=a; Secure"],
])("removing %s from Set-Cookie makes no attribute the cookie", (name, rest) => {
  const remove = (params) => params.removeMatching((other) => other === name);
  expect(edited("set-cookie", "id=a; Path=/; Secure", remove)).toBe(rest);
});

const DATE = "Wed, 21 Oct 2026 07:28:00 GMT";

test.each([
  ["set-cookie", "id=a; path=/app", "Path", "/x/y", "id=a; path=/x/y"],
  ["set-cookie", "id=a", "Expires", DATE, `id=a; Expires=${DATE}`],
  ["set-cookie", "id=a", "Path", "/x;Domain=b\r\n", "id=a; Path=/x%3BDomain=b%0D%0A"],
  ["set-cookie", "path=a; Secure", "path", "x y", "path=x%20y; Secure"],
  ["cookie", "id=a; Path=/app", "Path", "/x/y", "id=a; Path=/x/y"],
  ["cookie", "a[b]=1; c=2", "a[b]", "3", "a[b]=3; c=2"],
  ["cookie", "c=2", "a[b]", "x;y", "c=2; a[b]=x%3By"],
  ["cookie", "c=2", "a;b", "1", "c=2; a%3Bb=1"],
  [
    "disposition",
    "inline; filename*0=a; size=1; filename*1=b",
    "filename",
    "c",
    'inline; filename="c"; size=1',
  ],
])("%s %s with %s set to %j", (kind, text, name, value, expected) => {
  expect(edited(kind, text, (params) => params.set(name, value))).toBe(expected);
});

test("a form's file name is written as the platform writes it", async () => {
  const name = '請求書 "1";\n100%.pdf';
  const form = new FormData();
  form.append("f", new Blob([]), name);
  const [, expected] = /Content-Disposition: (.*)/.exec(await new Response(form).text());
  const set = (params) => params.set("filename", name);
  expect(edited("disposition", `form-data; name="f"; filename*=UTF-8''a`, set)).toBe(expected);
});

test("the example of RFC 2231, section 4.1", () => {
  const text = `x; title*0*=us-ascii'en'This%20is%20even%20more%20; title*1*=%2A%2A%2Afun%2A%2A%2A%20; title*2="isn't it!"`;
  expect(paramsOf("disposition", text).get("title")).toEqual([
    ["title", "This is even more ***fun*** isn't it!"],
  ]);
});

test.each([
  ["filename*1*=%8C%AB; filename=x; filename*0*=UTF-8''%E7; filename*2=%41", ["猫%41"]],
  ["filename*0*=ISO-2022-JP''%1B%24BG; filename*1*=-%1B%28B", ["猫"]],
  ["filename*0=a; filename*2=c", []],
])("sections are joined by their numbers, before they are decoded: %s", (sections, names) => {
  const pairs = paramsOf("disposition", `attachment; ${sections}`).get("filename");
  expect(pairs.map(([, value]) => value)).toEqual(names);
});

test("inspect reads a file name in sections, and repair writes it for browsers", () => {
  const header = "Content-Disposition: attachment; filename*0*=UTF-8''%E7%8C; filename*1*=%AB.pdf";
  expect(inspect(header).parts.map(({ value }) => value)).toEqual(["", "猫.pdf"]);
  expect(repair(header, { unsafe: true }).text).toBe(
    `Content-Disposition: attachment; filename="_.pdf"; filename*=UTF-8''%E7%8C%AB.pdf`,
  );
});
