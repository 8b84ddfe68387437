import { converter } from "./converter.js";
import { expect } from "./page.js";

/** Uses everything that is loaded on demand: the tables, the file worker with its own, and every view. */
export async function tour(page) {
  const ui = converter(page);
  await ui.decode("secret=%93%FA%96%7B%8C%EA");
  await ui.alert.getByRole("button", { name: "Shift_JIS" }).click();
  await expect(ui.result).toHaveValue("secret=日本語");

  await ui.pickFile("%93%FA%96%7B%8C%EA\nplain%20\n");
  await ui.alert.getByRole("button", { name: "Shift_JIS" }).click();
  expect((await ui.download()).text).toBe("日本語\nplain \n");

  for (const name of ["URL解析", "関数比較", "ガイド"]) {
    await page.getByRole("navigation", { name: "メニュー" }).getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
  }
}
