// Repaired connection strings, as the drivers' own parsers read them.
import fc from "fast-check";
import { ConnectionString } from "mongodb-connection-string-url";
import { parse } from "pg-connection-string";
import { expect, test } from "vitest";
import { repair } from "../../../src/index.ts";

const piece = fc.string({ unit: fc.constantFrom(..."abXY19!$*-_~:[]@#/?", "%2F", "%z"), maxLength: 5 });
const rawPasswords = (marks) =>
  fc.tuple(piece, fc.constantFrom(...marks), piece).map((parts) => `p${parts.join("")}`);
const repaired = (url) => repair(url, { unsafe: true }).text;

test("PostgreSQL's parser reads the user and the password that were meant", () =>
  fc.assert(
    fc.property(fc.constantFrom("app", "app@srv"), rawPasswords("@#/?"), (user, password) => {
      const read = parse(repaired(`postgres://${user}:${password}@db.example.com:5432/shop`));
      expect(read).toMatchObject({ user, password, host: "db.example.com", database: "shop" });
    }),
  ));

test("MongoDB's parser does too", () =>
  fc.assert(
    fc.property(rawPasswords("@#/?:["), (password) => {
      // With no raw delimiter, an escape may be meant as one.
      fc.pre(/[@#/?]/.test(password) || !password.includes("%2F"));
      const read = new ConnectionString(repaired(`mongodb://app:${password}@db.example.com:27017/shop`));
      expect([decodeURIComponent(read.password), read.hosts]).toEqual([password, ["db.example.com:27017"]]);
    }),
  ));
