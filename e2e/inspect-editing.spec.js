import { box, button, passwordSwitch, urlBox, valueBox } from "./support/inspect.js";
import { expect, openPage, readClipboard, test } from "./support/page.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function expectRealUrl(page, url) {
  await passwordSwitch(page).check();
  await expect(urlBox(page)).toHaveValue(url);
}

async function edit(page, name, value) {
  await button(page, name).click();
  await valueBox(page).fill(value);
  await press(page, "Enter");
}

test.beforeEach(({ page }) => openPage(page, { view: "inspect" }));

test.describe("behind the mask", () => {
  const url = "postgres://app:hunter2@db/shop";
  const masked = "postgres://app:•••••••@db/shop";
  test.beforeEach(({ page }) => urlBox(page).fill(url));

  test("Ctrl+C copies the real text of the selection", async ({ page }) => {
    await press(page, "Control+a", "Control+c");
    expect(await readClipboard(page)).toBe(url);
    await urlBox(page).evaluate((element) => element.setSelectionRange(11, 18));
    await press(page, "Control+c");
    expect(await readClipboard(page)).toBe("app:hun");
  });

  for (const [key, name] of [
    ["Control+v", "pasting it back"],
    ["Control+z", "undoing the cut"],
  ]) {
    test(`the password survives Ctrl+X and ${name}`, async ({ page }) => {
      await press(page, "Control+a", "Control+x");
      await expect(urlBox(page)).toHaveValue("");
      await press(page, key);
      await expect(urlBox(page)).toHaveValue(masked);
      await expectRealUrl(page, url);
    });
  }

  test("a password is typed as it is, and encoded", async ({ page }) => {
    await button(page, "ユーザー情報を編集").click();
    await expect(box(page, "ユーザー名")).toHaveValue("app");
    await expect(box(page, "パスワード")).toBeFocused();
    await press(page, "Control+a");
    await page.keyboard.type("k9#/?@%41");
    await expect(box(page, "パスワード")).toHaveValue("•••••••••");
    await press(page, "Enter");
    await expectRealUrl(page, "postgres://app:k9%23%2F%3F%40%2541@db/shop");
  });

  test("a row's button copies its real, decoded value", async ({ page }) => {
    await urlBox(page).fill(`${url}?q=%E7%8C%AB+x`);
    await button(page, "パスを編集").click();
    for (const [name, text] of [
      ["ユーザー情報をコピー", "app:hunter2"],
      ["ホストをコピー", "db"],
      ["shop をコピー", "shop"],
      ["q をコピー", "猫 x"],
    ]) {
      await button(page, name).click();
      await expect.poll(() => readClipboard(page)).toBe(text);
    }
  });
});

test("the path and the fragment are edited and removed", async ({ page }) => {
  await urlBox(page).fill("https://h/%7e/old#top");
  await button(page, "パスを編集").click();
  await edit(page, "old を編集", "猫 1?");
  await edit(page, "フラグメントを編集", "/a b");
  await expect(urlBox(page)).toHaveValue("https://h/%7e/%E7%8C%AB%201%3F#/a%20b");
  await button(page, "フラグメントを削除").click();
  await expect(urlBox(page)).toHaveValue("https://h/%7e/%E7%8C%AB%201%3F");
});

test("a double click removes one parameter, and undoes two steps", async ({ page }) => {
  await urlBox(page).fill("?a=1&b=2&c=3&d=4");
  await button(page, "a を削除").dblclick({ delay: 50 });
  await expect(urlBox(page)).toHaveValue("?b=2&c=3&d=4");
  await button(page, "b を削除").click();
  await button(page, "元に戻す").dblclick({ delay: 50 });
  await expect(urlBox(page)).toHaveValue("?a=1&b=2&c=3&d=4");
});

test("a double click fixes one finding", async ({ page }) => {
  await urlBox(page).fill("/?a=50%&b=%u6F22&c=x|y");
  await button(page, "修正する").first().dblclick({ delay: 50 });
  await expect(urlBox(page)).toHaveValue("/?a=50%25&b=%u6F22&c=x|y");
});

test.describe("text typed in an editor", () => {
  test.beforeEach(async ({ page }) => {
    await urlBox(page).fill("https://u:pw@h/?a=1&t=x&t=y&t=z");
    await button(page, "t を編集").nth(1).click();
    await valueBox(page).fill("typed");
  });

  const interruptions = {
    "applying another editor": async (page) => {
      await button(page, "a を編集").click();
      await page.keyboard.type("2");
      await press(page, "Enter");
    },
    "switching the mask": (page) => passwordSwitch(page).check(),
    "a visit to another view": async (page) => {
      await page.getByRole("link", { name: "関数比較", exact: true }).click();
      await expect(urlBox(page)).toBeHidden();
      await page.getByRole("link", { name: "URL解析・修復", exact: true }).click();
    },
    "the removal of a namesake before it": (page) => button(page, "t を削除").first().click(),
    "typing in the URL": (page) => urlBox(page).pressSequentially("&u=1"),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    test(`outlasts ${name}, and goes to its own parameter`, async ({ page }) => {
      await interrupt(page);
      await expect(valueBox(page)).toHaveValue("typed");
      await button(page, "適用").click();
      await expect(urlBox(page)).toHaveValue(/&t=typed&t=z/);
    });
  }

  test("goes with its parameter", async ({ page }) => {
    await button(page, "t を削除").nth(1).click();
    await expect(valueBox(page)).toBeHidden();
  });
});

test("a cut-off value is not encoded twice", async ({ page }) => {
  await urlBox(page).fill("/?q=%E6%9D%B1%E4%BA");
  await button(page, "q を編集").click();
  await expect(valueBox(page)).toHaveValue("東%E4%BA");
  await press(page, "Home", "a", "Enter");
  await expect(urlBox(page)).toHaveValue("/?q=a%E6%9D%B1%E4%BA");
});

test("a parameter added to a Shift_JIS query is in Shift_JIS", async ({ page }) => {
  await urlBox(page).fill("/?q=%93%8C%8B%9E");
  await expect(page.getByText("Shift_JIS（推定）")).toBeVisible();
  await button(page, "パラメータを追加").click();
  await expect(valueBox(page)).toHaveAccessibleDescription(/Shift_JIS/);
  await page.keyboard.type("k");
  await valueBox(page).fill("日本");
  await press(page, "Enter");
  await expect(urlBox(page)).toHaveValue("/?q=%93%8C%8B%9E&k=%93%FA%96%7B");
});

test("a parameter added past row 50 is shown", async ({ page }) => {
  await urlBox(page).fill(`/?${Array.from({ length: 80 }, (_, index) => `p${index}=1`).join("&")}#top`);
  await button(page, "パラメータを追加").click();
  await page.keyboard.type("added");
  await press(page, "Enter");
  await expect(button(page, "added を編集")).toBeInViewport();
});

test("a long value is shown whole, and a mail body in lines", async ({ page }) => {
  await urlBox(page).fill(`mailto:a@example.com?body=one%0D%0Atwo%0D%0A${"x".repeat(3000)}END`);
  const body = page.locator(".param .part-data");
  await expect(body).not.toContainText("END");
  await button(page, "すべて表示").click();
  expect((await body.innerText()).split("\n")).toEqual(["oneCRLF", "twoCRLF", `${"x".repeat(3000)}END`]);
  await button(page, "折りたたむ").click();
  await expect(body).not.toContainText("END");
});
