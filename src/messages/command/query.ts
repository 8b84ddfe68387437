// What query, and the other commands that work on links, say on standard error.
import type { Localized } from "../language.ts";

const ENGLISH = {
  noSuchParam: (name: string): string => `There is no parameter named "${name}".`,
  notAGlob: (name: string): string =>
    `No parameter is named exactly "${name}". To use * as a wildcard, use --remove-matching.`,
  noSuchField: (name: string): string => `No line has a link or a query in a field named "${name}".`,
  dataUrlHasNoQuery: "A data: URL has no query to set a parameter in, so it was left as it is.",
  cannotSet: (assignment: string, charset: string): string =>
    `${charset} cannot represent all of "${assignment}", so it was not set.`,
  mixedCharsets: (written: string, other: string): string =>
    `The new text is in ${written}, but the query also has text that seems to be ${other}. To match it, use -c ${other}.`,
  countsOneName: "--count needs exactly one --get NAME.",
  tooManyValues:
    "--count takes a million distinct values, or 32 million characters of them. Use sort | uniq -c instead.",
  looksLikeBody: "This was read as a URL with no query. If it is a form body, use --body.",
  leftBehind: (name: string): string =>
    `"${name}" is still there outside a query, such as in a fragment or a nested URL. To hide a secret wherever it is, use --redact.`,
  line: (source: string, line: number): string => `${source}, line ${line}`,
  words: (option: string): string =>
    `The link was read as ending at the space, and the words after it were left. If they belong to it, use ${option}.`,
  separator: (separator: string): string =>
    `"${separator}" was read as part of the link. If it separates fields, use --syntax csv.`,
};

export const QUERY_NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    noSuchParam: (name) => `「${name}」というパラメータはありません。`,
    notAGlob: (name) =>
      `「${name}」という名前のパラメータはありません。* をワイルドカードとして使うには --remove-matching を指定してください。`,
    noSuchField: (name) => `「${name}」というフィールドにリンクやクエリがある行はありません。`,
    dataUrlHasNoQuery: "data: URL にはクエリがないため、パラメータを設定せず、そのまま出力しました。",
    cannotSet: (assignment, charset) =>
      `「${assignment}」には ${charset} で表せない文字があるため、設定しませんでした。`,
    mixedCharsets: (written, other) =>
      `${written} で書き込みましたが、クエリには ${other} と推定される値もあります。揃えるには -c ${other} を指定してください。`,
    countsOneName: "--count には --get NAME を1つだけ指定してください。",
    tooManyValues:
      "--count で数えられる値は100万種類、合計3,200万文字までです。代わりに sort | uniq -c を使ってください。",
    looksLikeBody:
      "クエリのない URL として読みました。フォームの送信データであれば --body を指定してください。",
    leftBehind: (name) =>
      `「${name}」が、フラグメントや入れ子の URL などクエリ以外の場所に残っています。秘密の値をすべて隠すには --redact を使ってください。`,
    line: (source, line) => `${source} ${line}行目`,
    words: (option) =>
      `リンクは空白で終わるものとして読み、続く語はそのまま残しました。それもリンクの一部であれば ${option} を指定してください。`,
    separator: (separator) =>
      `「${separator}」はリンクの一部として読みました。フィールドの区切りであれば --syntax csv を指定してください。`,
  },
};
