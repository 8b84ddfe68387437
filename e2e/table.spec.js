import { parse } from "csv-parse/sync";
import { converter } from "./support/converter.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const EXPORT =
  "上位のページ,クリック数,CTR\r\n" +
  "https://example.jp/%E6%9D%B1%E4%BA%AC,12,5%\r\n" +
  "https://example.jp/s?q=%22%E7%8C%AB%22%2C%0A%E7%8A%AC,3,1.5%\r\n";

test("opens a CSV file as a table, converts the ticked columns, and then takes another file", async ({
  page,
}) => {
  await openPage(page);
  const ui = converter(page);
  await ui.pickFile(EXPORT, "ページ.csv");
  await expect(ui.autoNote).toHaveText("自動判定: 読みやすく");
  await ui.radio("デコード").check();
  await expect(ui.option("上位のページ")).toBeChecked();
  await expect(ui.option("CTR")).not.toBeChecked();
  await expect(page.getByRole("cell", { name: "https://example.jp/東京" })).toBeVisible();
  const { name, text } = await ui.download();
  expect([name, text[0]]).toEqual(["ページ.decoded.csv", "\ufeff"]);
  expect(parse(text, { bom: true })).toEqual([
    ["上位のページ", "クリック数", "CTR"],
    ["https://example.jp/東京", "12", "5%"],
    ['https://example.jp/s?q="猫",\n犬', "3", "1.5%"],
  ]);

  await ui.option("CTR").check();
  await expect(ui.option("CTR")).toBeFocused();
  expect((await ui.download()).text).toBe(text);
  await ui.radio("部分エンコード").check();
  await expect(ui.alert).toContainText("2行目の43文字目");

  await ui.pickFile("\ufeff1\t%3DA1\t%41\n", "keywords.csv");
  await expect(ui.option("見出し行あり")).not.toBeChecked();
  await ui.option("3列目").uncheck();
  await expect(page.getByText("先頭に ' を付けました")).toBeVisible();
  expect(await ui.download()).toEqual({ name: "keywords.decoded.tsv", text: "\ufeff1\t'=A1\t%41\n" });

  await ui.pickFile("%41,%2C\n");
  await expect(page.getByRole("table")).toBeHidden();
  expect((await ui.download()).text).toBe("A,,\n");
});

test("encodes one column of a Shift_JIS file, below its title and header", async ({ page }) => {
  await openPage(page);
  const ui = converter(page);
  await ui.pickFile(Buffer.from("Report\n\n\x95\xc5,n\n\x94\x4c,a b\n", "latin1"), "pages.csv");
  await expect(ui.alert).toContainText("Shift_JIS で保存されているようです");
  await page.getByLabel("ファイルの文字コード").selectOption("Shift_JIS");
  await expect(page.getByText("列が選ばれていない")).toBeVisible();
  await ui.option("頁").check();
  expect((await ui.download()).text).toBe("\ufeffReport\n\n頁,n\n%E7%8C%AB,a b\n");
});

test("locates a quote that is never closed", async ({ page }) => {
  await openPage(page);
  const ui = converter(page);
  await ui.pickFile('url,n\n/%41,1\n"/b,2\n/c,3\n', "pages.csv");
  await expect(ui.alert).toContainText("3行目: ここで始まる引用符が閉じられていません");
});

for (const [language, theme, width] of [
  ["ja", "light", 360],
  ["en", "dark", 1280],
]) {
  test(`axe finds nothing in a table: ${language}, ${theme}, ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await openPage(page, { language, theme });
    const file = { name: "pages.csv", mimeType: "text/csv", buffer: Buffer.from(EXPORT) };
    await page.locator('[type="file"]').setInputFiles(file);
    await expect(page.locator("[download]")).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
