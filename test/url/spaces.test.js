import fc from "fast-check";
import { expect, test } from "vitest";
import { decode } from "../../src/index.ts";
import { urlcodec } from "../support/command.js";

test("a URL's path is decoded as by decodeURIComponent, and its values as by URLSearchParams", () => {
  const text = fc.string({
    unit: fc.constantFrom("+", "+", " ", "a", "猫", "%", "&", "=", "?", "#", "/", '"'),
  });
  const written = text.map((value) => encodeURIComponent(value).replaceAll("%2B", "+"));
  const origin = fc.constantFrom("", "https://a.example", "a.example", "localhost:3000", "git+ssh://a", "..");
  fc.assert(
    fc.property(origin, written, written, written, written, (start, path, first, second, fragment) => {
      const values = new URLSearchParams(`a=${first}&b=${second}`);
      expect(decode(`${start}/${path}?a=${first}&b=${second}#${fragment}`)).toBe(
        `${start}/${decodeURIComponent(path)}?a=${values.get("a")}&b=${values.get("b")}#${decodeURIComponent(fragment)}`,
      );
    }),
  );
});

test.each([
  ["what+is+it?", "what is it?"],
  ["repo:a/b+is:open", "repo:a/b is:open"],
  ["to=https://a.example/a+b", "to=https://a.example/a b"],
  ["a+b\r\n/a+b\r\n", "a b\r\n/a+b\r\n"],
  ["  a+b ", "  a b "],
  ["c++?q=a+b", "c++?q=a b"],
  ["<https://a.example/C++>", "<https://a.example/C++>"],
  ["詳細はhttps://a.example/C++", "詳細はhttps://a.example/C++"],
  ["C++\u3000入門", "C++\u3000入門"],
  [
    "「https://a.example/?q=a+b」を参照（Ctrl+クリック）",
    "「https://a.example/?q=a b」を参照（Ctrl+クリック）",
  ],
  ["/?q=「猫」+犬", "/?q=「猫」 犬"],
  ["tel:+81-3-0000-0000", "tel:+81-3-0000-0000"],
  ["data:text/plain;base64,a+b?c+d", "data:text/plain;base64,a+b?c+d"],
  ['data: "/s?q=a+b" +0900', 'data: "/s?q=a b" +0900'],
])("decode(%j)", (text, expected) => expect(decode(text)).toBe(expected));

test("a document's plain values stay, unless a mode is named", () => {
  const input = '{"a":"C++","b":"4.5%","c":"x+%41","d":"/s?q=a+b"}\n';
  expect(urlcodec(["decode"], { input }).stdout).toBe('{"a":"C++","b":"4.5%","c":"x A","d":"/s?q=a b"}\n');
  expect(urlcodec(["decode", "-m", "form"], { input: '["a+b"]' }).stdout).toBe('["a b"]');
});

test.each(["例え.jp/C++", "[::1]:8080/C++"])("%s has a host, so its path keeps each +", (address) => {
  expect(decode(address)).toBe(address);
});
