import { runInNewContext } from "node:vm";
import symbols from "../test/fixtures/symbol-table.json" with { type: "json" };
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openPage,
  readClipboard,
  test,
} from "./support/page.js";

const textBox = (page) => page.getByRole("textbox", { name: "テキスト", exact: true });
const pastedBox = (page) => page.getByRole("textbox", { name: "照合するエンコード済み文字列" });
const addBox = (page) => page.getByRole("textbox", { name: "文字を追加" });
const verdict = (page) => page.locator("#verdict");
const groups = (page) => page.locator(".output-groups > li");
const rows = (page) => page.locator(".symbol-table tbody tr");

/** `fill` cannot carry half of a surrogate pair, and is slow for megabytes. */
const setUnits = (box, units, times = 1) =>
  box.evaluate(
    (element, { units, times }) => {
      element.value = String.fromCharCode(...units).repeat(times);
      element.dispatchEvent(new Event("input"));
    },
    { units, times },
  );

async function paste(page, box, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box.press("ControlOrMeta+V");
}

/** Presses a copy button, and gives what the JavaScript on the clipboard prints. */
async function runCopied(page, name) {
  await page.getByRole("button", { name }).click();
  const program = await readClipboard(page);
  return runInNewContext(program, { URLSearchParams, console: { log: (line) => line } });
}

test("says what it is", async ({ page }) => {
  await openPage(page, { view: "compare" });
  await expect(page.getByText("エンコード関数の出力を比較します")).toBeInViewport();
});

test.describe("the functions", () => {
  test.beforeEach(({ page }) => openPage(page, { view: "compare" }));

  test("are grouped by output, with differences marked and calls to copy", async ({ page }) => {
    await expect(page.locator(".group-calls li")).toHaveCount(19);
    await textBox(page).fill("a b");
    await expect(groups(page).locator(".user-text")).toHaveText(["a%20b", "a+b"]);
    await expect(groups(page).locator("mark")).toHaveText(["+"]);

    await page.getByRole("button", { name: "PHP の urlencode($s) をコピー" }).press("Enter");
    expect(await readClipboard(page)).toBe('<?php\n$s = "a b";\necho urlencode($s), "\\n";\n');
    await page.getByRole("button", { name: "結果2をコピー" }).click();
    expect(await readClipboard(page)).toBe("a+b");
  });

  test("a pasted string shows which of them give it", async ({ page }) => {
    await textBox(page).fill("a b~*");
    await pastedBox(page).fill("a+b%7E%2A");
    await expect(verdict(page)).toContainText("PHP urlencode");
    await expect(groups(page).first()).toContainText("urlencode($s)");

    await textBox(page).fill("");
    await expect(page.getByText("読み取ったテキスト")).toContainText("a b~*");
    await expect(verdict(page)).toContainText("PHP urlencode");
  });

  test("pasted line ends stay as they are, through edits and a visit elsewhere", async ({ page }) => {
    const output = groups(page).locator(".user-text");
    await paste(page, textBox(page), "a\r\nb\rc\nd");
    await expect(output.first()).toHaveText("a%0D%0Ab%0Dc%0Ad");
    await textBox(page).press("Enter");
    await paste(page, textBox(page), "e\r\n");
    await page.getByRole("link", { name: "ガイド" }).click();
    await page.goBack();
    await textBox(page).press("ControlOrMeta+End");
    await textBox(page).press("f");
    await expect(output.first()).toHaveText("a%0D%0Ab%0Dc%0Ad%0Ae%0D%0Af");

    await textBox(page).press("ControlOrMeta+A");
    await paste(page, textBox(page), "a\nb");
    await expect(output).toHaveText(["a%0Ab", "a%0ab"]);
  });

  test("Undo and Redo bring back the line ends that were pasted", async ({ page }) => {
    const output = groups(page).locator(".user-text").first();
    await paste(page, textBox(page), "a\r\nb");
    await textBox(page).press("ControlOrMeta+A");
    await paste(page, textBox(page), "a\nb");
    await textBox(page).press("ControlOrMeta+A");
    await textBox(page).press("Delete");
    for (const [key, expected] of [
      ["Z", "a%0Ab"],
      ["Z", "a%0D%0Ab"],
      ["Z", /^a%20b/],
      ["Shift+Z", "a%0D%0Ab"],
      ["Shift+Z", "a%0Ab"],
    ]) {
      await textBox(page).press(`ControlOrMeta+${key}`);
      await expect(output).toHaveText(expected);
    }
  });

  test("Undo takes back a run of typing, and the button that replaces the text", async ({ page }) => {
    await paste(page, textBox(page), "a\r\nb");
    await textBox(page).press("Home");
    await textBox(page).pressSequentially("cd");
    await pastedBox(page).fill("x");
    await page.getByRole("button", { name: "デコード結果で比較" }).click();
    await textBox(page).press("ControlOrMeta+Z");
    await expect(textBox(page)).toHaveValue("a\ncdb");
    await textBox(page).press("ControlOrMeta+Z");
    await textBox(page).press("e");
    await expect(groups(page).locator(".user-text").first()).toHaveText("a%0D%0Aeb");
  });

  for (const [side, text, pasted] of [
    [0, "abc ", "abc"],
    [1, "abc", "abc%20"],
    [1, "a".repeat(300), `${"a".repeat(300)}+`],
  ]) {
    test(`a trailing space is shown, with ${text.length} characters against ${pasted.length}`, async ({
      page,
    }) => {
      await textBox(page).fill(text);
      await pastedBox(page).fill(pasted);
      await expect(verdict(page).locator(".space")).toHaveCount(1);
      await expect(verdict(page).getByRole("definition").nth(side).locator("mark .space")).toBeVisible();
    });
  }

  test("the copied URLSearchParams call prints the output shown", async ({ page }) => {
    await textBox(page).fill('東 "\\');
    const shown = groups(page).filter({ hasText: "URLSearchParams" }).locator(".user-text");
    await expect(shown).toHaveText("%E6%9D%B1+%22%5C");
    expect(await runCopied(page, "URLSearchParams")).toBe("%E6%9D%B1+%22%5C");
  });

  test("lower-case hex does not hide the function", async ({ page }) => {
    await pastedBox(page).fill("a+b%2a%7e%28c%29");
    await expect(verdict(page)).toContainText("1個の関数と一致します");
    await expect(groups(page).first()).toContainText("urlencode($s)");
    expect(await runCopied(page, "PHP urlencode と同じ")).toBe("a+b%2a%7e%28c%29");
  });

  test("each set of rules that matches has its own JavaScript, and escape has none", async ({ page }) => {
    await pastedBox(page).fill("Hello%20World%21");
    await expect(verdict(page)).toContainText("使わないでください");
    await expect(page.locator(".snippet p")).toHaveText([
      /^PHP rawurlencode.*→ %2F%26$/,
      "Python quote /& → /%26",
      "Go PathEscape /& → %2F&",
    ]);
    expect(await runCopied(page, "PHP rawurlencode,")).toBe("Hello%20World%21");
    await pastedBox(page).fill("%u6771");
    await expect(verdict(page)).toContainText("使わないでください");
    await expect(verdict(page).getByRole("button")).toHaveCount(0);
  });

  test("a whole query, a stray % and a legacy charset are recognised", async ({ page }) => {
    await pastedBox(page).fill("q=red+shoes&page=2");
    await expect(verdict(page)).toContainText("クエリ全体");
    expect(await runCopied(page, "JavaScript URLSearchParams,")).toBe("red+shoes");
    await pastedBox(page).fill("50%+off");
    await expect(verdict(page).locator("mark")).toHaveText("%");
    await pastedBox(page).fill("%93%FA%96%7B%8C%EA");
    await expect(verdict(page)).toContainText("Shift_JIS として読むと： 日本語");
  });

  test("a string that none of them gives is explained", async ({ page }) => {
    await textBox(page).fill("a-b c");
    await pastedBox(page).fill("a%2Db%20c");
    await expect(verdict(page).getByRole("listitem")).toContainText("“-” が “%2D” ですが");
    await pastedBox(page).fill("a-b%2520c");
    await expect(verdict(page)).toContainText("二重");
    await page.getByRole("button", { name: "内側のエンコードを照合" }).click();
    await expect(pastedBox(page)).toHaveValue("a-b%20c");

    await pastedBox(page).fill("%3Cb%3Ex");
    await expect(verdict(page)).toContainText("<b>x");
    await page.getByRole("button", { name: "デコード結果で比較" }).click();
    await expect(textBox(page)).toHaveValue("<b>x");

    await pastedBox(page).fill("%93%8C%8B%9E");
    await page.getByRole("button", { name: "「変換」画面で開く" }).click();
    await expect(page.getByRole("textbox", { name: "入力" })).toHaveValue("%93%8C%8B%9E");
    await page.goBack();
    await expect(textBox(page)).toHaveValue("<b>x");
  });

  test("odd and large input gets an answer", async ({ page }) => {
    await setUnits(textBox(page), [0x61, 0xd83d]);
    await expect(page.getByRole("alert")).toContainText("U+D83D");

    await setUnits(textBox(page), [0x61, 0x20], 10_000);
    await expect(page.getByText("表示は先頭の500文字分")).toBeVisible();
    await page.getByRole("button", { name: "結果2をコピー" }).click();
    expect(await readClipboard(page)).toBe("a+".repeat(10_000));

    await setUnits(textBox(page), [0x61, 0x20], 1_000_000);
    await expect(page.getByRole("alert")).toContainText("20,000文字まで");
  });
});

test.describe("the symbol table", () => {
  test.beforeEach(({ page }) => openPage(page, { view: "compare" }));

  test("has every symbol, and boxes the escaped cells", async ({ page }) => {
    const outputs = symbols.flatMap((row) => [row.escape, row.encodeURI, row.encodeURIComponent]);
    await expect(rows(page).locator(".symbol-output")).toHaveText(outputs);
    await expect(rows(page).locator(".escaped")).toHaveText(outputs.filter((output) => output.length > 1));
    await expect(rows(page).locator(".escaped").first()).toHaveCSS("border-top-style", "solid");
    await expect(rows(page).nth(3).locator(".symbol-class")).toHaveText([
      "使用不可 (delims)",
      "予約 (gen-delims)",
    ]);
  });

  test("takes more characters, filters, and copies what it shows", async ({ page }) => {
    await addBox(page).fill("😀\u202e");
    await expect(rows(page)).toHaveCount(37);
    await expect(rows(page).nth(1)).toContainText("不可視");

    await page.getByRole("checkbox", { name: "違いのある行だけ" }).press("Space");
    await expect(rows(page)).toHaveCount(20);
    await page.getByRole("button", { name: "Markdown でコピー" }).click();
    const lines = (await readClipboard(page)).trimEnd().split("\n");
    expect(lines).toHaveLength(22);
    expect(lines[2]).toBe(
      "| `😀` | U+1F600 | 使用不可 | 使用不可 | `%uD83D%uDE00` | `%F0%9F%98%80` | `%F0%9F%98%80` |",
    );
  });

  test("its Markdown names the classes as the table does", async ({ page }) => {
    await page.getByRole("button", { name: "English" }).click();
    await page.getByRole("button", { name: "Copy as Markdown" }).click();
    const lines = (await readClipboard(page)).trimEnd().split("\n").slice(2);
    const copied = lines.flatMap((line) => line.split(" | ").slice(2, 4));
    expect(copied).toContain("not allowed");
    await expect(rows(page).locator(".symbol-class")).toHaveText(copied);
  });

  test("says what it leaves out", async ({ page }) => {
    await setUnits(addBox(page), [0xd83d]);
    await expect(page.getByRole("alert")).toContainText("U+D83D");
    const kanji = Array.from({ length: 1000 }, (_, index) => 0x4e00 + index);
    await setUnits(addBox(page), kanji, 20);
    await expect(page.getByRole("alert")).toContainText("100種類まで");
    await expect(rows(page)).toHaveCount(135);
  });
});

test.describe("the browser check", () => {
  test("finds that this browser agrees", async ({ page }) => {
    await openPage(page, { view: "compare-check" });
    await expect(page.locator("#browser-check")).toHaveAttribute("data-result", "agrees");
    await expect(page.locator("#browser-check")).toBeInViewport();
  });

  test("notices a built-in that was replaced", async ({ page }) => {
    await page.addInitScript(() => {
      const original = encodeURIComponent;
      globalThis.encodeURIComponent = (text) => original(text).replace("!", "%21").replace("%C3", "%c3");
    });
    await openPage(page, { view: "compare" });
    await expect(page.locator("#browser-check")).toHaveAttribute("data-result", "differs");
    await expect(page.locator("#browser-check code")).toHaveText([
      'encodeURIComponent("!") → %21',
      'encodeURIComponent("é") → %c3%A9',
    ]);
  });
});

for (const [width, language, theme] of [
  [360, "ja", "light"],
  [360, "en", "dark"],
  [880, "en", "light"],
  [1280, "ja", "dark"],
]) {
  test(`is accessible and fits at ${width} px, ${language}, ${theme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await openPage(page, { view: "compare", language, theme });
    const boxes = page.getByRole("textbox");
    await boxes.nth(0).fill(`a-b ${"東".repeat(30)}`);
    await boxes.nth(1).fill(`a%2Db ${"東".repeat(30)}`);
    await boxes.nth(2).fill("😀");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await boxes.nth(0).fill("");
    await boxes.nth(1).fill("q=red+shoes&page=2");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
