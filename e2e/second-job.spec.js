// One job after another, without a reload.
import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

const NIHONGO_IN_SHIFT_JIS = "%93%FA%96%7B%8C%EA";
const TOKYO = "%E6%9D%B1%E4%BA%AC";

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
  await ui.openSettings();
});

test("a reading is used for its own input alone", async () => {
  const useReading = async () => {
    await ui.decode(NIHONGO_IN_SHIFT_JIS);
    await ui.button("使う").first().click();
    await expect(ui.result).toHaveValue("日本語");
  };
  await useReading();
  await ui.pasteOver(TOKYO);
  await expect(ui.result).toHaveValue("東京");
  await expect(ui.charset).toHaveValue("UTF-8");

  await useReading();
  await ui.pickFile(NIHONGO_IN_SHIFT_JIS);
  await expect(ui.alert).toContainText("UTF-8 として正しくない");
  await ui.button("テキストに戻る").click();
  await expect(ui.result).toHaveValue("日本語");

  await ui.radio("エンコード").check();
  await expect(ui.charset).toHaveValue("UTF-8");
  await ui.radio("読みやすく").check();
  await expect(ui.charset).toHaveValue("auto");
});

test("so are the escape, lenient and UTF-8 buttons, though they last through an edit", async () => {
  await ui.decode("%u6F22");
  await ui.button("escape() の形式として読む").click();
  await ui.input.fill(TOKYO);
  await expect(ui.result).toHaveValue("東京");

  await ui.input.fill("100%");
  await ui.button("読めない部分を残してデコード").click();
  await ui.input.press("End");
  await ui.input.pressSequentially(" %41");
  await expect(ui.result).toHaveValue("100% A");
  await ui.input.fill("50%");
  await expect(ui.alert).toBeVisible();

  await ui.radio("エンコード").check();
  await ui.charset.selectOption("Shift_JIS");
  await ui.input.fill("🍙");
  await ui.button("UTF-8 にする").click();
  await expect(ui.result).toHaveValue("%F0%9F%8D%99");
  await ui.input.fill("日本語");
  await expect(ui.result).toHaveValue(NIHONGO_IN_SHIFT_JIS);
});

test("a line break that is left behind does not keep a way out alive", async () => {
  await ui.paste("%u6F22\n");
  await ui.button("escape() の形式として読む").click();
  await ui.input.press("ControlOrMeta+Home");
  await ui.input.press("Shift+End");
  await ui.paste(TOKYO);
  await expect(ui.result).toHaveValue("東京\n");
});

test("a file's charset is not the next file's", async ({ page }) => {
  await ui.pickFile([0x93, 0xfa]);
  await page.getByLabel("ファイルの文字コード").selectOption("Shift_JIS");
  expect((await ui.download()).text).toBe("%E6%97%A5");
  await ui.pickFile("東京");
  expect((await ui.download()).text).toBe(TOKYO);
});

test("a chosen charset stays, and is questioned when the input contradicts it", async ({ page }) => {
  await ui.decode(NIHONGO_IN_SHIFT_JIS);
  await ui.charset.selectOption("Shift_JIS");
  await expect(ui.roundTrip).toHaveText("逆変換で元に戻ります");
  await ui.pasteOver(TOKYO);
  await expect(page.getByText("UTF-8 と思われる部分があります")).toBeVisible();
  await expect(ui.roundTrip).toHaveCount(0);
  await ui.button("UTF-8 として読む").click();
  await expect(ui.result).toHaveValue("東京");
  await ui.pasteOver("%95%5C");
  await expect(ui.result).toHaveValue("表");
  await expect(ui.charset).toHaveValue("Shift_JIS");
});

test("a reading changes only the row that needs it, in a text and in a file", async () => {
  const rows = (common, odd) => Array(50).fill(common).with(20, odd).join("\n");
  await ui.decode(rows(TOKYO, NIHONGO_IN_SHIFT_JIS));
  for (const isPerLine of [false, true]) {
    await ui.option("1行ずつ").setChecked(isPerLine);
    await ui.button("使う").first().click();
    await expect(ui.result).toHaveValue(rows("東京", "日本語"));
    await ui.button("元に戻す").click();
  }
  await ui.pickFile(rows(TOKYO, NIHONGO_IN_SHIFT_JIS));
  await ui.button("使う").first().click();
  expect((await ui.download()).text).toBe(rows("東京", "日本語"));
});

test("a second reading leaves the rows of the first, and a UTF-8 path beside a legacy value", async ({
  page,
}) => {
  const text = `${NIHONGO_IN_SHIFT_JIS}\n/${TOKYO}?q=${NIHONGO_IN_SHIFT_JIS}\n%C6%FC%CB%DC%B8%EC`;
  const useReadings = async () => {
    for (const charset of ["Shift_JIS", "EUC-JP"]) await ui.button(`${charset} 日本語`).click();
    await expect(page.locator(".settings-toggle .badge")).toHaveText("UTF-8 + Shift_JIS + EUC-JP");
  };
  await ui.decode(text);
  await useReadings();
  await expect(ui.result).toHaveValue("日本語\n/東京?q=日本語\n日本語");
  await ui.pickFile(text);
  await useReadings();
  expect((await ui.download()).text).toBe("日本語\n/東京?q=日本語\n日本語");
});

test("one row of %uXXXX does not cost the UTF-8 rows, in a text or in a file", async () => {
  const text = `${TOKYO}\n%u6F22`;
  await ui.decode(text);
  await expect(ui.alert).toBeVisible();
  await expect(ui.button("escape() の形式として読む")).toHaveCount(0);
  await ui.button("読めない部分を残してデコード").click();
  await expect(ui.result).toHaveValue("東京\n漢");

  await ui.pickFile(text);
  await ui.button("escape() の形式として読む").click();
  await ui.button("UTF-8 として読む").click();
  expect((await ui.download()).text).toBe("東京\n漢");
});

test("入れ替え leaves the settings that were chosen", async ({ page }) => {
  await ui.radio("エンコード").check();
  await page.getByLabel("エンコードしない記号").fill("/");
  await ui.input.fill("a/b c");
  await ui.button("入れ替え").click();
  await ui.button("入れ替え").click();
  await expect(ui.result).toHaveValue("a/b%20c");
});

test("a text that was garbled before it was encoded gets no mark", async () => {
  await ui.decode(TOKYO);
  await expect(ui.roundTrip).toBeVisible();
  await ui.input.fill("%EF%BF%BD");
  await expect(ui.roundTrip).toHaveCount(0);
});

test("a lenient result says what it left, with readings, in a text and in a file", async ({ page }) => {
  const text = `${TOKYO}\n${NIHONGO_IN_SHIFT_JIS}\n100%`;
  const notice = page.locator(".remark.warning");
  await ui.decode(text);
  await ui.option("読めない部分は残す").check();
  await expect(notice).toContainText("2か所をデコードせずに残しました");
  await expect(ui.roundTrip).toHaveCount(0);
  await ui.button("使う").first().click();
  await expect(ui.result).toHaveValue("東京\n日本語\n100%");
  await expect(notice).toContainText("1か所");

  await ui.pickFile(text);
  await expect(notice).toContainText("2か所をデコードせずに残しました");
  await expect(notice).toContainText("2行目の1文字目");
  await expect(notice).toContainText("Shift_JIS 日本語");
});

test("さらにデコード reaches a legacy charset and a value beside a % sign, and leaves the input", async () => {
  await ui.decode("%2593%25FA%2596%257B");
  await ui.button("さらにデコード").click();
  await ui.button("使う").first().click();
  await expect(ui.result).toHaveValue("日本");
  await expect(ui.input).toHaveValue("%2593%25FA%2596%257B");

  await ui.input.fill("rate=100%25&q=%25E6%259D%25B1");
  await expect(ui.button("さらにデコード")).toBeVisible();
  await ui.option("繰り返す").check();
  await expect(ui.result).toHaveValue("rate=100%&q=東");
});

test("a row with %0A is pointed out, however deep in a file", async () => {
  await ui.decode("a%0Ab\nc%20d");
  await ui.option("1行ずつ").check();
  await ui.button("改行はデコードしない").click();
  await expect(ui.result).toHaveValue("a%0Ab\nc d");

  const lead = "plain\n".repeat(20_000);
  await ui.pickFile(`${lead}a%0Ab\nc%20d`);
  await ui.button("改行はデコードしない").click();
  expect((await ui.download()).text.slice(lead.length)).toBe("a%0Ab\nc d");
});

test("+を空白に, turned off and on again, leaves the + of a path", async () => {
  await ui.decode("/wiki/C++?q=a+b");
  await ui.option("+を空白に").uncheck();
  await expect(ui.result).toHaveValue("/wiki/C++?q=a+b");
  await ui.option("+を空白に").check();
  await expect(ui.result).toHaveValue("/wiki/C++?q=a b");
  await ui.radio("部分エンコード").check();
  await expect(ui.result).toHaveValue("/wiki/C  ?q=a b");
});
