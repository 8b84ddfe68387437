// What the page adds to the causes in ../faults.ts: readings and ways out.
import type { Localized } from "../language.ts";

const en = {
  partial: "What can be decoded",
  readings: "Guessed charsets, likeliest first",
  certainty: { likely: "Likely", possible: "Possible", doubtful: "Unlikely" },
  unlikely: (count: number): string => `Unlikely charsets (${count})`,
  use: "Use",
  waysOut: {
    lenient: "Decode the rest",
    auto: "Detect the charset of each value",
    escape: "Read as escape()",
    ncr: "Write it as &#…; as browsers do",
    utf8: "Use UTF-8",
    uri: "Leave the host unchecked",
  },
  join: "Join the wrapped lines",
  remove: "Remove it",
  goTo: "Show it in the input",
  inspect: "Inspect this URL",
  asFile: "Convert it as a file, line by line",
};

export const FAILURE: Localized<typeof en> = {
  en,
  ja: {
    partial: "読める部分",
    readings: "文字コードの候補（推定・可能性の高い順）",
    certainty: { likely: "有力", possible: "可能性あり", doubtful: "可能性は低い" },
    unlikely: (count) => `可能性の低い候補（${count}件）`,
    use: "使う",
    waysOut: {
      lenient: "読めない部分を残してデコード",
      auto: "値ごとに文字コードを自動判定",
      escape: "escape() の形式として読む",
      ncr: "表せない文字を &#…; にする",
      utf8: "UTF-8 にする",
      uri: "ホスト名を検証せずに変換",
    },
    join: "折り返された行をつなぐ",
    remove: "この文字を取り除く",
    goTo: "この位置へ移動",
    inspect: "URL解析で調べる",
    asFile: "ファイルとして1行ずつ変換",
  },
};
