// JSON and JSON Lines: every string but the keys. Comments and trailing commas pass, as settings files have them.
import { createScanner, type ScanError, type SyntaxKind } from "jsonc-parser";
import { QUOTED_STRING } from "../escaping/backslashes.ts";
import { FormatError, linksInValues, type Format, type RecordReader } from "./format.ts";

// The package declares const enums, which can be imported as types only.
const UNKNOWN_TOKEN: SyntaxKind.Unknown = 16;
const UNCLOSED_STRING: ScanError.UnexpectedEndOfString = 2;

type Expected = "value" | "key" | ":" | ",";

/** Follows the nesting token by token, as the package's parser needs the whole document at once. */
class Nesting {
  readonly #closers: string[] = [];
  expected: Expected = "value";

  get isOpen(): boolean {
    return this.#closers.length > 0;
  }

  /** Takes a token's first character, and says whether it may come next. */
  accept(token: string): boolean {
    const { expected } = this;
    const closer = this.#closers.at(-1);
    const member = closer === "}" ? "key" : "value";
    if (token === "," || token === ":") {
      this.expected = token === "," ? member : "value";
      return expected === token;
    }
    if (token === "{" || token === "[") {
      this.#closers.push(token === "{" ? "}" : "]");
      this.expected = token === "{" ? "key" : "value";
      return expected === "value";
    }
    if (token === '"' && expected === "key") {
      this.expected = ":";
      return true;
    }
    const closes = token === "}" || token === "]";
    if (closes) this.#closers.pop();
    this.expected = this.isOpen ? "," : "value";
    return closes ? token === closer && (expected === "," || expected === member) : expected === "value";
  }
}

function recordReader(): RecordReader {
  const nesting = new Nesting();
  return {
    isForSpreadsheets: false,
    *read(text, isLast) {
      const scanner = createScanner(text);
      let start = 0;
      for (let end; start < text.length; start = end) {
        const kind = scanner.scan();
        const error = scanner.getTokenError();
        const first = text.charAt(start);
        end = scanner.getPosition();
        if (" \t\r\n".includes(first)) continue;
        // The token may go on in the next piece.
        if (end >= text.length && !isLast) break;

        const isValue = first === '"' && nesting.expected === "value";
        const isComment = first === "/";
        const isBad = Boolean(error) || kind === UNKNOWN_TOKEN || !(isComment || nesting.accept(first));
        if (!isBad && !isValue) continue;
        // What is written before a fault must not depend on where the pieces were cut.
        yield { values: [], end: start };
        if (isBad)
          throw new FormatError({ code: error === UNCLOSED_STRING ? "unclosed-quote" : "bad-json" }, start);
        yield { values: [{ start: start + 1, end: end - 1, escaping: QUOTED_STRING }], end };
      }
      yield { values: [], end: start };
      if (isLast && nesting.isOpen) throw new FormatError({ code: "cut-json" }, text.length);
    },
  };
}

export const format: Format = { recordReader, links: (text) => linksInValues(text, recordReader()) };
