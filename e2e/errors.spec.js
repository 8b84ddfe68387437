import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
  await ui.openSettings();
});

test("an error gives the place, the cause, what can be read and a way out", async ({ page }) => {
  await ui.decode("ok\n%E6%9D%B1 100%");
  await expect(ui.alert).toContainText("% の後には16進数が2桁必要です");
  await expect(ui.alert).toContainText("2行目の14文字目");
  await expect(ui.alert).toContainText("東 100%");
  await expect(page.locator(".backdrop mark")).toHaveText("%");
  await expect(ui.result).toHaveValue("");

  await ui.button("この位置へ移動").click();
  await expect(ui.input).toBeFocused();
  expect(await ui.input.evaluate((box) => [box.selectionStart, box.selectionEnd])).toEqual([16, 17]);

  await ui.button("読めない部分を残してデコード").click();
  await expect(ui.result).toHaveValue("ok\n東 100%");
  await expect(ui.option("読めない部分は残す")).toBeChecked();
  await expect(ui.alert).toHaveCount(0);
});

test("an address that fails can be taken to the Inspect view, and a plain value cannot", async ({ page }) => {
  await ui.decode("100%");
  await expect(ui.alert).toBeVisible();
  await expect(ui.button("URL解析で調べる")).toHaveCount(0);

  await ui.decode("https://example.com/?w=100%\n");
  await ui.button("URL解析で調べる").click();
  await expect(page).toHaveURL(/\/#inspect$/);
  await expect(page.getByRole("textbox", { name: "URL", exact: true })).toHaveValue(
    "https://example.com/?w=100%",
  );
});

test("%uXXXX leads to the escape mode, which takes no charset", async () => {
  await ui.decode("%u6F22");
  await ui.charset.selectOption("EUC-JP");
  await ui.button("escape() の形式として読む").click();
  await expect(ui.result).toHaveValue("漢");
  await expect(ui.charset).toBeDisabled();
});

test("half of a surrogate pair can be removed", async () => {
  await ui.input.evaluate((box) => {
    box.value = "a\ud83cb";
    box.dispatchEvent(new InputEvent("input"));
  });
  await expect(ui.alert).toContainText("U+D83C");
  await ui.button("この文字を取り除く").click();
  await expect(ui.result).toHaveValue("ab");
});

test("a bad host in a link is named", async () => {
  await ui.radio("リンク").check();
  await ui.input.fill("https://例<え.jp/");
  await expect(ui.alert).toContainText("「例<え.jp」はホスト名として使えません");
  await ui.button("ホスト名を検証せずに変換").click();
  await expect(ui.alert).toHaveCount(0);
});

test("markup is shown as text", async ({ page }) => {
  await ui.decode('<img src=x onerror="alert(1)">%3Cb%3E%93%FA%96%7B%8C%EA');
  await expect(ui.alert).toContainText('<img src=x onerror="alert(1)"><b>日本語');
  await expect(page.locator("#view img")).toHaveCount(0);
});
