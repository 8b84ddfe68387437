// Real writers put random URLs into each container. The reader must get them out, and edits must write them back.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findLinks } from "../../src/document/links.ts";
import { urlcodec } from "../support/command.js";

const COUNT = Math.ceil(fc.readConfigureGlobal().numRuns / 10);
const SECRET = "S3cr3t";

const runOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(""));
const PIECES = [..."ab1-_.~!$'()*+,;:@[]{}|^`\"\\", "word", "%20", "%E7%8C%AB", "%2f", "東京", "、", "𠮷"];
const value = runOf([...PIECES, "/", "?", "a b", "a　b"], 5);
const pair = fc
  .tuple(fc.constantFrom("q", "page", "ids[]", "utm_source", "copy", "%E5%90%8D"), value)
  .map((parts) => parts.join("="));

/** Each has a parameter to edit, `token`, at any place among the others. */
const URLS = fc
  .sample(
    fc.record({
      origin: fc.constantFrom(
        "https://a.example",
        "http://localhost:8080",
        "https://[::1]",
        "http://例え.jp",
      ),
      path: fc.array(runOf(PIECES, 3), { maxLength: 2 }),
      pairs: fc.array(pair, { minLength: 1, maxLength: 3 }),
      place: fc.nat(3),
      fragment: fc.constantFrom("", "", "#top", "#/a(1)"),
    }),
    COUNT,
  )
  .map(({ origin, path, pairs, place, fragment }) => {
    const withPairs = (...own) =>
      `${origin}/${path.join("/")}?${pairs.toSpliced(place, 0, ...own).join("&")}${fragment}`;
    return { url: withPairs(`token=${SECRET}`), withPairs };
  });

/** One process for all the texts. `expression` makes a string of `s`. */
function python(expression) {
  const script = `
import csv, html, io, json, quopri, shlex, sys
def row(cells, **options):
    out = io.StringIO()
    csv.writer(out, lineterminator="", **options).writerow(cells)
    return out.getvalue()
json.dump([${expression} for s in json.load(sys.stdin)], sys.stdout)`;
  return (texts) =>
    JSON.parse(execFileSync("python3", ["-S", "-c", script], { input: JSON.stringify(texts) }));
}

const bash = (script, input, locale = "C.UTF-8") =>
  String(execFileSync("bash", ["-c", script], { input, env: { ...process.env, LC_ALL: locale } }))
    .split("\n")
    .slice(0, -1);
// Without -g, curl itself takes the backslash off `\[`.
const printf = (locale) => (urls) =>
  bash(
    String.raw`while read -r url; do printf 'curl -g %q -o out\n' "$url"; done`,
    `${urls.join("\n")}\n`,
    locale,
  );
const curlArguments = (commands) =>
  bash(String.raw`curl() { printf '%s\n' "$2"; }; eval "$(cat)"`, commands.join("\n"));

const each = (write) => (urls) => urls.map(write);
const jsonMember = each((text) => JSON.parse(text).url);

/** How a container is written, and how a program other than ours reads the URL back. */
const CONTAINERS = {
  "JSON.stringify": [each((url) => JSON.stringify({ id: 1, url, note: "a, b" })), jsonMember],
  "indented JSON": [each((url) => JSON.stringify({ id: 1, url, list: [1] }, null, 2)), jsonMember],
  "JSON in JSON": [
    each((url) => JSON.stringify({ log: JSON.stringify({ url, n: 1 }) })),
    each((text) => JSON.parse(JSON.parse(text).log).url),
  ],
  "Python's json": [python('json.dumps({"url": s, "n": None})'), jsonMember],
  "Python's csv": [
    python('"n,url,note,status\\n" + row([1, s, "a, b", 200])'),
    python("next(csv.reader(s.splitlines()[1:]))[1]"),
  ],
  "Python's csv, all quoted": [
    python('"url,status\\n" + row([s, 200], quoting=csv.QUOTE_ALL)'),
    python("next(csv.reader(s.splitlines()[1:]))[0]"),
  ],
  "bash's printf %q": [printf("C.UTF-8"), curlArguments],
  "bash's printf %q, in ASCII": [printf("C"), curlArguments],
  "Python's shlex": [python('shlex.join(["curl", "-g", s, "-H", "Accept: */*"])'), curlArguments],
  "Python's html": [
    python(`'<p><a href="%s">x</a></p>' % html.escape(s)`),
    python(`html.unescape(s.split('"')[1])`),
  ],
  "Python's quopri": [
    python(
      `"Content-Transfer-Encoding: quoted-printable\\n\\n" + quopri.encodestring(('<p>ご案内 <a href="%s">x</a></p>' % html.escape(s)).encode()).decode()`,
    ),
    python(`html.unescape(quopri.decodestring(s).decode().split('"')[1])`),
  ],
};

const run = (text, args) => urlcodec(["query", "-q", ...args], { input: text }).stdout;

/** Arguments, and the pairs that they leave in the place of `token`. */
const EDITS = [
  [["--remove", "token"], []],
  [["--set", "token=猫&1"], ["token=%E7%8C%AB%261"]],
  [["--redact", "TOK*"], ["token=REDACTED"]],
];

/** What is left of a text without the start and the end that it shares with another. */
function changedPart(text, other) {
  let start = 0;
  while (start < text.length && text[start] === other[start]) start++;
  let kept = 0;
  while (kept < Math.min(text.length, other.length) - start && text.at(-1 - kept) === other.at(-1 - kept))
    kept++;
  return text.slice(start, text.length - kept);
}
/** With the `&` and `=` as any of the writers spells them. */
const LONGEST_PAIR = `&amp;token=3D${SECRET}=\n`.length;

describe.each(Object.entries(CONTAINERS))("%s", (_, [write, read]) => {
  const texts = write(URLS.map(({ url }) => url));

  test("gives each URL back whole", () => {
    const misread = texts
      .map((text, i) => ({ text, found: findLinks(text).map(({ url }) => url), url: URLS[i].url }))
      .filter(({ found, url }) => found.length !== 1 || found[0] !== url);
    expect(misread.slice(0, 3)).toEqual([]);
  });

  test("has an edit change the named parameter alone", () => {
    const results = EDITS.flatMap(([args, pairs]) =>
      texts.map((before, i) => ({ before, wanted: URLS[i].withPairs(...pairs), text: run(before, args) })),
    );
    const urls = read(results.map(({ text }) => text));
    const wrong = results.filter(
      ({ before, text, wanted }, i) => urls[i] !== wanted || changedPart(before, text).length > LONGEST_PAIR,
    );
    expect(wrong.slice(0, 3)).toEqual([]);
  });
});

test("a password in .env comes out whole, whatever its punctuation", () => {
  const password = runOf([..."aZ9!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"], 16);
  const scheme = fc.constantFrom("postgres", "mysql", "redis", "https");
  const prefix = fc.constantFrom("", "export ");
  fc.assert(
    fc.property(prefix, scheme, password, (prefix, scheme, password) => {
      const url = `${scheme}://app:${password}@db.example:5432/shop`;
      const found = findLinks(`DEBUG=1\n${prefix}DATABASE_URL=${url}\nPORT=80\n`);
      expect(found).toMatchObject([{ url, field: "DATABASE_URL" }]);
    }),
  );
});

test("JSON stays JSON of the same shape, whatever its strings hold", () => {
  const fragments = [
    ..."\"'\\&;=?#,<> \t\n",
    "token=",
    "a=1",
    "https://a.example/?",
    "/s?",
    "%3D",
    "\\u0026",
    "猫",
  ];
  const string = runOf([...fragments, "curl ", "GET ", " HTTP/1.1", '{"u":"', '<a href="', "Cookie: "], 10);
  const key = fc.constantFrom("url", "args", "message", "cookie", "request", "x");
  const document = fc.dictionary(key, fc.oneof(string, fc.array(string, { maxLength: 2 }), fc.nat()));
  const shapeOf = (text) =>
    JSON.stringify(JSON.parse(text), (_, part) => (typeof part === "string" ? "" : part));
  fc.assert(
    fc.property(fc.array(document, { minLength: 10 }), fc.constantFrom(...EDITS), (members, [args]) => {
      const text = JSON.stringify(members);
      expect(shapeOf(run(text, [...args, "--syntax", "json"]))).toBe(shapeOf(text));
    }),
    { numRuns: COUNT },
  );
});

test.each([
  ['a=1 token="«a/b c=»" b=2'],
  ["a=1 token=«/a?token=b&c» b=2"],
  ["a:1\ttoken=«/a»\tb:2"],
  ["export TOKEN=«https://a.example/hook» # token=«old»"],
  ['TOKEN="«https://a.example/hook»" # token=«old»'],
  ["curl --data-urlencode 'token=«a b&c»' -F 'token=«a b»' https://a.example/"],
  ['::1 - - [01/Apr/2026:10:00:00 +0900] "GET token=«a» HTTP/1.1" 400 0'],
  ['called f(token="«a b»") with two words'],
  ['cut off at token="«a b»'],
  ["Cookie: a=1; token =«b»; c=2"],
  ["jdbc:sqlserver://db;user=a;token=«b/c&d»;database=e"],
])("%j has the marked values redacted", (marked) => {
  const text = run(marked.replace(/[«»]/g, ""), ["--redact", "token"]);
  expect(text).toBe(marked.replace(/«.*?»/g, "REDACTED"));
});

test("an option keeps its argument when the last parameter goes", () => {
  const text = run("curl -d token=1 -d 'token=2' https://a.example/", EDITS[0][0]);
  expect(text).toBe(`curl -d "" -d '' https://a.example/`);
});
