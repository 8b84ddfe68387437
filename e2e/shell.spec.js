import { converter } from "./support/converter.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("opens in Japanese for a Japanese browser only", async ({ page }) => {
  await openPage(page, { language: "ja-JP" });
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await openPage(page, { language: "fr" });
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("remembers the language and the theme", async ({ page }) => {
  await openPage(page);
  await page.getByRole("button", { name: "ダークテーマにする" }).click();
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(heading(page)).toHaveText("URL encoder and decoder");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 22, 27)");
});

test("before its script arrives, the page has the saved theme, and no guide", async ({ page }) => {
  await openPage(page);
  await page.getByRole("button", { name: "ダークテーマにする" }).click();
  await page.route("**/*.js", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 22, 27)");
  await expect(page.locator("#guides")).toHaveCSS("display", "none");
  // A script that never arrives has failed.
  await expect(heading(page)).toHaveCount(2);
});

for (const language of ["ja", "en"]) {
  test(`the header leaves a phone's screen to the view, in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openPage(page, { language });
    expect((await page.getByRole("banner").boundingBox()).height).toBeLessThanOrEqual(90);
  });
}

for (const [language, names] of Object.entries({
  ja: ["変換", "URL解析・修復", "関数比較", "ガイド"],
  en: ["Convert", "Inspect & repair", "Encoders", "Guide"],
})) {
  test(`the tabs name their jobs and fit, in ${language}`, async ({ page }) => {
    await openPage(page, { language });
    const tabs = page.getByRole("banner").getByRole("navigation").getByRole("link");
    await expect(tabs).toHaveText(names);
    await expect(tabs.nth(2)).toHaveAttribute("href", "#compare");
    for (const width of [360, 840, 1366]) {
      await page.setViewportSize({ width, height: 657 });
      await expectNoSidewaysScroll(page);
      expect((await page.getByRole("banner").boundingBox()).height).toBeLessThanOrEqual(90);
    }
  });
}

for (const language of ["ja", "en"]) {
  test(`the tabs stay apart and on the screen at twice the text size, in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await openPage(page, { language });
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    for (const link of await page.getByRole("banner").getByRole("navigation").getByRole("link").all()) {
      await expect(link).toBeInViewport({ ratio: 0.99 });
      const spare = await link.evaluate((element) => {
        const label = new Range();
        label.selectNodeContents(element);
        return element.clientWidth - label.getBoundingClientRect().width;
      });
      expect(spare).toBeGreaterThan(8);
    }
  });
}

for (const view of ["inspect", "compare"]) {
  test(`#${view} says that it is loading`, async ({ page }) => {
    const held = [];
    await page.route("**/assets/view-*.js", (route) => held.push(route));
    await page.goto(`./#${view}`, { waitUntil: "commit" });
    const loading = page.getByRole("status").filter({ hasText: "読み込み中" });
    await expect(loading).toBeVisible();
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await expect(heading(page)).toBeVisible();
    await expect(loading).toBeHidden();
  });
}

test.describe("what failed to load is tried again", () => {
  const tab = (page, name) => page.getByRole("navigation", { name: "メニュー" }).getByRole("link", { name });
  const failure = (page) => page.getByRole("alert").filter({ hasText: "読み込めませんでした" });
  const block = (page, files) => page.route(`**/assets/${files}`, (route) => route.abort());
  test.beforeEach(({ page }) => openPage(page));

  for (const files of ["*.js", "*.css"]) {
    test(`a view's ${files}, by its button, and the input stays`, async ({ page }) => {
      await converter(page).input.fill("東京");
      await block(page, files);
      await tab(page, "関数比較").click();
      await expect(failure(page)).toBeVisible();
      // axe would fetch a missing stylesheet, which the policy forbids.
      if (files === "*.js") await expectAccessible(page);
      await page.unrouteAll();
      await page.getByRole("button", { name: "再試行" }).click();
      await expect(page.locator(".compare-boxes")).toHaveCSS("display", "grid");
      await tab(page, "変換").click();
      await expect(converter(page).input).toHaveValue("東京");
    });
  }

  test("a view, on the next visit", async ({ page }) => {
    await block(page, "*");
    await tab(page, "URL解析").click();
    await expect(failure(page)).toBeVisible();
    await page.unrouteAll();
    await tab(page, "ガイド").click();
    await tab(page, "URL解析").click();
    await expect(heading(page)).toHaveText("URL解析・修復");
    await expect(page.getByRole("textbox").first()).toBeVisible();
  });

  for (const { when, files, act, text } of [
    {
      when: "at the next input",
      files: "legacy-*",
      act: async (page) => {
        await converter(page).input.press("End");
        await converter(page).input.press("1");
      },
      text: "東京1",
    },
    {
      when: "with all else, by one button",
      files: "*",
      act: (page) => page.getByRole("button", { name: "再試行" }).click(),
      text: "東京",
    },
    {
      when: "with all else, once online",
      files: "*",
      act: (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
      text: "東京",
    },
  ]) {
    test(`the tables, ${when}`, async ({ page }) => {
      await block(page, files);
      await tab(page, "ガイド").click();
      await page.getByRole("button", { name: "同じバイト列を Shift_JIS" }).click();
      await expect(failure(page)).toBeVisible();
      await page.unrouteAll();
      await act(page);
      await expect(converter(page).result).toHaveValue(text);
      await expect(failure(page)).toBeHidden();
    });
  }
});

test("views have addresses, and the back button works", async ({ page }) => {
  await openPage(page);
  const menu = page.getByRole("navigation", { name: "メニュー" });
  const current = menu.locator("[aria-current]");
  for (const [name, address] of [
    ["URL解析", /#inspect$/],
    ["関数比較", /#compare$/],
    ["ガイド", /#guide$/],
  ]) {
    await menu.getByRole("link", { name }).click();
    await expect(page).toHaveURL(address);
    await expect(heading(page)).toHaveCount(1);
  }
  await page.goBack();
  await expect(current).toHaveText("関数比較");
  await page.reload();
  await expect(current).toHaveText("関数比較");
  await page.goBack();
  await page.goBack();
  await expect(heading(page)).toHaveText("URLエンコード・デコード");
});
