// The cells of a table that stand under a secret name.
import type { Rules } from "./names.ts";
import { partsOfValue } from "./pairs.ts";
import type { Secret } from "./scanner.ts";

/** The first row of a table with no header has data, such as `/a?token=1`. */
const HEADING = /^[^/=:@]{1,64}$/;

/** Takes the table in pieces of whole lines. A quoted cell may go on in the next. */
export function secretCells(
  header: readonly string[],
  delimiter: string,
  rules: Rules,
): (lines: string) => Secret[] {
  const names = header.map((cell) => (HEADING.test(cell) ? cell.trim() : ""));
  const verdicts = names.map((name) => (name ? rules.judge(name, false) : undefined));
  if (!verdicts.includes("hide")) return () => [];
  const ends = String.raw`\u{${delimiter.charCodeAt(0).toString(16)}}\r\n`;
  const cells = new RegExp(String.raw`(?: *"([^"]*(?:""[^"]*)*)("?))?([^${ends}]*)([${ends}]|$)`, "dgu");
  let [column, reopening] = [0, ""];
  return (lines) => {
    const secrets: Secret[] = [];
    const offset = reopening.length;
    for (const { 0: cell, 1: quoted, 2: closing, 3: bare = "", 4: end, indices } of (
      reopening + lines
    ).matchAll(cells)) {
      if (!cell) break;
      const [name = "", value] = [names[column], quoted ?? bare];
      const start = (indices?.[1] ?? indices?.[3])?.[0] ?? 0;
      if (verdicts[column] === "hide" && value.replace("\ufeff", "").replaceAll('"', "").trim() !== name)
        for (const part of partsOfValue(name, "hide", value, rules, start - offset))
          secrets.push({ ...part, kind: "named", value });
      reopening = closing === "" ? '"' : "";
      if (end) column = end === delimiter ? column + 1 : 0;
    }
    return secrets;
  };
}
