import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, inspect, removeParam, setParam } from "../../src/index.ts";
import { applyFix, nest, pairsOf } from "../support/inspect.js";
import { PartEditor } from "../../src/query/edit-part.ts";
import { CHARSETS } from "../support/charsets.js";

const editor = (url) => new PartEditor(url, {}, CHARSETS);

const TOKENS = [
  "https:// // / ? & = # : @ ; + \\ [ \n a B q= 20 . xn--",
  "% %2 %20 %25 %2520 %26 %2F %3d %3F https%3A%2F%2F %E7%8C%AB %e4%ba %FF",
  "%93%FA%96%7B %83e %1B$B %1B(B %u6F22 %uD83C &amp; %C3%83%C2%A9 Ã© %00 %E2%80%8B",
  "\u200d カ %E3%82%99 \u0301 \ud800 👩 a+b@c.de T09:00:00+09:00 ab+c/d==",
].flatMap((line) => line.split(" "));
const soup = fc.string({ unit: fc.constantFrom(" ", ...TOKENS), maxLength: 12 });
const anyInput = fc.oneof(
  soup,
  soup.map((text) => `https://h.example/?q=${text}`),
  fc
    .tuple(soup, fc.integer({ min: 1, max: 3 }))
    .map(([text, depth]) => nest(`https://h/?q=${text.toWellFormed()}`, depth)),
  fc.string({ unit: "binary" }),
);

const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom(..."&=+%#?/ a"),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
  ),
});
const spelled = fc.tuple(text, fc.boolean(), fc.boolean()).map(([plain, plus, lower]) => {
  const escaped = encodeURIComponent(plain).replaceAll("%20", plus ? "+" : "%20");
  return lower ? escaped.replace(/%../g, (escape) => escape.toLowerCase()) : escaped;
});
const rawParams = fc.array(
  fc.oneof(
    spelled,
    fc.tuple(spelled, spelled).map((pair) => pair.join("=")),
  ),
  { maxLength: 6 },
);
const urlOf = (params) => `https://h.example/p%7e?${params.join("&")}#f?a=1`;

function expectRawsInPlace(parts, container) {
  for (const part of parts) {
    expect(container.slice(part.index, part.index + part.raw.length)).toBe(part.raw);
    const isSplitFromRaw = part.kind === "fragment" && part.parts?.[0].kind === "param";
    if (part.parts) expectRawsInPlace(part.parts, isSplitFromRaw ? part.raw : part.value);
  }
}

test("any string is inspected, and every raw and every span lies where it says", () => {
  fc.assert(
    fc.property(anyInput, (input) => {
      const { parts, findings } = inspect(input);
      expectRawsInPlace(parts, input);
      for (const { index, length } of findings)
        expect(length > 0 && index + length <= input.length).toBe(true);
    }),
  );
}, 60_000);

test("a value is what decode makes of it", () => {
  fc.assert(
    fc.property(soup, (input) => {
      const [part] = inspect(`?q=${input}`).parts;
      fc.pre(part.raw === `q=${input}` && !input.includes("\n"));
      expect(`?q=${part.value}`).toBe(
        decode(`?q=${input}`, { charset: "auto", lenient: true, mode: "form" }),
      );
    }),
  );
}, 60_000);

test("valid params are those of URL's searchParams", () => {
  fc.assert(
    fc.property(rawParams, (params) => {
      const url = urlOf(params);
      expect(pairsOf(inspect(url).parts)).toEqual([...new URL(url).searchParams]);
    }),
  );
}, 60_000);

/** One fix takes off one layer, and the same carrier may lie under it. */
const STACKING = ["wrapped", "json-escaped", "shell-escaped", "html-entity", "mistyped-scheme"];

test("a fix removes its finding", () => {
  fc.assert(
    fc.property(anyInput, (input) => {
      for (const finding of inspect(input).findings.filter(({ fix }) => fix !== undefined)) {
        const { code, index, fix } = finding;
        if (STACKING.includes(code)) continue;
        const remaining = inspect(applyFix(input, finding)).findings.filter(
          (other) => other.code === code && other.index >= index && other.index < index + fix.length,
        );
        expect(remaining).toEqual([]);
      }
    }),
  );
}, 60_000);

const withChoice = rawParams
  .map((params) => params.filter(Boolean))
  .filter((params) => params.length > 1)
  .chain((params) => fc.tuple(fc.constant(params), fc.nat(params.length - 1), text));

test("an edit changes nothing outside its param", () => {
  fc.assert(
    fc.property(withChoice, ([params, position, value]) => {
      const url = urlOf(params);
      const names = [...new URL(url).searchParams.keys()];
      const name = names[position];
      const occurrence = names.slice(0, position).filter((other) => other === name).length;
      const changed = `${params[position].split("=")[0]}=${encodeURIComponent(value)}`;
      expect(setParam(url, name, value, { occurrence })).toBe(urlOf(params.with(position, changed)));
      expect(removeParam(url, name, { occurrence })).toBe(urlOf(params.toSpliced(position, 1)));
    }),
  );
}, 60_000);

test("an edit in a nested URL is the same edit, encoded once for each level", () => {
  fc.assert(
    fc.property(withChoice, ([params, position, value]) => {
      const url = urlOf(params);
      const edited = editor(url).change([3 + position], { value });
      expect(editor(nest(url, 2)).change([2, 2, 3 + position], { value })).toBe(nest(edited, 2));
    }),
  );
}, 60_000);
