// Real Chromium clicks the links of a site that a real nginx serves, before and after `check` repairs them.
import { chromium } from "@playwright/test";
import { expect, onTestFinished, test } from "vitest";
import { chromiumOptions } from "../../e2e/support/chromium.js";
import { folderWith, urlcodec } from "../support/command.js";
import { HOST, startNginx } from "../support/nginx.js";

const NFD = "ガイド.html".normalize("NFD");

/** A link as it is written in `blog/index.html`, and the file and the anchor that it means. */
const BROKEN = [
  ["../ガイド.html#setup", NFD, "setup"],
  [`/${encodeURIComponent("データ.html".normalize("NFD"))}#setup`, "データ.html", "setup"],
  ["/C#/intro.html#setup", "C#/intro.html", "setup"],
  ["/why?.html", "why?.html", null],
  ["/100%.html#setup", "100%.html", "setup"],
  ["/a%20b.html#setup", "a%20b.html", "setup"],
  ["/release+notes.html#setup", "release notes.html", "setup"],
  ["/%93%FA%96%7B%8C%EA.html#setup", "日本語.html", "setup"],
  ["/%25E6%2597%25A5%25E6%259C%25AC%25E8%25AA%259E.html#setup", "日本語.html", "setup"],
  ["/Docs/FAQ.html#setup", "docs/faq.html", "setup"],
  ["docs/faq.html#setup", "docs/faq.html", "setup"],
  ["/docs/faq.html#Getting_Started", "docs/faq.html", "getting-started"],
  ["/docs/faq.html#%8Eg%82%A2%95%FB", "docs/faq.html", "使い方"],
  ["/docs/FAQ.html?from=blog#gettingStarted", "docs/faq.html", "getting-started"],
  ["#Setup", "blog/index.html", "setup"],
];

/** These look as odd, but work. */
const SOUND = [
  ["/C++.html#setup", "C++.html", "setup"],
  ["/C%23/intro.html#使い方", "C#/intro.html", "使い方"],
  ["/a%2520b.html#setup", "a%20b.html", "setup"],
  [`/${NFD}#setup`, NFD, "setup"],
];

const LINKS = [...BROKEN, ...SOUND];
const HEADINGS = ["setup", "getting-started", "使い方"].map((id) => `<h2 id="${id}">${id}</h2>`).join("\n");
const pageOf = (file, body = "") =>
  `<!doctype html><meta charset="utf-8"><title>${file}</title>\n${body}\n${HEADINGS}\n`;
const arrivalOf = ([, file, target]) => ({ status: 200, file, target });

/** Clicks each link of the page, and tells where it led. */
async function clickAll(page, url) {
  let status;
  const onResponse = (response) => {
    if (response.request().isNavigationRequest()) status = response.status();
  };
  page.on("response", onResponse);
  const visits = [];
  for (const index of LINKS.keys()) {
    await page.goto(url);
    const link = page.locator("a").nth(index);
    const href = await link.getAttribute("href");
    await Promise.all([page.waitForURL((next) => next.href !== url), link.click()]);
    const shown = await page.evaluate(() => ({
      file: document.title,
      target: document.querySelector(":target")?.id ?? null,
    }));
    visits.push({ href, arrival: { status, ...shown } });
  }
  page.off("response", onResponse);
  return visits;
}

test("each link that check --root repairs leads to its page and its anchor, and did not before", async () => {
  const anchors = LINKS.map(([href], index) => `<p><a href="${href}">${index}</a></p>`).join("\n");
  const site = folderWith({
    ...Object.fromEntries(LINKS.map(([, file]) => [file, pageOf(file)])),
    "blog/index.html": pageOf("blog/index.html", anchors),
  });
  const { port } = await startNginx({
    http: "access_log off; log_not_found off;",
    server: `root "${site}"; add_header Cache-Control no-store;`,
  });
  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const url = `http://${HOST}:${port}/blog/`;
  const check = (...args) => urlcodec(["check", "--root", site, ...args, site]);

  const before = await clickAll(page, url);
  BROKEN.forEach((link, index) => expect.soft(before[index].arrival, link[0]).not.toEqual(arrivalOf(link)));
  expect(check().exit).toBe(1);

  expect(check("--fix", "--unsafe")).toMatchObject({ stdout: "", exit: 0 });

  const after = await clickAll(page, url);
  expect(after.map(({ arrival }) => arrival)).toEqual(LINKS.map(arrivalOf));
  expect(after.slice(BROKEN.length)).toEqual(before.slice(BROKEN.length));
  expect(check()).toMatchObject({ stdout: "", exit: 0 });
});
