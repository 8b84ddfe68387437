import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { candidatesFor } from "../../../src/charsets/guess/ranking.ts";
import { decode, encode, guessCharset } from "../../../src/index.ts";
import { CASES, WORDS } from "./words.js";

const escapeAll = (bytes) => Buffer.from(bytes).toString("hex").replace(/../g, "%$&");
const first = (text, options) => guessCharset(text, options)[0];

describe("guessCharset", () => {
  test.each(CASES)("puts %s first for %s", (charset, text) => {
    expect(first(encode(text, { charset }))).toMatchObject({ charset, text });
  });

  test.each(["東京", "é", "©", "α", "я", "łódź", "שלום", "سلام", "Việt Nam", "🍙", "e\u0301"])(
    "puts UTF-8 first for %s",
    (text) => expect(first(encode(text))).toMatchObject({ charset: "UTF-8", text }),
  );

  test("prefers a real word to accidental UTF-8", () => {
    expect(guessCharset("%D1%A7%D0%A3")).toMatchObject({ 0: { charset: "GBK", text: "学校" } });
    expect(guessCharset("%D1%A7%D0%A3").map(({ charset }) => charset)).toContain("UTF-8");
  });

  test("knows ISO-2022-JP by its escape sequences", () => {
    expect(first("%1B%24BF%7CK%5C%1B%28B")).toMatchObject({ charset: "ISO-2022-JP", text: "日本" });
  });

  test.each(["", "plain", "a+b%20c"])("has one sure reading of the ASCII %j", (input) => {
    expect(guessCharset(input)).toEqual([{ charset: "UTF-8", text: decode(input), confidence: 1 }]);
  });

  test("has no reading of a bad escape", () => {
    expect(guessCharset("%93%FA%96%7B%")).toEqual([]);
  });

  test("is sure of a phrase, and doubts a single character and binary data", () => {
    expect(first(encode("한국어 사전", { charset: "euc-kr" })).confidence).toBeGreaterThan(0.99);
    expect(first("%B9%AB").confidence).toBeLessThan(0.9);
    expect(first("%12%9C%FE%03%81%D7%00%8F%E1%1F").confidence).toBeLessThan(0.01);
  });

  test("weighs the hint, the host and a declared charset", () => {
    expect(first("%B9%AB", { hint: "ko-KR" }).charset).toBe("EUC-KR");
    expect(first("%B9%AB", { hint: "zh_CN.UTF-8" }).charset).toBe("GBK");
    expect(first("https://example.jp/?q=%B0%A1").charset).toBe("EUC-JP");
    expect(first("ie=big5&q=%B0%A1").charset).toBe("Big5");
  });

  test("lists each valid reading once, as decode gives it, in order of confidence", () => {
    const charsets = ["UTF-8", ...Object.keys(WORDS)];
    const readingsIn = (input, charset) => {
      try {
        return [decode(input, { charset })];
      } catch {
        return [];
      }
    };
    const byte = fc.integer({ min: 0x20, max: 0xff });
    fc.assert(
      fc.property(fc.array(byte, { maxLength: 8 }).map(escapeAll), (input) => {
        const guesses = guessCharset(input);
        const valid = new Set(charsets.flatMap((charset) => readingsIn(input, charset)));
        expect(guesses.map(({ text }) => text).sort()).toEqual([...valid].sort());
        for (const { charset, text } of guesses) expect(decode(input, { charset })).toBe(text);

        const confidences = guesses.map(({ confidence }) => confidence);
        expect(confidences).toEqual(confidences.toSorted((left, right) => right - left));
        expect(confidences.at(-1)).toBeGreaterThanOrEqual(0);
        expect(confidences.reduce((sum, confidence) => sum + confidence)).toBeLessThan(1 + 1e-9);
      }),
    );
  });
});

describe("candidatesFor", () => {
  test("reads with the options of the failing call", () => {
    expect(candidatesFor("?q=%93%FA+%96%7B%26", { mode: "uri" })[0].text).toBe("?q=日 本%26");
    expect(candidatesFor("%93%FA+%96%7B", { plusAsSpace: false })[0].text).toBe("日+本");
    expect(candidatesFor("%2593%25FA%2596%257B", { repeat: true })[0].text).toBe("日本");
  });

  test("offers UTF-8 when another charset was named in error", () => {
    expect(candidatesFor("%E6%9D%B1%E4%BA%AC", { charset: "euc-jp" })[0].charset).toBe("UTF-8");
  });

  test("has none when the cut comes after more UTF-8 than is scored", () => {
    const manyValues = Array.from({ length: 100 }, (_, number) => `%C3%A9${number}`).join("&");
    expect(candidatesFor(`${"%E6%9D%B1".repeat(1000)}%E4%BA`, {})).toEqual([]);
    expect(candidatesFor(`${manyValues}&%E4%BA`, {})).toEqual([]);
  });

  test.each(["%E6%9D%B1%E4%BA", "%E4%BA", "a=%E6%9D%B1&b=%E4%BA", "%12%9C%FE%03%81%D7%00%8F%E1%1F"])(
    "has none for %s",
    (input) => expect(candidatesFor(input, {})).toEqual([]),
  );
});
