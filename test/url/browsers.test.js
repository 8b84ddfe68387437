// Holds the splitter, and all that is built on it, to the platform's URL parser.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encode, inspect, removeParam, setParam } from "../../src/index.ts";
import { pairsOf } from "../support/inspect.js";
import { joined, outcome } from "../support/arbitraries.js";

const tokens = (...lines) => fc.constantFrom(" ", "\t", "\n", "\r\n", ...lines.join(" ").split(" "));
const scheme = fc.constantFrom("http", "HTTPS", "ws", "wss", "ftp", "file", "ht\ttp", " \0https");
const slashes = fc.oneof(fc.constant("//"), joined(fc.constantFrom("/", "\\", "\t"), 4));
const authority = joined(
  fc.oneof(
    fc.constantFrom("a.example", "b.example"),
    tokens(
      "@ @ : : :80 :0 :65535 :65536 :99999 :80a :-1 [ ] [::1] [::g] \\ / . u:p C: C| localhost",
      "1.2.3.4 256.1.1.1 0x7f 1 xn-- xn--28j8b xn--a ねこ ： ／ ａ \u00ad % %41 %2F %20 %E7%8C%AB %FF ^ | _ *",
    ),
  ),
  4,
);
const rest = joined(tokens("/ \\ ? ? # & & = = + @ : a q=1 .. . %2e %26 %E7%8C%AB 猫 | ^ [ '"), 8);
const anyUrl = fc
  .tuple(scheme, slashes, authority, rest)
  .map(([name, ...parts]) => `${name}:${parts.join("")}`);

const parse = (url) => outcome(() => new URL(url)).value;
const accepted = anyUrl.filter(parse);
const check = (arbitrary, assertion) =>
  fc.assert(fc.property(arbitrary, assertion), { numRuns: 5 * fc.readConfigureGlobal().numRuns });

describe("in special schemes", () => {
  test("the host and the parameters are the browser's", () =>
    check(accepted, (url) => {
      const { parts } = inspect(url);
      const { protocol, hostname, searchParams } = parse(url);
      const host = parts.find(({ kind }) => kind === "host")?.raw.replace(/[\t\n\r]/g, "") ?? "";
      expect(parse(`${protocol}//${host}/`).hostname).toBe(hostname);
      // A browser has U+FFFD where we keep the escape.
      if (!String(searchParams).includes("%EF%BF%BD")) expect(pairsOf(parts)).toEqual([...searchParams]);
    }));

  test("there is a host or port error exactly when the browser refuses the URL", () =>
    check(anyUrl, (url) => {
      const errors = inspect(url).findings.filter(
        ({ code, severity }) => severity === "error" && code !== "bad-escape" && code !== "truncated",
      );
      expect(errors.length > 0).toBe(!parse(url));
    }));

  test("link keeps the destination", () => {
    const destination = (url) => {
      const { protocol, username, password, host, pathname, search, hash } = parse(url) ?? {};
      return host === undefined
        ? "refused"
        : [protocol, username, password, host, ...pathname.split("/"), ...search.split("&"), hash].map(
            unescape,
          );
    };
    check(anyUrl, (url) => {
      const { value, error } = outcome(() => encode(url, { mode: "link" }));
      expect(error ? "refused" : destination(value)).toEqual(destination(url));
    });
  });

  test("an edit does what it does in the browser", () =>
    check(accepted, (url) => {
      const expected = parse(url);
      expected.searchParams.append("new", "1");
      const edited = parse(setParam(url, "new", "1"));
      expect([edited.host, edited.pathname, [...edited.searchParams]]).toEqual([
        expected.host,
        expected.pathname,
        [...expected.searchParams],
      ]);
    }));
});

const alarms = (url) =>
  inspect(url)
    .findings.filter(({ severity }) => severity !== "note")
    .map(({ code }) => code);

test.each([
  "mysql://root:pw@tcp(127.0.0.1:3306)/db",
  "jdbc:sqlserver://db.example\\SQLEXPRESS:1433;databaseName=shop",
  "jdbc:mysql:loadbalance://a:3306,b:3306/db",
  "postgresql+psycopg2://app@/shop",
  "redis://[::1]:6379,[::2]:6379/0",
  "docker://alpine:3.8",
  "git+ssh://git@example.com:team/repo.git",
  "sqlite://:memory:",
  "tcp://*:5555",
  "http://<host>:<port>/",
  "https://{{ host }}/a",
  "http://$HOST:$PORT/",
  "http://localhost:port/",
  "ws://localhost:*",
])("%s is not refused", (url) => expect(alarms(url)).toEqual([]));

test.each([
  ["postgres://db:543x/shop", "bad-port"],
  ["mongodb://a:1,b:70000/db", "bad-port"],
  ["app://a b/", "bad-host"],
  ["https://", "bad-host"],
  ["https://user@/a", "bad-host"],
  ["//a.example:x/", "bad-port"],
  ["http://{host}:80a/", "bad-port"],
  ["file://a:1/", "bad-host"],
  ["http://[fe80::1%25eth0]/", "bad-host"],
])("%s has a %s", (url, code) => expect(alarms(url)).toEqual([code]));

test.each([
  ["example.com:8080", "example.com"],
  ["127.0.0.1:8080/a?b=1", "127.0.0.1"],
  ["[::1]:80", "[::1]"],
  ["/\\b.example/", "b.example"],
  ["/\\xe7.example/", "xe7.example"],
  ["/\\xE7\\x8C\\xAB", undefined],
  ["/\\%E7\\%8C\\%AB", undefined],
  ["https://XN--28J8B.example/", "ねこ.example"],
  ["https://xn--a.example/", "xn--a.example"],
  ["https://xn--pple-zg0y.example/", "xn--pple-zg0y.example"],
  ["jdbc:sqlserver://db.example:1433;user=me@db;password=x", "db.example"],
  ["sqlserver://db.example;user=me@db", "db.example"],
  ["sqlserver://sa:p;w@db.example", "db.example"],
  ["imap://me;AUTH=*@mail.example/", "mail.example"],
  ["tel:0312345678", undefined],
  ["example.com/a", undefined],
])("the host of %s is %s", (url, host) => {
  expect(inspect(url).parts.find(({ kind }) => kind === "host")?.value).toBe(host);
});

test.each([
  ["/\\b.example/a\\b", "/%5Cb.example/a%5Cb"],
  ["/\t\\/b.example", "/%5C/b.example"],
  ["/\\xE7\\x8C\\xAB?q=猫", "/%5CxE7%5Cx8C%5CxAB?q=%E7%8C%AB"],
])("link keeps %j on its own site", (path, link) => expect(encode(path, { mode: "link" })).toBe(link));

test("a part's place counts in the input as given, at any depth", () => {
  const url = " /?u=https%3A%2F%2Fb.exa\nmple%2F%3Fq%3D%25E7%258C%25AB#a=1\n";
  const places = (parts = []) =>
    parts.flatMap(({ start, end, parts }) => [url.slice(start, end), ...places(parts)]);
  expect(places(inspect(url).parts).slice(1)).toEqual([
    "https",
    "b.exa\nmple",
    "q%3D%25E7%258C%25AB",
    "a=1",
    "a=1",
  ]);
});

test("inside a bare query nothing is ignored", () => {
  expect(pairsOf(inspect(" a=1\n2&b=\t3\r\n").parts)).toEqual([
    ["a", "1\n2"],
    ["b", "\t3"],
  ]);
  expect(removeParam("a=1\n2&b=3\n", "b")).toBe("a=1\n2\n");
});

test("a data: URL has a payload in its own charset, and no query", () => {
  const { parts, findings } = inspect("data:text/plain;charset=euc-jp,%C7%AD?a=1#f");
  expect(parts.map(({ value }) => value)).toEqual(["data", "text/plain;charset=euc-jp,猫?a=1", "f"]);
  expect(findings).toEqual([]);
});

test.each(["https://u:%93%FA%96%7B@a.example/", "/Caf\\%C3\\%A9", "/\\%E6\\%9D\\%B1\\%E4"])(
  "no charset is guessed in %s",
  (url) => {
    expect(inspect(url).parts.filter(({ charset }) => charset)).toEqual([]);
    expect(alarms(url)).not.toContain("legacy-charset");
  },
);
