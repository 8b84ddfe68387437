import { expect, test } from "vitest";
import { inspect } from "../../src/index.ts";

test.each([
  ["DATABASE_URL=postgres://u:p#w@h/db", [27]],
  ["A=1\nexport APP_URL=https://a.example/#/home", [37]],
  ['DATABASE_URL="postgres://u:p#w@h/db"', []],
  ["APP_URL=https://a.example/ # a comment", []],
  ["next=https://a.example/#top", []],
])("the # at which a .env value ends: %j", (text, indexes) => {
  const notes = inspect(text).findings.filter(({ code }) => code === "hash-in-dotenv");
  expect(notes.map(({ index }) => index)).toEqual(indexes);
});
