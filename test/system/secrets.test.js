// Real programs record planted secrets on their way to a server on loopback, and `redact` cleans their files.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { inspect } from "node:util";
import { chromium } from "@playwright/test";
import axios from "axios";
import pino from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chromiumOptions } from "../../e2e/support/chromium.js";
import { folderWith, urlcodec } from "../support/command.js";
import { HOST, startNginx } from "../support/nginx.js";
import { cookiesOf, KINDS, plant, requestsWith, withUserinfo } from "../support/secrets.js";

const LEAST_SHARE_KEPT = 0.93;

const IN_URLS = ["query", "nested", "path", "jwt"];
const IN_HEADERS = ["bearer", "basicHeader", "cookie", "secondCookie"];
const IN_BODIES = ["form", "json"];
const IN_REQUESTS = [...IN_URLS, ...IN_HEADERS, ...IN_BODIES, "userinfo"];

/** It refuses every request, so that axios throws, and hangs up when asked, so that nginx logs an error. */
async function startServer({ setCookie }) {
  const server = createServer((request, response) => {
    if (request.headers["x-hang-up"]) return void request.socket.destroy();
    response.writeHead(403, {
      "Content-Type": "text/plain",
      "Set-Cookie": `visit=${setCookie}; Path=/account; HttpOnly; SameSite=Lax`,
    });
    response.end("Not allowed");
  }).listen(0, HOST);
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://${HOST}:${server.address().port}`;
}

async function axiosErrors(origin, secrets, commonHeaders = {}) {
  const cookies = Object.entries(cookiesOf(secrets)).map((pair) => pair.join("="));
  const requests = [
    ...requestsWith(secrets),
    { url: "/items", params: { page: 3, api_token: secrets.query } },
    { url: "/basket", headers: { Cookie: cookies.join("; ") } },
    { url: "/admin", auth: { username: "hanako", password: secrets.basic } },
    { url: withUserinfo(`${origin}/feed`, secrets) },
    { url: "/news", headers: { Referer: withUserinfo("https://app.example/feed", secrets) } },
  ];
  const client = axios.create({ baseURL: origin, headers: commonHeaders, proxy: false });
  const errors = [];
  for (const { body, ...request } of requests)
    await client.request({ ...request, data: body }).catch((error) => errors.push(error));
  expect(errors.filter((error) => error.response)).toHaveLength(requests.length);
  return errors;
}

const linesOf = (text) => text.trimEnd().split("\n");
const jsonLines = (text) => linesOf(text).map((line) => JSON.parse(line));

/** The same members and types, whatever the strings say. */
const shapeOf = (value) =>
  JSON.stringify(value, (_, member) => (typeof member === "string" ? "" : member), 1);

/** The words of `before` that are no part of a secret, and those of them that `after` lacks. */
function compareWords(before, after, traces) {
  const secret = new RegExp(traces.join("|"), "g");
  const wordsOf = (text) => text.replace(secret, " ").match(/[A-Za-z]{3,}|\d{3,}/g);
  const left = new Map();
  for (const word of wordsOf(after)) left.set(word, (left.get(word) ?? 0) + 1);
  const words = wordsOf(before);
  const lost = words.filter((word) => left.set(word, (left.get(word) ?? 0) - 1).get(word) < 0);
  return { words, lost };
}

function expectCleaned(file, { traces, places, parse }) {
  const before = readFileSync(file, "utf8");
  const { stdout: after, stderr, exit } = urlcodec(["redact", "-f", file]);
  const allTraces = Object.values(traces).flat();
  const excerpts = (text) => [
    ...new Set(text.match(new RegExp(`.{0,60}(?:${allTraces.join("|")}).{0,20}`, "g"))),
  ];

  const unrecorded = places.filter((place) => !traces[place].every((trace) => before.includes(trace)));
  expect(unrecorded, "secrets that were never recorded").toEqual([]);
  expect(exit).toBe(0);
  expect.soft(excerpts(after), "secrets left").toEqual([]);
  expect.soft(excerpts(stderr), "secrets on standard error").toEqual([]);
  expect.soft(after.split("\n").length, "lines").toBe(before.split("\n").length);
  const { words, lost } = compareWords(before, after, allTraces);
  const shareKept = 1 - lost.length / words.length;
  expect.soft(shareKept, `lost ${[...new Set(lost)].join(" ")}`).toBeGreaterThan(LEAST_SHARE_KEPT);
  if (parse) expect.soft(shapeOf(parse(after))).toBe(shapeOf(parse(before)));
}

const NGINX_LOGS = `
  log_format headers '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent '
    '"$http_referer" "$http_user_agent" cookie="$http_cookie" authorization="$http_authorization"';
  log_format json escape=json '{"time":"$time_iso8601","request":"$request","args":"$args","status":$status,'
    '"referer":"$http_referer","agent":"$http_user_agent","http_cookie":"$http_cookie",'
    '"http_authorization":"$http_authorization","set_cookie":"$sent_http_set_cookie","body":"$request_body"}';
  access_log combined.log combined; access_log headers.log headers; access_log json.log json;
  error_log error.log;`;

describe.each(Object.keys(KINDS))("redact leaves no %s secret", (kind) => {
  const { secrets, traces } = plant(kind);

  test.each([
    ["combined.log", [...IN_URLS, "userinfo"]],
    ["headers.log", [...IN_URLS, ...IN_HEADERS, "userinfo", "userinfoHeader"]],
    ["json.log", [...IN_REQUESTS, "userinfoHeader", "setCookie"], jsonLines],
    ["error.log", [...IN_URLS, "userinfo"]],
  ])("in nginx's %s", async (name, places, parse) => {
    const server = `location / { proxy_pass ${await startServer(secrets)}; }`;
    const { port, folder } = await startNginx({ http: NGINX_LOGS, server });
    const headers = name === "error.log" ? { "X-Hang-Up": "yes" } : {};
    const { length } = await axiosErrors(`http://${HOST}:${port}`, secrets, headers);
    const log = join(folder, name);
    await vi.waitFor(() => expect(linesOf(readFileSync(log, "utf8"))).toHaveLength(length));
    expectCleaned(log, { traces, places, parse });
  });

  test("in pino's log of axios errors", async () => {
    const log = join(folderWith({}), "pino.log");
    const logger = pino(pino.destination({ dest: log, sync: true }));
    for (const error of await axiosErrors(await startServer(secrets), secrets))
      logger.error({ err: error, responseHeaders: error.response.headers }, "The request failed");
    expectCleaned(log, { traces, places: [...IN_REQUESTS, "basic", "setCookie"], parse: jsonLines });
  });

  test.each([2, 6])("in axios errors that util.inspect prints to depth %i", async (depth) => {
    const errors = await axiosErrors(await startServer(secrets), secrets);
    const folder = folderWith({ "console.log": errors.map((error) => inspect(error, { depth })).join("\n") });
    const places = [...IN_REQUESTS, "basic", "userinfoHeader", ...(depth > 2 ? ["setCookie"] : [])];
    expectCleaned(join(folder, "console.log"), { traces, places });
  });

  test("in Chromium's HAR", async () => {
    const origin = await startServer(secrets);
    const har = join(folderWith({}), "session.har");
    const browser = await chromium.launch(chromiumOptions());
    onTestFinished(() => browser.close());
    const context = await browser.newContext({ recordHar: { path: har } });
    await context.addCookies(
      Object.entries(cookiesOf(secrets)).map(([name, value]) => ({ name, value, url: origin })),
    );
    const page = await context.newPage();
    await page.goto(withUserinfo(`${origin}/feed`, secrets));
    // `fetch` refuses a URL that takes userinfo from the page's.
    await page.goto(origin);
    for (const request of requestsWith(secrets))
      await page.evaluate(async ({ url, ...init }) => (await fetch(url, init)).text(), request);
    await context.close();
    expectCleaned(har, { traces, places: [...IN_REQUESTS, "setCookie"], parse: JSON.parse });
  });
});
