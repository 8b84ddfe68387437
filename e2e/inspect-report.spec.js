// What the view claims, and that it says each thing once.
import { box, button, urlBox } from "./support/inspect.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const findings = (page, name = "診断") => page.getByRole("region", { name, exact: true });
const verdict = (page) => page.locator(".diff-verdict");
const green = (page) => page.locator(".notice.ok");
const charset = (page) => page.getByRole("combobox", { name: "文字コード" });

const REGISTERED = "https://app.example/cb";
const REDIRECT = `redirect_uri=${encodeURIComponent(REGISTERED)}`;
const DAMAGED = `https://id.example/auth?client_id=a&amp;${REDIRECT}&amp;state=1`;

async function paste(page, text, options) {
  await openPage(page, { view: "inspect", ...options });
  await urlBox(page).fill(text);
}

test("a well-written URL gets one quiet line, and no findings", async ({ page }) => {
  await paste(page, REGISTERED);
  await expect(page.locator(".verdict")).toHaveText(/^書き方に問題は見つかりませんでした/);
  await expect(findings(page)).toHaveCount(0);
});

test("unescaped characters alone are not called sound, and name what refuses them", async ({ page }) => {
  await paste(page, "https://a.example/a|b");
  await expect(findings(page)).toContainText(/Java.*encode -m link/);
  await expect(page.getByText("問題は見つかりませんでした")).toHaveCount(0);
});

test("the password of a Go connection string is masked", async ({ page }) => {
  await paste(page, "u:hunter@ss@tcp(db:3306)/shop");
  await expect(urlBox(page)).toHaveValue("u:•••••••••@tcp(db:3306)/shop");
  await expect(page.locator(".part-row").first()).toBeVisible();
  expect(await page.locator(".inspect").innerHTML()).not.toContain("hunter");
});

test("a problem is shown once, with one button, and only its characters are marked", async ({ page }) => {
  await paste(page, "https://a.example/?a=1&amp;b=2&amp;c=3");
  await expect(findings(page).getByText("文字参照")).toHaveCount(1);
  await expect(findings(page).getByRole("button", { name: /修正|修復$/ })).toHaveCount(1);
  await expect(findings(page).locator("mark")).toHaveText(["&amp;", "&amp;", "&", "&"]);
});

test("a note's fix has a button of its own, and is no part of the repair", async ({ page }) => {
  await paste(page, "https://a.example/a|b?a=1&amp;b=2&amp;c=3");
  await button(page, "すべて修復").click();
  await expect(urlBox(page)).toHaveValue("https://a.example/a|b?a=1&b=2&c=3");
  await expect(findings(page).getByRole("button")).toHaveText(["修正する"]);
  await button(page, "修正する").click();
  await expect(urlBox(page)).toHaveValue("https://a.example/a%7Cb?a=1&b=2&c=3");
});

test("the fragment is not said to reach the server, unless it is inside a value", async ({ page }) => {
  await paste(page, "https://a.example/?u=https%3A%2F%2Fb.example%2F%23inner#outer");
  await expect(page.locator(".part-row.fragment .part-value")).toHaveText([/inner$/, /outer.*送られません/]);
});

test("a chosen charset lasts through typing, and not to the next URL", async ({ page }) => {
  await paste(page, "/?q=%93%FA%96%7B");
  await charset(page).selectOption("Shift_JIS");
  await urlBox(page).press("End");
  await page.keyboard.type("&n=1");
  await expect(charset(page)).toHaveValue("Shift_JIS");
  await button(page, "クリア").click();
  await expect(charset(page)).toHaveValue("auto");
  await button(page, "元に戻す").click();
  await expect(charset(page)).toHaveValue("Shift_JIS");

  await urlBox(page).fill("/?q=%E6%9D%B1%E4%BA%AC");
  await expect(page.locator(".param .part-data")).toHaveText("東京");
  await expect(charset(page)).toHaveValue("auto");
});

test("a damaged second URL is no green match until it is repaired", async ({ page }) => {
  await paste(page, `${REGISTERED}\n${DAMAGED}`);
  await expect(verdict(page)).toContainText("URL が壊れている");
  await expect(green(page)).toHaveCount(0);
  await findings(page, "2つ目の URL の診断").getByRole("button", { name: "すべて修復" }).click();
  await expect(box(page, "2つ目の URL")).toHaveValue(DAMAGED.replaceAll("&amp;", "&"));
  await expect(urlBox(page)).toHaveValue(REGISTERED);
  await expect(green(page)).toContainText("完全に一致");
});

test("one of two redirect_uris is no green match", async ({ page }) => {
  await paste(page, `${REGISTERED}\nhttps://id.example/auth?${REDIRECT}&redirect_uri=https://b.example/`);
  await expect(verdict(page)).toContainText("複数あります");
  await expect(green(page)).toHaveCount(0);
});

test("nothing is green under a red verdict, and a nested difference is decoded", async ({ page }) => {
  const request = (uri) => `https://id.example/auth?redirect_uri=${encodeURIComponent(uri)}`;
  await paste(page, `${request(REGISTERED)}\n${request(`${REGISTERED}/`)}`);
  await expect(verdict(page)).toContainText("異なります");
  await expect(page.getByRole("region", { name: "違い" }).locator("dd")).toHaveText([
    /\/\/app\.example\/cb$/,
    /\/\/app\.example\/cb\/$/,
  ]);
  await expect(green(page)).toHaveCount(0);
});

for (const [language, theme, width] of [
  ["ja", "light", 360],
  ["en", "dark", 1366],
]) {
  test(`two URLs' findings are accessible in ${language}, ${theme}, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 740 });
    await paste(page, `${DAMAGED}\n${DAMAGED}#top`, { language, theme });
    await expect(page.locator(".repair")).toHaveCount(2);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
