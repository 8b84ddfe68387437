import { converter } from "./support/converter.js";
import { expect, openPage, readClipboard, test } from "./support/page.js";

const MEBIBYTE = 1024 * 1024;
const LONG = "東京 a&b\n".repeat(MEBIBYTE / 10);

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
});

/** A failing `toHaveValue` would print megabytes. */
const expectResult = (expected) =>
  expect.poll(async () => (await ui.result.inputValue()) === expected).toBe(true);

test("a long paste is folded, but converted and copied whole", async ({ page }) => {
  await ui.paste(LONG);
  await expectResult(encodeURIComponent(LONG));
  await expect(ui.button("全文を表示")).toHaveCount(2);
  await expect(ui.roundTrip).toHaveText("逆変換で元に戻ります");

  await ui.input.press("ControlOrMeta+A");
  await ui.input.press("ControlOrMeta+C");
  expect((await readClipboard(page)) === LONG).toBe(true);
  await ui.button("コピー").click();
  expect((await readClipboard(page)) === encodeURIComponent(LONG)).toBe(true);
});

test("a folded result is copied whole by keyboard", async ({ page }) => {
  await ui.paste(LONG);
  await ui.result.press("ControlOrMeta+C");
  expect((await readClipboard(page)) === encodeURIComponent(LONG)).toBe(true);
});

test("a folded text is edited at its true start and end, and keeps its middle unless all of it is selected", async () => {
  await ui.input.fill(LONG);
  await ui.input.press("ControlOrMeta+Home");
  await ui.input.pressSequentially("x ");
  await expectResult(encodeURIComponent(`x ${LONG}`));
  await ui.input.press("ControlOrMeta+End");
  await ui.input.pressSequentially("y");
  await expectResult(encodeURIComponent(`x ${LONG}y`));
  await ui.input.fill("a b");
  await expect(ui.result).toHaveValue("a%20b");
  await ui.input.fill(LONG);
  await ui.input.fill("");
  await expect(ui.result).toHaveValue("");
});

test("a folded text can be shown whole", async () => {
  const text = "abc def\n".repeat(6000);
  await ui.input.fill(text);
  await ui.button("全文を表示").first().click();
  await expect(ui.input).toHaveValue(text);
  await ui.button("全文を表示").click();
  await expect(ui.button("全文を表示")).toHaveCount(0);
});

test("takes 8 MiB, refuses a byte more, and offers the file route", async () => {
  const atLimit = "é".repeat(MEBIBYTE) + "a".repeat(6 * MEBIBYTE);
  await ui.input.fill(atLimit);
  await expect(ui.button("コピー")).toBeEnabled();
  await ui.input.press("b");
  await expect(ui.alert).toContainText("入力が上限の 8 MiB を超えています");
  await ui.button("ファイルとして1行ずつ変換").click();
  expect((await ui.download()).text.length).toBe(12 * MEBIBYTE + 1);
});
