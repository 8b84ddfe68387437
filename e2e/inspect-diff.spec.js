import { box, button, passwordSwitch, urlBox } from "./support/inspect.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const secondBox = (page) => box(page, "2つ目の URL");
const diff = (page) => page.getByRole("region", { name: "違い" });
const verdict = (page) => diff(page).getByRole("status");

const REGISTERED = "https://app.example/cb";
const AUTHORIZE = "https://id.example/auth?client_id=a&redirect_uri=http%3A%2F%2Fapp.example%2Fcb%2F";

test.describe("comparing two URLs", () => {
  test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

  test("the verdict leads, and each difference is named and marked in both", async ({ page }) => {
    await urlBox(page).fill("/cb?t=%E6%9D%B1");
    await button(page, "別の URL と比べる").click();
    await page.keyboard.insertText("/cb/?t=%e6%9d%b1");
    await expect(verdict(page)).toHaveText("比べた URL は異なります。");
    await expect(diff(page).getByRole("heading", { level: 3 })).toHaveText([/末尾のスラッシュ/, /16進数/]);
    await expect(diff(page).locator("mark")).toHaveText(["", "/", "%E6%9D%B1", "%e6%9d%b1"]);

    await secondBox(page).fill("/cb?t=%e6%9d%b1");
    await expect(verdict(page)).toContainText("署名");
    await secondBox(page).fill("/cb?t=%E6%9D%B1");
    await expect(verdict(page)).toContainText("完全に一致");
  });

  test("two pasted URLs go into a box each, and the redirect_uri is what is compared", async ({ page }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), `${REGISTERED}\r\n${AUTHORIZE}\r\n`);
    await urlBox(page).press("Control+v");
    await expect(urlBox(page)).toHaveValue(REGISTERED);
    await expect(secondBox(page)).toHaveValue(AUTHORIZE);
    await expect(verdict(page)).toContainText("パラメータ redirect_uri に入っている URL");
    await expect(verdict(page).locator("code")).toHaveText("http://app.example/cb/");
    await expect(diff(page).locator("mark")).toHaveText(["https", "http", "", "/"]);

    await page.keyboard.press("Control+z");
    await expect(urlBox(page)).toHaveValue(`${REGISTERED}\n${AUTHORIZE}\n`);
    await expect(secondBox(page)).toBeHidden();
  });

  test("the two links of an error message are compared, swapped, and closed with an Undo", async ({
    page,
  }) => {
    await urlBox(page).fill(`The URI ${REGISTERED}/ does not match ${REGISTERED}.`);
    await button(page, "この2つを比べる").click();
    await expect(secondBox(page)).toHaveValue(REGISTERED);
    await button(page, "入れ替え").click();
    await expect(diff(page).locator("mark")).toHaveText(["", "/"]);
    await button(page, "閉じる").click();
    await expect(diff(page)).toBeHidden();
    await button(page, "元に戻す").click();
    await expect(secondBox(page)).toHaveValue(`${REGISTERED}/`);
  });

  test("passwords are compared, and stay masked", async ({ page }) => {
    await urlBox(page).fill("postgres://app:hunter1@db/shop\npostgres://app:hunter2@db/shop");
    await expect(diff(page).locator("mark")).toHaveText(["app:•••••••", "app:•••••••"]);
    await urlBox(page).fill("https://db.example/shop");
    await secondBox(page).fill("https://app:k?hunter=1@db.example/shop");
    await expect(secondBox(page)).toHaveValue("https://app:••••••••••@db.example/shop");
    expect(await page.locator(".inspect").innerHTML()).not.toContain("hunter");
    await passwordSwitch(page).check();
    await expect(diff(page)).toContainText("hunter");
  });

  test("markup in a name or a value is text", async ({ page }) => {
    const tag = "<img/src=probe>";
    await urlBox(page).fill(`https://h/?${encodeURIComponent(tag)}=1`);
    await button(page, "別の URL と比べる").click();
    await secondBox(page).fill(`https://h/?${encodeURIComponent(tag)}=${tag}`);
    await expect(diff(page).locator("li small")).toContainText(tag);
    await expect(diff(page).locator("mark").last()).toHaveText(tag);
    await expect(page.locator("img")).toHaveCount(0);
  });

  test("a second URL of more than 2 MiB is refused", async ({ page }) => {
    await urlBox(page).fill(`${REGISTERED} ${REGISTERED}`);
    await secondBox(page).evaluate((element) => {
      element.value = "a".repeat(2 * 1024 * 1024 + 1);
      element.dispatchEvent(new Event("input"));
    });
    await expect(page.locator(".inspect [role=alert]")).toContainText("2 MiB");
  });
});

for (const [language, theme, width] of [
  ["ja", "dark", 360],
  ["en", "light", 1280],
]) {
  test(`a diff, a repair and a list of links are accessible in ${language}, ${theme}, at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await openPage(page, { view: "inspect", language, theme });
    await urlBox(page).fill("https://h/a%2520?b=1&amp;c=%7e\nhttp://h/a%2520?b=1&amp;c=~");
    await expect(page.locator(".diff-verdict, .repair")).toHaveCount(3);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await urlBox(page).fill(`see ${REGISTERED} and ${AUTHORIZE}`);
    await expect(page.locator(".item-list")).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
