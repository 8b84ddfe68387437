import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffUrls, encode, UrlCodecError } from "../../../src/index.ts";
import { compareUrls, isMild } from "../../../src/inspect/diff/diff.ts";
import { escaped, joined } from "../../support/arbitraries.js";
import { CHARSETS } from "../../support/charsets.js";

const marked = (left, right) =>
  diffUrls(left, right).map(({ kind, reason, part, left: a, right: b }) =>
    [kind, reason, part, left.slice(a.start, a.end), right.slice(b.start, b.end)].join("|"),
  );

test.each([
  ["https://a.jp/cb", "https://a.jp/cb/", "added|trailing-slash|segment||/"],
  ["https://a.jp", "https://a.jp/", "spelling|trailing-slash|segment||/"],
  ["app://cb", "app://cb/", "added|trailing-slash|segment||/"],
  ["https://a.jp/", "https://a.jp/x", "added|other|segment||/x"],
  ["https://a.jp\u200b/", "https://a.jp/", "spelling|invisible|host|a.jp\u200b|a.jp"],
  ["/a/b/c", "/a/c", "removed|other|segment|/b|"],
  ["/a//b", "/a/b", "removed|other|segment|/|"],
  ["/a%2Fb", "/a/b", "value|escaped-slash|segment|a%2Fb|a/b"],
  ["http://a.jp/x/../y", "http://a.jp/y", "spelling|dot-segments|segment|x/../|"],
  ["http://a.jp\\x", "http://a.jp/x", "spelling|notation|segment|\\|/"],
  ["https://a.jp/", "http://a.jp/", "value|http-or-https|scheme|https|http"],
  ["HTTP://a.jp/", "http://a.jp/", "spelling|letter-case|scheme|HTTP|http"],
  ["http://a.jp:80/", "http://a.jp/", "spelling|default-port|port|80|"],
  ["http://a.jp:443/", "http://a.jp/", "removed|other|port|443|"],
  ["http://localhost:1/", "http://127.0.0.1:1/", "value|loopback|host|localhost|127.0.0.1"],
  ["http://例.jp/", "http://xn--fsq.jp/", "spelling|punycode|host|例.jp|xn--fsq.jp"],
  ["http://www.a.jp/", "http://a.jp/", "value|www|host|www.a.jp|a.jp"],
  ["http://a:b@h/", "http://a%3Ab@h/", "value|escaping|userinfo|a:b|a%3Ab"],
  ["?t=%E6%9D%B1", "?t=%e6%9d%b1", "spelling|hex-case|param|%E6%9D%B1|%e6%9d%b1"],
  ["?t=x東", "?t=x%E6%9D%B1", "spelling|escaping|param|東|%E6%9D%B1"],
  ["?p=a+b~", "?p=a%20b%7E", "spelling|plus-or-space|param|+|%20", "spelling|escaping|param|~|%7E"],
  ["/a+b", "/a%20b", "value|plus-or-space|segment|+|%20"],
  ["?p=a+b", "?p=a%2Bb", "value|plus-or-space|param|+|%2B"],
  ["mailto:?body=a+b", "mailto:?body=a%20b", "value|plus-or-space|param|+|%20"],
  ["?q=a%20b", "?q=a%2520b", "value|encoding-layer|param|a%20b|a%2520b"],
  ["?q=%FF", "?q=%25FF", "value|encoding-layer|param|%FF|%25FF"],
  ["?q=%E6%9D%B1", "?q=%93%8C", "value|charset|param|%E6%9D%B1|%93%8C"],
  ["?q=aガ", "?q=aカ%E3%82%99", "value|normalization|param|ガ|カ%E3%82%99"],
  ["?id=12", "?id=1%E2%80%8B2", "value|invisible|param||%E2%80%8B"],
  ["/Login", "/login", "value|letter-case|segment|L|l"],
  ["?a=1&b=2&c=3", "?b=2&a=1&c=3", "order|order|param|a=1&b=2|b=2&a=1"],
  ["?a=1&a=2", "?a=2&a=1", "order|order-of-repeats|param|a=1&a=2|a=2&a=1"],
  ["?a=1&a=2&a=3", "?a=1&a=3", "removed|other|param|a=2|"],
  ["?a", "?a=", "spelling|notation|param||="],
  ["/p", "/p?", "spelling|notation|param||?"],
  ["/p#t=1&u=2", "/p#t=1&u=3", "value|other|param|2|3"],
  ["/p", "/p#top", "added|other|fragment||top"],
  ["/p", "/p \n", "spelling|white-space|url|| \n"],
  ["https://a.jp/", "https%3A%2F%2Fa.jp%2F", "value|encoding-layer|url|https://a.jp/|https%3A%2F%2Fa.jp%2F"],
])("%j against %j", (left, right, ...expected) => {
  expect(marked(left, right)).toEqual(expected);
});

describe("nested URLs", () => {
  const authorize = (uri, host = "id.example") => `https://${host}/auth?x=1&redirect_uri=${encode(uri)}`;

  test("a difference inside one is located in the outer URL, where it is no mere spelling", () => {
    const [left, right] = [authorize("https://a.jp/?t=%e6%9d%b1"), authorize("https://a.jp/?t=%E6%9D%B1")];
    expect(marked(left, right)).toEqual(["value|hex-case|param|%25e6%259d%25b1|%25E6%259D%25B1"]);
    expect(diffUrls(left, right)[0]).toMatchObject({ name: "t", within: ["redirect_uri"] });
  });

  test.each([
    ["https://a.jp/cb", authorize("https://a.jp/cb/"), "added|trailing-slash|segment||%2F"],
    ["http://localhost/cb", authorize("http://127.0.0.1/cb"), "value|loopback|host|localhost|127.0.0.1"],
    ["http://localhost:1/cb", authorize("http://localhost:2/cb", "localhost:3"), "value|other|port|1|2"],
    ["app:/cb", authorize("app:/cb/"), "added|trailing-slash|segment||%2F"],
    [
      "https://a.jp/cb",
      `https://sso.example/?next=${encode(authorize("http://a.jp/cb"))}`,
      "value|http-or-https|scheme|https|http",
    ],
  ])("%s is compared with the redirect_uri in %s", (registered, request, expected) => {
    expect(marked(registered, request)).toEqual([expected]);
    expect(compareUrls(request, registered, {}, CHARSETS).nested).toMatchObject({
      side: "left",
      name: "redirect_uri",
    });
  });

  test.each([
    `https://id.example/auth?redirect_uri=http://localhost/cb&state=https://app.example/cb`,
    `https://app.example/auth?client_id=1&redirect_uri=http://localhost/cb`,
  ])("the redirect_uri is what is compared in %s", (request) => {
    const differences = diffUrls("https://app.example/cb", request);
    expect(differences.map(({ right }) => request.slice(right.start, right.end))).toEqual([
      "http",
      "localhost",
    ]);
  });

  test("two requests to different providers are compared as they are", () => {
    const [left, right] = [authorize("https://a.jp/cb"), authorize("https://a.jp/cb", "b.example")];
    expect(marked(left, right)).toEqual(["value|other|host|id.example|b.example"]);
  });
});

describe("properties", () => {
  const pick = (...choices) => fc.constantFrom(...choices);
  const word = joined(
    pick(
      ..."aAb+ ~.=/\\?&#:@\t東",
      "%20",
      "%2B",
      "%7E",
      "%7e",
      "%61",
      "%2F",
      "%2e",
      "%25",
      "%E6%9D%B1",
      "%93%8C",
      "%",
      "𠮷",
    ),
    3,
  );
  const PARTS = [
    pick("http://", "https://", "HTTP://", "http:/", " http://", "app://", ""),
    pick("", "", "u@", "u:p@", "u%3Ap@", "@"),
    pick("a.jp", "A.jp", "b.jp", "例.jp", "xn--fsq.jp", "127.1", "127.0.0.1"),
    pick("", ":", ":80", ":080", ":443"),
    ...Array(3).fill(
      fc.oneof(
        pick("", "/", "/..", "/."),
        word.map((text) => `/${text}`),
      ),
    ),
    pick("?", "?", ""),
    ...Array(3).fill(
      fc.oneof(
        pick("", "&", "&a=1", "&b=2", "&u=https://b.jp/"),
        fc.tuple(word, word).map(([name, value]) => `&${name}=${value}`),
      ),
    ),
    fc.oneof(
      pick("", "#"),
      word.map((text) => `#${text}`),
    ),
  ];
  /** Two URLs that differ in a part or two, so that many differ in spelling alone. */
  const neighbours = fc
    .tuple(fc.tuple(...PARTS), fc.tuple(...PARTS), fc.array(fc.nat(PARTS.length - 1), { maxLength: 2 }))
    .map(([left, right, changed]) => [
      left.join(""),
      left.map((part, i) => (changed.includes(i) ? right[i] : part)).join(""),
    ]);
  const pairs = fc.oneof(neighbours, neighbours, fc.tuple(escaped, escaped));

  test("only equal texts have no difference, and every span lies in its text", () => {
    fc.assert(
      fc.property(pairs, ([left, right]) => {
        const { differences, nested } = compareUrls(left, right, {}, CHARSETS);
        if (!nested) expect(differences.length === 0).toBe(left === right);
        for (const found of differences) {
          for (const [{ start, end }, text] of [
            [found.left, left],
            [found.right, right],
          ]) {
            expect(start >= 0 && start <= end && end <= text.length).toBe(true);
          }
        }
      }),
    );
  });

  test("swapping the arguments mirrors the result", () => {
    const MIRRORS = { added: "removed", removed: "added" };
    const facts = ({ kind, reason, part, left, right }) => ({ kind, reason, part, left, right });
    const mirrored = (found) => ({
      ...facts(found),
      kind: MIRRORS[found.kind] ?? found.kind,
      left: found.right,
      right: found.left,
    });
    fc.assert(
      fc.property(pairs, ([left, right]) => {
        expect(diffUrls(right, left).map(mirrored)).toEqual(diffUrls(left, right).map(facts));
      }),
    );
  });

  test("URLs differ in spelling alone exactly when URL finds the same bytes in their parts", () => {
    const bytes = (text) => text.replace(/%[\da-f]{2}/gi, unescape);
    const reading = ({ protocol, username, password, host, pathname, search, hash }) => [
      [protocol, username, password, host, ...pathname.split("/")].map(bytes),
      search
        .slice(1)
        .split("&")
        .filter(Boolean)
        .map((pair) => /([^=]*)=?(.*)/s.exec(pair.replaceAll("+", " ")).slice(1).map(bytes)),
      bytes(hash),
    ];
    let alike = 0;
    fc.assert(
      fc.property(neighbours, (urls) => {
        const { differences, nested } = compareUrls(...urls, {}, CHARSETS);
        // A fragment's parameters are read as a query is.
        if (nested || !urls.every((url) => /^ ?http(?!.*#.*=)/is.test(url) && URL.canParse(url))) return;
        const isSpelling = differences.every(({ kind }) => kind === "spelling");
        const [left, right] = urls.map((url) => JSON.stringify(reading(new URL(url))));
        expect(isSpelling).toBe(left === right);
        if (isSpelling && differences.length > 0) alike++;
      }),
    );
    expect(alike).toBeGreaterThan(0);
  });
});

test("100,000 parameters in reverse order, with one changed", () => {
  const params = Array.from({ length: 100_000 }, (_, i) => `p${i}=${i}`);
  const right = ["p99999=x", ...params.toReversed().slice(1)].join("&");
  expect(
    diffUrls(`?${params.join("&")}`, `?${right}`)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(["order", "value"]);
});

test("bad input gets the errors of inspect", () => {
  expect(() => diffUrls("a", 1)).toThrow(TypeError);
  expect(() => diffUrls("a", "b", { hint: 1 })).toThrow(TypeError);
  expect(() => diffUrls("a".repeat(2 ** 21 + 1), "b")).toThrow(UrlCodecError);
});

test.each([
  ["?a=1&b=2", "?b=2&a=1", true],
  ["?a=1&a=2", "?a=2&a=1", false],
  ["?u=%2F%3Fa%3D1%26b%3D2", "?u=%2F%3Fb%3D2%26a%3D1", false],
])("the order of %s against %s is mild: %s", (left, right, expected) => {
  expect(diffUrls(left, right).map(isMild)).toEqual([expected]);
});
