// Writes the README's screenshots. With --all, photographs every state of the converter for review instead:
// at 360×740 and 1366×657, light and dark, in both languages. Build the page first.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/support/chromium.js";
import { serveFolder } from "../e2e/support/server.js";
import { SITE } from "./page/dist.js";

const PROJECT = join(import.meta.dirname, "..");
const REVIEW = join(PROJECT, ".cache/screenshots");

const example = (page, label) => page.locator(".examples button", { hasText: label }).first().click();
const direction = (page, index) => page.locator('[name="direction"]').nth(index).check();

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator("#input").press("ControlOrMeta+V");
}

const SCENES = {
  empty: async () => {},
  async encode(page) {
    await example(page, "C++ & Java");
    await page.locator(".round-trip").waitFor();
  },
  async decode(page) {
    await paste(page, "C%2B%2B+%E5%85%A5%E9%96%80");
    await page.locator(".breakdown").waitFor();
  },
  async legacy(page) {
    await paste(page, "https://example.jp/search?q=%93%FA%96%7B%8C%EA");
    await page.locator(".reading").first().waitFor();
  },
  async repair(page) {
    await paste(page, "<https://example.com/?a=1&amp;q=%25E6%259D%25B1>");
    await page.locator(".repair-steps").waitFor({ state: "attached" });
  },
  async hint(page) {
    await page.locator(".settings-toggle").click();
    await page.locator("#input").fill("https://example.com/東京\u200b?q=a%20b 🍙");
  },
  async readable(page) {
    await direction(page, 3);
    await page.locator("#input").fill('"GET /?q=%93%FA%96%7B%8C%EA HTTP/1.1" 200\n'.repeat(2000));
    await page.locator(".remark").waitFor();
  },
  async file(page) {
    await direction(page, 2);
    const buffer = Buffer.from("https://example.com/%E6%9D%B1%E4%BA%AC\n".repeat(500));
    await page.locator('[type="file"]').setInputFiles({ name: "urls.txt", mimeType: "text/plain", buffer });
    await page.locator("[download]").waitFor();
  },
};

const site = await serveFolder(SITE);
const browser = await chromium.launch(chromiumOptions());

async function photograph({ scene, locale, colorScheme, width, path, cutBelow }) {
  const hasTouch = width === 360;
  const viewport = { width, height: hasTouch ? 740 : 657 };
  const permissions = ["clipboard-write"];
  const page = await browser.newPage({
    locale,
    colorScheme,
    viewport,
    hasTouch,
    permissions,
    reducedMotion: "reduce",
  });
  await page.goto(site.address);
  await SCENES[scene](page);
  await page.waitForLoadState("networkidle");
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  const box = cutBelow && (await page.locator(cutBelow).boundingBox());
  const clip = box && { x: 0, y: 0, width, height: box.y + box.height + 10 };
  await page.screenshot({ path, clip, fullPage: true });
  await page.close();
}

for (const locale of ["en", "ja"]) {
  if (!process.argv.includes("--all")) {
    const path = join(PROJECT, "docs", locale === "en" ? "screenshot.png" : "screenshot.ja.png");
    await photograph({
      scene: "legacy",
      locale,
      colorScheme: "light",
      width: 1200,
      path,
      cutBelow: ".workbench",
    });
    continue;
  }
  for (const scene of Object.keys(SCENES)) {
    for (const colorScheme of ["light", "dark"]) {
      for (const width of [360, 1366]) {
        const path = join(REVIEW, `${scene}-${locale}-${colorScheme}-${width}.png`);
        await photograph({ scene, locale, colorScheme, width, path });
      }
    }
  }
}
await browser.close();
site.close();
