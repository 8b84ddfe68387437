// What the converter says about a result. It is fetched with the first one.
import type { Hint, PlainHint } from "../../conversion/hints.ts";
import type { Localized } from "../language.ts";

interface Wording {
  readonly message: string;
  readonly action: string;
}

const PLAIN_EN: Record<PlainHint, Wording> = {
  "already-encoded": {
    message: "This looks encoded already. Encoding it again turns each % into %25, so a%20b becomes a%2520b.",
    action: "Decode it instead",
  },
  "still-encoded": {
    message: "The result still contains escapes. It may have been encoded more than once.",
    action: "Decode further",
  },
  "not-escape": {
    message: "These escapes look like UTF-8, which the escape mode turns into mojibake.",
    action: "Read as UTF-8",
  },
  "delimiters-left": {
    message: "This mode leaves some escapes, so that the URL keeps its meaning.",
    action: "Decode them too",
  },
  "symbols-left": {
    message: "Escaped symbols and spaces were left, so that no field moves.",
    action: "Decode them too",
  },
  "whole-url": {
    message:
      "This is a whole URL. With :// and ? escaped it can go in a parameter, but no longer opens as a link.",
    action: "Keep it a link",
  },
  "many-lines": { message: "All the lines are encoded as one value.", action: "Encode line by line" },
  "final-line-end": {
    message: "The text ends with a line break, which is encoded too, as %0A or %0D%0A.",
    action: "Remove the line break",
  },
  "carriage-return": {
    message: "The line ends in this text contain CR, which is encoded as %0D.",
    action: "Use LF only",
  },
  "rows-moved": {
    message: "A line contains an escaped line break (%0A or %0D). Decoding it moves every later line down.",
    action: "Leave line breaks escaped",
  },
};

const PLAIN_JA: typeof PLAIN_EN = {
  "already-encoded": {
    message:
      "すでにエンコードされているようです。もう一度エンコードすると % が %25 になり、a%20b は a%2520b に変わります。",
    action: "デコードに切り替える",
  },
  "still-encoded": {
    message: "まだエスケープが残っています。二重にエンコードされている可能性があります。",
    action: "さらにデコード",
  },
  "not-escape": {
    message: "UTF-8 でエンコードされているようです。escape 方式でデコードすると文字化けします。",
    action: "UTF-8 として読む",
  },
  "delimiters-left": {
    message: "この方式では、URL の意味が変わらないよう一部のエスケープを残します。",
    action: "すべてデコード",
  },
  "symbols-left": {
    message: "列がずれないよう、記号や空白のエスケープは残しています。",
    action: "記号と空白も戻す",
  },
  "whole-url": {
    message:
      "URL 全体のようです。:// や ? もエンコードされるので、パラメータの値には使えますが、リンクとしては開けません。",
    action: "リンクとして変換",
  },
  "many-lines": {
    message: "複数の行をまとめて1つの値としてエンコードしています。",
    action: "行ごとにエンコード",
  },
  "final-line-end": {
    message: "末尾に改行があり、%0A（CRLF なら %0D%0A）にエンコードされています。",
    action: "末尾の改行を削除",
  },
  "carriage-return": {
    message: "改行に CR が含まれています。CR は %0D にエンコードされます。",
    action: "改行を LF にそろえる",
  },
  "rows-moved": {
    message: "エンコードされた改行（%0A、%0D）を含む行があります。デコードすると、それ以降の行がずれます。",
    action: "改行はデコードしない",
  },
};

export const HINTS: Localized<(hint: Hint) => Wording> = {
  en(hint) {
    if (hint.code !== "other-charset") return PLAIN_EN[hint.code];
    return {
      message: `Some of this looks like ${hint.charset}, not the charset in use, so the result may be mojibake.`,
      action: `Read that as ${hint.charset}`,
    };
  },
  ja(hint) {
    if (hint.code !== "other-charset") return PLAIN_JA[hint.code];
    return {
      message: `選択中の文字コードではなく ${hint.charset} と思われる部分があります。結果が文字化けしている可能性があります。`,
      action: `${hint.charset} として読む`,
    };
  },
};

const en = {
  guessed: (charsets: readonly string[], where: string): string =>
    `Read as ${charsets.join(", ")}${where}. This is a guess: if the text looks wrong, choose another charset.`,
  guessedLines: (lines: readonly number[], hasMore: boolean): string =>
    ` on line${lines.length > 1 ? "s" : ""} ${lines.join(", ")}${hasMore ? " and others" : ""}`,
  readAsList: (charset: string): string => `Read as UTF-8 or ${charset} only`,
  skipped: (count: number): string =>
    `Left undecoded in ${count.toLocaleString("en")} ${count === 1 ? "place" : "places"}.`,
  roundTrip: {
    same: "Converts back exactly",
    differs: (position: string): string => `${position}: this mode or charset does not keep it as it is.`,
  },
  repair: {
    message: "This link looks damaged.",
    guess: "Guess",
    noFix: "No fix",
    after: "After repair",
    apply: "Repair the link",
    applyCertain: "Repair without the guesses",
  },
  breakdown: {
    title: "Characters and bytes",
    legend: (charset: string): string => `In ${charset}, as hex.`,
    more: "Show more",
  },
};

export const REVIEW: Localized<typeof en> = {
  en,
  ja: {
    guessed: (charsets, where) =>
      `${where}文字コードを ${charsets.join("、")} と推定して読みました。文字化けしている場合は、別の文字コードを選んでください。`,
    guessedLines: (lines, hasMore) =>
      `${lines.map((line) => `${line.toLocaleString("en")}行目`).join("、")}${hasMore ? "など" : ""}の`,
    readAsList: (charset) => `UTF-8 と ${charset} だけで読む`,
    skipped: (count) => `${count.toLocaleString("en")}か所をデコードせずに残しました。`,
    roundTrip: {
      same: "逆変換で元に戻ります",
      differs: (position) => `${position}は、この方式や文字コードでは元のとおりに戻りません。`,
    },
    repair: {
      message: "このリンクは壊れているようです。",
      guess: "推定",
      noFix: "修復不可",
      after: "修復後",
      apply: "リンクを修復",
      applyCertain: "推定を除いて修復",
    },
    breakdown: {
      title: "文字とバイトの対応",
      legend: (charset) => `${charset} での値（16進数）です。`,
      more: "続きを表示",
    },
  },
};
