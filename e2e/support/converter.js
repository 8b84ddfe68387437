import { readFile } from "node:fs/promises";

/** The converter's controls, by their Japanese accessible names. */
export function converter(page) {
  const radio = (name) => page.getByRole("radio", { name, exact: true });
  const button = (name) => page.getByRole("button", { name });
  const input = page.getByRole("textbox", { name: "入力" });
  const box = page.locator("#input");
  async function paste(text) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.press("ControlOrMeta+V");
  }
  return {
    input,
    result: page.getByRole("textbox", { name: "結果" }),
    alert: page.getByRole("alert"),
    charset: page.getByRole("combobox", { name: "文字コード", exact: true }),
    roundTrip: page.locator(".round-trip"),
    /** Those in sight. */
    notices: page.locator(".remark:visible"),
    autoNote: page.locator(".auto-note:not(:empty)"),
    repair: page.getByRole("button", { name: "リンクを修復", exact: true }),
    radio,
    button,
    option: (name) => page.getByRole("checkbox", { name }),

    openSettings: () => page.locator('.settings-toggle[aria-expanded="false"]').click(),

    unfoldNotices: () => page.locator('.more-notices[aria-expanded="false"]').click(),

    async decode(text) {
      await radio("デコード").check();
      await input.fill(text);
    },

    paste,

    async pasteOver(text) {
      await box.press("ControlOrMeta+A");
      await paste(text);
    },

    pickFile: (content, name = "urls.txt") =>
      page
        .getByLabel("ファイルを開く")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),

    async download() {
      const started = page.waitForEvent("download");
      await page.getByRole("link", { name: "ダウンロード" }).click();
      const download = await started;
      return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
    },
  };
}
