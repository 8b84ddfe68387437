import fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "../../src/index.ts";
import { folderWith, urlcodec } from "../support/command.js";

const plain = (marked) => marked.replace(/[«»]/g, "");
const hidden = (marked) => marked.replace(/«[^»]*»/g, "REDACTED");

/** What stands between « and » is secret, and nothing else. */
const MARKED = String.raw`
/a?next=%2Fb%3Ftoken%3D«S3cr3t\x22x\x5Cy»%26p%3D1&n=2
{"u":"/a?next=%2Fb%3Ftoken%3D«S3cr3t\"x\\y»%26p%3D1"}
{"a":"/b%3Ftoken%3D«S3cr3t»","b":"x%26y"}
/a?next=%2Fb%3Ftoken%3D«S3cr3t)x,y'z.»%26p%3D1
/a?next=%2Fb%3Ftoken%3D«S3cr3t==»%26p%3D1
{"uri":"/a?token=«S3cr3t鍵　x»"}
/a;token=«S3cr3t.»/b
see /a?token=«S3cr3t». Then
Server=db;Password=«ab&cd»;Database=shop
/login?password=«ab#cd»&next=1
curl https://a.example/\?token\=«S3cr3t»\&p\=1
"GET /a?token\x3d«S3cr3t» HTTP/1.1"
https://urldefense.proofpoint.com/v2/url?u=https-3A__a.example_r-3Ftoken-3D«S3cr3t»&d=1
$session.Cookies.Add((New-Object System.Net.Cookie("theme", "«dark»", "/", "a.example")))
Cookie: theme=«dark»; lang=«ja»
Set-Cookie: id=«1a»; Path=/; HttpOnly
{ headers: { Authorization: 'Basic «YTpi»' }, code: 'ECONNRESET' }
{"token":null,"expires":3600,"token_type":"Bearer","xsrfCookieName":"XSRF-TOKEN"}
cookie="-" authorization="-"
{User:bob Password:«S3cr3t» Port:1}
got map[password:«S3cr3t» user:bob]
map[Accept:[*/*] Authorization:[Bearer «S3cr3t»] Cookie:[a=«1»; b=«2»]]
http.Header{"Authorization":[]string{"Bearer «S3cr3t»"}}
{Authorization=[Bearer «S3cr3t»], Accept=[*/*]}
{ auth: [Object], token: [Getter] }
[(b'authorization', b'Bearer «S3cr3t»'), (b'cookie', b'a=«1»')]
["password"]=> string(6) "«S3cr3t»"
a:2:{s:4:"user";s:1:"a";s:8:"password";s:6:"«S3cr3t»";}
<user>a</user><wsse:Password Type="text">«S3cr3t»</wsse:Password><token><![CDATA[«S3cr3t»]]></token>
["<token>","</token>"]
<property><name>db.password</name> <value>«S3cr3t»</value></property><name>port</name><value>80</value>
<property name="password"><value>«S3cr3t»</value></property>
.a.example${"\t"}TRUE${"\t"}/${"\t"}FALSE${"\t"}0${"\t"}theme${"\t"}«dark»
パスワード: «S3cr3t»
パスワード：«S3cr3t»
/login?%E3%83%91%E3%82%B9%E3%83%AF%E3%83%BC%E3%83%89=«S3cr3t»&パスワード再設定=1
{"アクセストークン":"«S3cr3t»","トークン数":"12"}
password: '«it''s»'
Command '['curl', '-u', 'admin:«badger!1»', '--oauth2-token', '«a»']' failed
requests.get(u, auth=('«bob»', '«tulip99»'))
proxy_set_header Authorization "Bearer «marmot12»"; proxy_set_header X-Api-Key $key;
machine a.example login bob password «tulip99»
{"token_endpoint": "https://a.example/oauth/token"}
/a?next=%2Fb%3Ftoken%3D«S3,cr3t»
10:00|/a?next=%2Fb%3Ftoken%3D«S3cr3t»|200
mysql --password «S3cr3t» shop
/s?PHPSESSID=«1»&keyword=a&author=b&monkey=c&code=«d»
/reset/«9f86d081884c7d659a2feaa0c55ad015»?lang=ja
/wiki/WindowsServer2019StandardEdition/how-to-choose-a-keyboard-in-2026
`
  .trim()
  .split("\n");

test.each(MARKED)("%s", (marked) => expect(redact(plain(marked))).toBe(hidden(marked)));

test("also adds names, and keep spares them", () => {
  expect(redact("/?email=a&code=JP&sig=1", { also: ["E*"], keep: ["code"] })).toBe(
    "/?email=REDACTED&code=JP&sig=REDACTED",
  );
  expect(() => redact("a", { also: "email" })).toThrow(TypeError);
});

const proofpoint = (text) =>
  encodeURIComponent(text)
    .replace(/[-_!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%2F", "_")
    .replaceAll("%", "-");
const ESCAPINGS = {
  percent: (text) => `/go?to=${encodeURIComponent(text)}&n=1`,
  form: (text) => String(new URLSearchParams({ body: text, n: 1 })),
  json: (text) => JSON.stringify({ msg: text, n: 1 }),
  goJson: (text) => JSON.stringify({ msg: text }).replaceAll("&", "\\u0026").replaceAll("/", "\\/"),
  nginx: (text) => `"${text.replace(/["\\]/g, (mark) => (mark === '"' ? "\\x22" : "\\x5C"))}" 200`,
  html: (text) =>
    `<a title="${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}">`,
  csv: (text) => `1,"${text.replaceAll('"', '""')}",2`,
  shell: (text) => `echo '${text.replaceAll("'", "'\\''")}'`,
  zsh: (text) => `open ${text.replace(/[^\w/:.%-]/g, "\\$&")}`,
  proofpoint: (text) => `/v2/url?u=${proofpoint(`https://b.example/?to=${encodeURIComponent(text)}`)}&d=1`,
};
const PLACES = [
  (secret) => `https://a.example/r?p=1&token=${secret}&q=kept`,
  (secret) => `https://app:${secret}@a.example/kept`,
  (secret) => JSON.stringify({ apiKey: secret, q: "kept" }),
  (secret) => `Server=db;Password=${secret};Database=kept`,
];

test("a secret is hidden under any stack of escapings, and a second run changes nothing", () => {
  const stack = fc.array(fc.constantFrom(...Object.keys(ESCAPINGS)), { maxLength: 4 });
  fc.assert(
    fc.property(
      fc.constantFrom(...PLACES),
      fc.stringMatching(/^plum[a-z\d]{1,8}$/),
      stack,
      (place, secret, names) => {
        const wrap = (text) => names.reduce((inner, name) => ESCAPINGS[name](inner), text);
        const result = redact(wrap(place(secret)));
        expect(result).not.toContain("plum");
        // Deeper down, some of what follows the secret may go with it.
        if (names.length < 2) expect(result).toBe(wrap(place("REDACTED")));
        expect(redact(result)).toBe(result);
      },
    ),
  );
});

test("JSON stays JSON of the same shape", () => {
  const piece = fc.constantFrom(
    "token=",
    "token",
    "Cookie: ",
    "a",
    '"',
    "\\",
    "'",
    "%22",
    "%3D",
    "&",
    " ",
    "//a:",
    "@",
    ",",
    "\n",
    "12345678",
  );
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  const key = fc.constantFrom("token", "name", "value", "cookie", "url");
  const shape = (_, value) => (typeof value === "string" ? "" : value);
  const member = fc.oneof(text, fc.constantFrom(12345678, null), fc.array(text, { maxLength: 2 }));
  fc.assert(
    fc.property(
      fc.array(fc.dictionary(key, member), { maxLength: 3 }),
      fc.constantFrom(0, 1),
      (value, indent) => {
        const json = JSON.stringify(value, null, indent);
        expect(JSON.parse(redact(json), shape)).toEqual(JSON.parse(json, shape));
      },
    ),
  );
});

test("the command reads a pair, and finds a copy, across its blocks", () => {
  const entries = Array.from({ length: 9000 }, (_, i) => ({ name: "api_key", value: `plum${i}` }));
  const { stdout, stderr } = urlcodec(["redact"], {
    input: `?token=riverbank\n${JSON.stringify(entries, null, 1)}\nno riverbank\n`,
  });
  expect(stdout).not.toMatch(/plum|riverbank/);
  expect(stderr).toMatch(/9002 values[^]*9000 +api_key/);
  expect(stderr).not.toMatch(/plum|riverbank/);
});

test("every other byte stays: a BOM, CRLF, and bytes that are no UTF-8", () => {
  const file = (token) => Buffer.from(`\xef\xbb\xbfa\r\n\x93\xfa /?token=${token}&b\r\n\r\nend`, "latin1");
  const cwd = folderWith({ "a.log": file("1") });
  expect(urlcodec(["redact", "-f", "a.log"], { cwd }).bytes).toEqual(file("REDACTED"));
});

test("a block scalar of YAML goes whole, and no line moves", () => {
  expect(redact("a:\n  secret: |\n    one\n    two\n  b: 1\n")).toBe(
    "a:\n  secret: |\n    REDACTED\n\n  b: 1\n",
  );
});

test("a terminal's colours hide no pair", () => {
  const marked = "\x1b[36mpassword\x1b[0m=«S3cr3t» \x1b[36mtoken=\x1b[0m«a1» \x1b[1m/?sig=«b2»\x1b[0m";
  expect(redact(plain(marked))).toBe(hidden(marked));
});

test("a header may have any number of cookies", () => {
  const json = (value) => JSON.stringify({ cookie: `a=${value};`.repeat(150_000) });
  expect(redact(json("1")) === json("REDACTED")).toBe(true);
});

test("a table loses its secret columns and keeps all its cells", () => {
  const rows = 'a,«1»,"x\r\ny",2\r\nb,"«3,""4»",Cookie: c=«5»,6\r\nc,,x --token «7»,8\r\n';
  const marked = `\ufeffuser,password,note,code\r\n${rows.repeat(5000)}d,«9»,,`;
  const cwd = folderWith({ "a.csv": plain(marked) });
  expect(urlcodec(["redact", "-f", "a.csv"], { cwd }).bytes.toString() === hidden(marked)).toBe(true);
});

test("query --redact finds a value on the line after its name", () => {
  const pairs = [
    { name: "token", value: "«1»" },
    { name: "q", value: "2" },
  ];
  const marked = JSON.stringify(pairs, null, 2);
  expect(urlcodec(["query", "--redact", "token"], { input: plain(marked) }).stdout).toBe(hidden(marked));
});

test("the notice of foreign bytes names their line", () => {
  const cwd = folderWith({ "a.log": Buffer.from("a\nb\n\x93\xfa\n", "latin1") });
  expect(urlcodec(["redact", "-f", "a.log"], { cwd }).stderr).toContain("line 3:");
});

test.each([0, 2])("query --redact pairs a value with a later name, in JSON indented by %i", (indent) => {
  const json = (secret) =>
    JSON.stringify(
      [
        { value: "kept", name: "q" },
        { value: secret, type: "a", name: "token" },
        { value: "kept", name: "r" },
      ],
      null,
      indent,
    );
  const cwd = folderWith({ "a.json": json("S3cr3t") });
  expect(urlcodec(["query", "--redact", "token", "-f", "a.json"], { cwd }).stdout).toBe(json("REDACTED"));
});
