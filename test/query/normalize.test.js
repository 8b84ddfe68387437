import fc from "fast-check";
import { expect, test } from "vitest";
import { diffUrls, encode, normalize } from "../../src/index.ts";

const text = fc
  .array(
    fc.constantFrom(..."aZ1-._~/+,;=&:@ 猫|", "..", "%2F", "%2f", "%41", "%2e", "%25", "%e7%8c%ab", "%93%fa"),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(""));
const urls = fc
  .tuple(
    fc.constantFrom(
      "https://a.example",
      "HTTP://A.Example:80",
      "https://ねこ.example:8443",
      "https://u:p@[::1]:",
    ),
    text,
    fc.option(text),
    fc.option(text),
  )
  .map(
    ([origin, path, query, fragment]) =>
      `${origin}/${path}${query === null ? "" : `?${query}`}${fragment === null ? "" : `#${fragment}`}`,
  );

function destination(url) {
  const { origin, username, pathname, search, hash } = new URL(url);
  return [
    origin,
    username,
    pathname.split("/").map(unescape),
    search.split(/[&=]/).map(unescape),
    unescape(hash),
  ];
}

test("twice equals once, the destination stays, and only the spelling differs", () => {
  fc.assert(
    fc.property(urls, (url) => {
      const once = normalize(url);
      expect(normalize(once)).toBe(once);
      expect(destination(once)).toEqual(destination(url));
      expect(diffUrls(url, once).filter(({ kind }) => kind !== "spelling")).toEqual([]);
    }),
  );
});

test("any respelling by RFC 3986's rules gives the same text", () => {
  fc.assert(
    fc.property(urls, fc.infiniteStream(fc.boolean()), (url, coins) => {
      const normal = normalize(url);
      const toss = () => coins.next().value;
      const [, origin, rest] = /^(\w+:\/\/[^/]*)(.*)$/.exec(normal);
      const respelled = rest.replace(/%..|[\w.~-]/g, (token) => {
        if (token.length > 1) return toss() ? token.toLowerCase() : token;
        return toss() ? encode(token, { mode: "all" }) : token;
      });
      const start = origin.replace(/^\w+|[^@]*$/g, (part) => part.toUpperCase());
      expect(normalize(`${start}${toss() ? "/x/./.." : ""}${respelled}`)).toBe(normal);
    }),
  );
});

test.each([
  ["../a/%7e", undefined, "../a/~"],
  ["/.//a", undefined, "/.//a"],
  ["%61:b", undefined, "./a:b"],
  ["/#a%2db:~:text=c%2dd%41", undefined, "/#a-b:~:text=c%2DdA"],
  ["jdbc:sqlserver://h;password=a%41", undefined, "jdbc:sqlserver://h;password=a%41"],
  ["data:text/plain;charset=shift_jis,%82%A0", "shift_jis", "data:text/plain;charset=shift_jis,%82%A0"],
  ["/100%", undefined, "/100%25"],
  ["/%83\\%83t%83g?q=%83A%26", "shift_jis", "/%E3%82%BD%E3%83%95%E3%83%88?q=%E3%82%A2%26"],
  ["/%C7%AD", "euc-jp", "/%E7%8C%AB"],
  ["?q=%1B%24BF%7CK%5C%1B%28B", "iso-2022-jp", "?q=%E6%97%A5%E6%9C%AC"],
  ["http://%E7%8C%AB.example/%94L", "shift_jis", "http://xn--z7x.example/%E7%8C%AB"],
  ["/%E7%8C%AB?q=%93%FA%96%7B%8C%EA", "auto", "/%E7%8C%AB?q=%E6%97%A5%E6%9C%AC%E8%AA%9E"],
])("%s in %s is %s", (url, charset, expected) => expect(normalize(url, { charset })).toBe(expected));

test("bytes that the charset lacks are located", () => {
  expect(() => normalize(" /猫/%FF", { charset: "euc-jp" })).toThrow(
    expect.objectContaining({ index: 4, length: 3 }),
  );
});
