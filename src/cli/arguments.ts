import { parseArgs } from "node:util";
import { USAGE } from "../messages/command/usage.ts";
import { sharedEnds } from "../url/spans.ts";
import { UsageFailure } from "./failure.ts";
import {
  COMMAND_NAMES,
  COMMANDS,
  CONFLICTS,
  FLAGS,
  flagsOf,
  type CommandName,
  type FlagName,
} from "./grammar.ts";
import { localized, setLanguage } from "./language.ts";

/** What the user typed, checked against the grammar. */
export class Invocation {
  readonly command: CommandName | undefined;
  readonly texts: readonly string[];
  /** In the order given. A switch has an empty value. */
  readonly flags: readonly (readonly [name: FlagName, value: string])[];

  constructor(command: CommandName | undefined, texts: string[], flags: [FlagName, string][]) {
    this.command = command;
    this.texts = texts;
    this.flags = flags;
  }

  all(flag: FlagName): string[] {
    return this.flags.filter(([name]) => name === flag).map(([, value]) => value);
  }

  last(flag: FlagName): string | undefined {
    return this.all(flag).at(-1);
  }

  has(flag: FlagName): boolean {
    return this.last(flag) !== undefined;
  }

  /** The flag's value, which must be one of `choices`. */
  choice<Choice extends string>(flag: FlagName, choices: readonly Choice[]): Choice | undefined {
    const value = this.last(flag);
    const chosen = choices.find((choice) => choice === value?.toLowerCase());
    if (value !== undefined && !chosen) throw wrongValue(flag, value, choices.join(", "));
    return chosen;
  }

  /** The `--syntax`, which is `csv` or one of `others`. `--column` and `--bom` imply the first. */
  syntax<Other extends string>(others: readonly Other[]): Other | "csv" | undefined {
    const syntax = this.choice("syntax", [...new Set([...others, "csv" as const])]);
    // With --get, --bom speaks of the output alone.
    const implying = this.has("column") ? "column" : this.has("bom") && !this.has("get") ? "bom" : undefined;
    if (!implying) return syntax;
    if (syntax && syntax !== "csv") throw conflict(`--${implying}`, `--syntax ${syntax}`);
    return "csv";
  }

  refuseConflicts(): void {
    for (const [flag] of this.flags) {
      const other = CONFLICTS[flag]?.find((name) => this.has(name));
      if (other) throw conflict(`--${flag}`, `--${other}`);
    }
  }
}

export const conflict = (first: string, second: string): UsageFailure =>
  new UsageFailure(localized(USAGE).conflict(first, second));

export const wrongValue = (flag: FlagName, value: string, choices: string): UsageFailure =>
  new UsageFailure(localized(USAGE).wrongValue(`--${flag}`, value, choices));

const OPTIONS = Object.fromEntries(
  Object.entries(FLAGS).map(([name, { short, value }]) => [
    name,
    { type: value ? ("string" as const) : ("boolean" as const), ...(short && { short }) },
  ]),
);

/** Whether one letter more, less, changed or swapped with its neighbour gives the other word. */
function isTypoOf(typed: string, word: string): boolean {
  const [shared] = sharedEnds(typed, word);
  const [left, right] = [typed.slice(shared), word.slice(shared)];
  const swapped = left.charAt(1) + left.charAt(0) + left.slice(2);
  return [left.slice(1), swapped].includes(right) || [left, left.slice(1)].includes(right.slice(1));
}

/** For `decod`, and for the habits of other tools: `-d %41`, `--encode`, `urldecode`, or a text with no command. */
function meantCommand(name: string | undefined, args: readonly string[]): CommandName | undefined {
  const flag = args.map((arg) => /^-(?:([de])$|-([de])(?:e|n)code$)/.exec(arg)).find(Boolean);
  if (flag) return (flag[1] ?? flag[2]) === "d" ? "decode" : "encode";
  if (name === undefined) return undefined;
  if (/%[\da-f]{2}/i.test(name)) return "decode";
  if (/[^\w-]/.test(name)) return "encode";
  const typed = name.toLowerCase().replace(/^url-?/, "");
  return COMMAND_NAMES.find(
    (known) => (typed.length > 2 && known.startsWith(typed)) || isTypoOf(typed, known),
  );
}

export function parseInvocation(args: string[]): Invocation {
  // Strict parsing would complain in English only, and without the choices.
  const { tokens, positionals, values } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const language = String(values.lang).toLowerCase();
  if (language === "ja" || language === "en") setLanguage(language);

  const asksHelp = positionals[0] === "help";
  const [name, ...texts] = asksHelp ? positionals.slice(1) : positionals;
  const command = COMMAND_NAMES.find((known) => known === name);
  const meant = command ? undefined : meantCommand(name, args);
  if (meant) throw new UsageFailure(localized(USAGE).didYouMean(meant));
  if (name !== undefined && !command)
    throw new UsageFailure(localized(USAGE).unknownCommand(name, COMMAND_NAMES.join(", ")));

  const allowed = flagsOf(command);
  const flags: [FlagName, string][] = asksHelp ? [["help", ""]] : [];
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = allowed.find((known) => known === token.name);
    if (!flag)
      throw new UsageFailure(
        localized(USAGE).unknownFlag(token.rawName, allowed.map((known) => `--${known}`).join(", ")),
      );
    if (FLAGS[flag].value && token.value === undefined)
      throw new UsageFailure(localized(USAGE).missingValue(token.rawName));
    if (!FLAGS[flag].value && token.value !== undefined)
      throw new UsageFailure(localized(USAGE).needlessValue(token.rawName));
    flags.push([flag, token.value ?? ""]);
  }

  // A lone - is standard input, unless it follows --. `check` has it as one of its paths.
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const namesInput = tokens.some(
    (token) => token.kind === "positional" && token.value === "-" && token.index < end,
  );
  if (namesInput && command !== "check") {
    texts.splice(texts.indexOf("-"), 1);
    flags.push(["file", "-"]);
  }

  const invocation = new Invocation(command, texts, flags);
  invocation.choice("lang", ["ja", "en"]);
  if (command && texts.length > 0) {
    if (!COMMANDS[command].takes) throw new UsageFailure(localized(USAGE).takesNoText(command));
    if (invocation.has("file")) throw new UsageFailure(localized(USAGE).textAndFiles);
  }
  return invocation;
}
