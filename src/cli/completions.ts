// Completion scripts, made from the grammar and the help.
import { MODE_NAMES } from "../codec/modes.ts";
import { SYNTAX_NAMES } from "../document/syntaxes.ts";
import { HELP } from "../messages/command/help.ts";
import { COMMON_LABELS } from "./charsets.ts";
import { COMMAND_NAMES, COMMANDS, FLAGS, flagsOf, type CommandName, type FlagName } from "./grammar.ts";
import { localized } from "./language.ts";

const CHARSET_NAMES = COMMON_LABELS.split(", ");

/** What may follow a flag: one of some words, a path, or with no words any text. */
function valuesOf(flag: FlagName, command: CommandName | undefined): readonly string[] | "file" {
  const { value = "" } = FLAGS[flag];
  const byFlag: Partial<Record<FlagName, readonly string[]>> = {
    mode: MODE_NAMES,
    charset: command === "encode" ? CHARSET_NAMES : ["auto", ...CHARSET_NAMES],
    "input-charset": CHARSET_NAMES,
    syntax: ["encode", "decode", "readable"].includes(command ?? "") ? ["text", "csv", "json"] : SYNTAX_NAMES,
    "fail-on": ["error", "warning", "note"],
    format: ["text", "json", "github"],
  };
  if (value === "FILE" || value === "DIR") return "file";
  // Lower case, as in `ja|en`, is the words themselves.
  return byFlag[flag] ?? (/^[a-z]/.test(value) ? value.split("|") : []);
}

const spellingsOf = (flag: FlagName): string[] => [
  `--${flag}`,
  ...(FLAGS[flag].short ? [`-${FLAGS[flag].short}`] : []),
];
const takesPaths = (command: CommandName | undefined): boolean =>
  !!command && COMMANDS[command].takes === "PATH";
const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

function bash(): string[] {
  const cases = [...COMMAND_NAMES, undefined].flatMap((command) => {
    const flags = flagsOf(command);
    const name = command ?? "*";
    const withValue = flags
      .filter((flag) => FLAGS[flag].value)
      .map((flag) => {
        const values = valuesOf(flag, command);
        const pattern = spellingsOf(flag)
          .map((spelling) => `${name}:${spelling}`)
          .join("|");
        return `    ${pattern}) ${values === "file" ? "return" : `words=${quoted(values.join(" "))}`} ;;`;
      });
    const others = takesPaths(command)
      ? "return"
      : command
        ? "words="
        : `words=${quoted(COMMAND_NAMES.join(" "))}`;
    return [
      ...withValue,
      `    ${name}:*) if [[ $word == -* ]]; then words=${quoted(flags.map((flag) => `--${flag}`).join(" "))}; else ${others}; fi ;;`,
    ];
  });
  return [
    "_urlcodec() {",
    "  local word=$2 words",
    "  # With no reply, bash completes a path.",
    '  case "${COMP_WORDS[1]}:$3" in',
    ...cases,
    "  esac",
    '  COMPREPLY=($(compgen -W "$words" -- "$word"))',
    "  compopt +o default 2>/dev/null",
    "}",
    "complete -o default -F _urlcodec urlcodec",
  ];
}

function zsh(): string[] {
  const help = localized(HELP);
  const specsOf = (command: CommandName | undefined): string =>
    flagsOf(command)
      .flatMap((flag) => {
        const values = valuesOf(flag, command);
        const action = values === "file" ? "_files" : values.length > 0 ? `(${values.join(" ")})` : " ";
        const rest = `[${help.flags[flag].replace(/[[\]:\\]/g, "\\$&")}]${FLAGS[flag].value ? `:${flag}:${action}` : ""}`;
        return spellingsOf(flag).map((spelling) => quoted(`*${spelling}${rest}`));
      })
      .join(" ");
  return [
    "#compdef urlcodec",
    "_urlcodec() {",
    `  local -a commands=(${COMMAND_NAMES.map((name) => quoted(`${name}:${help.commands[name]}`)).join(" ")})`,
    "  case $CURRENT:$words[2] in",
    `    *:-*) _arguments ${specsOf(undefined)} ;;`,
    "    2:*) _describe command commands ;;",
    ...COMMAND_NAMES.map(
      (name) =>
        `    *:${name}) shift words; (( CURRENT-- )); _arguments ${specsOf(name)} '*:input:${takesPaths(name) ? "_files" : "()"}' ;;`,
    ),
    "  esac",
    "}",
    "# From $fpath this file is the function itself. With `source` it has to name it.",
    'if [[ $funcstack[1] == _urlcodec ]]; then _urlcodec "$@"; else compdef _urlcodec urlcodec; fi',
  ];
}

function fish(): string[] {
  const help = localized(HELP);
  const complete = (command: CommandName | undefined, rest: string): string =>
    `complete -c urlcodec -n ${command ? `'__fish_seen_subcommand_from ${command}'` : "__fish_use_subcommand"} ${rest}`;
  const flagLines = (command: CommandName | undefined): string[] =>
    flagsOf(command).map((flag) => {
      const { short, value } = FLAGS[flag];
      const values = valuesOf(flag, command);
      const argument = !value ? "" : values === "file" ? " -rF" : ` -x -a ${quoted(values.join(" "))}`;
      return complete(
        command,
        `-l ${flag}${short ? ` -s ${short}` : ""}${argument} -d ${quoted(help.flags[flag])}`,
      );
    });
  return [
    "complete -c urlcodec -f",
    ...flagLines(undefined),
    ...COMMAND_NAMES.flatMap((name) => [
      complete(undefined, `-a ${name} -d ${quoted(help.commands[name])}`),
      ...(takesPaths(name) ? [complete(name, "-F")] : []),
      ...flagLines(name),
    ]),
  ];
}

export const completionsFor = (shell: "bash" | "zsh" | "fish"): string =>
  `${{ bash, zsh, fish }[shell]().join("\n")}\n`;
