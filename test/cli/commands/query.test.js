import { expect, test } from "vitest";
import { urlcodec } from "../../support/command.js";

const query = (args, input) => urlcodec(["query", ...args.split(" ")], { input });
const combined = (request, referrer = "-") =>
  `192.0.2.1 - - [01/Apr/2026:10:00:00 +0900] "${request}" 200 5 "${referrer}" "Bot/1 (+https://b.example/; x)"`;

/** Each has a link whose `q` is 猫 x, and ends that link's query with a token. */
const LOGS = {
  Apache: combined('GET /s?q=\\xe7\\x8c\\xab+x&token=a\\"b HTTP/1.1'),
  "a request with a space": combined("GET /s?q=%E7%8C%AB x&token=a b HTTP/1.1"),
  referrer: combined("GET / HTTP/1.1", "https://s.example/?ie=sjis&q=%94L%20x&token=a"),
  LTSV: "time:1\turi:/s?q=%E7%8C%AB+x&token=a\tstatus:200",
  TSV: "https://a.example/?q=%E7%8C%AB+x&token=a\t200",
  ALB: 'h2 2026-04-01T01:00:00Z app/a/1 192.0.2.1:1 200 "GET https://a.example:443/?q=%E7%8C%AB+x&token=a HTTP/2.0" "-"',
  HAProxy:
    'Apr 1 10:00:00 h haproxy[1]: 192.0.2.1:1 in be/s 1/0/2/3 200 "GET /?q=%E7%8C%AB+x&token=a HTTP/1.1"',
  "Go's JSON": '{"uri":"/s?p=1\\u0026q=%E7%8C%AB+x\\u0026token=a","status":200}',
  "PHP's JSON": '{"url": "https:\\/\\/a.example\\/?q=\\u732b+x&token=a\\/b"}',
  Docker: JSON.stringify({ log: `${combined("GET /?q=\\xE7\\x8C\\xAB+x&token=a HTTP/1.1")}\n` }),
  "a message in JSON": JSON.stringify({ log: "fetched https://a.example/?q=%E7%8C%AB+x&token=a\n" }),
  "JSON in JSON": JSON.stringify({ log: '{"uri":"/s?q=%E7%8C%AB+x\\u0026token=a"}' }),
};
const FILE = `${Object.values(LOGS).join("\r\n")}\r\n`;

test("--get reads each link of each kind of log", () => {
  const input = `#Version: 1.0\n#Fields: date time\n${combined("-")}\n${combined("OPTIONS * HTTP/1.0")}\n${FILE}\r\n`;
  const stdout = "猫 x\r\n".repeat(Object.keys(LOGS).length);
  expect(query("--get q", input)).toMatchObject({ stdout, stderr: "", exit: 0 });
});

test("--remove takes nothing else from a log", () => {
  const stdout = FILE.replace(/(?:&|\\+u0026)token=a(?:\\?["/ ]b)?/g, "");
  expect(query("--remove token", FILE)).toMatchObject({ stdout, stderr: "", exit: 0 });
});

test.each([
  ["--sort", '{"u":"\\/?b=\\"\\u0026a=\\/"}', '{"u":"\\/?a=\\/\\u0026b=\\""}'],
  ['--set a="', '{"u":"/?b=1\\u0026a=\\/"}', '{"u":"/?b=1\\u0026a=%22"}'],
  ["--set a=1", '::1 - - "-" 400 0', '::1 - - "-" 400 0'],
  ["--set a=1", "#Version: 1.0\n\n/", "#Version: 1.0\n\n/?a=1"],
  ["--get q", "/?q=1\n\n/?q=2", "1\n\n2"],
  ["--syntax url --set a=1", "my file.html", "my file.html?a=1"],
  ["--get q", "my big file.html?q=1", "1"],
  ["--syntax url --get q", "q=three long words", "three long words"],
  ["--get u", "/?q=a b&u=https://a.example/", "https://a.example/"],
  ["--body --get m", "m=see https://a.example/?m=1#x", "see https://a.example/?m=1#x"],
  ["--json", combined("GET /?a=1 HTTP/1.1", "https://r.example/?b"), '[["a","1"]]\n[["b",""]]'],
  ["--json", "/", "[]"],
  ["--json --get a", "/?a=%0A&b=2", '[["a","\\n"]]'],
  ["--remove b --canonical", "/?b=1&c=+&a=%7e", "a=~&c=%20"],
  ["--fragment --remove t", "/cb?t=1#t=2", "/cb?t=1"],
  ["--get kana", "item=%93%8C%8B%9E%93s&kana=%D0%B7", "ﾐｷ"],
  ["-c auto --set q=日本", "/?k=%93%8C%8B%9E%93s", "/?k=%93%8C%8B%9E%93s&q=%93%FA%96%7B"],
  ["-c sjis --set q=日本", "/?kana=%D0%B7", "/?kana=%D0%B7&q=%93%FA%96%7B"],
  ["--set q=猫", "/?q=%93%8C%8B%9E%93s", "/?q=%E7%8C%AB"],
])("query %s on %s", (args, input, stdout) => {
  expect(query(args, input)).toMatchObject({ stdout, stderr: "", exit: 0 });
});

test.each([
  ["--set q=猫", "/?k=%93%8C%8B%9E%93s\n".repeat(2), /^.*in UTF-8.*-c Shift_JIS\.\n$/, 0],
  ["-c sjis --set q=猫", "/?k=%E6%9D%B1%E4%BA%AC", /in Shift_JIS.*-c UTF-8/, 0],
  ["-c auto --set q=🍣", "/?k=%93%8C%8B%9E%93s", /Shift_JIS cannot represent/, 1],
  ["--set c=3", "og:title=x&c=2\n".repeat(2), /^.*use --body\.\n$/, 0],
  ["--get q --get nope", FILE, /no parameter named "nope"/, 1],
  ["--body --fragment", "", /--body cannot be used with --fragment/, 2],
])("query %s says what is wrong", (args, input, stderr, exit) => {
  expect(query(args, input)).toMatchObject({ stderr: expect.stringMatching(stderr), exit });
});

test("a form body with a file in it may be past 2 MiB", () => {
  expect(query("--get b", `file=${"QUJD".repeat(1_000_000)}&b=2\n`)).toMatchObject({
    stdout: "2\n",
    exit: 0,
  });
});

test.each([
  [["--count"], '2\ta%0Ab\n1\t=1\n1\tx,"y"\n1\t\n'],
  [["--count", "--bom"], '\ufeffcount,q\r\n2,a%0Ab\r\n1,\'=1\r\n1,"x,""y"""\r\n1,\r\n'],
  [["--bom"], '\ufeff\'=1\r\na%0Ab\r\n"x,""y"""\r\n\r\na%0Ab\r\n'],
])("--get q %j gives a row for each value", (flags, stdout) => {
  const input = "/?q=%3D1\r\n/?q=a%0Ab\r\n/?q=x%2C%22y%22\r\n/?q=\r\n/?q=a%0ab";
  expect(urlcodec(["query", "--get", "q", ...flags], { input })).toMatchObject({ stdout, exit: 0 });
});

test("--count takes one name, and a bounded number of values", () => {
  expect(urlcodec(["query", "--count", "/?q=1"]).exit).toBe(2);
  const input = Array.from({ length: 1000 }, (_, i) => `/?q=${i}${"a".repeat(33_000)}\n`).join("");
  expect(urlcodec(["query", "--get", "q", "--count"], { input })).toMatchObject({ stdout: "", exit: 1 });
});

test("--remove names --remove-matching only for a * that no name had", () => {
  const notice = (input) => urlcodec(["query", "--remove", "a*"], { input }).stderr;
  expect(notice("/?a1=1\n/?b=1\n")).toContain("--remove-matching");
  expect(notice("/?a1=1\n/?a*=1\n")).toBe("");
});

test("--set leaves one cookie of a name", () => {
  expect(urlcodec(["query", "--set", "a=3", "Cookie: a=1; priority=1; a=2"]).stdout).toBe(
    "Cookie: a=3; priority=1\n",
  );
});
