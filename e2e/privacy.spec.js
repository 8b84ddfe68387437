import { expect, openPage, test } from "./support/page.js";
import { tour } from "./support/tour.js";

test("input reaches no request, address or storage", async ({ page, context, baseURL }) => {
  const requests = [];
  const addresses = new Set();
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  page.on("framenavigated", (frame) => addresses.add(frame.url()));
  await openPage(page);
  await tour(page);
  await page.getByRole("button", { name: "English" }).click();

  const isOwnFile = (request) => new RegExp(`^GET (blob:)?${baseURL}[\\w./-]*$`).test(request);
  expect(requests.filter((request) => !isOwnFile(request))).toEqual([]);
  expect([...addresses].map((address) => address.slice(baseURL.length))).toEqual([
    "",
    "#inspect",
    "#compare",
    "#guide",
  ]);
  await page.waitForFunction(() => history.state);
  const stored = await page.evaluate(async () => ({
    local: Object.entries(localStorage),
    session: sessionStorage.length,
    databases: await indexedDB.databases(),
    cookie: document.cookie,
    history: history.state,
  }));
  expect(stored).toEqual({
    local: [["urlcodec.language", "en"]],
    session: 0,
    databases: [],
    cookie: "",
    history: { top: expect.any(Number) },
  });
});

test("the policy allows no connection, inline script or eval", async ({ page }) => {
  await openPage(page);
  const policy = await page.locator('[http-equiv="Content-Security-Policy"]').getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/connect-src|'unsafe-|https?:|\*/);
});
