// The contract's sample cases, kept as data in fixtures/cases.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../src/index.ts";
import { applyFix, pairsOf } from "./support/inspect.js";
import { outcome } from "./support/arbitraries.js";
import { folderWith, urlcodec } from "./support/command.js";

const folder = new URL("fixtures/cases/", import.meta.url);

const FUNCTIONS = { ...library };
const isAlarm = ({ severity }) => severity !== "note";

/** `{ hex }` stands for bytes, and `{ date }` for a `Date`. */
function revive(_, value) {
  if (value?.hex) return Buffer.from(value.hex, "hex");
  return value?.date ? new Date(value.date) : value;
}

/** With no `returns`, the template must throw. */
const checkTemplate = ({ pieces, values, returns }) =>
  expect(outcome(() => library.url(pieces, ...values)).value).toBe(returns);

function checkCall({ call, args, returns, first, throws, candidate }) {
  const values = JSON.parse(JSON.stringify(args), revive);
  const { value, error } = outcome(() => FUNCTIONS[call](...values));
  if (!throws)
    return expect({ error, value: first ? value[0] : value }).toMatchObject({
      error: undefined,
      value: first ?? returns,
    });
  expect(error).toBeInstanceOf(library.UrlCodecError);
  expect(error).toMatchObject(throws);
  if (candidate) expect(error.candidates[0]).toMatchObject(candidate);
}

/** `alarm` is the least severity that some finding has, and `offers` what some fix gives. */
function checkInspect({ inspect: url, options, finds, fixed, params, host, alarm, offers }) {
  const { parts, findings } = library.inspect(url, options);
  if (params) expect(pairsOf(parts)).toEqual(params);
  if (host) expect(parts.find(({ kind }) => kind === "host").value).toBe(host);
  if (alarm) expect(findings.filter(({ severity }) => [alarm, "error"].includes(severity))).not.toEqual([]);
  if (offers) expect(findings.map((finding) => applyFix(url, finding))).toContain(offers);
  if (finds === undefined) return;
  expect(findings.filter(isAlarm).filter(({ code }) => code !== finds)).toEqual([]);
  if (finds === null) return;
  const finding = findings.find(({ code }) => code === finds);
  expect(finding).toBeDefined();
  if (fixed !== undefined) expect(applyFix(url, finding)).toBe(fixed);
}

/**
 * It runs in a folder with `files`, which must then equal `after`, or be unchanged if that does not name them.
 * With `orStops` the input is ambiguous, and it is also right to edit nothing and name the option that settles it.
 */
function checkCommand({ cli, files = {}, after, stdin, stdinHex, exit = 0, orStops, ...expected }) {
  const cwd = folderWith(files);
  const run = urlcodec(cli, { cwd, input: stdinHex ? Buffer.from(stdinHex, "hex") : stdin });
  if (orStops && run.exit === 1 && stdin.startsWith(run.stdout))
    return expect(run.stderr).toContain("--syntax");
  expect(exit === null ? [0, 1] : [exit]).toContain(run.exit);
  if (expected.stdout !== undefined) expect(run.stdout).toBe(expected.stdout);
  if (expected.stdoutHex) expect(run.bytes.toString("hex")).toBe(expected.stdoutHex);
  if (expected.stdoutLike) expect(run.stdout).toMatch(new RegExp(expected.stdoutLike));
  if (expected.stderr) expect(run.stderr).toMatch(new RegExp(expected.stderr));
  for (const [name, text] of Object.entries({ ...files, ...after })) {
    expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
  }
}

/** `gives` is the result with unsafe fixes. Without them it is the same if `safe` is true, and the input if false. */
function checkRepair({ repair: url, gives, safe }) {
  const { text, remaining } = library.repair(url, { unsafe: true });
  expect(text).toBe(gives);
  if (gives !== url) expect(remaining.filter(isAlarm)).toEqual([]);
  if (safe !== undefined) expect(library.repair(url).text).toBe(safe ? gives : url);
}

const checkKept = ({ keeps: url }) => expect(library.repair(url).text).toBe(url);

function checkDiff({ diff: [left, right], verdict }) {
  const kinds = library
    .diffUrls(left, right)
    .map(({ kind }) => (["spelling", "order"].includes(kind) ? kind : "different"));
  expect(["different", "order", "spelling"].find((kind) => kinds.includes(kind)) ?? "identical").toBe(
    verdict,
  );
}

const CHECKS = {
  pieces: checkTemplate,
  diff: checkDiff,
  keeps: checkKept,
  cli: checkCommand,
  call: checkCall,
  inspect: checkInspect,
  repair: checkRepair,
};

describe.each(readdirSync(folder))("%s", (file) => {
  for (const line of readFileSync(new URL(file, folder), "utf8").trim().split(/\r?\n/)) {
    const item = JSON.parse(line);
    const [, check] = Object.entries(CHECKS).find(([key]) => key in item);
    test(line.slice(0, 120), () => check(item));
  }
});
