import { converter } from "./support/converter.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const DIRECTIONS = ["auto", "encode", "decode", "readable"];

for (const [language, theme, width] of [
  ["ja", "light", 360],
  ["ja", "dark", 1280],
  ["en", "light", 1280],
  ["en", "dark", 360],
]) {
  test(`axe finds nothing in the converter: ${language}, ${theme}, ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await openPage(page, { language, theme });
    const checkWith = async (selector) => {
      await expect(page.locator(selector).first()).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    const ui = converter(page);
    const choose = (direction) =>
      page.locator('[name="direction"]').nth(DIRECTIONS.indexOf(direction)).check();
    const input = page.locator("#input");
    await checkWith("#input");

    await ui.openSettings();
    await choose("encode");
    await page.locator('[name="mode"]').nth(1).check();
    await input.fill("https://example.com/東京\u200b?q=C++%20");
    await checkWith(".remark.warning");

    await input.fill("?q=C++");
    await checkWith(".pane-foot .switch");

    await choose("auto");
    await input.fill(`https://example.jp/?q=${"a".repeat(200)}%20%93%FA%96%7B%8C%EA`);
    await page.locator(".remark summary").click();
    await ui.unfoldNotices();
    await checkWith(".repair-steps");

    await choose("readable");
    await input.fill("/%93%FA%96%7B%8C%EA\n".repeat(9000));
    await checkWith(".remark.note");

    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("/%E6%9D%B1") };
    await page.locator('[type="file"]').setInputFiles(file);
    await checkWith("[download]");
  });
}
