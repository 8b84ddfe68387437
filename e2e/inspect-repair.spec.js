import { button, passwordSwitch, urlBox } from "./support/inspect.js";
import { expect, openPage, readClipboard, test } from "./support/page.js";

const repair = (page) => page.getByRole("group", { name: "修復後の URL" });
const preview = (page) => repair(page).locator(".derived-url");
/** Each is among the findings, or else under the repaired URL. */
const steps = (page) => page.locator(".finding-title, .repair li");

test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

test.describe("Repair all", () => {
  const broken = String.raw`<https:\/\/example.com\/a%2520b?x=1&amp;y=2>`;

  test("previews the result, marks the guesses among its steps, and is one Undo", async ({ page }) => {
    await urlBox(page).fill(broken);
    await expect(preview(page)).toHaveText("https://example.com/a%20b?x=1&y=2");
    await expect(steps(page)).toHaveCount(4);
    await expect(steps(page).filter({ hasText: "推定" })).toHaveText([/二重/]);
    await expect(urlBox(page)).toHaveValue(broken);

    await button(page, "すべて修復").click();
    await expect(urlBox(page)).toHaveValue("https://example.com/a%20b?x=1&y=2");
    await expect(page.getByText("問題は見つかりませんでした。")).toBeVisible();
    await button(page, "元に戻す").click();
    await expect(urlBox(page)).toHaveValue(broken);
    await expect(button(page, "元に戻す")).toBeHidden();
  });

  test("can leave the guesses out, and says what remains", async ({ page }) => {
    await urlBox(page).fill(broken);
    await page.getByRole("checkbox", { name: "推定に基づく修正も含める" }).uncheck();
    await expect(repair(page)).toContainText("1件の問題が残ります");
    await button(page, "すべて修復").click();
    await expect(urlBox(page)).toHaveValue("https://example.com/a%2520b?x=1&y=2");
  });

  test("waits to be asked for a long URL", async ({ page }) => {
    await urlBox(page).fill(`/?a=1&amp;b=${"x".repeat(30_000)}`);
    await button(page, "修復結果を確認").click();
    await button(page, "すべて修復").click();
    await expect(urlBox(page)).toHaveValue(/^\/\?a=1&b=x/);
  });
});

test("notes of one kind are one entry, with one fix", async ({ page }) => {
  await urlBox(page).fill("https://h/一/二/三/四/五");
  await expect(page.locator(".finding")).toHaveText([/5か所/]);
  await page.getByRole("button", { name: "まとめて修正" }).click();
  await expect(urlBox(page)).toHaveValue(encodeURI("https://h/一/二/三/四/五"));
});

test("what survived of a cut-off value is shown", async ({ page }) => {
  await urlBox(page).fill("https://h/?q=%E6%9D%B1%E4%BA%AC%E");
  await expect(page.locator(".finding")).toContainText("「東京」");
  await expect(repair(page)).toBeHidden();
});

for (const url of [
  "postgres://app:hun#ter@db/shop",
  "postgres://app:hun/t?e@r@db/shop",
  "https://h/login?user=a&password=hunter",
  "https://h/?password=hunter%E6%9D",
  String.raw`https:\/\/h\/?a=1\u0026password=hunter`,
  "first https://h/?a=1 then mysql://app:hun/ter@db/shop",
]) {
  test(`the password of ${url} is nowhere in the view until it is asked for`, async ({ page }) => {
    await urlBox(page).fill(url);
    await expect(page.locator(".verdict", { hasText: /エラー|警告|参考|書き方/ })).toBeVisible();
    expect((await page.locator(".inspect").innerHTML()) + (await urlBox(page).inputValue())).not.toContain(
      "hun",
    );
    await passwordSwitch(page).check();
    await expect(urlBox(page)).toHaveValue(url);
  });
}

test("a password is repaired behind the mask", async ({ page }) => {
  await urlBox(page).fill("postgres://app:k9#Tz@db/shop");
  await expect(page.locator(".part-row.host .part-data")).toHaveText("db");
  await button(page, "修復後の URL をコピー").click();
  await expect.poll(() => readClipboard(page)).toBe("postgres://app:k9%23Tz@db/shop");
});

test("a password with a # in it is edited as one", async ({ page }) => {
  await urlBox(page).fill("postgres://app:k9#Tz@db/shop");
  await button(page, "ユーザー情報を編集").click();
  await page.keyboard.press("End");
  await page.keyboard.type("!\n");
  await passwordSwitch(page).check();
  await expect(urlBox(page)).toHaveValue("postgres://app:k9%23Tz%21@db/shop");
});

test("charset tables that failed to load are asked for again", async ({ page }) => {
  await page.route("**/legacy-*", (route) => route.abort());
  await urlBox(page).fill("/?q=%93%8C%8B%9E");
  await expect(page.getByRole("alert")).toContainText("読み込めませんでした");
  await page.unroute("**/legacy-*");
  await page.getByRole("alert").getByRole("button").click();
  await expect(page.locator(".param .part-data")).toHaveText("東京");
});
