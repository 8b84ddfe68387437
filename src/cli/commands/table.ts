import { NOTICES } from "../../messages/command/notices.ts";
import { BUILT_INS, symbolRow, SYMBOLS } from "../../reference/symbol-table.ts";
import type { Invocation } from "../arguments.ts";
import { localized } from "../language.ts";
import { print, STDOUT } from "../system.ts";
import { columns, paint } from "../terminal.ts";

export function run(invocation: Invocation): void {
  const rows = SYMBOLS.map(symbolRow);
  if (invocation.has("json")) return print(`${JSON.stringify(rows)}\n`);
  const [headings = "", ...lines] = columns([
    [...localized(NOTICES).tableHeadings, "RFC 2396", "RFC 3986", ...BUILT_INS],
    ...rows.map((row) => [
      row.char,
      row.code,
      row.rfc2396,
      row.rfc3986,
      ...BUILT_INS.map((name) => row[name]),
    ]),
  ]);
  print(`${paint(STDOUT, "bold", headings)}\n${lines.join("\n")}\n`);
}
