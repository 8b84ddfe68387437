import fc from "fast-check";
import { expect, test } from "vitest";
import { diffUrls, normalize } from "../../src/index.ts";
import { resolveDots } from "../../src/url/dot-segments.ts";

const segments = fc.array(fc.constantFrom("a", "b", "C:", "", ".", "..", "%2e", ".%2E", "%2e%2e", "..."), {
  minLength: 1,
  maxLength: 7,
});
const origins = fc.constantFrom("https://a.example", "file://");
const keptOf = (written, scheme) => resolveDots(written, scheme).kept.map((index) => written[index] ?? "");

test("a path is resolved as the platform's parser does, by normalize and diff too", () => {
  fc.assert(
    fc.property(origins, segments, (origin, written) => {
      const url = `${origin}/${written.join("/")}`;
      const { href, pathname, protocol } = new URL(url);
      expect(`/${keptOf(written, protocol.slice(0, -1)).join("/")}`).toBe(pathname);
      expect(normalize(url)).toBe(href);
      expect(diffUrls(url, href).filter(({ kind }) => kind !== "spelling")).toEqual([]);
    }),
  );
});

test("a relative path climbs as many folders as it does in the platform's parser", () => {
  const folders = [..."12345678"];
  fc.assert(
    fc.property(segments, (written) => {
      const { pathname } = new URL(`./${written.join("/")}`, `https://a.example/${folders.join("/")}/`);
      const left = folders.slice(0, folders.length - resolveDots(written).climbs);
      expect(`/${[...left, ...keptOf(written)].join("/")}`).toBe(pathname);
    }),
  );
});

test("no .. leads above a drive", () => {
  expect(diffUrls("file:///C:/../a", "file:///C:/a")).toMatchObject([
    { kind: "spelling", reason: "dot-segments" },
  ]);
});
