// A new user's jobs on a phone: each on a fresh page, and then all in order without a reload.
import { converter } from "./support/converter.js";
import { expect, openPage, test } from "./support/page.js";

test.use({ viewport: { width: 360, height: 740 } });

const TOKYO = "%E6%9D%B1%E4%BA%AC";
const SHIFT_JIS = "%93%FA%96%7B%8C%EA";
const rows = (count, common, odd) =>
  Array.from({ length: count }, (_, index) => odd[index + 1] ?? common).join("\n");
const logLine = (value) => `192.0.2.1 - - [01/Jan/2026:10:00:00 +0900] "GET /?q=${value} HTTP/1.1" 200 4.5%`;

const JOBS = {
  async "a + that became a space has its switch in sight"(ui) {
    await ui.pasteOver("a+b%40example.com");
    await expect(ui.result).toHaveValue("a b@example.com");
    await expect(ui.option("+を空白に")).toBeInViewport({ ratio: 1 });
    await expect(ui.radio("部分エンコード")).not.toBeChecked();
    await ui.option("+を空白に").uncheck();
    await expect(ui.result).toHaveValue("a+b@example.com");
    await ui.pasteOver(`https://example.com/${TOKYO}/C++`);
    await expect(ui.result).toHaveValue("https://example.com/東京/C++");
    await expect(ui.option("+を空白に")).toHaveCount(0);
  },

  async "so has one deep in a file"(ui) {
    const file = (word) =>
      rows(1000, `https://example.com/${word.repeat(4)}`, { 400: "https://example.com/?tag=C++" });
    for (const name of ["pages.csv", "pages.txt"]) {
      await ui.pickFile(file(TOKYO), name);
      await expect(ui.option("+を空白に")).toHaveAccessibleDescription("対象の + は2個です。");
      await ui.option("+を空白に").uncheck();
      expect((await ui.download()).text.replace("\ufeff", "")).toBe(file("東京"));
      await ui.button("テキストに戻る").click();
    }
  },

  async "an address becomes a link, and with one click a value"(ui) {
    await ui.pasteOver("https://example.com/検索?q=猫");
    await expect(ui.result).toHaveValue(encodeURI("https://example.com/検索?q=猫"));
    await expect(ui.notices).toHaveCount(0);
    await ui.radio("部分エンコード").check();
    await expect(ui.result).toHaveValue(encodeURIComponent("https://example.com/検索?q=猫"));
    await expect(ui.notices).toHaveCount(0);
  },

  async "one click escapes the + of a whole URL's query"(ui) {
    const [url, escaped] = ["https://example.com/a+b?q=C++&n=1", "https://example.com/a+b?q=C%2B%2B&n=1"];
    await ui.radio("エンコード").check();
    await ui.radio("URL全体").check();
    await ui.pasteOver(url);
    await ui.option("+を%2Bに").check();
    await expect(ui.result).toHaveValue(escaped);
    await ui.option("+を%2Bに").uncheck();
    await ui.pickFile(`url,n\n${url},1\n`, "pages.csv");
    await ui.option("url").check();
    await ui.option("+を%2Bに").check();
    expect((await ui.download()).text).toBe(`\ufeffurl,n\n${escaped},1\n`);
    await ui.pickFile(url);
    expect((await ui.download()).text).toBe(escaped);
    await ui.button("テキストに戻る").click();
    await ui.radio("自動").check();
  },

  async "a chosen mode can be taken back"(ui) {
    await ui.decode("/C++?q=a+b");
    await ui.radio("部分エンコード").check();
    await expect(ui.result).toHaveValue("/C  ?q=a b");
    await ui.radio("標準").check();
    await expect(ui.result).toHaveValue("/C++?q=a b");
    await ui.radio("自動").check();
  },

  async "a long file has the line of a deep fault, and a round count of its + signs"(ui) {
    await ui.pickFile(rows(5000, logLine(TOKYO), { 4321: logLine("%ZZ") }).replaceAll("\n", "\r\n"));
    await expect(ui.notices).toContainText("4,321行目");
    await ui.pickFile(rows(5000, `/?q=${TOKYO}+a`, {}));
    await expect(ui.option("+を空白に")).toHaveAccessibleDescription("対象の + は1000個以上です。");
    await ui.button("テキストに戻る").click();
  },

  async "Swap turns one input alone"(ui) {
    await ui.input.fill("東京");
    await ui.button("入れ替え").click();
    await expect(ui.input).toHaveValue(TOKYO);
    await ui.pasteOver("a&b=c d");
    await expect(ui.result).toHaveValue("a%26b%3Dc%20d");
  },

  async "Undo takes back a notice's button"(ui) {
    await ui.pasteOver("%25E6%259D%25B1");
    await ui.button("さらにデコード").click();
    await expect(ui.result).toHaveValue("東");
    await ui.button("元に戻す").click();
    await expect(ui.result).toHaveValue("%E6%9D%B1");
  },

  async "a column of percentages hides no other fault"(ui) {
    await ui.pasteOver(rows(50, `/${TOKYO},4.5%`, { 30: `/${TOKYO}%E9%83,4.5%`, 40: `/${SHIFT_JIS},4.5%` }));
    await ui.button("読めない部分を残してデコード").click();
    await expect(ui.notices).toContainText(/30行目.*40行目/);
    await ui.button("Shift_JIS /日本語").click();
    await expect(ui.result).toHaveValue(
      rows(50, "/東京,4.5%", { 30: "/東京%E9%83,4.5%", 40: "/日本語,4.5%" }),
    );
  },

  async "a cut-off row is not read in another row's charset"(ui) {
    await ui.pasteOver(`${SHIFT_JIS}\n/a/%E6%9D`);
    await ui.button("Shift_JIS 日本語").click();
    await expect(ui.alert).toContainText("2行目");
    await ui.button("読めない部分を残してデコード").click();
    await expect(ui.result).toHaveValue("日本語\n/a/%E6%9D");
    await expect(ui.notices).toContainText("2行目");
  },

  async "Readable names the lines with a broken escape"(ui) {
    const log = [TOKYO, "%E4%BA%AC%E", "%ZZ"].map(logLine).join("\n");
    for (const enter of [ui.pasteOver, ui.pickFile]) {
      await enter(log);
      await expect(ui.notices.locator(".fact .caption")).toHaveText([/^2行目/, /^3行目/]);
    }
    await ui.button("テキストに戻る").click();
  },

  async "the two boxes scroll together"(ui) {
    await ui.pasteOver(rows(100, TOKYO, {}));
    const top = (box) => box.evaluate(({ scrollTop }) => scrollTop);
    await ui.result.evaluate((box) => box.scrollTo(0, 480));
    await expect.poll(() => top(ui.input)).toBe(480);
    await ui.input.evaluate((box) => box.scrollTo(0, 0));
    await expect.poll(() => top(ui.result)).toBe(0);

    // The input is moved again before its event for keeping up has fired.
    await ui.result.evaluate((box) => {
      box.addEventListener("scroll", () => document.getElementById("input").scrollTo(0, 120), { once: true });
      box.scrollTo(0, 480);
    });
    await expect.poll(() => top(ui.result)).toBe(120);
  },
};

test.beforeEach(({ page }) => openPage(page));

for (const [name, job] of Object.entries(JOBS)) test(name, ({ page }) => job(converter(page)));

test("all of them in order", async ({ page }) => {
  test.slow();
  for (const [name, job] of Object.entries(JOBS)) await test.step(name, () => job(converter(page)));
});
