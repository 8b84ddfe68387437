// Runs a conversion on each argument, or on each line of the files or standard input.
import { errorOf } from "../codec/errors.ts";
import { MEBIBYTE } from "../codec/fault-facts.ts";
import type { Invocation } from "./arguments.ts";
import { argumentsOf } from "./command-line.ts";
import type { FileWork } from "./documents.ts";
import { located } from "./failure.ts";
import { print } from "./system.ts";
import { asLines, forOutput } from "./terminal.ts";

/** For work that needs many times its input in memory. The default suits a report, such as 19 encodings. */
export function withinLimit(text: string, maxBytes: number = 2 * MEBIBYTE): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  throw errorOf({ code: "too-large", index: maxBytes, length: 0 }, text);
}

export function eachArgument(invocation: Invocation, convert: (text: string) => string | Uint8Array): void {
  for (const [text, name] of argumentsOf(invocation)) {
    try {
      print(convert(text));
    } catch (error) {
      throw located(error, text, name);
    }
  }
}

/** For work that knows no formats. Each argument is an input, and so is each line of a file, or with --whole each file. */
export async function eachInput(invocation: Invocation, work: FileWork): Promise<void> {
  if (invocation.texts.length > 0) return eachArgument(invocation, (text) => asLines(work.convert(text)));
  if (!invocation.has("whole"))
    return (await import("./documents.ts")).eachDocument(invocation, "text", () => work);
  return (await import("./files.ts")).eachFile(invocation, (text) =>
    asLines(work.convert(text.replace(/^\ufeff|\r?\n$/g, "")), text.endsWith("\r\n") ? "\r\n" : "\n"),
  );
}

/** What to print of a library value: JSON, or the lines that `describe` makes of it. */
export function reportOf(invocation: Invocation, value: unknown, describe: () => string[]): string {
  if (invocation.has("json")) return forOutput(JSON.stringify(value));
  // An empty line parts the reports, unless there can be only one.
  return describe().join("\n") + (invocation.texts.length === 1 ? "" : "\n");
}

export function eachReport<Value>(
  invocation: Invocation,
  compute: (text: string) => Value,
  describe: (value: Value, text: string) => string[],
): Promise<void> {
  return eachInput(invocation, {
    convert(text) {
      const value = compute(text);
      return reportOf(invocation, value, () => describe(value, text));
    },
  });
}
