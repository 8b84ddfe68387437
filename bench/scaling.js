// Time and peak memory as the input grows. Needs a POSIX shell and GNU time.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { corpus } from "./corpus.js";
import { hasGnuTime, URLCODEC } from "./processes.js";

const SLOW_READER = "(sleep 3; cat)";

function measure(feed, args, reader = "cat") {
  const line = `${feed} | env time -q -f "%e %M" "${URLCODEC.join('" "')}" ${args} | ${reader} > /dev/null`;
  const [seconds, kibibytes] = String(spawnSync("sh", ["-c", line]).stderr)
    .trim()
    .split("\n")
    .at(-1)
    .split(" ");
  return `${seconds} s, ${Math.round((kibibytes * 1024) / 1e6)} MB`;
}

function benchFileSize() {
  const table = {};
  for (const [args, kind, megabytes] of [
    ["encode", "text", 128],
    ["decode --lenient", "urls", 128],
    ["readable", "log-dirty", 128],
    ["readable", "log-sjis", 64],
    ["decode -c sjis", "urls-sjis", 64],
    ["query --get q", "urls", 64],
  ]) {
    const feed = (copies) => `cat ${`${corpus(kind, megabytes)} `.repeat(copies)}`;
    table[`${args}: ${kind}, ${megabytes} MB`] = {
      once: measure(feed(1), args),
      "ten times": measure(feed(10), args),
      "ten times, reader waits 3 s": measure(feed(10), args, SLOW_READER),
    };
  }
  console.log("Time and peak memory, from a pipe into a pipe.");
  console.table(table);
}

function benchHostileLines() {
  const file = ".cache/bench/line.txt";
  const table = {};
  for (const [name, unit] of [
    ["%", "%"],
    ["%25", "%25"],
    ["%FF", "%FF"],
    ["raw FF", "\xff"],
  ]) {
    for (const args of name === "raw FF"
      ? ["readable"]
      : ["decode --lenient", "decode --lenient --repeat -c auto", "readable"]) {
      const sizes = [6, 60].map((megabytes) => {
        writeFileSync(file, Buffer.alloc(megabytes * 1e6, unit, "latin1"));
        return [`${megabytes} MB`, measure(`cat ${file}`, args)];
      });
      table[`${args}: ${name}`] = Object.fromEntries(sizes);
    }
  }
  rmSync(file);
  console.log("One line made of one thing.");
  console.table(table);
}

export function benchScaling() {
  if (!hasGnuTime()) return console.log("GNU time: not installed; skipped");
  benchFileSize();
  benchHostileLines();
}
