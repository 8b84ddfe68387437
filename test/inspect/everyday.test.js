// Model-written URLs in the shapes that well-known sites give them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeFinding, inspect } from "../../src/index.ts";

const URLS = readFileSync(new URL("../fixtures/everyday-urls.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const findings = URLS.flatMap((url) => inspect(url).findings);

test("thirty everyday URLs have no finding but double encoding and a repeated name", () => {
  expect(URLS).toHaveLength(30);
  const kinds = findings.map(({ severity, code, details }) => `${severity} ${details?.reason ?? code}`);
  expect(new Set(kinds)).toEqual(new Set(["warning double-encoded", "note duplicate"]));
});

test("double encoding says that some sites mean it", () => {
  const finding = findings.find(({ code }) => code === "double-encoded");
  expect(describeFinding(finding, { lang: "en" }).explanation).toContain("Some sites mean it");
  expect(describeFinding(finding, { lang: "ja" }).explanation).toContain("意図してこう書くサイトもある");
});
