#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { NOTICES } from "../messages/command/notices.ts";
import { USAGE } from "../messages/command/usage.ts";
import { parseInvocation, type Invocation } from "./arguments.ts";
import { checkLabels } from "./charsets.ts";
import { BadInput, Failure, PipeClosed, UsageFailure } from "./failure.ts";
import { COMMAND_NAMES, type CommandName } from "./grammar.ts";
import { localized } from "./language.ts";
import { complain, notify, setQuiet } from "./status.ts";
import { packageFile, print, printError } from "./system.ts";
import { showControls } from "./terminal.ts";
import * as convert from "./commands/convert.ts";

type Runner = { run(invocation: Invocation): Promise<void> | void };

// Start-up is most of what a short conversion costs, so the other commands load on demand.
const RUNNERS: Readonly<Record<CommandName, () => Runner | Promise<Runner>>> = {
  encode: () => convert,
  decode: () => convert,
  readable: () => convert,
  normalize: () => import("./commands/normalize.ts"),
  guess: () => import("./commands/guess.ts"),
  inspect: () => import("./commands/inspect.ts"),
  repair: () => import("./commands/repair.ts"),
  check: () => import("./commands/check.ts"),
  diff: () => import("./commands/diff.ts"),
  unwrap: () => import("./commands/unwrap.ts"),
  query: () => import("./commands/query.ts"),
  redact: () => import("./commands/redact.ts"),
  compare: () => import("./commands/compare.ts"),
  table: () => import("./commands/table.ts"),
  page: () => import("./commands/page.ts"),
};

async function main(args: string[]): Promise<void> {
  const invocation = parseInvocation(args);
  const { command } = invocation;
  if (invocation.has("version")) {
    const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string };
    return print(`${version}\n`);
  }
  const shell = invocation.choice("completions", ["bash", "zsh", "fish"]);
  if (shell) return print((await import("./completions.ts")).completionsFor(shell));
  setQuiet(invocation.has("quiet"));
  if (!command || invocation.has("help")) {
    const help = (await import("./help.ts")).helpText(command);
    if (invocation.has("help")) return print(help);
    process.exitCode = 2;
    return printError(help);
  }
  for (const [flag, value] of invocation.flags) {
    // Node has already put this in the place of bytes that are not UTF-8.
    if (value.includes("\ufffd")) notify(localized(NOTICES).replacementInOption(`--${flag}`));
  }
  checkLabels(invocation);
  invocation.refuseConflicts();
  try {
    await (await RUNNERS[command]()).run(invocation);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new Failure((await import("./fault-report.ts")).faultReport(error, invocation));
  }
}

const args = process.argv.slice(2);
main(args).catch((error: unknown) => {
  if (error instanceof PipeClosed) return void (process.exitCode = 0);
  if (!(error instanceof Failure)) throw error;
  process.exitCode = error instanceof UsageFailure ? 2 : 1;
  if (!(error instanceof UsageFailure)) return complain(error.message);
  const command = ["urlcodec", ...COMMAND_NAMES.filter((name) => name === args[0])].join(" ");
  complain(`${showControls(error.message, "\n")}\n${localized(USAGE).seeHelp(command)}`);
});
