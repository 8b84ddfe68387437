import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
});

const REPLACEMENTS = {
  "an example": () => ui.button("OAuth").click(),
  クリア: () => ui.button("クリア").click(),
  入れ替え: () => ui.button("入れ替え").click(),
  "a paste": () => ui.pasteOver("%41%20"),
  async Compare(page) {
    await page.getByRole("link", { name: "関数比較" }).click();
    await page.getByLabel("照合するエンコード済み文字列").fill("%93%8C%8B%9E");
    await ui.button("「変換」画面で開く").click();
  },
  async "the guide"(page) {
    await page.getByRole("link", { name: "ガイド" }).click();
    await page.locator('.guide[lang="ja"] [data-example]').first().click();
  },
};

for (const [name, replaceInput] of Object.entries(REPLACEMENTS)) {
  test(`what ${name} replaces comes back, by key and by button, with its CRLF`, async ({ page }) => {
    await ui.paste("my\r\ntext");
    for (const undo of [() => page.keyboard.press("ControlOrMeta+Z"), () => ui.button("元に戻す").click()]) {
      await replaceInput(page);
      await expect(ui.input).not.toHaveValue("my\ntext");
      await undo();
      await expect(ui.result).toHaveValue("my%0D%0Atext");
    }
  });
}

test("typing and deleting are undone a run at a time, and redone", async () => {
  await ui.paste("a\r\nb");
  await ui.input.press("Backspace");
  await ui.input.press("Backspace");
  await ui.input.pressSequentially("cd");
  for (const [key, expected] of [
    ["Z", "a"],
    ["Z", "a%0D%0Ab"],
    ["Shift+Z", "a"],
    ["Shift+Z", "acd"],
  ]) {
    await ui.input.press(`ControlOrMeta+${key}`);
    await expect(ui.result).toHaveValue(expected);
  }
});

test("a tap on 元に戻す can be taken back without a keyboard", async () => {
  await ui.input.pressSequentially("a b");
  await ui.button("元に戻す").click();
  await expect(ui.input).toHaveValue("");
  await ui.button("やり直す").click();
  await expect(ui.input).toHaveValue("a b");
  await expect(ui.button("やり直す")).toHaveCount(0);
});

for (const width of [360, 1280]) {
  test(`a double tap on any 使う presses nothing else, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 740 });
    // A link, so that the button for its repair moves up too.
    const link = "https://example.jp/?q=%93%FA%96%7B%8C%EA";
    await ui.decode(link);
    await ui.unfoldNotices();
    await expect(ui.repair).toBeVisible();
    const unfoldReadings = () => page.getByText("可能性の低い候補").click();
    await unfoldReadings();
    for (const reading of await ui.button("使う").all()) {
      await reading.hover();
      // In one task, so that a slow machine cannot part the two taps.
      const underSecondTap = await reading.evaluate(async (button) => {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        button.click();
        await new Promise(requestAnimationFrame);
        return [left + 40, right - 40]
          .map((x) => document.elementFromPoint(x, (top + bottom) / 2).closest("button")?.textContent)
          .filter(Boolean);
      });
      expect(underSecondTap).toEqual([]);
      await ui.button("元に戻す").click();
      await unfoldReadings();
    }
    await expect(ui.input).toHaveValue(link);
  });
}
