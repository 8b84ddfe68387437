import { MODE_NAMES, type Mode } from "../codec/modes.ts";
import { HELP } from "../messages/command/help.ts";
import {
  COMMAND_GROUPS,
  COMMAND_NAMES,
  COMMANDS,
  FLAGS,
  flagsOf,
  GENERAL_FLAGS,
  type CommandGroup,
  type CommandName,
  type FlagName,
} from "./grammar.ts";
import { localized } from "./language.ts";
import { STDOUT } from "./system.ts";
import { columns, paint } from "./terminal.ts";

// A command, flag or mode without its sentence fails to compile here.
HELP.en satisfies {
  commands: Record<CommandName, string>;
  flags: Record<FlagName, string>;
  modes: Record<Mode, string>;
};

function section(heading: keyof (typeof HELP)["en"]["headings"], lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", paint(STDOUT, "bold", localized(HELP).headings[heading]), ...lines] : [];
}

function exampleLines(command: CommandName, count?: number): string[] {
  return COMMANDS[command].examples
    .slice(0, count)
    .flatMap(([args, output]) => [`  $ urlcodec ${command} ${args}`, ...(output ? [`  ${output}`] : [])]);
}

const GUESSING_COMMANDS: readonly CommandName[] = ["readable", "query", "inspect", "repair", "check"];

function flagLines(flags: readonly FlagName[], command?: CommandName): string[] {
  const help = localized(HELP);
  const own: Partial<Record<CommandName, Partial<Record<FlagName, string>>>> = help.ownFlags;
  const charsets = command && GUESSING_COMMANDS.includes(command) ? help.guessedCharset : help.autoCharset;
  const rows = flags.map((name) => {
    const { short } = FLAGS[name];
    const value = name === "keep" && command === "redact" ? FLAGS.also.value : FLAGS[name].value;
    const auto = name === "charset" && command !== "encode" ? charsets : "";
    const sentence = (command && own[command]?.[name]) ?? help.flags[name];
    return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, sentence + auto];
  });
  return columns(rows, "  ");
}

function overview(): string[] {
  const help = localized(HELP);
  const width = Math.max(...COMMAND_NAMES.map(({ length }) => length));
  const commandLines = (group: CommandGroup): string[] =>
    COMMAND_GROUPS[group].map((name) => `  ${name.padEnd(width)}  ${help.commands[name]}`);
  return [
    `urlcodec: ${help.tagline}`,
    ...section("usage", ["  urlcodec COMMAND [OPTIONS] [TEXT...]", `  ${help.input}`]),
    ...(Object.keys(COMMAND_GROUPS) as CommandGroup[]).flatMap((group) =>
      section(group, commandLines(group)),
    ),
    ...section("options", flagLines(flagsOf(undefined))),
    ...section(
      "examples",
      (["decode", "readable", "repair", "query"] as const).flatMap((name) => exampleLines(name, 1)),
    ),
    "",
    help.more,
  ];
}

function usageLines(command: CommandName): string[] {
  const help = localized(HELP);
  const { takes } = COMMANDS[command];
  const usage = `  urlcodec ${command} [OPTIONS]`;
  if (!takes) return [usage];
  if (takes === "LEFT RIGHT") return [`${usage} [${takes}]`, `  ${help.twoUrls}`];
  return [`${usage} [${takes}...]`, `  ${takes === "PATH" ? help.paths : help.input}`];
}

function commandHelp(command: CommandName): string[] {
  const help = localized(HELP);
  const { takes, flags } = COMMANDS[command];
  const modes = flags.includes("mode") ? MODE_NAMES.map((mode) => [mode, help.modes[mode]]) : [];
  return [
    `urlcodec ${command}: ${help.commands[command]}`,
    ...section("usage", usageLines(command)),
    ...section("options", flagLines(takes ? flagsOf(command) : [...flags, ...GENERAL_FLAGS], command)),
    ...section("modes", columns(modes, "  ")),
    ...section("examples", exampleLines(command)),
  ];
}

export const helpText = (command: CommandName | undefined): string =>
  `${(command ? commandHelp(command) : overview()).join("\n")}\n`;
