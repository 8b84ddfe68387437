// The converter's two rules, and jobs that must never end in wrong text under a mark of success.
import { converter } from "./support/converter.js";
import { expect, expectAccessible, openPage, test } from "./support/page.js";

const TOKYO = "%E6%9D%B1%E4%BA%AC";
const NIHONGO_IN_SHIFT_JIS = "%93%FA%96%7B%8C%EA";
const logLine = (path) => `192.0.2.1 - - [01/Jan/2026:10:00:00 +0900] "GET ${path} HTTP/1.1" 200 5\n`;

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
});

test("自動 is the default, and judges a text alike whether it is pasted, typed or in a file", async () => {
  await expect(ui.radio("自動")).toBeChecked();
  for (const [text, way, expected] of [
    ["a b", "エンコード", "a%20b"],
    [TOKYO, "デコード", "東京"],
    [logLine(`/${TOKYO}`), "読みやすく", logLine("/東京")],
  ]) {
    for (const enter of [() => ui.paste(text), () => ui.input.pressSequentially(text)]) {
      await enter();
      await expect(ui.result).toHaveValue(expected);
      await expect(ui.autoNote).toHaveText(`自動判定: ${way}`);
      await ui.button("クリア").click();
    }
    await ui.pickFile(text);
    expect((await ui.download()).text).toBe(expected);
    await expect(ui.autoNote).toHaveText(`自動判定: ${way}`);
    await ui.button("テキストに戻る").click();
  }
});

test("in 自動, a mode that was chosen to encode one text does not decode the next", async () => {
  await ui.radio("URL全体").check();
  await ui.paste("/東京?a&b");
  await expect(ui.result).toHaveValue(`/${TOKYO}?a&b`);
  await ui.pasteOver(`${TOKYO}%20%26`);
  await expect(ui.result).toHaveValue("東京 &");
  await expect(ui.radio("URL全体")).not.toBeChecked();
});

test("each direction keeps its own settings, for one text after another", async () => {
  await ui.radio("エンコード").check();
  await ui.radio("URL全体").check();
  await ui.decode(`${TOKYO}%20%26`);
  await expect(ui.result).toHaveValue("東京 &");
  await ui.radio("エンコード").check();
  await ui.pasteOver("/a b");
  await expect(ui.result).toHaveValue("/a%20b");
});

test("a mode that leaves escapes says so", async () => {
  await ui.radio("URL全体").check();
  await ui.paste(`${TOKYO}%20%26`);
  await expect(ui.result).toHaveValue("東京 %26");
  await expect(ui.notices).toContainText("一部のエスケープを残します");
  await expect(ui.roundTrip).toHaveCount(0);
  await ui.button("すべてデコード").click();
  await expect(ui.result).toHaveValue("東京 &");
});

for (const [damaged, cause] of [
  [`${TOKYO}%E3%8`, "文字の途中"],
  ["100%%E6%9E%9C%E6%B1%81", "16進数が2桁"],
]) {
  test(`${damaged} gets its decoding error, and is not encoded again`, async () => {
    await ui.paste(damaged);
    await expect(ui.alert).toContainText(cause);
    await expect(ui.result).toHaveValue("");
    await expect(ui.roundTrip).toHaveCount(0);
  });
}

test("a repair of an address gives the link that its preview showed", async ({ page }) => {
  await ui.paste("https://example.com/検索?a=1&amp;q=C++ 入門");
  const link = "https://example.com/%E6%A4%9C%E7%B4%A2?a=1&q=C%2B%2B%20%E5%85%A5%E9%96%80";
  await expect(page.locator(".remark .user-text")).toHaveText(link);
  await ui.repair.click();
  await expect(ui.result).toHaveValue(link);
  await expect(page.locator(".warning")).toHaveCount(0);
});

for (const { kind, enter, read } of [
  { kind: "text", enter: (text) => ui.paste(text), read: () => ui.result.inputValue() },
  { kind: "file", enter: (text) => ui.pickFile(text), read: async () => (await ui.download()).text },
]) {
  test(`each row that lenient decoding left is located, with its readings: ${kind}`, async () => {
    await enter(`${TOKYO}%E3%8\n${NIHONGO_IN_SHIFT_JIS}`);
    await ui.button("読めない部分を残してデコード").click();
    await expect(ui.notices.locator(".fact .caption")).toHaveText(["19文字目", "2行目の1文字目"]);
    await ui.button("Shift_JIS 日本語").click();
    await expect(ui.notices.locator(".fact .caption")).toHaveText(["19文字目"]);
    expect(await read()).toBe("東京%E3%8\n日本語");
  });

  test(`使う for one row does not garble a UTF-8 row that lost its start: ${kind}`, async () => {
    const torn = "%9D%B1%E4%BA%AC%E9%83%BD";
    await enter(`${NIHONGO_IN_SHIFT_JIS}\n${torn}`);
    await ui.button("Shift_JIS 日本語").click();
    await expect(ui.alert).toContainText("2行目の1文字目");
    await ui.button("読めない部分を残してデコード").click();
    await expect(ui.notices).toContainText("デコードせずに残しました");
    expect(await read()).toBe("日本語\n%9D%B1京都");
  });
}

test("デコード and then 読みやすく gives a CSV what a fresh page gives it", async () => {
  await ui.pickFile(`url,n\n/${TOKYO}%2Fa%20b,1\n/?q=${NIHONGO_IN_SHIFT_JIS},2\n`, "pages.csv");
  const fresh = await ui.download();
  expect(fresh.text).toBe("\ufeffurl,n\n/東京/a b,1\n/?q=日本語,2\n");
  await ui.radio("デコード").check();
  await expect(ui.alert).toBeVisible();
  await ui.radio("読みやすく").check();
  expect(await ui.download()).toEqual(fresh);
});

test("UTF-8, once chosen for デコード, does not stop 読みやすく from reading a Shift_JIS log", async () => {
  await ui.radio("デコード").check();
  await ui.openSettings();
  await ui.charset.selectOption("EUC-JP");
  await ui.charset.selectOption("UTF-8");
  await ui.radio("読みやすく").check();
  await ui.pickFile(logLine(`/?q=${NIHONGO_IN_SHIFT_JIS}`), "access.log");
  expect((await ui.download()).text).toBe(logLine("/?q=日本語"));
});

test("what 読みやすく left in a file is counted and located", async () => {
  await ui.radio("読みやすく").check();
  await ui.openSettings();
  await ui.charset.selectOption("UTF-8");
  const log = (legacy, utf8) => [utf8, legacy, utf8, legacy].map((word) => logLine(`/?q=${word}`)).join("");
  await ui.pickFile(log(NIHONGO_IN_SHIFT_JIS, TOKYO), "access.log");
  await expect(ui.notices).toContainText("2か所をデコードせずに残しました");
  await expect(ui.notices.locator(".fact .caption")).toHaveText([/^2行目/, /^4行目/]);
  await ui.button("値ごとに文字コードを自動判定").click();
  expect((await ui.download()).text).toBe(log("日本語", "東京"));
});

test("a CSV saved in Shift_JIS gets its likely charset, with a preview and a button", async ({ page }) => {
  const header = "\x83y\x81[\x83W,\x83N\x83\x8a\x83b\x83N\x90\x94";
  await ui.pickFile(Buffer.from(`${header}\r\n/${TOKYO},1\r\n`, "latin1"), "pages.csv");
  await expect(ui.notices).toContainText("Shift_JIS で保存されているようです");
  await expect(ui.notices).toContainText("ページ,クリック数");
  await expect(page.getByRole("main")).not.toContainText("\ufffd");
  await expect(page.getByRole("combobox")).toHaveCount(1);
  await expectAccessible(page);
  await ui.button("Shift_JIS として開く").click();
  expect((await ui.download()).text).toBe("\ufeffページ,クリック数\r\n/東京,1\r\n");
});

test("a workbook is to be saved as CSV, and no charset is offered for it", async ({ page }) => {
  await ui.pickFile(
    Buffer.from("PK\x03\x04\x14\x00\x06\x00\x08\x00\xb5\x55\x30\x23", "latin1"),
    "pages.xlsx",
  );
  await expect(ui.alert).toContainText("CSV（Excel では「CSV UTF-8」）で保存");
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "ダウンロード" })).toHaveCount(0);
});

test("a bare value that was garbled before it was encoded can be repaired", async ({ page }) => {
  await openPage(page);
  const { input, result, button } = converter(page);
  await input.fill("caf%C3%83%C2%A9");
  await button("リンクを修復").click();
  await expect(result).toHaveValue("café");
});

test("a link that mail wrapped inside a character can be joined", async ({ page }) => {
  await openPage(page);
  const { input, result, button } = converter(page);
  await input.fill("https://example.jp/?q=%E4%BC%9A%E8%\nAD%B0");
  await button("折り返された行をつなぐ").click();
  await expect(result).toHaveValue("https://example.jp/?q=会議");
});
