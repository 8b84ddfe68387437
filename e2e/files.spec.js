import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
});

test("converts a picked file line by line, keeps its BOM, and starts again when a setting changes", async () => {
  await ui.input.fill("kept");
  await ui.pickFile("\ufeff東 a/b\r\n\nc d");
  expect(await ui.download()).toEqual({
    name: "urls.encoded.txt",
    text: "\ufeff%E6%9D%B1%20a%2Fb\r\n\nc%20d",
  });
  await ui.radio("URL全体").check();
  expect((await ui.download()).text).toBe("\ufeff%E6%9D%B1%20a/b\r\n\nc%20d");
  await ui.button("テキストに戻る").click();
  await expect(ui.input).toHaveValue("kept");
});

test("takes a dropped file", async ({ page }) => {
  await ui.radio("読みやすく").check();
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["GET /?q=%93%FA%96%7B%8C%EA 100%\n"], "access.log"));
    return dragged;
  });
  await ui.input.dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("ドロップすると")).toBeVisible();
  await ui.input.dispatchEvent("drop", { dataTransfer });
  expect(await ui.download()).toEqual({ name: "access.readable.log", text: "GET /?q=日本語 100%\n" });
});

test("says which lines of a file were guessed, and offers a list of charsets instead", async ({ page }) => {
  await ui.radio("読みやすく").check();
  await ui.pickFile("/%E6%9D%B1\n/%93%FA%96%7B\n/%93%8C%8B%9E\n/%C3%BD%C4\n");
  await page.locator(".more-notices").click();
  await expect(page.getByText(/^2行目、3行目の文字コードを Shift_JIS と推定/)).toBeVisible();
  await ui.button("UTF-8 と Shift_JIS だけで読む").click();
  await expect(page.getByText("と推定して読みました")).toBeHidden();
  expect((await ui.download()).text).toBe("/東\n/日本\n/東京\n/ﾃｽﾄ\n");
});

test("names a bad line, with its readings and a way out", async () => {
  await ui.radio("デコード").check();
  await ui.pickFile("%E6%9D%B1\nq=%93%FA%96%7B%8C%EA\n");
  await expect(ui.alert).toContainText("2行目の3文字目");
  await expect(ui.alert).toContainText("q=日本語");
  await ui.button("自動判定").click();
  expect((await ui.download()).text).toBe("東\nq=日本語\n");
});

test("asks for the file's charset when its bytes are not UTF-8", async ({ page }) => {
  await ui.pickFile([0x61, 0x0a, 0x93, 0xfa, 0x96, 0x7b]);
  await expect(ui.alert).toContainText("Shift_JIS で保存されているようです");
  await ui.radio("読みやすく").check();
  await expect(page.locator(".remark.warning")).toContainText("Shift_JIS で保存されているようです");
  await page.getByLabel("ファイルの文字コード").selectOption("Shift_JIS");
  expect((await ui.download()).text).toBe("a\n日本");
});

test("names the line whose bytes fit no likely charset", async ({ page }) => {
  await ui.pickFile([0x61, 0x0a, 0x81, 0xff, 0x00, 0x8d, 0x90]);
  await expect(ui.alert).toContainText("ファイルの2行目を UTF-8 として読めません");
  await ui.radio("読みやすく").check();
  await expect(page.getByText("そのまま書き出しました")).toBeVisible();
});

test("an empty file gives an empty result", async () => {
  await ui.pickFile("");
  expect((await ui.download()).text).toBe("");
});

test("shows progress, and can be cancelled and started again", async ({ page }) => {
  // Holding the worker's script back keeps the work running for as long as the test needs.
  const held = "**/worker-*";
  await page.route(held, () => {});
  const line = "https://example.com/東京?q=a b\n";
  await ui.radio("エンコード").check();
  await ui.pickFile(line.repeat(500_000));
  await expect(page.getByRole("progressbar", { name: "変換中" })).toBeVisible();
  await ui.button("キャンセル").click();
  await expect(page.getByText("キャンセルしました")).toBeVisible();

  await page.unroute(held);
  await ui.button("再試行").click();
  const { text } = await ui.download();
  expect(text === `${encodeURIComponent(line.trim())}\n`.repeat(500_000)).toBe(true);
});
