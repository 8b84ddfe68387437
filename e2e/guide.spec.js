import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const scrollTop = (page) => page.evaluate(() => Math.round(scrollY));
const title = (page) => page.getByRole("heading", { level: 1 });

/** Two frames, in which the browser does any scrolling of its own. */
const settle = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

test("every example gives the same in the converter", async ({ page }) => {
  await openPage(page, { view: "guide" });
  const examples = await page.locator('.guide[lang="ja"] li:has([data-example])').all();
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples) {
    const input = await example.locator("kbd").textContent();
    const [output] = await example.locator("samp").allTextContents();
    await example.getByRole("button").press("Enter");
    await expect(page.getByRole("textbox", { name: "入力" })).toHaveValue(input);
    if (output) await expect(page.getByRole("textbox", { name: "結果" })).toHaveValue(output);
    else await expect(page.getByRole("alert")).toBeVisible();
    await page.goBack();
  }
});

test("follows the page's language, and its sections have addresses", async ({ page }) => {
  await openPage(page, { view: "guide" });
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Guide to URL encoding");
  await page.getByRole("link", { name: "Double encoding" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Double encoding" })).toBeInViewport();
});

for (const api of ["with", "without"]) {
  test(`Back from an example always returns to the reader's place, ${api} the Navigation API`, async ({
    page,
  }) => {
    if (api === "without") await page.addInitScript(() => (globalThis.navigation = undefined));
    await openPage(page, { view: "guide" });
    const buttons = await page.locator('.guide[lang="ja"] [data-example]').all();
    for (let round = 0; round < 32; round++) {
      if (round >= 16) await page.getByRole("link", { name: "空白は %20 か + か" }).click();
      const button = buttons[(round * 7) % buttons.length];
      await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const place = await scrollTop(page);
      await button.click();
      await expect(page.getByRole("textbox", { name: "入力" })).toBeInViewport();
      await page.goBack();
      await expect(button).toBeFocused();
      await settle(page);
      expect(await scrollTop(page), `round ${round}`).toBe(place);
    }
  });
}

/** Follows a contents link, then reads on to an example far below its heading. */
async function readOn(page) {
  await openPage(page, { view: "guide" });
  await page.getByRole("link", { name: "予約文字" }).click();
  const button = page.getByRole("button", { name: "試す" }).last();
  await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await settle(page);
  return { button, place: await scrollTop(page) };
}

const expectSaved = (page, top) => expect.poll(() => page.evaluate(() => history.state)).toEqual({ top });

async function expectAt(page, place) {
  await expect(title(page)).toBeVisible();
  // Chromium scrolls to a fragment some frames after Back.
  await page.waitForTimeout(300);
  expect(await scrollTop(page)).toBe(place);
}

test("the first Back after a contents link returns to the example, not the heading", async ({ page }) => {
  const { button, place } = await readOn(page);
  await button.click();
  await expect(page.getByRole("textbox", { name: "入力" })).toBeInViewport();
  await page.goBack();
  await expectAt(page, place);
});

test("a reload keeps the reader's place, and so does Back after one", async ({ page }) => {
  const { button, place } = await readOn(page);
  await expectSaved(page, place);
  await page.reload();
  await expectAt(page, place);
  await button.click();
  await page.reload();
  await page.goBack();
  await expectAt(page, place);
});

test("a reload keeps the place in a view that is loaded on demand", async ({ page }) => {
  await openPage(page, { view: "compare-functions" });
  await page.evaluate(() => scrollTo(0, 1200));
  await expectSaved(page, 1200);
  await page.reload();
  await expectAt(page, 1200);
});

test("a link to another view lands at its top, loaded or not, and Back returns", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await openPage(page, { view: "guide" });
  for (const name of ["関数比較", "URL解析", "関数比較", "URL解析"]) {
    const link = page.locator(".guide-text").getByRole("link", { name });
    await link.click();
    await expect(title(page)).toContainText(name);
    await settle(page);
    expect(await scrollTop(page)).toBe(0);
    await page.goBack();
    await expect(link).toBeInViewport();
  }
});

for (const [language, view, name] of [
  ["ja", "guide-en-double", "二重エンコード"],
  ["en", "guide-ja-double", "Double encoding"],
  ["en", "guide-double", "Double encoding"],
]) {
  test(`#${view} leads to its section in ${language}`, async ({ page }) => {
    await openPage(page, { view, language });
    await expect(page.getByRole("heading", { name })).toBeInViewport();
    await page.goto("./#convert");
    await page.goto(`./#${view}`);
    await expect(page.getByRole("heading", { name })).toBeInViewport();
  });
}

test("its first screen says that the Inspect view repairs links", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPage(page, { view: "guide" });
  const job = page.getByRole("listitem").filter({ hasText: "壊れたリンク" });
  await expect(job).toBeInViewport();
  await expect(page.getByText("JavaScript が必要です")).toBeHidden();
});

for (const name of ["修復", "差分"]) {
  test(`the example of ${name} opens in the Inspect view with its URLs`, async ({ page }) => {
    await openPage(page, { view: "guide" });
    const button = page.getByRole("button", { name: `試す: ${name}` });
    const urls = await page.getByRole("listitem").filter({ has: button }).locator("kbd").allTextContents();
    await button.click();
    await expect(title(page)).toHaveText("URL解析・修復");
    const boxes = page.getByRole("textbox");
    await expect(boxes).toHaveCount(urls.length);
    for (const [index, url] of urls.entries()) await expect(boxes.nth(index)).toHaveValue(url);
    await page.goBack();
    await expect(button).toBeFocused();
  });
}

for (const [width, language, theme] of [
  [360, "ja", "light"],
  [360, "en", "dark"],
  [1280, "en", "light"],
  [1280, "ja", "dark"],
]) {
  test(`is accessible and fits at ${width} px, ${language}, ${theme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await openPage(page, { view: "guide", language, theme });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("shows, with a line on what needs scripts, when they fail to load", async ({ page }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("./");
  await expect(title(page)).toHaveCount(2);
  await expect(page.getByText("JavaScript が必要です")).toBeVisible();
  await expectAccessible(page);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("reads in both languages, examples included, with no dead buttons", async ({ page }) => {
    await page.goto("./");
    for (const language of ["ja", "en"]) {
      const guide = page.locator(`.guide[lang="${language}"]`);
      await expect(guide.getByRole("heading", { level: 2 })).toHaveCount(8);
      await expect(guide.locator(".notice")).toContainText("JavaScript");
      await expect(guide.locator(".notice")).toBeVisible();
      await expect(guide.getByText("%E6%9D%B1%E4%BA%AC")).toBeVisible();
    }
    await expect(page.getByRole("button")).toHaveCount(0);
    await page.getByRole("link", { name: "English" }).click();
    await expect(page.getByRole("heading", { name: "Guide to URL encoding" })).toBeInViewport();
  });
});
