import fc from "fast-check";
import { expect, test } from "vitest";
import { buildQuery, parseQuery } from "../../src/index.ts";
import { globMatcher, Params } from "../../src/query/params.ts";
import { applySplices } from "../../src/syntax/spans.ts";
import { cleanPiece, joined } from "../support/arbitraries.js";
import { CHARSETS } from "../support/charsets.js";

const body = (text) => new Params(text, { source: "body" }, CHARSETS);
const signed = (query) => buildQuery(parseQuery(query), { mode: "rfc3986", sort: true });

test("the canonical query is that of RFC 5849, section 3.4.1.3.2", () => {
  const protocol =
    "oauth_consumer_key=9djdj82h48djs9d2&oauth_nonce=7d8f3e4a&oauth_signature_method=HMAC-SHA1" +
    "&oauth_timestamp=137131201&oauth_token=kkk9d7dh3k39sjv7";
  const query = `b5=%3D%253D&a3=a&c%40=&a2=r%20b&${protocol}&c2&a3=2+q`;
  const expected = `a2=r%20b&a3=2%20q&a3=a&b5=%3D%253D&c%40=&c2=&${protocol}`;
  expect([body(query).canonical(), signed(query)]).toEqual([expected, expected]);
});

test.each([
  ["a name sorts before a longer one, though = follows -", "id-2=a&id=b", "id=b&id-2=a"],
  ["names sort as encoded, and by byte", "z=1&猫=2&Z=3", "%E7%8C%AB=2&Z=3&z=1"],
  ["values settle a tie", "k=b&k=B&k=a", "k=B&k=a&k=b"],
  ["only unreserved characters stay", "%2D._~=!'()*/:@", "-._~=%21%27%28%29%2A%2F%3A%40"],
  ["a name alone gets its =", "acl", "acl="],
])("as SigV4 asks, %s", (_, text, expected) => {
  expect([body(text).canonical(), signed(text)]).toEqual([expected, expected]);
});

const query = joined(cleanPiece, 24).map((text) => `a${text}`);

test("for UTF-8, the canonical query is buildQuery's", () => {
  fc.assert(
    fc.property(query, (text) => {
      expect(body(text).canonical()).toBe(signed(text));
    }),
  );
});

test("the canonical query keeps bytes that are no UTF-8", () => {
  expect(body("s=%83%65%83X&h=%ff%00&w=1%").canonical()).toBe("h=%FF%00&s=%83e%83X&w=1%25");
});

test("sort orders as URLSearchParams does, and respells nothing", () => {
  fc.assert(
    fc.property(query, (text) => {
      const params = new URLSearchParams(parseQuery(text));
      params.sort();
      const sorted = applySplices(text, body(text).sort());
      expect(parseQuery(`?${sorted}`)).toEqual([...params]);
      expect(sorted.split("&").sort()).toEqual(text.split("&").sort());
    }),
  );
});

test.each([
  ["/p?x=1", "/p?x=1#a=1"],
  ["/p#", "/p#a=1"],
  ["/p#/route", "/p#/route?a=1"],
  ["/p?a=0#b=2&a=0", "/p?a=0#b=2&a=1"],
])("a parameter is set in the fragment of %s", (url, expected) => {
  expect(applySplices(url, new Params(url, { source: "fragment" }, CHARSETS).set("a", "1"))).toBe(expected);
});

test.each([
  ["utm_*", ["utm_", "utm_source"], ["xutm_a", "UTM_a"]],
  ["*_id", ["_id", "a_id_id"], ["a_idx"]],
  ["a*1*b*", ["a1b", "ab1xbx"], ["ab1"]],
  ["f[?].*", ["f[𠮷].x"], ["f[].x", "fa.x", "f[a]x"]],
  ["*a*a*a*a*b", ["aaaab"], ["a".repeat(100_000)]],
])("the glob %s", (glob, matched, others) => {
  expect([...matched, ...others].filter(globMatcher(glob))).toEqual(matched);
});
