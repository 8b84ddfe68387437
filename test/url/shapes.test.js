import { expect, test } from "vitest";
import { autoSettingsOf } from "../../src/conversion/direction.ts";
import { urlForm } from "../../src/url/shapes.ts";

test.each(["example.com/検索", "例え.jp/検索", "www.例え.jp/", "192.0.2.1/検索", "192.0.2.1:8080/a"])(
  "%s is an address without its scheme",
  (text) => {
    expect(urlForm(text)).toBe("loose");
    expect(autoSettingsOf(text)).toMatchObject({ direction: "encode", mode: "link" });
  },
);

test.each(["入門Node.js/Deno", "東京/大阪", "1.5/2", "2024.1.5/晴れ"])("%s is no address", (text) =>
  expect(urlForm(text)).toBeUndefined(),
);
