// encode, decode and readable.
import { MEBIBYTE } from "../../codec/fault-facts.ts";
import { MODE_NAMES } from "../../codec/modes.ts";
import { isUtf8Label } from "../../codec/utf8.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import { USAGE } from "../../messages/command/usage.ts";
import { convertText, type Job } from "../../stream/job.ts";
import { convertRawBytes } from "../../stream/raw-bytes.ts";
import { NON_ASCII } from "../../url/characters.ts";
import { conflict, wrongValue, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import type { FileWork } from "../documents.ts";
import type { FlagName } from "../grammar.ts";
import { eachArgument, eachInput, withinLimit } from "../inputs.ts";
import { localized } from "../language.ts";
import { notify } from "../status.ts";
import { isTerminal, STDERR, STDOUT } from "../system.ts";
import { forOutput, showBytes, showControls } from "../terminal.ts";

const EXCLUSIVE: readonly [FlagName, FlagName][] = [
  ["keep-plus", "plus-as-space"],
  ["whole", "bytes"],
  ["bytes", "charset"],
  ["bytes", "input-charset"],
  ["whole", "syntax"],
  ["whole", "column"],
  ["bytes", "syntax"],
  ["bytes", "column"],
  ["whole", "bom"],
  ["bytes", "bom"],
];

function checkConflicts(invocation: Invocation, mode: string | undefined): void {
  invocation.refuseTogether(EXCLUSIVE);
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
  checkConflicts(invocation, mode);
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

/** A log has a `+` on most lines, and to judge them all would take longer than to decode it. */
const MAX_PLUS_LINES = 20_000;

/** For someone at a terminal: tells once of a `+` that is surely no space. */
async function plusWatcher(job: Job): Promise<((text: string) => void) | undefined> {
  if (job.kind !== "decode" || job.options.plusAsSpace !== undefined || !isTerminal(STDERR)) return undefined;
  const { lostPlus } = await import("../../inspect/hints.ts");
  let left = MAX_PLUS_LINES;
  return (text) => {
    for (const line of left > 0 && text.includes("+") ? text.split("\n") : []) {
      if (!line.includes("+") || left-- <= 0 || !lostPlus(line, job.options)) continue;
      notify(localized(NOTICES).lostPlus);
      left = 0;
    }
  };
}

function converterFor(job: Job, watch: ((text: string) => void) | undefined): (text: string) => string {
  return (text) => {
    const result = convertOne(job, text);
    watch?.(text);
    return result;
  };
}

/** --whole and --bytes: each input is one value, and no line end is added. */
async function convertWhole(invocation: Invocation, job: Exclude<Job, { kind: "readable" }>): Promise<void> {
  const isBinary = invocation.has("bytes");
  const convertValue = converterFor(job, await plusWatcher(job));
  const convert = (input: string): string | Uint8Array => {
    if (!isBinary) return forOutput(convertValue(input), "\n");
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
  const watch = await plusWatcher(job);
  const convert = converterFor(job, watch);
  const syntax = invocation.syntax(["text", "json"]);
  // readable decodes no tab, so any in its result parts the input's own fields.
  const spared = job.kind === "readable" ? "\t" : "";
  const passesForeignBytes = job.kind === "readable";
  const onChunk = watch && ((bytes: Uint8Array): void => watch(new TextDecoder().decode(bytes)));
  const lines: FileWork =
    invocation.texts.length > 0 || isTerminal(STDOUT)
      ? { convert: (text) => forOutput(convert(text), spared), passesForeignBytes }
      : { job, convert, passesForeignBytes, onChunk };
  if (invocation.texts.length > 0 && !syntax) return eachInput(invocation, lines);
  // A line to encode may look like anything, and `readable` by itself decodes no delimiter or quote.
  const guesses = job.kind === "decode" || invocation.has("full");
  return (await import("../documents.ts")).eachValueOrLine(invocation, syntax, guesses, convert, lines);
}
