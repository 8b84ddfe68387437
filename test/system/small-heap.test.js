// The command on huge inputs, in a process with the heap of a small machine.
import { expect, test } from "vitest";
import { ENGLISH, urlcodec } from "../support/command.js";

const SMALL_HEAP = { ...ENGLISH, NODE_OPTIONS: "--max-old-space-size=512" };

test.each(["query", "query --get a", "query --set a=2", "compare", "guess"])(
  "%s refuses a line past 2 MiB",
  (line) => {
    const input = `/?${"a=1&".repeat(15 * 1024 * 1024)}`;
    const stderr = expect.stringContaining("limit of 2 MiB");
    expect(urlcodec(line.split(" "), { input, env: SMALL_HEAP })).toMatchObject({ stderr, exit: 1 });
  },
);

test.each([
  [16, 0],
  [60, 1],
])("a link with a host of %i MB exits with %i in a small heap", (megabytes, exit) => {
  const input = `app://${"あ".repeat((megabytes * 1e6) / 3)}/`;
  expect(urlcodec(["encode", "-m", "link"], { input, env: SMALL_HEAP }).exit).toBe(exit);
});

test("query lists a value that is full of faults in a small heap", () => {
  const pair = `a=${"% ".repeat(1e6)}b`;
  expect(urlcodec(["query", "--syntax", "url"], { input: `/?${pair}`, env: SMALL_HEAP }).stdout).toBe(pair);
});

test("a host of a million characters is refused, not converted to punycode", () => {
  const host = Array.from({ length: 1e6 }, (_, i) => String.fromCharCode(0x4e00 + (i % 20_000))).join("");
  const run = urlcodec(["encode", "-m", "link"], { input: `https://${host}/`, env: SMALL_HEAP });
  expect(run).toMatchObject({ stderr: expect.stringContaining("not a valid host"), exit: 1 });
});
