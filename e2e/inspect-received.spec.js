// The region サーバーに届く内容, against a real server.
import { createServer } from "node:http";
import { once } from "node:events";
import { button, received, urlBox, verdict } from "./support/inspect.js";
import { expect, expectAccessible, expectNoSidewaysScroll, openPage, test } from "./support/page.js";

let server;
let origin;

test.beforeAll(async () => {
  server = createServer(({ url }, response) => {
    const { pathname, searchParams } = new URL(`http://server${url}`);
    response.setHeader("Content-Type", "text/plain; charset=utf-8");
    response.end(JSON.stringify({ path: decodeURI(pathname), params: [...searchParams] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${server.address().port}`;
});

test.afterAll(() => server.close().closeAllConnections());

const shownRequest = (page) =>
  received(page).evaluate((region) => {
    const text = (row, selector) => row.querySelector(selector)?.textContent ?? "";
    const rows = region.querySelectorAll(".part-tree > .level > ul > li > .param");
    return {
      path: text(region, ".path .part-data"),
      params: [...rows].map((row) => [text(row, ".part-name"), text(row, ".part-data")]),
    };
  });

/** Opens the box's URL in another tab, and gives the parameters that the server read. */
async function expectRegionMatchesServer(page) {
  const tab = await page.context().newPage();
  const request = await (await tab.goto(await urlBox(page).inputValue())).json();
  await tab.close();
  await expect.poll(() => shownRequest(page)).toEqual(request);
  return request.params;
}

async function tabTo(page, control) {
  await urlBox(page).focus();
  for (let stops = 0; stops < 20; stops++) {
    await page.keyboard.press("Tab");
    if (await control.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error("The Tab key does not reach it");
}

const VALID_BUT_NOT_MEANT = [
  ["?q=C#tutorial", "q: 値を区切っている # を文字として送る", "?q=C%23tutorial", "q", "C#tutorial"],
  ["?q=Tom&Jerry", "q: 値を区切っている & を文字として送る", "?q=Tom%26Jerry", "q", "Tom&Jerry"],
  ["?q=Disney+", "q: 空白になった + を文字として送る", "?q=Disney%2B", "q", "Disney+"],
  [
    "?scope=profile%2Bemail",
    "scope: 文字の + を空白にする",
    "?scope=profile+email",
    "scope",
    "profile email",
  ],
  ["?plain=1%23L24", "plain: 文字の # をフラグメントの始まりにする", "?plain=1#L24", "plain", "1"],
];

const COMMAND = "curl https://a.example/join -d 'email=a+b@example.com&note=50%'";

for (const width of [1280, 360]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });
    test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

    for (const [query, action, meantQuery, ...meant] of VALID_BUT_NOT_MEANT) {
      test(`${query} shows what arrives, and one press makes it ${meantQuery}`, async ({ page }) => {
        await urlBox(page).fill(`${origin}/s${query}`);
        await expect(page.locator(".url-box + *")).toHaveAccessibleName("サーバーに届く内容");
        expect(await expectRegionMatchesServer(page)).not.toEqual([meant]);
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);

        await button(page, action).click();
        await expect(urlBox(page)).toHaveValue(`${origin}/s${meantQuery}`);
        expect(await expectRegionMatchesServer(page)).toEqual([meant]);
        await button(page, "元に戻す").click();

        await tabTo(page, button(page, action));
        await page.keyboard.press("Enter");
        await expect(urlBox(page)).toHaveValue(`${origin}/s${meantQuery}`);
        await expect(page.locator(".delimiter")).toBeFocused();
        await page.keyboard.press("Space");
        await expect(urlBox(page)).toHaveValue(`${origin}/s${query}`);
      });
    }

    test("the verdict covers a command's body, whose + is switched in place", async ({ page }) => {
      await urlBox(page).fill(COMMAND);
      await expect(verdict(page)).toContainText("エラー");
      await expect(verdict(page)).toBeInViewport();
      await expect(page.getByText("問題は見つかりませんでした")).toHaveCount(0);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      await button(page, "email: 空白になった + を文字として送る").press("Enter");
      await expect(urlBox(page)).toHaveValue(COMMAND.replace("+", "%2B"));

      await button(page, "理由を見る").press("Enter");
      await expect(page.locator(".finding.error")).toBeFocused();
      await expect(page.locator(".finding.error")).toBeInViewport();
      await page.getByRole("group", { name: "修復後のパラメータ" }).getByText("すべて修復").press("Enter");
      await expect(urlBox(page)).toHaveValue(COMMAND.replace("%", "%25").replace("+", "%2B"));
    });

    test("the reason comes before the repaired URL, which is the first to copy", async ({ page }) => {
      await urlBox(page).fill("https://a.example/a%2520b?m=0&amp;n=1");
      await expect(page.locator(".finding, .repair").last()).toHaveClass(/repair/);
      await expect(page.locator(".inspect .copy button:visible", { hasText: "コピー" })).toHaveText([
        "修復後の URL をコピー",
      ]);
    });

    test("Undo brings back the URL that a Guide example replaced", async ({ page }) => {
      await urlBox(page).fill("https://mine.example/");
      await page.evaluate(() => (location.hash = "guide"));
      await page.locator("[data-urls]:visible").last().press("Enter");
      await expect(urlBox(page)).toHaveValue("?q=a+b");
      await expectAccessible(page);
      await button(page, "元に戻す").press("Enter");
      await expect(urlBox(page)).toHaveValue("https://mine.example/");
      await expect(page.getByRole("textbox")).toHaveCount(1);
    });

    test("a sound URL goes from Convert to Inspect, and Undo brings back the last one", async ({ page }) => {
      await urlBox(page).fill("https://mine.example/");
      await page.evaluate(() => (location.hash = "convert"));
      await page.locator("#input").fill("and/or");
      await expect(page.locator(".remarks")).toBeAttached();
      await expect(button(page, "URL解析で調べる")).toHaveCount(0);
      for (const url of ["https://a.example/東京", "https://a.example/?q=%E7%8C%AB"]) {
        await page.locator("#input").fill(url);
        await expect(button(page, "URL解析で調べる")).toBeVisible();
      }
      await expectAccessible(page);
      await button(page, "URL解析で調べる").press("Enter");
      await expect(urlBox(page)).toHaveValue("https://a.example/?q=%E7%8C%AB");
      await page.keyboard.press("Control+z");
      await expect(urlBox(page)).toHaveValue("https://mine.example/");
    });
  });
}

test("the path and odd parameters are shown as the server reads them", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  for (const rest of [
    "",
    "/a/../b/./",
    "//a//b",
    "/a\\b/%2e%2E/c",
    "/猫+%E7%8A%AC/a%2Fb?a+b=c=d&&=1&e&e=%26#f=1",
  ]) {
    await urlBox(page).fill(origin + rest);
    await expectRegionMatchesServer(page);
  }
  await expect(received(page).locator(".badge", { hasText: /=|サーバー/ })).toHaveText([
    "= がないため名前だけ",
    "サーバーには送られません",
  ]);
});

test("curl's data is shown where it is sent, and what is not shown is named", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  const command = "curl -G https://a.example/s --data-urlencode 'q=C++ & #1' -d page=2";
  await urlBox(page).fill(command);
  const params = Object.entries({ q: "C++ & #1", page: "2" });
  await expect.poll(() => shownRequest(page)).toEqual({ path: "/s", params });
  await expect(page.locator(".delimiter, .finding")).toHaveCount(0);
  await urlBox(page).fill("curl https://a.example/s -F a=1");
  await expect(verdict(page)).toHaveText(/^-F のデータも送信されますが/);
});

test("two URLs each have their own parts and verdict, before their differences", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  await urlBox(page).fill("https://a.example/%C3%A9\nhttps://a.example/e%CC%81?n=5%");
  await expect(page.locator(".url-box + *")).toHaveAccessibleName("サーバーに届く内容");
  await expect(page.locator(".received-side")).toHaveText([/^1つ目.*問題は見つかりません/, /^2つ目.*エラー/]);
  await expectAccessible(page);
  await received(page).getByRole("button", { name: /見る$/ }).click();
  await expect(page.locator(".finding:focus")).toContainText("n=5%");
});

test("a copy that is not repaired says so, and comes after the repaired one", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  await urlBox(page).fill("https://a.example/a%2520b?token=S3cret");
  await expect(page.locator(".inspect .copy button:visible", { hasText: "コピー" })).toHaveText([
    "修復後の URL をコピー",
    "機密情報を伏せてコピー",
    "修復せずに URL をコピー",
  ]);
});

test("an escaped # in a path is offered with no need to open the path", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  await urlBox(page).fill(`${origin}/a.js%23L24`);
  await button(page, "a.js#L24: 文字の # をフラグメントの始まりにする").click();
  await expect(urlBox(page)).toHaveValue(`${origin}/a.js#L24`);
});

test("what goes to no server is not said to", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  await urlBox(page).fill("mailto:a@example.com?subject=a+b");
  await expect(page.getByRole("region", { name: "構成" })).toContainText("a+b");
  await expect(received(page)).toHaveCount(0);
  await expect(page.locator(".delimiter")).toHaveCount(0);
});

test("a masked value does not give its delimiters away", async ({ page }) => {
  await openPage(page, { view: "inspect" });
  await urlBox(page).fill("https://a.example/?password=a%26b+c");
  await expect(received(page)).toContainText("•");
  await expect(page.locator(".delimiter")).toHaveCount(0);
});
