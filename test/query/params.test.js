import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildQuery, parseQuery, removeParam, setParam, UrlCodecError } from "../../src/index.ts";
import { UrlParams } from "../../src/query/param-list.ts";
import { globMatcher } from "../../src/url/glob.ts";
import { applySplices } from "../../src/url/spans.ts";
import { cleanPiece, joined } from "../support/arbitraries.js";
import { CHARSETS } from "../support/charsets.js";

const bodyPairs = (text, options) => parseQuery(Buffer.from(text), options);
const body = (text) => new UrlParams(text, { source: "body" }, CHARSETS);
const signed = (query) => buildQuery(bodyPairs(query), { mode: "rfc3986", sort: true });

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
      const params = new URLSearchParams(bodyPairs(text));
      params.sort();
      const sorted = applySplices(text, body(text).sort());
      expect(bodyPairs(`?${sorted}`)).toEqual([...params]);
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
  expect(applySplices(url, new UrlParams(url, { source: "fragment" }, CHARSETS).set("a", "1"))).toBe(
    expected,
  );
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

describe("edits by name", () => {
  test.each([
    ["/?%61=1&a=2", "a", "x", {}, "/?%61=x"],
    ["/?a+b&c", "a b", "1", {}, "/?a+b=1&c"],
    ["/?", "a&", "=", {}, "/?a%26=%3D"],
    ["/?a=1&", "b", "2", {}, "/?a=1&b=2"],
    ["/#/r?a=1", "a", "2", {}, "/?a=2#/r?a=1"],
    ["a=1", "b", "2", {}, "a=1&b=2"],
    ["", "a", "1", {}, "?a=1"],
    ["/?%96%BC=1", "名", "日本", { charset: "sjis" }, "/?%96%BC=%93%FA%96%7B"],
    ["?q=%93%8C%8B%9E", "名", "日本", { charset: "auto" }, "?q=%93%8C%8B%9E&%96%BC=%93%FA%96%7B"],
    ["?q=%93%8C%8B%9E&k=%D0%B7", "k", "日本", { charset: "AUTO" }, "?q=%93%8C%8B%9E&k=%93%FA%96%7B"],
    ["?q=%C5%EC%B5%FE", "q", "日本", { charset: "auto", hint: "ja" }, "?q=%C6%FC%CB%DC"],
    ["/%93%8C%8B%9E?q=a", "q", "猫", { charset: "auto" }, "/%93%8C%8B%9E?q=%E7%8C%AB"],
    ["?q=%93%8C%8B%9E", "k", "猫", {}, "?q=%93%8C%8B%9E&k=%E7%8C%AB"],
  ])("setParam(%j, %j, %j, %j)", (url, name, value, options, expected) => {
    expect(setParam(url, name, value, options)).toBe(expected);
  });

  test.each([
    ["/?a=1&b&a=2&a=3", {}, "/?b"],
    ["/?a=1&a=2", { occurrence: 1 }, "/?a=1"],
    ["/?b&&a=1&c&", {}, "/?b&&c&"],
    ["/?&a=1&#f", {}, "/#f"],
    ["/?", {}, "/?"],
    ["a=1", {}, ""],
  ])("removeParam(%j, a, %j)", (url, options, expected) => {
    expect(removeParam(url, "a", options)).toBe(expected);
  });

  test("with auto, a legacy name is found, and what the charset lacks is refused", () => {
    const url = "?%96%BC%91%4F=%93%8C%8B%9E&a=1";
    expect(removeParam(url, "名前", { charset: "auto", hint: "ja" })).toBe("?a=1");
    expect(() => setParam(url, "a", "🍙", { charset: "auto" })).toThrow(UrlCodecError);
  });

  test("wrong arguments are refused", () => {
    for (const occurrence of [1, -1, 0.5, NaN]) {
      expect(() => setParam("?a=1", "a", "", { occurrence })).toThrow(RangeError);
      expect(() => removeParam("?a=1", "a", { occurrence })).toThrow(RangeError);
    }
    expect(() => removeParam("?a=1", "a", { occurrence: "0" })).toThrow(TypeError);
    expect(() => setParam("?a=1", "a", null)).toThrow(TypeError);
    expect(() => setParam("?a=1", "a", "", { charset: "nope" })).toThrow(RangeError);
    expect(() => setParam("?a=1", "a", "\ud800")).toThrow(UrlCodecError);
  });
});
