/** Runs inside the page, so it can use nothing outside itself. Gives the names of the checks that failed. */
export async function checkPage() {
  const find = (selector) => document.querySelector(selector);
  const failed = [];
  async function check(name, holds) {
    for (let tries = 0; tries < 200; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 25));
      if (holds()) return;
    }
    failed.push(name);
  }
  function type(text) {
    find("#input").value = text;
    find("#input").dispatchEvent(new InputEvent("input"));
  }
  const resultIs = (text) => () => find("#result").value === text;

  await check("start", () => find("#input"));
  type("東京 a&b");
  await check("encode", resultIs("%E6%9D%B1%E4%BA%AC%20a%26b"));
  type("%E6%9D%B1");
  await check("automatic direction", resultIs("東"));
  type("東京 a&b");
  await check("next input", resultIs("%E6%9D%B1%E4%BA%AC%20a%26b"));
  find(".swap").click();
  await check("swap and decode", resultIs("東京 a&b"));
  find("#input").dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, bubbles: true }));
  await check("undo", () => find("#input").value === "東京 a&b");
  const [, , decode] = document.querySelectorAll('[name="direction"]');
  decode.click();
  type("https://example.com/?a=1&amp;b=2");
  await check("repair", () => find(".repair-steps"));
  type("100%");
  await check("error", () => find('[role="alert"] mark')?.textContent === "%");
  type("%93%FA%96%7B%8C%EA");
  await check("readings", () => find(".reading")?.textContent.includes("Shift_JIS 日本語"));
  find(".reading")?.click();
  await check("Shift_JIS", resultIs("日本語"));

  const picked = new DataTransfer();
  picked.items.add(new File(["%E8%A1%A8\n"], "urls.txt"));
  find('[type="file"]').files = picked.files;
  find('[type="file"]').dispatchEvent(new Event("change"));
  await check("file", () => find("[download]") && find(".file-preview code")?.textContent === "表");

  location.hash = "compare";
  await check("browser check", () => find("#browser-check")?.dataset.result === "agrees");
  return failed;
}
