// What the converter shows, and what it folds away, on a small laptop.
import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

const LEGACY_LINK = "https://example.jp/search?q=%93%FA%96%7B%8C%EA";

test.use({ viewport: { width: 1366, height: 657 } });

for (const language of ["ja", "en"]) {
  test(`the input comes first, and the result or the error and its best reading are in view: ${language}`, async ({
    page,
  }) => {
    await openPage(page, { language });
    const input = page.locator("#input");
    await expect(input).toBeFocused();
    expect((await input.boundingBox()).y).toBeLessThanOrEqual(300);
    for (const [text, selectors] of [
      ["%E6%9D%B1%E4%BA%AC", ["#result", ".round-trip"]],
      [LEGACY_LINK, ['[role="alert"] p', ".reading"]],
    ]) {
      await converter(page).pasteOver(text);
      for (const selector of ["#input", ...selectors])
        await expect(page.locator(selector).first()).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  });
}

for (const [language, word] of Object.entries({ ja: "修復", en: "repair" })) {
  test(`a phone's first screen says ${word}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openPage(page, { language });
    await expect(page.getByText(word).first()).toBeInViewport({ ratio: 1 });
  });
}

test.describe("in Japanese", () => {
  let ui;
  test.beforeEach(async ({ page }) => {
    await openPage(page);
    ui = converter(page);
  });

  test("the main modes are in sight, and the rest is under 設定", async ({ page }) => {
    const modes = page.locator('[name="mode"]');
    await ui.decode("a%20b");
    await expect(modes).toHaveCount(3);
    await expect(page.getByRole("checkbox").or(ui.charset)).toHaveCount(0);
    await ui.openSettings();
    await expect(modes).toHaveCount(8);
    await expect(ui.charset).toBeVisible();
    await expect(ui.option("+を空白に")).toBeVisible();
  });

  test("a line says what the direction and the mode do", async ({ page }) => {
    for (const [choice, line] of [
      ["エンコード", "もエンコードします"],
      ["デコード", "すべてのエスケープを文字に戻します"],
      ["URL全体", "区切り文字のエスケープは残します"],
      ["読みやすく", "エラーでも止まりません"],
    ]) {
      await ui.radio(choice).check();
      await expect(page.getByText(line)).toBeVisible();
    }
  });

  test("one notice shows, the gravest, and the others fold again for the next text", async () => {
    await ui.paste(LEGACY_LINK);
    await expect(ui.button("ほかのお知らせ1件（リンクを修復）")).toBeVisible();
    await expect(ui.notices).toHaveCount(1);
    await expect(ui.alert).toBeVisible();
    await ui.unfoldNotices();
    await expect(ui.notices).toHaveCount(2);
    await expect(ui.repair).toBeVisible();

    await ui.pasteOver("https://example.com/?a=1&amp;q=%25E6%259D%25B1");
    await expect(ui.button("ほかのお知らせ")).toHaveAttribute("aria-expanded", "false");
    await expect(ui.notices).toHaveCount(1);
  });

  test("the round-trip mark is not shown beside a warning", async () => {
    await ui.paste("a b");
    await expect(ui.roundTrip).toHaveText("逆変換で元に戻ります");
    await ui.pasteOver("a b\n");
    await expect(ui.notices).toHaveClass(/warning/);
    await expect(ui.roundTrip).toHaveCount(0);
  });

  test("unlikely readings are folded", async () => {
    const readings = ui.alert.getByRole("listitem");
    await ui.paste(LEGACY_LINK);
    await expect(readings).toHaveText([/^Shift_JIS/]);
    await ui.alert.getByText("可能性の低い候補").click();
    await expect(readings.nth(1)).toContainText("可能性は低い");
  });

  test("the byte table is folded for a long text", async ({ page }) => {
    const firstCell = page.locator(".breakdown li").first();
    await ui.paste("東京");
    await expect(firstCell).toBeVisible();
    await ui.pasteOver("東京".repeat(40));
    await expect(firstCell).toBeHidden();
    await page.getByRole("heading", { name: "文字とバイトの対応" }).click();
    await expect(firstCell).toBeVisible();
  });
});
