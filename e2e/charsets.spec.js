import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
  await ui.openSettings();
});

test("readings are ranked under the error, and one click uses one", async () => {
  await ui.decode("%93%FA%96%7B%8C%EA");
  const readings = ui.alert.getByRole("listitem");
  await expect(readings.first()).toHaveText("Shift_JIS 日本語 有力 使う");
  await ui.alert.getByText("可能性の低い候補").click();
  await expect(readings.last()).toContainText("可能性は低い");
  await readings.first().getByRole("button").click();
  await expect(ui.result).toHaveValue("日本語");
  await expect(ui.charset).toHaveValue("UTF-8,Shift_JIS");
  await ui.button("入れ替え").click();
  await expect(ui.result).toHaveValue("%93%FA%96%7B%8C%EA");
});

test("a file can be read with a list of charsets", async () => {
  await ui.radio("デコード").check();
  await ui.pickFile("%E6%9D%B1\n%C3%BD%C4\n");
  await ui.charset.selectOption("UTF-8 + Shift_JIS");
  expect((await ui.download()).text).toBe("東\nﾃｽﾄ\n");
});

test("自動判定 is for decoding, and says when it guessed", async ({ page }) => {
  await ui.radio("エンコード").check();
  await expect(ui.charset).not.toContainText("自動判定");
  await ui.decode("%E6%9D%B1");
  await ui.charset.selectOption("自動判定");
  await expect(ui.result).toHaveValue("東");
  await expect(page.getByText("推定して")).toHaveCount(0);

  await ui.input.fill("%C6%FC%CB%DC%B8%EC");
  await expect(ui.result).toHaveValue("日本語");
  await expect(page.getByText("EUC-JP と推定して")).toBeVisible();
  await ui.button("入れ替え").click();
  await expect(ui.result).toHaveValue("%C6%FC%CB%DC%B8%EC");
});

test("a mix of charsets leads to detection", async () => {
  await ui.decode("a=%E6%9D%B1%E4%BA%AC%E9%83%BD&b=%93%FA%96%7B%8C%EA");
  await ui.button("値ごとに文字コードを自動判定").click();
  await expect(ui.result).toHaveValue("a=東京都&b=日本語");
});

test("the browser's language breaks a near tie", async ({ page }) => {
  const firstReadings = [];
  for (const language of ["ko", "zh-CN"]) {
    await openPage(page, { language });
    await page.getByRole("radio", { name: "Decode" }).check();
    await page.getByRole("textbox", { name: "Input" }).fill("%B9%AB");
    firstReadings.push(await page.locator(".reading b").first().textContent());
  }
  expect(firstReadings).toEqual(["EUC-KR", "GBK"]);
});

test("a character that the charset lacks is an error, with a reference as the way out", async () => {
  await ui.charset.selectOption("Shift_JIS");
  await ui.input.fill("表🍙");
  await expect(ui.alert).toContainText("「🍙」(U+1F359) は Shift_JIS では表せません");
  await ui.button("&#…; にする").click();
  await expect(ui.result).toHaveValue("%95%5C%26%23127833%3B");
});

test("every charset on offer works", async () => {
  await ui.input.fill("a b");
  for (const charset of await ui.charset.locator("option").allTextContents()) {
    await ui.charset.selectOption(charset);
    await expect(ui.result).toHaveValue("a%20b");
  }
});

test("the tables are fetched only when needed", async ({ page }) => {
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("legacy")));
  await ui.input.fill("東京");
  await ui.decode("100%");
  await expect(ui.alert).toBeVisible();
  await ui.input.fill("%E6%9D%B1");
  await ui.charset.selectOption("自動判定");
  await ui.radio("読みやすく").check();
  await expect(ui.result).toHaveValue("東");
  expect(await fetched()).toBe(false);
  await ui.input.fill("/%93%FA%96%7B%8C%EA");
  await expect(ui.result).toHaveValue("/日本語");
  expect(await fetched()).toBe(true);
});

test("says so when the tables cannot be fetched", async ({ page }) => {
  await page.route("**/legacy-*", (route) => route.abort());
  await ui.input.fill("東京");
  await ui.charset.selectOption("Shift_JIS");
  await expect(ui.alert).toContainText("読み込めませんでした");
  await ui.charset.selectOption("UTF-8");
  await expect(ui.result).toHaveValue("%E6%9D%B1%E4%BA%AC");
});
