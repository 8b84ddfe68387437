import { setFlagsFromString } from "node:v8";
import { tablesOf } from "../../document/csv.ts";
import { FormatError } from "../../document/format.ts";
import { REDACT_NOTICES } from "../../messages/command/redact.ts";
import { secretCells } from "../../secrets/columns.ts";
import { defaultRules } from "../../secrets/names.ts";
import { Redactor, unfinishedLines } from "../../secrets/redact.ts";
import type { Secret } from "../../secrets/scanner.ts";
import type { Invocation } from "../arguments.ts";
import { eachDocument } from "../documents.ts";
import { localized } from "../language.ts";
import { notify } from "../status.ts";
import { columns, forOutput, shorten } from "../terminal.ts";

/** ASCII in UTF-16 or UTF-32 that has no BOM to say so. */
const WIDE_CHARACTERS = /(?:[ -~]\0{1,3}){4}/;
const MAX_NAMES = 1000;
const MAX_SHOWN = 20;

class Tally {
  #total = 0;
  readonly #counts = new Map<string, number>();
  readonly #notices = localized(REDACT_NOTICES);

  readonly add = ({ kind, name }: Secret): void => {
    // A name that long may be a secret itself.
    const label =
      name && name.length <= 32
        ? shorten(name, 32)
        : this.#notices.kinds[kind === "named" || kind === "kept" ? "other" : kind];
    const count = this.#counts.get(label) ?? 0;
    if (count > 0 || this.#counts.size < MAX_NAMES) this.#counts.set(label, count + 1);
    this.#total++;
  };

  toString(): string {
    const rows = [...this.#counts].sort(([, left], [, right]) => right - left).slice(0, MAX_SHOWN);
    const unlisted = rows.reduce((rest, [, count]) => rest - count, this.#total);
    if (unlisted > 0) rows.push([this.#notices.kinds.other, unlisted]);
    const table = columns(
      rows.map(([label, count]) => [String(count), label]),
      "  ",
    );
    return [this.#notices.hidden(this.#total), ...table].join("\n");
  }
}

export async function run(invocation: Invocation): Promise<void> {
  // Each block's garbage dies young, and V8 would answer that with 30 MB more of young heap.
  setFlagsFromString("--semi-space-growth-factor=1");
  const tally = new Tally();
  // One for all inputs, as a secret of one file may have a copy in the next.
  const redactor = new Redactor(tally.add);
  const rules = defaultRules(invocation.all("also"), invocation.all("keep"));
  await eachDocument(invocation, undefined, ({ choice }) => {
    const [table] = choice.syntax === "csv" ? (choice.tables ?? tablesOf(choice.firstLines, true)) : [];
    const own = { ...rules, delimiter: table?.delimiter };
    const cellsOf = table && secretCells(table.rows[table.headerIndex]?.cells ?? [], table.delimiter, rules);
    return {
      passesForeignBytes: true,
      takesBlocks: { heldBack: unfinishedLines },
      convert(lines: string) {
        if (lines.includes("\0") && WIDE_CHARACTERS.test(lines))
          throw new FormatError({ code: "wide-characters" }, 0);
        return forOutput(redactor.redact(lines, own, cellsOf?.(lines)), "\t\n");
      },
    };
  });
  notify(String(tally));
}
