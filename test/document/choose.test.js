// An input has one format, and an edit changes its parameter and no other byte, or stops.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseFormat } from "../../src/document/choose.ts";
import { folderWith, urlcodec } from "../support/command.js";

const run = (args, input, options) => urlcodec(args.split(" "), { input, ...options });

/** Each writes a line around a link. None gives a reason to take the rest of the line for part of it. */
const SHAPES = [
  (link) => link,
  (link) => `https://a.example${link}`,
  (link) => `https://a.example${link} Spring news`,
  (link) => `https://a.example${link}\tAlice\t12`,
  (link) => `GET api${link} 200 12ms`,
  (link) => `INFO calling example.com${link} status=200`,
  (link) => `10:00|${link}|200`,
  (link) => `04:12:21,075|WARNING|GET ${link}|web`,
  (link) => `2026-04-01,https://a.example${link},200,12`,
  (link) => `2026-04-01;${link};1,5`,
  (link) => `192.0.2.1 - - [01/Apr/2026:10:00:00 +0900] "GET ${link} HTTP/1.1" 200 5 "-" "curl/8"`,
  (link) => `time:1\turi:${link}\tstatus:200`,
  (link) => `level=info url=${link} status=200`,
  (link) => JSON.stringify({ url: link, status: 200 }),
  (link) => JSON.stringify({ error: `https://a.example${link} is down` }),
  (link) => `curl 'https://a.example${link}' -H 'Accept: */*'`,
  (link) => `Location: https://a.example${link}`,
  (link) => `詳しくは https://a.example${link} を参照。`,
];
/** These may be rows, so an edit may stop at them. */
const ROWS = [(link) => `https://a.example${link},alice,200`, (link) => `10:00;GET ${link};200`];

const value = fc.constantFrom("3D", "", "3D3D", "YQ==", "YWI=", "E7", "0A", "a", "%E7%8C%AB", "1+2");
const entry = (shapes) =>
  fc.record({
    shape: fc.constantFrom(...shapes),
    q: value,
    token: value.filter(Boolean),
    isLast: fc.boolean(),
  });
const lineOf = ({ shape, q, isLast }, pair) =>
  shape(`/s?${(isLast ? [`q=${q}`, pair] : [pair, `q=${q}`]).filter(Boolean).join("&")}`);
const fileOf = (entries, pairOf = ({ token }) => `token=${token}`) =>
  entries.map((each) => `${lineOf(each, pairOf(each))}\n`).join("");
const edit = fc.constantFrom(
  ["--remove token", ""],
  ["--set token=x", "token=x"],
  ["--redact token", "token=REDACTED"],
);

test("an edit changes its parameter and no other byte", () => {
  fc.assert(
    fc.property(fc.array(entry(SHAPES), { minLength: 1, maxLength: 8 }), edit, (entries, [args, pair]) => {
      expect(run(`query ${args}`, fileOf(entries))).toMatchObject({
        stdout: fileOf(entries, () => pair),
        exit: 0,
      });
    }),
  );
});

test("where a line may be a row, an edit is right or stops before that line", () => {
  const entries = fc.tuple(fc.array(entry(SHAPES), { maxLength: 3 }), entry(ROWS)).map(([others, row]) => [
    // Two lines of a list would show that commas part no fields.
    ...others.filter(({ shape }) => !SHAPES.slice(0, 2).includes(shape)),
    row,
  ]);
  fc.assert(
    fc.property(entries, edit, (entries, [args, pair]) => {
      const { stdout, stderr, exit } = run(`query ${args}`, fileOf(entries));
      expect(stdout).toBe(fileOf(exit === 0 ? entries : entries.slice(0, -1), () => pair));
      if (exit !== 0) expect(stderr).toContain("--syntax");
    }),
  );
});

test("a line of text gives the same values wherever it stands", () => {
  fc.assert(
    fc.property(
      fc.array(entry(SHAPES.filter((shape) => !shape("").includes("is down"))), {
        minLength: 1,
        maxLength: 12,
      }),
      (entries) => {
        const values = entries.map(({ q }) => `${new URLSearchParams(`q=${q}`).get("q")}\n`).join("");
        expect(run("query --get q", fileOf(entries)).stdout).toBe(values);
      },
    ),
  );
});

test.each([
  ["text", "/s?q=\n/s?q=3D\n"],
  ["text", "https://a.example/?ids=1,2\nhttps://a.example/?ids=3,4\n"],
  ["text", "Hello, world\n/s?ids=1,2\n"],
  ["text", "/?urls=https://a.example/,https://b.example/\n"],
  ["text", "[INFO] GET /s\n[2026-04-01] GET /t\n"],
  ["csv", "Report\n\nurl,n\n/a?x=1,2\n"],
  ["csv", "url,n\n/a?x=1,2\n  \n/b,3\n"],
  ["csv", "url\tn\n/a\t2"],
  ["csv", '"https://a.example/",200\n'],
  ["json", '{\n  "url": "/a'],
  ["mail", "Received: from a.example\nSubject: x\n"],
  ["html", "<!DOCTYPE html>\n"],
])("the first lines choose %s for %j", (syntax, head) => {
  expect(chooseFormat(undefined, "-", head).syntax).toBe(syntax);
});

const MAIL = (first, second, third) =>
  [
    "MIME-Version: 1.0",
    `List-Unsubscribe: <https://a.example/u?id=3D${first}>`,
    'Content-Type: multipart/alternative; boundary="b1"',
    "",
    "--b1",
    "Content-Transfer-Encoding: quoted-printable",
    "",
    `https://a.example/r?id=3D4=\r\n2${second}`,
    "--b1",
    "",
    `https://a.example/p?id=3D${third}`,
    "--b1--",
    "",
  ].join("\r\n");

test.each([
  ["query --get id", MAIL("", "", ""), "3D\n42\n3D\n"],
  ["query --remove t", MAIL("&t=1", "&t=3D1", "&t=1"), MAIL("", "", "")],
  [
    "query --set z=1",
    "url\nHost: a.example\nPORT=80\nn/a\na.example\n",
    "url\nHost: a.example\nPORT=80\nn/a\na.example?z=1\n",
  ],
  ["query --remove t", "/s?t=1\u3000題名\n", "/s\u3000題名\n"],
  ["query --remove t --syntax text", "/s?t=1,2\n", "/s\n"],
  ["query --remove t --syntax csv", "/s?t=1|a\n/s?t=2|b\n", "/s|a\n/s|b\n"],
  ["query --remove t --syntax csv", "/s?t=1;Alice;12,50\n", "/s;Alice;12,50\n"],
  ["query --remove t --column Page", "Page;CTR, %\n/?t=a b;1,5\n", "Page;CTR, %\n/;1,5\n"],
  [
    "query --remove t",
    '{"a":"/s?t=1"}\nplain /s?t=1 line\n{"cut":"/s?t=1',
    '{"a":"/s"}\nplain /s line\n{"cut":"/s',
  ],
  ["query --get q --field request --syntax json", '{"request":"GET /s?q=a HTTP/1.1","args":"q=a"}', "a\n"],
  [
    "unwrap",
    "see https://www.google.com/url?q=https://a.example/&sa=D, then\n",
    "see https://a.example/, then\n",
  ],
  ["normalize", 'curl "https://$HOST/%7e"\n', 'curl "https://$HOST/%7e"\n'],
  ["decode", '{"u":"/s?q=%22a%22"}\nplain %41\n', '{"u":"/s?q=\\"a\\""}\nplain A\n'],
  ["decode", "url,n\n/a%2Cb,1\n", 'url,n\n"/a,b",1\n'],
  ["encode", '{"a":1}\n', "%7B%22a%22%3A1%7D\n"],
  ["normalize", "/css?family=A|B\n", "/css?family=A%7CB\n"],
  ["normalize", "/猫、犬\n", `${encodeURI("/猫、犬")}\n`],
  ["query --remove t", "/a\r/b?t=1,2\r/c\r", "/a\r/b\r/c\r"],
  ["decode -- -", "", "-\n"],
])("%s on %j", (args, input, stdout) => {
  expect(run(args, input)).toMatchObject({ stdout, exit: 0 });
});

test.each([
  ["unwrap", "https://www.google.com/url?q=https://a.example/&sa=D,alice\n"],
  ["unwrap", "https://www.google.com/url?q=https://a.example/1%2C2&sa=D,alice\n"],
  ["query --remove t", "/?ids=1,200&t=S,200\n"],
  ["query --set t=a,b", "/?t=S,200\n"],
  ["query --remove t", "https://a.example/?t=1、または\n"],
  ["query --remove t", "/?t=1,https://b.example/?x=1&y=2 ok\n/a\n"],
  ["query --remove t", "Page;CTR,%\n/?t=a;1,5\n"],
  ["decode --syntax csv", "a%3Bb;c,d\n"],
])("%s stops at %j", (args, input) => {
  expect(run(args, input)).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("--syntax"),
    exit: 1,
  });
});

test("an extension names the format, and a file that breaks it is an error with a place", () => {
  const cwd = folderWith({
    "a.json": '[{"u":"/s?t=1"},\n{"u":"/s?t=',
    "a.md": "[a](/x\\_y?t=1)\n\n    curl '/s?t=1'\n",
  });
  expect(run("query --remove t -f a.json", "", { cwd })).toMatchObject({
    stderr: expect.stringMatching(/line 2, column 6[^]*--syntax text/),
    exit: 1,
  });
  expect(run("query --remove t -f a.md", "", { cwd }).stdout).toBe("[a](/x\\_y)\n\n    curl '/s'\n");
});

test("JSON on one line streams past the limit of a line", () => {
  const input = JSON.stringify(Array.from({ length: 150_000 }, (_, q) => ({ u: `/s?p=1&q=${q}` })));
  expect(run("query --get q", input).stdout.slice(-14)).toBe("149998\n149999\n");
});

test("a link of half a million colons is read in one pass", () => {
  const input = `{"a":"https://a${":".repeat(500_000)} t"}\n`;
  expect(run("query --remove t", input).stdout === input).toBe(true);
});

test("sorted parameters keep their quotes, so bash reads the same variables", () => {
  const { stdout } = run("query --sort", `curl 'https://a.example/?z='"$KEY"'&m=$top&a='$KEY\n`);
  const script = `KEY=k; curl() { echo "$1"; }; ${stdout}`;
  expect(String(execFileSync("bash", ["-c", script]))).toBe("https://a.example/?a=k&m=$top&z=k\n");
});
