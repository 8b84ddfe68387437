// Runs a conversion on each argument, or on each line of the files or standard input.
import { statSync } from "node:fs";
import { UrlCodecError } from "../codec/errors.ts";
import { MEBIBYTE } from "../codec/fault-facts.ts";
import { syntaxOfFile } from "../document/syntaxes.ts";
import { NOTICES } from "../messages/command/notices.ts";
import { isNestedUrl } from "../url/shapes.ts";
import type { Invocation } from "./arguments.ts";
import { located } from "./failure.ts";
import type { FileWork } from "./files.ts";
import { localized } from "./language.ts";
import { notify } from "./status.ts";
import { print } from "./system.ts";
import { forOutput, showControls } from "./terminal.ts";

/** For work that needs many times its input in memory. The default suits a report, such as 19 encodings. */
export function withinLimit(text: string, maxBytes: number = 2 * MEBIBYTE): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  throw new UrlCodecError({ code: "too-large", index: maxBytes, length: 0 }, text);
}

function namesFile(text: string): boolean {
  try {
    return statSync(text, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    // Too long for a path, or the like.
    return false;
  }
}

/** `number` counts from 1. */
export function warnOfArgument(text: string, number: number): void {
  if (namesFile(text)) notify(localized(NOTICES).namesFile(showControls(text)));
  // Node has already put this in the place of bytes that are not UTF-8.
  if (text.includes("\ufffd")) notify(localized(NOTICES).replacementInArgument(number));
}

/** For a command that was not told the syntax, and so takes each line for one value. */
export function warnOfTable(invocation: Invocation): void {
  const table = invocation.all("file").find((path) => syntaxOfFile(path) === "csv");
  if (table) notify(localized(NOTICES).looksLikeCsv(showControls(table)));
}

export function eachArgument(
  invocation: Invocation,
  convert: (text: string, name: string) => string | Uint8Array,
): void {
  for (const [i, text] of invocation.texts.entries()) {
    warnOfArgument(text, i + 1);
    const name = localized(NOTICES).argument(i + 1);
    try {
      print(convert(text, name));
    } catch (error) {
      throw located(error, text, name);
    }
  }
}

/** Each argument is an input, and so is each line of a file, or with --whole each file. */
export async function eachInput(invocation: Invocation, work: FileWork): Promise<void> {
  const convert = (text: string, ending: string = "\n"): string =>
    [work.convert(text)].flat().reduce((output, line) => output + line + ending, "");
  if (invocation.texts.length > 0) {
    return eachArgument(invocation, (text, name) => {
      work.onFile?.(name);
      return convert(text);
    });
  }
  const { eachFile, eachLine } = await import("./files.ts");
  if (!invocation.has("whole")) return eachLine(invocation, work);
  return eachFile(invocation, (text) =>
    convert(text.replace(/^\ufeff|\r?\n$/g, ""), text.endsWith("\r\n") ? "\r\n" : "\n"),
  );
}

/** As `eachInput`, or with --syntax or --column for the values of CSV or JSON: the columns named, or else the URLs. */
export async function eachUrl(invocation: Invocation, convert: (url: string) => string): Promise<void> {
  const syntax = invocation.syntax(["text", "json"]);
  if (!syntax) warnOfTable(invocation);
  if (!syntax || syntax === "text") {
    // A CR by itself ends a line too. A URL's parser would drop it, and so join two URLs.
    const convertLine = (line: string): string => line.split("\r").map(convert).join("\r");
    return eachInput(invocation, { convert: (line) => forOutput(convertLine(line)) });
  }
  const { eachRecord } = await import("./records.ts");
  const isUrl = (value: string): boolean => (invocation.has("column") ? value !== "" : isNestedUrl(value));
  return eachRecord(invocation, syntax, (value) => (isUrl(value) ? convert(value) : value));
}

/** Prints a library value for each input: as JSON, or as the lines that `describe` makes of it. */
export function eachReport<Value>(
  invocation: Invocation,
  compute: (text: string) => Value,
  describe: (value: Value, text: string) => string[],
): Promise<void> {
  const isJson = invocation.has("json");
  // An empty line parts the reports, unless there can be only one.
  const gap = invocation.texts.length === 1 ? "" : "\n";
  return eachInput(invocation, {
    convert(text) {
      const value = compute(text);
      return isJson ? forOutput(JSON.stringify(value)) : describe(value, text).join("\n") + gap;
    },
  });
}
