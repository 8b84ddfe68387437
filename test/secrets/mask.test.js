import { expect, test } from "vitest";
import { maskSecrets } from "../../src/report/mask.ts";
import { urlcodec } from "../support/command.js";
import { nest } from "../support/inspect.js";

test.each([0, 1, 2, 12])("a password is masked %i levels down", (depth) => {
  const url = nest("https://me:SEC&R:E@T%2FSEC@host:80/a:b@c", depth);
  const masked = maskSecrets(url);
  expect(masked).toHaveLength(url.length);
  expect(masked).toMatch(/me[:%253A]+•+[@%2540]+host[^•]+$/);
});

test.each([
  ["?u=https%3A//me%3Apw%40h", "?u=https%3A//me%3A••%40h"],
  ['?j={"db":"pg://me:pw@h/x"}', '?j={"db":"pg://me:••@h/x"}'],
  ["https://a.example/?x=1\nmysql://me:p/w@h/db", "https://a.example/?x=1\nmysql://me:•••@h/db"],
  ["https://a/?x=1\nhttps://b/?password=pw&y=1", "https://a/?x=1\nhttps://b/?password=••&y=1"],
  ["/?a=1\\u0026password=pw\\u0026b=2", "/?a=1\\u0026password=••\\u0026b=2"],
  ["/?a=1\\&password\\=pw&b=2", "/?a=1\\&password\\=••&b=2"],
  ["/?a=1＆password＝pw", "/?a=1＆password＝••"],
  ["pg://a:x#y@h/db\npg://b:p#q@h/db", "pg://a:•••@h/db\npg://b:•••@h/db"],
  ["u:p@ss@tcp(db:3306)/shop", "u:••••@tcp(db:3306)/shop"],
  ['DSN="u:p#/?s@unix(/run/db.sock)/shop"', 'DSN="u:•••••@unix(/run/db.sock)/shop"'],
  ['{"dsn":"u:pw@/shop"}', '{"dsn":"u:••@/shop"}'],
  ["mysql://u:pw@tcp(db)/shop", "mysql://u:••@tcp(db)/shop"],
  ["mailto:a@example.com", "mailto:a@example.com"],
  ["https://me@h:80/", "https://me@h:80/"],
  ["/?u=http://h:80&to=a@b", "/?u=http://h:80&to=a@b"],
])("masking %s", (url, expected) => expect(maskSecrets(url)).toBe(expected));

test.each(["curl -u admin:S3cret!", "DB_PASSWORD=https://S3cret.example/a"])(
  "a report on %s has no password",
  (text) => {
    const { stdout } = urlcodec(["inspect", text]);
    expect(stdout).toContain("•");
    expect(stdout).not.toContain("S3cret");
  },
);
