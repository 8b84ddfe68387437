import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { charsetChooser } from "../../../src/charsets/guess/chooser.ts";
import { decode, encode } from "../../../src/index.ts";
import { CASES } from "./words.js";

const escapeAll = (bytes) => Buffer.from(bytes).toString("hex").replace(/../g, "%$&");

/** The charset chosen for the URL's last value. */
const chosen = (url, hint) => charsetChooser(url, { hint })(url.split(/[=/]/).at(-1))?.name;

describe("a value alone", () => {
  test.each(CASES)("is read as %s for %s", (charset, text) => {
    expect(chosen(encode(text, { charset }))).toBe(charset);
  });

  test("may hold a stray %", () => {
    expect(chosen("100%+%93%FA%96%7B%")).toBe("Shift_JIS");
  });

  test.each([
    ["UTF-8 cut in its first character", "%E4%BA"],
    ["UTF-8 cut in a later character", "%E6%9D%B1%E4%BA"],
    ["UTF-8 cut inside an escape", "%E6%9D%B1%E4%B"],
    ["UTF-8 cut before an ellipsis", "%E6%9D%B1%E4%BA..."],
    ["UTF-8 cut at the front", "%9D%B1%E4%BA%AC"],
    ["UTF-8 cut in an accent", "caf%C3"],
    ["UTF-8 with a bad byte", "%E6%9D%B1%FF"],
    ["an emoji written as two surrogates", "%ED%A0%BD%ED%B8%80"],
    ["cut-off Shift_JIS", "%93%FA%96%7B%8C"],
    ["one odd byte", "%FF"],
    ["binary data", "%12%9C%FE%03%81%D7%00%8F%E1%1F"],
  ])("is left unread if it is %s", (_, value) => {
    expect(chosen(value)).toBeUndefined();
  });

  test("is left unread 99 times in 100 if it is random, even on a site with a charset", () => {
    const byte = fc.noBias(fc.integer({ min: 0, max: 255 }));
    const values = fc.sample(fc.array(byte, { minLength: 16, maxLength: 32 }), 2000).map(escapeAll);
    expect(values.filter((value) => chosen(`//example.cn/?ie=gbk&id=${value}`)).length).toBeLessThan(20);
  });

  test("is valid in the charset chosen for it", () => {
    const bytes = fc.array(fc.integer({ min: 0x20, max: 0xff }), { maxLength: 6 });
    fc.assert(
      fc.property(bytes.map(escapeAll), (value) => {
        const charset = chosen(value);
        if (charset) expect(() => decode(value, { charset })).not.toThrow();
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("is checked to its end, however long", () => {
    const long = "%93%FA%96%7B".repeat(50_000);
    expect(chosen(long)).toBe("Shift_JIS");
    expect(chosen(`${long}%FF`)).toBeUndefined();
    expect(chosen(`${"a".repeat(50_000)}%93%FA%96%7B`)).toBe("Shift_JIS");
  });
});

describe("a doubtful value follows", () => {
  test.each([
    ["a Korean neighbour", "a=%C7%D1%B1%B9%BE%EE&b=%B0%A1", "EUC-KR"],
    ["a Chinese neighbour", "a=%D6%D0%CE%C4%CB%D1%CB%F7&b=%B0%A1", "GBK"],
    ["a Russian neighbour", "/%EF%EE%E3%EE%E4%E0/%E2", "windows-1251"],
    ["a UTF-8 neighbour", "a=%E6%9D%B1&b=%E4%BA", undefined],
    ["the host", "https://example.kr/?q=%B0%A1", "EUC-KR"],
    ["the host, in any case and with a port", "http://EXAMPLE.CO.JP:8080/?q=%B0%A1", "EUC-JP"],
    ["ie=", "ie=gbk&q=%B0%A1", "GBK"],
    ["ie=, over the host", "https://example.kr/?ie=gb2312&q=%B0%A1", "GBK"],
    ["_input_charset=", "?_input_charset=GB18030&q=%B0%A1", "GBK"],
    ["the first parameter that names a charset", "?ei=Xk3dT&enc=euc-jp&q=%B0%A1", "EUC-JP"],
    ["a declared charset that is never guessed", "charset=iso-8859-5&q=%DC%D8%E0", "ISO-8859-5"],
  ])("%s", (_, url, charset) => {
    expect(chosen(url)).toBe(charset);
  });

  test("the hint", () => {
    expect(chosen("%B9%AB", "ko")).toBe("EUC-KR");
    expect(chosen("%B9%AB", "zh-Hans")).toBe("GBK");
  });
});

describe("a clear value overrules", () => {
  const korean = encode("한국어 사전", { charset: "euc-kr" });

  test.each([
    ["the hint", korean, "ja"],
    ["the host", `https://example.cn/${korean}`, undefined],
    ["ie=", `ie=gbk&q=${korean}`, undefined],
    ["its neighbours", `a=%93%FA%96%7B&b=%E6%9D%B1&q=${korean}`, undefined],
  ])("%s", (_, url, hint) => {
    expect(chosen(url, hint)).toBe("EUC-KR");
  });
});
