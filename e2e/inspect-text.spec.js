import { button, passwordSwitch, showOtherForms, urlBox } from "./support/inspect.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openPage,
  readClipboard,
  test,
} from "./support/page.js";

const linkText = (page) => page.locator(".received-side > .derived-url");
const rows = (page) => page.locator(".item-list > li");
const values = (scope) => scope.locator(".part-data");
const allClear = (page) => page.getByText("問題は見つかりませんでした");

const DOWNLOAD = "Content-Disposition: attachment; filename=請求書 1.pdf";
const REPAIRED = `attachment; filename="___ 1.pdf"; filename*=UTF-8''${encodeURIComponent("請求書 1.pdf")}`;
const POST = String.raw`curl 'https://a.example/?ids\[\]=1' \
  -H 'Cookie: sid=ab+cd%3D%3D; pwd=hunter1' \
  --data-raw 'q=%E7%8C%AB+1&password=hunter2'`;
const SEVERAL = String.raw`{"a":"https:\/\/a.example\/a%2520b","b":"https:\/\/b.example\/?c=Spring Sale"}`;

async function paste(page, text, options) {
  await openPage(page, { view: "inspect", ...options });
  await urlBox(page).fill(text);
}

async function expectCopy(page, name, text) {
  await button(page, name).click();
  await expect.poll(() => readClipboard(page)).toBe(text);
}

for (const [name, text, link] of [
  ["sh", String.raw`curl 'https://a.example/?q=it'"'"'s' --compressed`, "https://a.example/?q=it's"],
  ["cmd", 'curl ^"https://a.example/?q=^%^E7^%^8C^%^AB^&n=1^"', "https://a.example/?q=%E7%8C%AB&n=1"],
  [
    "a mail's source",
    '<a href=3D"https://a.example/r?u=3D1&amp;token=3DAB12=\nCD34">x</a>',
    "https://a.example/r?u=1&token=AB12CD34",
  ],
  ["a header", "Location: https://a.example/?q=1", "https://a.example/?q=1"],
]) {
  test(`the one link of ${name} is inspected at once`, async ({ page }) => {
    await paste(page, text);
    await expect(linkText(page)).toHaveText(link);
    await expect(rows(page)).toHaveCount(0);
    await showOtherForms(page);
    await expectCopy(page, "テキスト内のリンクをコピー", link);
    await expect(urlBox(page)).toHaveValue(text);
  });
}

test("an .env line is repaired in place, with its password masked", async ({ page }) => {
  await paste(page, "DATABASE_URL=postgres://app:hunter@s)s:w/rd#1%@db/shop");
  await expect(linkText(page)).toHaveText(/^postgres:\/\/app:•+@db\/shop$/);
  await expect(allClear(page)).toBeHidden();
  expect(await page.locator(".inspect").innerHTML()).not.toContain("hunter");
  await button(page, "すべて修復").click();
  await passwordSwitch(page).check();
  await expect(urlBox(page)).toHaveValue(/^DATABASE_URL=postgres:\/\/app:hunter%40s.*%2Frd%231%25@db\/shop$/);
});

test("an edit of a command's link leaves the rest of the command", async ({ page }) => {
  await paste(page, String.raw`curl 'https://a.example/?q=it'"'"'s&n=1' --compressed`);
  await button(page, "n を削除").click();
  await expect(urlBox(page)).toHaveValue(String.raw`curl 'https://a.example/?q=it'"'"'s' --compressed`);
});

test("a command's cookies and body show as parameters beside its link", async ({ page }) => {
  await paste(page, POST);
  await expect(linkText(page)).toHaveText("https://a.example/?ids[]=1");
  await expect(values(rows(page))).toHaveText(["ab+cd==", "•••••••", "猫 1", "•••••••"]);
  expect(await page.locator(".inspect").innerHTML()).not.toContain("hunter");
  await passwordSwitch(page).check();
  await expect(values(rows(page)).last()).toHaveText("hunter2");
});

test("each of several links has its repair, and can be copied and opened", async ({ page }) => {
  await paste(page, SEVERAL);
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).last()).toContainText("https://b.example/?c=Spring Sale");
  await expectCopy(page, "修復後の URL をコピー", "https://a.example/a%20b");
  await expectCopy(page, "そのままコピー: https://a.example/a%2520b", "https://a.example/a%2520b");
  await button(page, "https://a.example/a%2520b を解析").click();
  await expect(urlBox(page)).toHaveValue("https://a.example/a%2520b");
  await expect(page.getByRole("heading", { name: "診断" })).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(urlBox(page)).toHaveValue(SEVERAL);
});

test("a download's header is repaired and read, and then a cookie with no reload", async ({ page }) => {
  await paste(page, DOWNLOAD);
  await expectCopy(page, "修復後のヘッダーをコピー", `Content-Disposition: ${REPAIRED}`);
  await button(page, "すべて修復").click();
  await expect(allClear(page)).toBeVisible();
  await expectCopy(page, "filename* をコピー", "請求書 1.pdf");

  await urlBox(page).fill("Cookie: sid=ab+cd%3D%3D; n=1");
  await expect(values(page)).toHaveText(["ab+cd==", "1"]);
  await expect(allClear(page)).toBeHidden();
  await expect(page.getByRole("button", { name: /編集|削除|パラメータを追加|読みやすい/ })).toHaveCount(0);
});

test("a download's header is repaired among other headers", async ({ page }) => {
  await paste(page, `HTTP/1.1 200 OK\nContent-Type: application/pdf\n${DOWNLOAD}\n`);
  await expectCopy(page, "修復後のヘッダーをコピー", REPAIRED);
});

for (const [language, theme, width] of [
  ["ja", "light", 360],
  ["en", "dark", 1366],
]) {
  test(`texts are accessible in ${language}, ${theme}, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 740 });
    await openPage(page, { view: "inspect", language, theme });
    for (const text of [POST, SEVERAL, DOWNLOAD]) {
      await urlBox(page).fill(text);
      await expect(page.locator(".text-item, .repair").first()).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  });
}
