// The commands and their flags, as data for both the parser and the help.

/** By what people want to do, in the order of the help. */
export const COMMAND_GROUPS = {
  convert: ["encode", "decode", "readable", "normalize", "guess"],
  diagnose: ["inspect", "repair", "diff", "check"],
  extract: ["query", "redact", "unwrap"],
  lookUp: ["compare", "table", "page"],
} as const;

export type CommandGroup = keyof typeof COMMAND_GROUPS;
export type CommandName = (typeof COMMAND_GROUPS)[CommandGroup][number];

interface Flag {
  readonly short?: string;
  /** What the help calls the flag's value. A flag without one is a switch. */
  readonly value?: string;
}

const DEFINITIONS = {
  mode: { short: "m", value: "MODE" },
  charset: { short: "c", value: "CHARSET" },
  keep: { value: "CHARS" },
  unmappable: { value: "ncr" },
  "keep-plus": {},
  "plus-as-space": {},
  lenient: {},
  repeat: {},
  whole: {},
  bytes: {},
  full: {},
  syntax: { value: "SYNTAX" },
  column: { value: "NAME|NUMBER" },
  bom: {},
  json: {},
  "show-passwords": {},
  fix: {},
  unsafe: {},
  "fail-on": { value: "SEVERITY" },
  ignore: { value: "CODE" },
  "ignore-url": { value: "GLOB" },
  exclude: { value: "GLOB" },
  local: {},
  root: { value: "DIR" },
  format: { value: "FORMAT" },
  get: { value: "NAME" },
  count: {},
  set: { value: "NAME=VALUE" },
  remove: { value: "NAME" },
  "remove-matching": { value: "GLOB" },
  redact: { value: "GLOB" },
  also: { value: "GLOB" },
  field: { value: "NAME" },
  extract: {},
  sort: {},
  canonical: {},
  body: {},
  fragment: {},
  path: {},
  file: { short: "f", value: "FILE" },
  "input-charset": { value: "LABEL" },
  hint: { value: "LANG" },
  lang: { value: "ja|en" },
  quiet: { short: "q" },
  completions: { value: "bash|zsh|fish" },
  help: { short: "h" },
  version: {},
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof DEFINITIONS;
export const FLAGS: Readonly<Record<FlagName, Flag>> = DEFINITIONS;

/** By flag, those that it cannot be used with. */
export const CONFLICTS: Readonly<Partial<Record<FlagName, readonly FlagName[]>>> = {
  "keep-plus": ["plus-as-space"],
  whole: ["bytes", "syntax", "column", "bom"],
  bytes: ["charset", "input-charset", "syntax", "column", "bom"],
  body: ["fragment", "field"],
  canonical: ["get", "json"],
  column: ["field"],
  count: ["json"],
};

const RECORD_FLAGS: readonly FlagName[] = ["syntax", "column", "bom"];
/** How encode and decode cut their input into values. */
const VALUE_FLAGS: readonly FlagName[] = ["whole", "bytes", ...RECORD_FLAGS];
export const INPUT_FLAGS: readonly FlagName[] = ["file", "input-charset", "hint"];
export const GENERAL_FLAGS: readonly FlagName[] = ["quiet", "lang", "help", "version"];

interface Command {
  /** What the help calls the arguments. A command without them reads no input. */
  readonly takes?: "TEXT" | "URL" | "PATH" | "LEFT RIGHT";
  readonly flags: readonly FlagName[];
  /** What follows the command's name, and the output where it is one short line. */
  readonly examples: readonly (readonly [args: string, output?: string])[];
}

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  encode: {
    takes: "TEXT",
    flags: ["mode", "charset", "keep", "unmappable", ...VALUE_FLAGS],
    examples: [
      ["'東京 & C++'", "%E6%9D%B1%E4%BA%AC%20%26%20C%2B%2B"],
      ["-m link 'https://example.com/猫 1'", "https://example.com/%E7%8C%AB%201"],
      ["-c shift_jis 日本", "%93%FA%96%7B"],
      ["-f words.txt"],
      ["-m link --column to -f redirects.csv"],
    ],
  },
  decode: {
    takes: "TEXT",
    flags: ["mode", "charset", "keep-plus", "plus-as-space", "lenient", "repeat", ...VALUE_FLAGS],
    examples: [
      ["%E6%9D%B1%E4%BA%AC", "東京"],
      ["-c auto %93%FA%96%7B", "日本"],
      ["--lenient '100%%20sure'", "100% sure"],
      ["--repeat %25E7%258C%25AB", "猫"],
    ],
  },
  readable: {
    takes: "TEXT",
    flags: ["full", "repeat", "charset", ...RECORD_FLAGS],
    examples: [
      ["-f access.log"],
      ["'GET /%E7%8C%AB?q=%93%FA%96%7B%20+x'", "GET /猫?q=日本%20+x"],
      ["--full --bom -f Pages.csv"],
    ],
  },
  normalize: {
    takes: "URL",
    flags: ["charset", ...RECORD_FLAGS],
    examples: [
      ["HTTPS://Example.com:443/a/../%7e%e7%8c%ab", "https://example.com/~%E7%8C%AB"],
      ["-c euc-jp /%C7%AD.html", "/%E7%8C%AB.html"],
      ["-c sjis --column to -f map.csv"],
    ],
  },
  guess: { takes: "TEXT", flags: ["json"], examples: [["%C6%FC%CB%DC%B8%EC"], ["--hint ko %B0%A1"]] },
  inspect: {
    takes: "URL",
    flags: ["whole", "syntax", "charset", "json", "show-passwords"],
    examples: [["'https://example.com/?q=C++%20&%20Java'"], ["--whole -f request.sh"]],
  },
  repair: {
    takes: "URL",
    flags: ["unsafe", "whole", "extract", "charset", "json", "show-passwords", ...RECORD_FLAGS],
    examples: [
      ["'<https://example.com/?a=1&amp;b=2>'", "https://example.com/?a=1&b=2"],
      ["--unsafe 'postgres://app:k9#Tz@db/shop'", "postgres://app:k9%23Tz@db/shop"],
      ["--whole --extract -f mail.eml"],
    ],
  },
  check: {
    takes: "PATH",
    flags: [
      "local",
      "root",
      "fix",
      "unsafe",
      "fail-on",
      "ignore",
      "ignore-url",
      "exclude",
      "syntax",
      "charset",
      "format",
      "json",
      "show-passwords",
    ],
    examples: [
      ["--local docs sitemap.xml"],
      ["--local --fix --unsafe docs"],
      ["--root public --exclude drafts --format github public"],
    ],
  },
  diff: {
    takes: "LEFT RIGHT",
    flags: ["json", "show-passwords"],
    examples: [
      ["'/cb?t=%E6%9D%B1' '/cb/?t=%e6%9d%b1'"],
      ["https://app.example/cb 'https://id.example/auth?redirect_uri=http://app.example/cb'"],
    ],
  },
  unwrap: {
    takes: "URL",
    flags: RECORD_FLAGS,
    examples: [["'https://www.google.com/url?q=https%3A%2F%2Fexample.com%2F'", "https://example.com/"]],
  },
  query: {
    takes: "URL",
    flags: [
      "get",
      "count",
      "set",
      "remove",
      "remove-matching",
      "redact",
      "sort",
      "json",
      "canonical",
      "body",
      "fragment",
      "field",
      ...RECORD_FLAGS,
      "charset",
    ],
    examples: [
      ["--get q '/?q=%E7%8C%AB'", "猫"],
      ["--set 'q=a&b' --remove p '/?p=2&x=%7e'", "/?x=%7e&q=a%26b"],
      ["--remove-matching 'utm_*' '/?utm_source=a&id=1'", "/?id=1"],
      ["--get q --count --field request -c utf-8,sjis -f access.log"],
    ],
  },
  redact: {
    takes: "TEXT",
    flags: ["also", "keep"],
    examples: [
      [
        "'rediss://default:hunter2@cache/?token=1&db=2'",
        "rediss://default:REDACTED@cache/?token=REDACTED&db=2",
      ],
      ["-f session.har > safe.har"],
      ["--also email --keep state -f access.log"],
    ],
  },
  compare: { takes: "TEXT", flags: ["json"], examples: [["'a b~*'"]] },
  table: { flags: ["json"], examples: [] },
  page: { flags: ["path"], examples: [] },
};

export const COMMAND_NAMES: readonly CommandName[] = Object.values(COMMAND_GROUPS).flat();

export const flagsOf = (command: CommandName | undefined): FlagName[] => [
  ...(command ? COMMANDS[command].flags : ["completions" as const]),
  ...INPUT_FLAGS,
  ...GENERAL_FLAGS,
];
