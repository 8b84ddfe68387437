// Real Chromium saves a download from a server on loopback under the name that our header gives.
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { chromiumOptions } from "../../e2e/support/chromium.js";
import { contentDisposition } from "../../src/core.ts";
import { ENGLISH, urlcodec } from "../support/command.js";

let browser;
beforeAll(async () => {
  // Chromium keeps a file name within the charset of its locale.
  browser = await chromium.launch({ ...chromiumOptions(), env: ENGLISH });
});
afterAll(() => browser?.close());

async function nameSavedWith(header) {
  const server = createServer(({ socket }) =>
    socket.end(`HTTP/1.0 200 OK\r\nContent-Type: application/octet-stream\r\n${header}\r\n\r\ndata`),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    server.close();
  });
  await page.setContent(`<a href="http://127.0.0.1:${server.address().port}/unnamed">Save</a>`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a")]);
  expect(await download.failure()).toBeNull();
  return download.suggestedFilename();
}

test.each([
  ["filename=請求書 1.pdf", "請求書 1.pdf"],
  ['filename="見積書; 4月, 10+1 (案).pdf"', "見積書; 4月, 10+1 (案).pdf"],
  ["filename=%E8%AB%8B%E6%B1%82%E6%9B%B8.pdf", "請求書.pdf"],
  ["filename*=UTF-8''請求書 1.pdf", "請求書 1.pdf"],
])("Chromium saves the repaired %s as %s", async (params, name) => {
  const { stdout } = urlcodec(["repair", "--unsafe", `Content-Disposition: attachment; ${params}`]);
  expect(stdout).toMatch(/^Content-Disposition: [ -~]+\n$/);
  expect(await nameSavedWith(stdout.trimEnd())).toBe(name);
});

test.each(["report.pdf", "請求書 (4月); 10+1, it's.pdf", "100%41 a%20b.txt", "🍣 é.csv", "a=b&c#d.txt"])(
  "Chromium saves %s under the name given to contentDisposition",
  async (name) => expect(await nameSavedWith(`Content-Disposition: ${contentDisposition(name)}`)).toBe(name),
);
