import { converter } from "./support/converter.js";
import { expect, expectAccessible, openPage, test } from "./support/page.js";

const LEGACY_LINK = "https://example.jp/search?q=%93%FA%96%7B%8C%EA";

test("pasted escapes are decoded until someone chooses a direction", async ({ page }) => {
  await openPage(page);
  const ui = converter(page);
  await ui.paste("a%20b");
  await expect(ui.result).toHaveValue("a b");
  await expect(ui.radio("自動")).toBeChecked();
  await expect(ui.autoNote).toHaveText("自動判定: デコード");

  await ui.pasteOver("100% 東");
  await expect(ui.result).toHaveValue("100%25%20%E6%9D%B1");
  await expect(ui.autoNote).toHaveText("自動判定: エンコード");
  await ui.radio("エンコード").click();
  await expect(ui.autoNote).toHaveCount(0);
  await ui.pasteOver("a%20b");
  await expect(ui.result).toHaveValue("a%2520b");
});

test("a damaged link offers its repair, with guesses marked, and Undo takes it back", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openPage(page);
  const ui = converter(page);
  const damaged = "https://example.com/?a=1&amp;q=%25E6%259D%25B1";
  await ui.paste(damaged);
  await expect(ui.button("ほかのお知らせ1件（リンクを修復）")).toBeInViewport();
  await ui.unfoldNotices();
  await expect(page.locator(".repair-steps li")).toHaveText([/^(?!.*推定)/, /推定$/]);
  await expectAccessible(page);
  await ui.button("推定を除いて修復").click();
  await expect(ui.input).toHaveValue("https://example.com/?a=1&q=%25E6%259D%25B1");
  await ui.button("元に戻す").click();
  await expect(ui.input).toHaveValue(damaged);
  await expect(ui.repair).toBeVisible();
  await ui.repair.click();
  await expect(ui.result).toHaveValue("https://example.com/?a=1&q=東");
  await expect(page.locator(".remark")).toHaveCount(0);

  await ui.pasteOver("<https://example.com/a>");
  await expect(ui.repair).toBeVisible();
  await ui.radio("エンコード").click();
  await expect(page.locator(".repair-steps")).toHaveCount(0);
});

test("at 1280×800 the best reading is in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openPage(page);
  await converter(page).paste(LEGACY_LINK);
  await expect(page.locator(".reading").first()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  for (const language of ["ja", "en"]) {
    test(`the input and the result, or the error and the best reading, are in view: ${language}`, async ({
      page,
    }) => {
      await openPage(page, { language });
      const expectInView = async (...selectors) => {
        for (const selector of selectors)
          await expect(page.locator(selector).first()).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => scrollY)).toBe(0);
      };
      await converter(page).pasteOver("%E6%9D%B1%E4%BA%AC");
      await expectInView("#input", "#result", ".round-trip");
      await converter(page).pasteOver(LEGACY_LINK);
      await expectInView("#input", '[role="alert"] p', ".reading");
    });
  }

  test("the options are one tap away, and their button names those that are set", async ({ page }) => {
    await openPage(page);
    const ui = converter(page);
    await expect(ui.charset).toBeHidden();
    await ui.button("設定").tap();
    await ui.radio("フォーム").check();
    await ui.charset.selectOption("EUC-JP");
    await ui.option("1行ずつ").check();
    await ui.button("設定").tap();
    await expect(ui.button("設定").locator(".badge")).toHaveText(["フォーム", "EUC-JP", "1行ずつ"]);
  });
});
