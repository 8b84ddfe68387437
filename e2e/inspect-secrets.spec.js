import { button, passwordSwitch, urlBox } from "./support/inspect.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openPage,
  readClipboard,
  test,
} from "./support/page.js";

const COPY = "機密情報を伏せてコピー";

/** Each text has a slot for its secret. */
const PASSWORDS = {
  "curl -u": (secret) => `curl -u admin:${secret} 'https://a.example/a%2520b?q=1'`,
  "curl -u with no URL": (secret) => `curl -u admin:${secret}`,
  "a setting": (secret) => `DB_PASSWORD=${secret}`,
  "a setting above a URL": (secret) => `DB_PASSWORD=${secret}\nAPP_URL=https://a.example/?to=me@b.example`,
  "two connection URLs": (secret) =>
    `DATABASE_URL=postgres://app:${secret}@db:5432/shop\nREDIS_URL=rediss://default:${secret}@cache:6379`,
  "a connection URL below one with a port": (secret) =>
    `REDIS_URL=redis://cache:6379\nDATABASE_URL=postgres://app:${secret}@db/shop`,
};
const TOKENS = {
  "a URL": (secret) => `https://a.example/?next=%2Fcb%3Ftoken%3D${secret}&q=%E7%8C%AB`,
  "a log": (secret) => `GET /a?api_key=${secret} 200\nAuthorization: Bearer ${secret}\n`,
  "a HAR file": (secret) =>
    JSON.stringify({ url: "https://a.example/", cookies: [{ name: "id", value: secret }] }, undefined, 2),
};

async function expectCopy(page, name, text) {
  await button(page, name).click();
  await expect.poll(() => readClipboard(page)).toBe(text);
}

test.describe("in Japanese", () => {
  test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

  test("each text is copied whole without its secrets, and stays as pasted", async ({ page }) => {
    for (const write of Object.values({ ...PASSWORDS, ...TOKENS })) {
      await urlBox(page).fill("");
      await urlBox(page).fill(write("S3cret"));
      await expectCopy(page, COPY, write("REDACTED"));
      await urlBox(page).press("Control+a");
      await urlBox(page).press("Control+c");
      expect(await readClipboard(page)).toBe(write("S3cret"));
    }
  });

  test("the button is there only while it would hide something", async ({ page }) => {
    for (const text of ["", "https://a.example/?q=1", "https://a.example/?token=REDACTED"]) {
      await urlBox(page).fill("https://a.example/?token=S3cret");
      await expect(button(page, COPY)).toBeVisible();
      await urlBox(page).fill(text);
      await expect(button(page, COPY)).toBeHidden();
    }
  });

  for (const [name, write] of Object.entries(PASSWORDS)) {
    test(`${name}: only the password is masked, and it can be edited`, async ({ page }) => {
      await urlBox(page).fill(write("S3cret"));
      await expect(urlBox(page)).toHaveValue(write("••••••"));
      expect(await page.locator(".inspect").innerHTML()).not.toMatch(/S3c|3cret/);

      const middle = write("S3cret").indexOf("cret");
      await urlBox(page).evaluate((box, index) => box.setSelectionRange(index, index), middle);
      await page.keyboard.press("Backspace");
      await page.keyboard.type("ee");
      await expect(urlBox(page)).toHaveValue(write("••••••").replace("•", "••"));
      await passwordSwitch(page).check();
      await expect(urlBox(page)).toHaveValue(write("S3cret").replace("S3", "See"));
    });

    test(`${name}: typing it key by key loses nothing`, async ({ page }) => {
      await urlBox(page).pressSequentially(write("S3cret"));
      await expect(urlBox(page)).toHaveValue(write("••••••"));
      await passwordSwitch(page).check();
      await expect(urlBox(page)).toHaveValue(write("S3cret"));
    });
  }
});

test("the button is in sight on a phone, in English, and hides a password that is shown", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPage(page, { view: "inspect", language: "en" });
  const write = PASSWORDS["two connection URLs"];
  await urlBox(page).fill(write("S3cret"));
  await page.getByRole("checkbox", { name: "Show password" }).check();
  await expectAccessible(page);
  await expectCopy(page, "Copy without secrets", write("REDACTED"));
  await expectNoSidewaysScroll(page);
});
