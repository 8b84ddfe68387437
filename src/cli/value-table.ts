// What query --get prints with --count or --bom. It takes the values as the lines that would have been printed.
import { detached } from "../url/remembering.ts";
import { cellOf } from "../document/csv.ts";
import { QUERY_NOTICES } from "../messages/command/query.ts";
import { Failure } from "./failure.ts";
import { localized } from "./language.ts";
import { print } from "./system.ts";

const MAX_DISTINCT_VALUES = 1_000_000;
const MAX_DISTINCT_LENGTH = 32_000_000;
const ROWS_PER_WRITE = 4096;

export class ValueTable {
  readonly #name: string;
  readonly #isCsv: boolean;
  readonly #counts: Map<string, number> | undefined;
  #distinctLength = 0;

  constructor(name: string, counts: boolean, isCsv: boolean) {
    [this.#name, this.#isCsv, this.#counts] = [name, isCsv, counts ? new Map() : undefined];
    if (isCsv) print("\ufeff");
  }

  readonly take = (lines: string | Uint8Array): void => {
    const values = String(Buffer.from(lines)).split(/\r?\n/);
    if (values.at(-1) === "") values.pop();
    if (!this.#counts) return print(values.map((value) => this.#row([value])).join(""));
    for (const value of values) this.#count(value, this.#counts);
  };

  /** Commonest first, and in a tie as they first came. */
  finish(): void {
    if (!this.#counts) return;
    if (this.#isCsv) print(this.#row(["count", this.#name]));
    const rows = [...this.#counts].sort(([, left], [, right]) => right - left);
    for (let start = 0; start < rows.length; start += ROWS_PER_WRITE) {
      const some = rows.slice(start, start + ROWS_PER_WRITE);
      print(some.map(([value, count]) => this.#row([String(count), value])).join(""));
    }
  }

  #count(value: string, counts: Map<string, number>): void {
    const count = counts.get(value);
    if (count) return void counts.set(value, count + 1);
    this.#distinctLength += value.length;
    if (counts.size === MAX_DISTINCT_VALUES || this.#distinctLength > MAX_DISTINCT_LENGTH)
      throw new Failure(localized(QUERY_NOTICES).tooManyValues);
    counts.set(detached(value), 1);
  }

  #row(cells: readonly string[]): string {
    return this.#isCsv ? `${cells.map(cellOf).join(",")}\r\n` : `${cells.join("\t")}\n`;
  }
}
