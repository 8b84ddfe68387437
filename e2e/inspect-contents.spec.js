import { button, passwordSwitch, urlBox } from "./support/inspect.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openPage,
  readClipboard,
  test,
} from "./support/page.js";

const TAG = "<img src=probe>";
const reading = (page, kind) => page.getByRole("group", { name: `${kind}として解釈` });
const base64 = (text) => Buffer.from(text).toString("base64url");
const safeLink = (url) =>
  `https://jpn01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05`;

test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

test("JSON is shown indented, and copied so", async ({ page }) => {
  const value = { q: "東京", tags: ["a"] };
  await urlBox(page).fill(`/?f=${encodeURIComponent(JSON.stringify(value))}`);
  const indented = JSON.stringify(value, undefined, 2);
  expect(await reading(page, "JSON ").locator("p").innerText()).toBe(indented);
  await button(page, "解釈した内容をコピー").click();
  await expect.poll(() => readClipboard(page)).toBe(indented);
});

for (const [kind, url] of [
  ["JSON ", `/?f=${encodeURIComponent(JSON.stringify([TAG]))}`],
  ["Base64 ", `/?state=${base64(TAG)}`],
  ["JWT ", `/#id_token=${base64('{"alg":"none"}')}.${base64(JSON.stringify({ sub: TAG }))}.`],
  ["data: URL ", `data:text/html;charset=shift_jis,%93%8C${encodeURIComponent(TAG)}`],
  ["テキストフラグメント", `https://h/#:~:text=a-,${encodeURIComponent(TAG)},b,-c`],
]) {
  test(`markup that is read as ${kind.trim()} is text`, async ({ page }) => {
    await urlBox(page).fill(url);
    await expect(reading(page, kind)).toContainText(TAG);
    await expect(page.locator("img")).toHaveCount(0);
  });
}

test("a masked value is not opened, and a password in an opened one is masked", async ({ page }) => {
  await urlBox(page).fill(`/?password=${base64("hunter2 hunter2")}`);
  await expect(passwordSwitch(page)).toBeVisible();
  await expect(reading(page, "Base64 ")).toBeHidden();

  await urlBox(page).fill(`/?db=${base64("postgres://app:hunter2@db/shop")}`);
  await expect(reading(page, "Base64 ")).toContainText("app:•••••••@db");
  await passwordSwitch(page).check();
  await expect(reading(page, "Base64 ")).toContainText("app:hunter2@db");
});

test("a wrapped link's destination is shown, copied and inspected, and never requested", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const destination = "https://probe.example/a?b=1&c=2";
  await urlBox(page).fill(safeLink(destination));
  const region = page.getByRole("group", { name: "実際のリンク先" });
  await expect(region.locator("code")).toHaveText(destination);
  await button(page, "実際のリンク先をコピー").click();
  await expect.poll(() => readClipboard(page)).toBe(destination);
  await button(page, "実際のリンク先を解析").click();
  await expect(urlBox(page)).toHaveValue(destination);
  await expect(region).toBeHidden();
  expect(requests.filter((address) => address.includes("probe"))).toEqual([]);
});

test("readings and a destination are accessible on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await urlBox(page).fill(safeLink(`https://h/?state=${base64('{"a":[1]}')}#:~:text=a-,b`));
  await expect(page.locator(".part-reading, .destination")).toHaveCount(3);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
