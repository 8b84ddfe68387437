import { converter } from "./support/converter.js";
import { expect, openPage, readClipboard, test } from "./support/page.js";

let ui;
test.beforeEach(async ({ page }) => {
  await openPage(page);
  ui = converter(page);
});

test("each public accessible name matches one element", async ({ page }) => {
  await ui.decode("%93%FA%96%7B");
  await expect(ui.alert).toContainText("Shift_JIS");
  await ui.openSettings();
  for (const [role, names] of [
    ["textbox", ["入力", "結果"]],
    ["radio", ["自動", "デコード", "部分エンコード", "URL全体"]],
    ["checkbox", ["+を空白に"]],
    ["button", ["入れ替え", "コピー"]],
  ]) {
    for (const name of names) {
      await expect(page.getByRole(role, { name })).toHaveCount(1);
      await expect(page.getByRole(role, { name, exact: true })).toHaveCount(1);
    }
  }
  await expect(ui.radio("エンコード")).toHaveCount(1);
  await expect(page.getByLabel("入力")).toHaveCount(1);
  await expect(page.getByLabel("結果")).toHaveCount(1);
});

test("encodes as you type, and counts", async ({ page }) => {
  await ui.input.pressSequentially("a 東🍙");
  await expect(ui.result).toHaveValue("a%20%E6%9D%B1%F0%9F%8D%99");
  await expect(page.locator(".counts")).toHaveText(["4文字 · 9バイト", "25文字 · 25バイト"]);
  await ui.button("クリア").click();
  await expect(ui.result).toHaveValue("");
  await expect(ui.input).toBeFocused();
});

test("offers all seven modes, and characters to keep", async ({ page }) => {
  await ui.input.fill("a/é !");
  await expect(ui.radio("フォーム")).toHaveCount(0);
  await ui.openSettings();
  for (const [mode, expected] of [
    ["URL全体", "a/%C3%A9%20!"],
    ["厳密 (RFC 3986)", "a%2F%C3%A9%20%21"],
    ["フォーム", "a%2F%C3%A9+%21"],
    ["escape (旧式)", "a/%E9%20%21"],
    ["すべての文字", "%61%2F%C3%A9%20%21"],
    ["リンク", "a/%C3%A9%20!"],
    ["部分エンコード", "a%2F%C3%A9%20!"],
  ]) {
    await ui.radio(mode).check();
    await expect(ui.result).toHaveValue(expected);
  }
  await page.getByLabel("エンコードしない記号").fill("/あ");
  await expect(ui.result).toHaveValue("a/%C3%A9%20!");
});

test("+を空白に appears when decoding, at the mode's default", async () => {
  const plus = ui.option("+を空白に");
  await ui.openSettings();
  await ui.radio("エンコード").check();
  await expect(plus).toHaveCount(0);
  await ui.decode("a+b?c+d");
  await expect(ui.result).toHaveValue("a b?c d");
  await plus.uncheck();
  await expect(ui.result).toHaveValue("a+b?c+d");
  await ui.radio("URL全体").check();
  await expect(plus).toBeChecked();
  await expect(ui.result).toHaveValue("a+b?c d");
  await ui.radio("厳密 (RFC 3986)").check();
  await expect(plus).not.toBeChecked();
});

test("入れ替え moves the result over and flips the direction", async () => {
  await ui.input.fill("東京");
  await ui.button("入れ替え").click();
  await expect(ui.radio("自動")).toBeChecked();
  await expect(ui.input).toHaveValue("%E6%9D%B1%E4%BA%AC");
  await expect(ui.result).toHaveValue("東京");
});

test("the round-trip mark says where a charset lost a character", async () => {
  await ui.input.fill("https://example.jp/?q=1〜2");
  await ui.openSettings();
  await ui.charset.selectOption("Shift_JIS");
  await expect(ui.roundTrip).toContainText("24文字目は");
  await ui.radio("部分エンコード").check();
  await expect(ui.roundTrip).toContainText("24文字目は");
  await ui.charset.selectOption("UTF-8");
  await expect(ui.roundTrip).toHaveText("逆変換で元に戻ります");
});

test("copies, and says so", async ({ page }) => {
  await ui.input.fill("a&b");
  await ui.button("コピー").click();
  await expect(page.getByText("コピーしました")).toBeVisible();
  expect(await readClipboard(page)).toBe("a%26b");
});

test("converts line by line", async () => {
  await ui.input.fill("a b\n\nc");
  await expect(ui.result).toHaveValue("a%20b%0A%0Ac");
  await ui.openSettings();
  await ui.option("1行ずつ").check();
  await expect(ui.result).toHaveValue("a%20b\n\nc");
});

test("CRLF survives a paste, edits, a swap and a copy", async ({ page }) => {
  await ui.paste("a\r\nb\rc");
  await expect(ui.result).toHaveValue("a%0D%0Ab%0Dc");
  await ui.input.pressSequentially("d\n");
  await expect(ui.result).toHaveValue("a%0D%0Ab%0Dcd%0A");
  await ui.button("入れ替え").click();
  await ui.button("コピー").click();
  expect(await readClipboard(page)).toBe("a\r\nb\rcd\n");
  await ui.button("入れ替え").click();
  await expect(ui.result).toHaveValue("a%0D%0Ab%0Dcd%0A");
  await ui.button("改行を LF にそろえる").click();
  await expect(ui.result).toHaveValue("a%0Ab%0Acd%0A");
});

test("waits for an IME to finish composing", async ({ page }) => {
  await ui.input.fill("a");
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "とうきょう", selectionStart: 5, selectionEnd: 5 });
  await expect(ui.input).toHaveValue("aとうきょう");
  await expect(ui.result).toHaveValue("a");
  await ime.send("Input.insertText", { text: "東京" });
  await expect(ui.input).toHaveValue("a東京");
  await expect(ui.result).toHaveValue("a%E6%9D%B1%E4%BA%AC");
});

test("the breakdown lines characters up with bytes, and shows invisible ones", async ({ page }) => {
  const cells = page.locator(".breakdown li");
  await ui.input.fill("東 \u200ba");
  await expect(cells).toHaveText(["東 E6 9D B1", "SP 20", "U+200B E2 80 8B", "a 61"]);
  await ui.openSettings();
  await ui.charset.selectOption("Shift_JIS");
  await expect(cells).toHaveText(["東 93 8C", "SP 20", "U+200B —", "a 61"]);
  await ui.input.fill("a".repeat(100));
  await page.getByRole("heading", { name: "文字とバイトの対応" }).click();
  await ui.button("続きを表示").click();
  await expect(cells).toHaveCount(100);
});

for (const [hint, direction, text, action, expected] of [
  ["already encoded", "エンコード", "a%20b", "デコードに切り替える", "a b"],
  ["a whole URL", "エンコード", "https://example.com/a b", "リンクとして変換", "https://example.com/a%20b"],
  ["many lines", "エンコード", "a b\nc", "行ごとにエンコード", "a%20b\nc"],
  ["a final line end", "エンコード", "a b\n", "末尾の改行を削除", "a%20b"],
  ["escapes in the result", "デコード", "a%2520b", "さらにデコード", "a b"],
]) {
  test(`hints at ${hint}`, async () => {
    await ui.radio(direction).check();
    await ui.input.fill(text);
    await ui.button(action).click();
    await expect(ui.result).toHaveValue(expected);
    await expect(ui.button(action)).toHaveCount(0);
  });
}

test("the examples open with their settings", async () => {
  for (const [name, expected] of [
    ["東京 日本語", "%E6%9D%B1%E4%BA%AC"],
    ["区切り文字", "a%26b"],
    ["値として", "C%2B%2B%20%26%20Java"],
    ["URL の中で", "https://example.com/?q=C++%20&%20Java"],
    ["単独の %", ""],
    ["二重エンコード", "%E6%9D%B1%E4%BA%AC"],
    ["Shift_JIS のリンク", ""],
    ["OAuth", "Hi%21%20It%27s%20%28almost%29%205%2A"],
  ]) {
    await ui.button(name).click();
    await expect(ui.result).toHaveValue(expected);
    await expect(ui.alert).toHaveCount(expected ? 0 : 1);
  }
  await ui.openSettings();
  await expect(ui.radio("厳密 (RFC 3986)")).toBeChecked();
});

test("makes pasted text readable", async ({ page }) => {
  await ui.radio("読みやすく").check();
  await ui.input.fill(String.raw`100% "GET /\xE6\x9D\xB1?q=%93%FA%96%7B%8C%EA%20a" +0900`);
  await expect(ui.result).toHaveValue('100% "GET /東?q=日本語%20a" +0900');
  await expect(page.getByText("Shift_JIS と推定")).toBeVisible();
  await ui.openSettings();
  await ui.option("記号と空白も戻す").check();
  await expect(ui.result).toHaveValue('100% "GET /東?q=日本語 a" +0900');
  await ui.input.fill("/%25E6%259D%25B1");
  await ui.option("繰り返す").check();
  await expect(ui.result).toHaveValue("/東");
});

test("keeps its text while another view is open", async ({ page }) => {
  await ui.input.fill("a b");
  await page.getByRole("link", { name: "ガイド" }).click();
  await page.goBack();
  await expect(ui.input).toHaveValue("a b");
  await expect(ui.result).toHaveValue("a%20b");
});

test("works by keyboard alone", async ({ page }) => {
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 20; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo(ui.radio("自動"), "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(ui.radio("デコード")).toBeChecked();
  await tabTo(ui.input);
  await page.keyboard.type("a%20100%");
  await tabTo(ui.button("読めない部分を残してデコード"));
  await page.keyboard.press("Enter");
  await expect(ui.result).toHaveValue("a 100%");
  await page.keyboard.press("Shift+Tab");
  await expect(ui.result).toBeFocused();
});
