// test/system/curl.test.js holds the reading to real curl.
import { expect, test } from "vitest";
import { repairOf } from "../../src/report/repair.ts";
import { UTF8_ONLY } from "../../src/codec/utf8.ts";
import { replaceItem } from "../../src/document/links.ts";
import { redact } from "../../src/index.ts";
import { itemsIn, reportOn, unreadIn } from "../../src/report/report.ts";

const A = "https://a.example/s";
const settings = { options: {}, charsets: UTF8_ONLY, hidesSecrets: false };
const itemsOf = (command) => itemsIn(reportOn(command, settings));
const SEARCH = `curl -G ${A} --data-urlencode 'q=C++ & #1' -d page=2`;

test.each([
  [SEARCH, `${A}?q=C%2B%2B%20%26%20%231&page=2`],
  [`curl ${A} -d a=1 -s -d b=2`, A, "a=1&b=2"],
  [`curl ${A} -d a=1 --next -G ${A} -d b=2`, A, "a=1", `${A}?b=2`],
  [`curl -G ${A} -d a=1 && curl ${A} -d b=2`, `${A}?a=1`, A, "b=2"],
  [`curl ${A} -d a=1\ncurl ${A} -d b=2`, A, "a=1", A, "b=2"],
  [`wget -d ${A} --post-data a=1`, A, "a=1"],
])("the items of %j", (command, ...texts) => {
  expect(itemsOf(command).map(({ text }) => text)).toEqual(texts);
});

test.each([
  ["-d @form.txt -d a=1", "-d @…"],
  ["--data-urlencode q@query.txt", "--data-urlencode @…"],
  ["-F 'a=b+c' -T up.zip", "-F, -T"],
  [`--json '{"a":1}'`, "--json"],
  ['--data-raw "$BODY"', "--data-raw"],
  ["-d a=1 | grep -F x", ""],
])("what is not shown of %s is named", (words, options) => {
  expect(unreadIn(itemsOf(`curl ${A} ${words}`))).toBe(options);
});

test("plain text has no finding about its + & # or %, and the words beside it keep theirs", () => {
  const plain = "--data-urlencode 'a=x%20y' --data-urlencode 'u=https://b.example/?t=a+b@c.example&p=5%'";
  const [link] = itemsOf(`curl -G ${A} ${plain} -d n=5%`);
  const { findings } = reportOn(link, settings);
  expect(findings).toMatchObject([{ code: "bad-escape", index: link.text.length - 1 }]);
});

test.each([
  [`${A}?q=C%26%3D%20x&page=2`, `curl -G ${A} --data-urlencode 'q=C&= x' -d page=2`],
  [`${A}?q=a&b&page=2`, undefined],
  [`${A}2?q=a&page=3`, `curl -G ${A}2 --data-urlencode 'q=a' -d page=3`],
  [`${A}?page=2`, `curl -G ${A} --data-urlencode '' -d page=2`],
  [`${A}?q=C%2B%2B%20%26%20%231&page=2&n=1`, `${SEARCH}\\&n=1`],
])("an edit to %s goes into its word, if it can", (meaning, command) => {
  expect(replaceItem(SEARCH, itemsOf(SEARCH)[0], meaning)).toBe(command);
});

test("a secret in plain text is hidden to the end of its word", () => {
  const write = (secret) => `curl -G ${A} --data-urlencode 'token=${secret}' --url-query 'pwd=${secret}'`;
  expect(redact(write("a&b c#d"))).toBe(write("REDACTED"));
});

test("an edit after a body's # lands in its place", () => {
  const command = `curl ${A} -d 'a=####&b=1&c=2'`;
  const body = itemsOf(command)[1];
  expect(replaceItem(command, body, body.text.replace("b=1", "b=3"))).toBe(command.replace("b=1", "b=3"));
});

test("a repair leaves the text that curl encodes, also where an earlier step has moved it", () => {
  const command = "curl -G 'https://a.example/100%' --data-urlencode 'q=a%20b' -d r=c%2520d";
  const [item] = itemsOf(command);
  expect(repairOf(reportOn(item, settings), true).url).toBe("https://a.example/100%25?q=a%2520b&r=c%20d");
});
