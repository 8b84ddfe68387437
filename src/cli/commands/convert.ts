// encode, decode and readable.
import { MEBIBYTE } from "../../codec/fault-facts.ts";
import { MODE_NAMES } from "../../codec/modes.ts";
import { isUtf8Label } from "../../codec/utf8.ts";
import { USAGE } from "../../messages/command/usage.ts";
import { convertText, leavesValue, type Job } from "../../stream/job.ts";
import { convertRawBytes } from "../../stream/raw-bytes.ts";
import { NON_ASCII } from "../../url/characters.ts";
import { conflict, wrongValue, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import type { FileWork } from "../documents.ts";
import { eachArgument, eachInput, withinLimit } from "../inputs.ts";
import { localized } from "../language.ts";
import { isTerminal, STDOUT } from "../system.ts";
import { forOutput, showBytes, showControls } from "../terminal.ts";

function checkMode(invocation: Invocation, mode: string | undefined): void {
  const charset = invocation.last("charset");
  const isLinkDecode = mode === "link" && invocation.command === "decode";
  if (charset !== undefined && (mode === "escape" || (isLinkDecode && !isUtf8Label(charset)))) {
    throw conflict("--charset", `${invocation.command} -m ${mode}`);
  }
  if (invocation.has("bytes") && (mode === "escape" || mode === "link"))
    throw conflict("--bytes", `-m ${mode}`);
}

function jobOf(invocation: Invocation): Job {
  const mode = invocation.choice("mode", MODE_NAMES);
  checkMode(invocation, mode);
  const charset = invocation.last("charset");
  const hint = invocation.last("hint");
  if (invocation.command === "encode") {
    const keep = invocation.last("keep");
    if (keep && NON_ASCII.test(keep)) throw wrongValue("keep", keep, localized(USAGE).asciiOnly);
    const unmappable = invocation.choice("unmappable", ["error", "ncr"]);
    return { kind: "encode", options: { mode, charset, keep, unmappable } };
  }
  const repeat = invocation.has("repeat");
  if (invocation.command === "readable")
    return { kind: "readable", options: { full: invocation.has("full"), repeat, charset, hint } };
  const plusAsSpace = invocation.has("keep-plus") ? false : invocation.has("plus-as-space") || undefined;
  const lenient = invocation.has("lenient");
  return { kind: "decode", options: { mode, charset, hint, plusAsSpace, lenient, repeat } };
}

/** Encoding a link keeps several copies of it, each up to three times its size. */
const MAX_LINK_BYTES = 16 * MEBIBYTE;

function convertOne(job: Job, text: string): string {
  const encodesLink = job.kind === "encode" && job.options.mode === "link";
  return convertText(job, encodesLink ? withinLimit(text, MAX_LINK_BYTES) : text, CHARSETS);
}

/** --whole and --bytes: each input is one value, and no line end is added. */
async function convertWhole(invocation: Invocation, job: Exclude<Job, { kind: "readable" }>): Promise<void> {
  const isBinary = invocation.has("bytes");
  const convert = (input: string): string | Uint8Array => {
    if (!isBinary) return forOutput(convertOne(job, input), "\n");
    const result = convertRawBytes(job, input);
    return isTerminal(STDOUT) ? showControls(showBytes(result), "\n") : Buffer.from(result, "latin1");
  };
  if (invocation.texts.length === 0) return (await import("../files.ts")).eachFile(invocation, convert);
  eachArgument(invocation, (text) => convert(isBinary ? Buffer.from(text).toString("latin1") : text));
}

export async function run(invocation: Invocation): Promise<void> {
  const job = jobOf(invocation);
  if (job.kind !== "readable" && (invocation.has("whole") || invocation.has("bytes")))
    return convertWhole(invocation, job);
  const convert = (text: string): string => convertOne(job, text);
  const syntax = invocation.syntax(["text", "json"]);
  // readable decodes no tab, so any in its result parts the input's own fields.
  const spared = job.kind === "readable" ? "\t" : "";
  const passesForeignBytes = job.kind === "readable";
  const lines: FileWork =
    invocation.texts.length > 0 || isTerminal(STDOUT)
      ? { convert: (text) => forOutput(convert(text), spared), passesForeignBytes }
      : { job, convert, passesForeignBytes };
  if (invocation.texts.length > 0 && !syntax) return eachInput(invocation, lines);
  // A line to encode may look like anything, and `readable` by itself decodes no delimiter or quote.
  const guesses = job.kind === "decode" || invocation.has("full");
  const convertValue = (value: string): string =>
    invocation.has("column") || !leavesValue(job, value) ? convert(value) : value;
  const { eachDocument, valueWork } = await import("../documents.ts");
  return eachDocument(invocation, syntax, ({ choice }) =>
    choice.by === "lines" && !guesses ? lines : (valueWork(choice, invocation, convertValue) ?? lines),
  );
}
