export const box = (page, name) => page.getByRole("textbox", { name, exact: true });
export const urlBox = (page) => box(page, "URL");
export const valueBox = (page) => box(page, "値");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const passwordSwitch = (page) => page.getByRole("checkbox", { name: "パスワードを表示" });
export const received = (page) => page.getByRole("region", { name: "サーバーに届く内容" });
export const verdict = (page) => page.locator(".verdict");
export const showOtherForms = (page) => page.getByText("ほかの形式でコピー").click();
