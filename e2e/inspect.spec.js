import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openPage,
  readClipboard,
  test,
} from "./support/page.js";
import { button, showOtherForms, urlBox, valueBox } from "./support/inspect.js";

const decodedParams = (page) => page.locator(".part-row.param .part-data");

/** `fill` is slow for megabytes. */
const pasteRepeated = (page, start, unit, times) =>
  urlBox(page).evaluate(
    (box, text) => {
      box.value = text.start + text.unit.repeat(text.times);
      box.dispatchEvent(new Event("input"));
    },
    { start, unit, times },
  );

test.describe("inspecting", () => {
  test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

  test("a finding is previewed, fixed and undone", async ({ page }) => {
    const broken = "https://example.com/?q=C++%20&%20Java";
    await urlBox(page).fill(broken);
    await expect(page.locator(".part-name")).toHaveCount(2);
    expect(await page.locator(".part-name, .param .part-data").allTextContents()).toEqual([
      "q",
      "C   ",
      " Java",
    ]);
    await expect(page.locator(".excerpts mark")).toHaveText(["++", "&", "%2B%2B", "%26"]);

    await button(page, "すべて修復").press("Enter");
    await expect(urlBox(page)).toHaveValue("https://example.com/?q=C%2B%2B%20%26%20Java");
    await expect(page.getByText("問題は見つかりませんでした。")).toBeVisible();
    await expect(page.getByRole("heading", { name: "サーバーに届く内容" })).toBeFocused();
    await button(page, "元に戻す").click();
    await expect(urlBox(page)).toHaveValue(broken);
  });

  test("findings of one kind are fixed together, and undone by key", async ({ page }) => {
    await urlBox(page).fill("/?a=1%&b=2%&c=3");
    await expect(page.locator(".finding")).toHaveText([/2か所/]);
    await button(page, "すべて修復").click();
    await expect(urlBox(page)).toHaveValue("/?a=1%25&b=2%25&c=3");
    await page.keyboard.press("Control+z");
    await expect(urlBox(page)).toHaveValue("/?a=1%&b=2%&c=3");
  });

  test("a nested param is edited, added and removed, and the rest stays as written", async ({ page }) => {
    const start = "/?k=%7e#next=/go%3fredirect_uri%3dhttps%253a//b/";
    await urlBox(page).fill(`${start}%253fq%253d1`);
    await button(page, "q を編集").press("Enter");
    await valueBox(page).fill("a&b");
    await page.keyboard.press("Enter");
    await expect(urlBox(page)).toHaveValue(`${start}%253fq%253da%252526b`);
    await expect(button(page, "q を編集")).toBeFocused();

    await button(page, "redirect_uri にパラメータを追加").click();
    for (const key of ["n", "Tab", "2", "Enter"]) await page.keyboard.press(key);
    await expect(urlBox(page)).toHaveValue(`${start}%253fq%253da%252526b%2526n%253D2`);
    await button(page, "q を削除").click();
    await expect(urlBox(page)).toHaveValue(`${start}%253fn%253D2`);
  });

  test("a query is built from nothing, and an IME keeps its Enter", async ({ page }) => {
    await button(page, "パラメータを追加").click();
    await page.keyboard.type("q");
    await valueBox(page).fill("猫");
    await valueBox(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await expect(urlBox(page)).toHaveValue("");
    await page.keyboard.press("Enter");
    await expect(urlBox(page)).toHaveValue("?q=%E7%8C%AB");
  });

  test("a legacy param is shown as a guess, and refuses what its charset lacks", async ({ page }) => {
    await urlBox(page).fill("https://ねこ.example/?q=%93%FA%96%7B");
    await expect(decodedParams(page)).toHaveText(["日本"]);
    await expect(page.getByText("Shift_JIS（推定）")).toBeVisible();
    await expect(page.getByText("xn--28j8b.example")).toBeVisible();
    await button(page, "q を編集").click();
    await valueBox(page).fill("🍙");
    await button(page, "適用").click();
    await expect(page.getByRole("alert")).toContainText("U+1F359");
  });

  test("markup in every part is text, and the URL is neither linked nor requested", async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    // With a src, the text would be read as HTML that has links in it.
    const tag = "<img alt=probe>";
    const escaped = encodeURIComponent(tag);
    const inner = encodeURIComponent(`https://${tag}/${tag}?${tag}`);
    await urlBox(page).fill(`https://${tag}@${tag}:${tag}/${tag}?${escaped}.=${escaped}&u=${inner}#${tag}`);
    for (const kind of ["userinfo", "host", "port", "path", "param", "fragment"]) {
      await expect(page.locator(`.part-row.${kind} .part-value`).first()).toContainText(tag);
    }
    await expect(page.getByRole("heading", { name: tag })).toBeVisible();
    await expect(page.locator(".inspect .card :is(img, a)")).toHaveCount(0);
    expect(requests.filter((address) => address.includes("probe"))).toEqual([]);
  });

  test("a password is masked until asked for, and survives edits", async ({ page }) => {
    const view = page.locator(".inspect");
    await urlBox(page).fill("https://me:hunter%@h/?u=ftp%3A%2F%2Fme%3Ahunter%40h");
    await expect(urlBox(page)).toHaveValue("https://me:•••••••@h/?u=ftp%3A%2F%2Fme%3A••••••%40h");
    await button(page, "u を編集").click();
    await expect(valueBox(page)).toHaveValue("ftp://me:••••••@h");
    expect(await view.innerHTML()).not.toContain("hunter");

    await urlBox(page).press("Control+End");
    await page.keyboard.type("/x");
    await page.getByRole("checkbox", { name: "パスワードを表示" }).check();
    await expect(urlBox(page)).toHaveValue("https://me:hunter%@h/?u=ftp%3A%2F%2Fme%3Ahunter%40h/x");
    await expect(view).toContainText("hunter");

    await urlBox(page).fill("https://you:another@h/");
    await expect(urlBox(page)).toHaveValue("https://you:•••••••@h/");
  });

  test("each form is copied", async ({ page }) => {
    await urlBox(page).fill("https://a.example/猫?q=%E7%8A%AC");
    await showOtherForms(page);
    for (const [form, text] of [
      ["エンコード済み URL", "https://a.example/%E7%8C%AB?q=%E7%8A%AC"],
      ["読みやすい URL", "https://a.example/猫?q=犬"],
      ["Markdown", "[https://a.example/猫?q=犬](https://a.example/%E7%8C%AB?q=%E7%8A%AC)"],
      ["パラメータの JSON", JSON.stringify([{ name: "q", value: "犬" }], undefined, 2)],
    ]) {
      await button(page, `${form} をコピー`).click();
      await expect.poll(() => readClipboard(page)).toBe(text);
    }
  });

  test("a host is copied in Unicode, unless it mixes scripts", async ({ page }) => {
    await urlBox(page).fill("https://h/");
    await showOtherForms(page);
    for (const [url, readable, notes] of [
      ["https://xn--28j8b.example/", "https://ねこ.example/", 0],
      ["https://аpple.com/", "https://xn--pple-43d.com/", 1],
    ]) {
      await urlBox(page).fill(url);
      await expect(page.getByText("Punycode でコピーします")).toHaveCount(notes);
      await button(page, "読みやすい URL をコピー").click();
      await expect.poll(() => readClipboard(page)).toBe(readable);
      await button(page, "Markdown をコピー").click();
      await expect.poll(() => readClipboard(page)).toBe(`[${readable}](${new URL(url)})`);
    }
  });

  test("what cannot open is not copied as a valid link", async ({ page }) => {
    const copy = button(page, "エンコード済み URL をコピー");
    for (const url of [
      "example.com/a",
      "hello",
      "https://h:99999/",
      "<https://h/>",
      "https://{host}/",
      "https://h/?a=1\\u0026b=2",
    ]) {
      await urlBox(page).fill("https://h/");
      await expect(copy).toBeEnabled();
      await urlBox(page).fill(url);
      await expect(copy).toBeHidden();
    }
  });

  test("a fragment's parameters are copied as JSON", async ({ page }) => {
    await urlBox(page).fill("https://app.example/cb#access_token=a%2Fb");
    await showOtherForms(page);
    await button(page, "パラメータの JSON をコピー").click();
    await expect.poll(() => readClipboard(page)).toContain("access_token");
    expect(JSON.parse(await readClipboard(page))).toEqual([{ name: "access_token", value: "a/b" }]);
  });

  test("the query is copied sorted, and in canonical form", async ({ page }) => {
    await urlBox(page).fill("https://h/p?b=%7e+x&a=2&a=1#top");
    await showOtherForms(page);
    await button(page, "名前順の URL をコピー").click();
    await expect.poll(() => readClipboard(page)).toBe("https://h/p?a=2&a=1&b=%7e+x#top");
    await button(page, "正規クエリ文字列をコピー").click();
    await expect.poll(() => readClipboard(page)).toBe("a=1&a=2&b=~%20x");
  });

  test("a chosen charset is no guess, and is what edits are written in", async ({ page }) => {
    await urlBox(page).fill("/?kana=%D0%B7");
    await expect(decodedParams(page)).toHaveText(["з"]);
    await page.getByRole("combobox", { name: "文字コード" }).selectOption("Shift_JIS");
    await expect(decodedParams(page)).toHaveText(["ﾐｷ"]);
    await expect(page.locator(".part-value .badge")).toHaveText("Shift_JIS");

    await urlBox(page).fill("/?q=a");
    await page.getByRole("combobox", { name: "文字コード" }).selectOption("Shift_JIS");
    await button(page, "q を編集").click();
    await valueBox(page).fill("日本");
    await page.keyboard.press("Enter");
    await expect(urlBox(page)).toHaveValue("/?q=%93%FA%96%7B");
  });

  test("100,000 params can be edited, and more than 2 MiB is refused", async ({ page }) => {
    await pasteRepeated(page, "/?first=1", "&a=%", 99_999);
    await expect(button(page, "さらに表示（残り99,946件）")).toBeVisible();
    await button(page, "first を削除").click();
    await expect(button(page, "さらに表示（残り99,945件）")).toBeVisible();
    await pasteRepeated(page, "a", "%", 2 * 1024 * 1024);
    await expect(page.getByRole("alert")).toContainText("2 MiB");
  });
});

for (const [language, theme, width] of [
  ["ja", "light", 360],
  ["en", "dark", 1280],
]) {
  test(`accessible in ${language}, ${theme}, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await openPage(page, { view: "inspect", language, theme });
    await expectAccessible(page);
    await urlBox(page).fill(
      "https://me:pw@xn--28j8b.example:8080/a b%?q=%93%FA%96%7B&t=%2520&t=#next=%2Fa%3Fb%3D1",
    );
    await page.locator(".finding button").first().click();
    await page.locator(".part-actions [aria-expanded]").first().click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
