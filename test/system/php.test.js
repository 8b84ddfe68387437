// What parsers-disagree says of PHP, against PHP itself.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inspect } from "../../src/index.ts";
import { joined } from "../support/arbitraries.js";

const PARSE =
  "while (($q = fgets(STDIN)) !== false) { parse_str(rtrim($q), $o); echo json_encode((object) $o), PHP_EOL; }";

test("the reasons given for a repeated name are what parse_str does with it", () => {
  const name = joined(fc.constantFrom("a", "a", "[", "]", "[]", "[x]", " "), 4).filter(Boolean);
  const names = fc.sample(name, { seed: 3986, numRuns: 2000 });
  const queries = names.map(encodeURIComponent).map((escaped) => `${escaped}=1&${escaped}=2`);
  const outputs = execFileSync("php", ["-r", PARSE], { input: queries.join("\n"), encoding: "utf8" });

  for (const [i, output] of outputs.trim().split("\n").entries()) {
    const [[key, value] = []] = Object.entries(JSON.parse(output));
    const reasons = inspect(`/?${queries[i]}`).findings.flatMap(({ details }) => details?.reason ?? []);
    const isRenamed =
      key !== undefined && key !== (typeof value === "string" ? names[i] : names[i].split("[")[0]);
    expect([names[i], reasons.toSorted((a, b) => a.localeCompare(b))]).toEqual([
      names[i],
      [
        key === undefined && "dropped",
        key !== undefined && !output.includes('"1"') && "duplicate",
        isRenamed && "renamed",
      ].filter(Boolean),
    ]);
  }
});
