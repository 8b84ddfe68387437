// `check --local` against lychee, on trees of Markdown pages. Needs GNU time.
import { spawnSync } from "node:child_process";
import { docsTree } from "./docs-tree.js";
import { hasGnuTime, measureOnce, median, URLCODEC } from "./processes.js";

const PAGE_COUNTS = [5_000, 50_000];
const ROUNDS = 3;

/** `broken` counts the links that a report says miss their file or anchor. */
const CHECKERS = {
  urlcodec: {
    command: [...URLCODEC, "check", "--local", "--json"],
    broken: (report) => report.match(/"code":"miss(?:ing|pelled)-/g).length,
  },
  lychee: {
    // The trees lie in a folder that git ignores.
    command: "lychee --offline --include-fragments --no-ignore --no-progress --format json".split(" "),
    broken: (report) => JSON.parse(report).errors,
  },
};

export function benchLocalLinks() {
  if (spawnSync("lychee", ["--version"]).status !== 0) return console.log("lychee: not installed; skipped");
  if (!hasGnuTime()) return console.log("GNU time: not installed; skipped");
  const table = {};
  for (const count of PAGE_COUNTS) {
    const tree = docsTree(count);
    const checkers = Object.entries(CHECKERS);
    // They take turns, so that a busy spell slows both.
    const rounds = Array.from({ length: ROUNDS }, () =>
      checkers.map(([, { command }]) => measureOnce([...command, tree])),
    );
    const secondsOf = (i) => median(rounds.map((round) => round[i].seconds));
    checkers.forEach(([name, { broken }], i) => {
      table[`${count} pages: ${name}`] = {
        seconds: secondsOf(i),
        "times urlcodec's": +(secondsOf(i) / secondsOf(0)).toFixed(2),
        "peak MB": Math.round(Math.max(...rounds.map((round) => round[i].megabytes))),
        "broken links": broken(rounds[0][i].stdout),
      };
    });
  }
  console.table(table);
}
