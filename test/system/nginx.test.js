// A real nginx, on loopback, writes the logs that `readable` and `query` read.
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { urlcodec } from "../support/command.js";
import { HOST, startNginx } from "../support/nginx.js";

const raw = (text) => Buffer.from(text).toString("latin1");

/** The request target as it is sent, one character to a byte, and as `readable` should show it. */
const TARGETS = [
  ["/wiki/%E6%9D%B1%E4%BA%AC?q=a+b%20c", "/wiki/東京?q=a+b%20c"],
  ["/search?q=%93%FA%96%7B%8C%EA&kind=%83e%83X%83g", "/search?q=日本語&kind=テスト"],
  [raw("/猫?q=犬"), "/猫?q=犬"],
  ["/raw?q=\x93\xfa\x96{\x8c\xea", "/raw?q=日本語"],
  ["/cut?q=%E6%9D%B1%E4%BA", "/cut?q=東%E4%BA"],
  ["/100%", "/100%"],
  ['/x?q=%0A%1B%E2%80%AE"%22', "/x?q=%0A%1B%E2%80%AE\\x22%22"],
  ["/\x16\x03\x01\xfc\x03\x9c", "/\\x16\\x03\\x01\\xFC\\x03\\x9C"],
];

const LOGS = String.raw`
  log_format ltsv 'time:$time_local\treq:$request\targs:$args\treferer:$http_referer\tstatus:$status';
  log_format json escape=json '{"uri":"$request_uri","args":"$args","referer":"$http_referer","status":$status}';
  access_log access.log combined; access_log ltsv.log ltsv; access_log json.log json;`;

const linesOf = (text) => text.trimEnd().split("\n");

async function send(port, target, referrer = "https://example.jp/?from=%E7%8C%AB") {
  const socket = connect(port, HOST);
  socket.write(`GET ${target} HTTP/1.0\r\nReferer: ${referrer}\r\n\r\n`, "latin1");
  await socket.toArray();
}

async function startLogging() {
  const { port, folder } = await startNginx({ http: LOGS, server: "return 204;" });
  return { port, folder, log: join(folder, "access.log") };
}

test("readable shows the URLs of an access log, and moves nothing else", async () => {
  const { port, log } = await startLogging();
  for (const [target] of TARGETS) await send(port, target);
  await vi.waitFor(() => expect(linesOf(readFileSync(log, "utf8"))).toHaveLength(TARGETS.length));

  const expected = linesOf(readFileSync(log, "utf8")).map((line, i) =>
    line.replace(/(?<="GET )\S+/, TARGETS[i][1]).replace("from=%E7%8C%AB", "from=猫"),
  );
  expect(urlcodec(["readable", "-f", log])).toMatchObject({
    stdout: `${expected.join("\n")}\n`,
    stderr: "",
    exit: 0,
  });
});

const FORMATS = ["access.log", "ltsv.log", "json.log"];

test.each(FORMATS)("query reads and edits %s", async (name) => {
  const searches = [
    ["q=%E6%9D%B1%E4%BA%AC+a", "東京 a"],
    ["p=1&q=%93%FA%96%7B%8C%EA", "日本語"],
    [raw("q=猫"), "猫"],
    ['q="a\\b".', '"a\\b".'],
  ];
  const { port, folder } = await startLogging();
  const log = join(folder, name);
  for (const [query] of searches) await send(port, `/s?${query}&token=abc`);
  await send(port, "*");
  await vi.waitFor(() => expect(linesOf(readFileSync(log, "utf8"))).toHaveLength(searches.length + 1));

  const query = (...args) => urlcodec(["query", ...args, "-f", log]);
  const stdout = searches.map(([, text]) => `${text}\n`).join("");
  expect(query("--get", "q")).toMatchObject({ stdout, stderr: "", exit: 0 });
  expect(query("--get", "from").stdout).toBe("猫\n".repeat(searches.length));
  expect(query("--remove", "token").stdout).toBe(readFileSync(log, "utf8").replaceAll("&token=abc", ""));
});

/** Each `$` is a secret's whole value. */
const WITH_SECRETS = [
  "/a?token=$",
  "/a?p=1&access_token=$&n=2",
  "/a?TOKEN=$&token=$",
  "/a?%74oken=$",
  "/a?user[token]=$&user%5Btoken%5D=$",
  "/a?p=1&amp;token=$",
  "/a;token=$/b?p=1",
  "/a?p=1#token=$",
  "/a?next=/b?token=$&p=1",
  "/a?next=%2Fb%3Ftoken%3D$%26p%3D1&n=2",
  "/a?next=%2Fb%3Fnext%3D%252Fc%253Ftoken%253D$",
  '/a?p="x",\\&token=$',
  raw("/猫?p=東京　駅&token=$"),
  "/a?p=\x93\xfa\x96{&token=$",
  "/a?p=two words&token=$",
];
const SECRETS = ["S3cr3t", "S3cr3t.x-y_z==", "S3cr3t)x,y'z.", 'S3cr3t"x\\y', raw("S3cr3t鍵　x")];

test("--redact leaves no planted secret, and changes nothing else", async () => {
  const { port, folder } = await startLogging();
  // What nginx logs for the same requests with REDACTED in them is the expected output.
  for (const secret of ["REDACTED", ...SECRETS])
    for (const template of WITH_SECRETS) {
      const target = template.replaceAll("$", secret);
      await send(port, target, `https://example.jp${target}`);
    }
  const timeless = (log) => linesOf(log.toString("latin1").replace(/\d+\/\w+\/[\d:]+ [+-]\d{4}/g, "TIME"));

  for (const log of FORMATS.map((name) => join(folder, name))) {
    const count = WITH_SECRETS.length * (SECRETS.length + 1);
    await vi.waitFor(() => expect(timeless(readFileSync(log))).toHaveLength(count));
    const wanted = timeless(readFileSync(log)).map((_, i, lines) => lines[i % WITH_SECRETS.length]);
    const { bytes, exit } = urlcodec(["query", "--redact", "*token*", "-f", log]);
    expect.soft(timeless(bytes)).toEqual(wanted);
    expect.soft(exit).toBe(0);
  }
});

test.each(FORMATS)("--field request counts each search of %s once", async (name) => {
  const { port, folder } = await startLogging();
  const log = join(folder, name);
  const results = "https://example.jp/s?q=%E7%8C%AB";
  const requests = [
    ["/s?q=%E7%8C%AB", "https://search.example/?q=pets"],
    ["/style.css", results],
    ["/item?id=1&back=%2Fs%3Fq%3Dx", results],
    ["/s?p=2&%71=%E7%8C%AB", results],
    [raw("/s?q=犬"), results],
  ];
  for (const request of requests) await send(port, ...request);
  await vi.waitFor(() => expect(linesOf(readFileSync(log, "utf8"))).toHaveLength(requests.length));

  const searchesIn = (field) => urlcodec(["query", "--get", "q", "--field", field, "-f", log]);
  expect(searchesIn("request")).toMatchObject({ stdout: "猫\n猫\n犬\n", stderr: "", exit: 0 });
  expect(searchesIn("referrer").stdout).toBe(`pets\n${"猫\n".repeat(4)}`);
});
