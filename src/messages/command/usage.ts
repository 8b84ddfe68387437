// Wrong usage. Each message lists the valid choices.
import type { Localized } from "../language.ts";

const ENGLISH = {
  didYouMean: (command: string): string =>
    `Did you mean urlcodec ${command}? The command's name comes first.`,
  unknownCommand: (name: string, choices: string): string =>
    `There is no command "${name}". Choose from: ${choices}`,
  unknownFlag: (flag: string, choices: string): string =>
    `This command has no option ${flag}. Choose from: ${choices}\nPut -- before a text that starts with a hyphen.`,
  missingValue: (flag: string): string => `${flag} needs a value.`,
  needlessValue: (flag: string): string => `${flag} takes no value.`,
  wrongValue: (flag: string, value: string, choices: string): string =>
    `${flag} cannot be "${value}". It takes: ${choices}`,
  conflict: (first: string, second: string): string => `${first} cannot be used with ${second}.`,
  textAndFiles: "Give either text or -f files, not both.",
  needsTwoUrls: "diff takes two URLs: as arguments, or as two lines of input.",
  takesNoText: (command: string): string => `${command} takes no text.`,
  anyLabel: "or another WHATWG label",
  asciiOnly: "ASCII characters",
  seeHelp: (command: string): string => `For examples, run: ${command} --help`,
};

export const USAGE: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    didYouMean: (command) => `urlcodec ${command} のことですか？ 最初にコマンド名を指定してください。`,
    unknownCommand: (name, choices) => `「${name}」というコマンドはありません。使えるコマンド: ${choices}`,
    unknownFlag: (flag, choices) =>
      `このコマンドに ${flag} というオプションはありません。使えるオプション: ${choices}\nハイフンで始まるテキストは -- の後に書きます。`,
    missingValue: (flag) => `${flag} には値が必要です。`,
    needlessValue: (flag) => `${flag} に値は付けられません。`,
    wrongValue: (flag, value, choices) => `${flag} に「${value}」は指定できません。指定できる値: ${choices}`,
    conflict: (first, second) => `${first} と ${second} は同時に使えません。`,
    textAndFiles: "テキストと -f は、どちらか一方だけを指定してください。",
    needsTwoUrls: "diff には URL を2つ指定してください（引数2つ、または2行の入力）。",
    takesNoText: (command) => `${command} にテキストは渡せません。`,
    anyLabel: "その他の WHATWG のラベル",
    asciiOnly: "ASCII 文字",
    seeHelp: (command) => `使い方と例: ${command} --help`,
  },
};
