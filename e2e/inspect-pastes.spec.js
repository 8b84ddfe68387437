// Pastes that carry a mail's, Windows' or a shell's marks, and comparisons that depend on the server.
import { box, urlBox } from "./support/inspect.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const FULL_LINE = "https://accounts.example.com/users/password/reset/confirm/by-email/step-two";
const authorize = (uri) => `https://id.example/auth?client_id=a&redirect_uri=${encodeURIComponent(uri)}`;

const REPAIRS = [
  ["a mail's link on two lines", `${FULL_LINE}=\r\n?token=3Dab12`, `${FULL_LINE}?token=ab12`],
  [
    "a Windows path",
    String.raw`C:\Users\Taro\Annual%20Report.pdf`,
    "file:///C:/Users/Taro/Annual%2520Report.pdf",
  ],
  ["a share with Japanese names", String.raw`\\営業\共有\a.pdf`, encodeURI("file://営業/共有/a.pdf")],
  ["a path with ¥", "C:¥資料¥a.pdf", encodeURI("file:///C:/資料/a.pdf")],
  ["a shell's single quotes", String.raw`'https://a.example/?q=it'\''s'`, "https://a.example/?q=it's"],
  ["a shell's double quotes", String.raw`"https://a.example/?\$top=5"`, "https://a.example/?$top=5"],
];

const COMPARISONS = [
  ["a raw |", "https://a.example/a%7cb", "https://a.example/a|b", "厳格なサーバー"],
  [
    "a registered redirect_uri",
    "https://app.example/%7Ea",
    authorize("https://app.example/~a"),
    "完全一致で照合",
  ],
  [
    "two redirect_uris",
    authorize("https://app.example:443/cb"),
    authorize("https://app.example/cb"),
    "完全一致で照合",
  ],
];

const repairAll = (page) => page.getByRole("button", { name: "すべて修復" });

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await urlBox(page).press("Control+v");
}

async function pressByKeyboard(page, target) {
  await expect(target).toBeVisible();
  const isFocused = () => target.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < 60 && !(await isFocused()); tabs++) await page.keyboard.press("Tab");
  await expect(target).toBeFocused();
  await page.keyboard.press("Enter");
}

async function expectUsable(page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

for (const width of [1280, 360]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });
    test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

    for (const [name, pasted, repaired] of REPAIRS) {
      test(`${name} is restored in one step, by pointer and by keyboard`, async ({ page }) => {
        await paste(page, pasted);
        await expect(repairAll(page)).toBeVisible();
        await expect(box(page, "2つ目の URL")).toBeHidden();
        await expectUsable(page);
        await pressByKeyboard(page, repairAll(page));
        await expect(urlBox(page)).toHaveValue(repaired);
        await expect(repairAll(page)).toBeHidden();

        await urlBox(page).fill(pasted);
        await repairAll(page).click();
        await expect(urlBox(page)).toHaveValue(repaired);
      });
    }

    test("a link cut off at its = asks for the next line, and is restored with it", async ({ page }) => {
      await paste(page, "https://a.example/reset?u=3D5&token=3Dab12=");
      await expect(page.getByText("次の行も一緒にコピーしてください").first()).toBeVisible();
      await expect(repairAll(page)).toBeHidden();
      await expectUsable(page);
      await paste(page, "\ncd34");
      await pressByKeyboard(page, repairAll(page));
      await expect(urlBox(page)).toHaveValue("https://a.example/reset?u=5&token=ab12cd34");
    });

    for (const [name, left, right, caveat] of COMPARISONS) {
      test(`comparing ${name} says why a server may refuse it`, async ({ page }) => {
        await paste(page, `${left}\n${right}`);
        const differences = page.getByRole("region", { name: "違い" });
        await expect(differences).toContainText(caveat);
        await expect(differences).not.toContainText("サーバーにとっては同じ");
        await expectUsable(page);
      });
    }
  });
}
