// What query says on standard error.
import type { Localized } from "../language.ts";

const ENGLISH = {
  noSuchParam: (name: string): string => `There is no parameter named "${name}".`,
  noSuchField: (name: string): string => `No line has a link or a query in a field named "${name}".`,
  dataUrlHasNoQuery: "A data: URL has no query to set a parameter in, so it was left as it is.",
  cannotSet: (assignment: string, charset: string): string =>
    `${charset} cannot represent all of "${assignment}", so it was not set.`,
  mixedCharsets: (written: string, other: string): string =>
    `The new text is in ${written}, but the query also has text that seems to be ${other}. To match it, use -c ${other}.`,
  looksLikeBody: "This was read as a URL with no query. If it is a form body, use --body.",
  line: (source: string, line: number): string => `${source}, line ${line}`,
  inDoubt: (place: string, delimiter: string, goesOn: boolean, syntax: string): string =>
    `${place}: A link may end at "${delimiter}" or go on, and the result depends on it. It was read as ${goesOn ? "going on" : "ending there"}. Use --syntax ${syntax} to end it there, or --syntax url for one URL a line.`,
  moreInDoubt: (count: number): string =>
    `${count} more ${count === 1 ? "line was" : "lines were"} in doubt.`,
  leftBehind: (name: string): string =>
    `"${name}" is still there outside a query, such as in a fragment or a nested URL. To hide a secret wherever it is, use --redact.`,
  redacted: (count: number): string => `Redacted ${count} ${count === 1 ? "value" : "values"}.`,
};

export const QUERY_NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    noSuchParam: (name) => `「${name}」というパラメータはありません。`,
    noSuchField: (name) => `「${name}」というフィールドにリンクやクエリがある行はありません。`,
    dataUrlHasNoQuery: "data: URL にはクエリがないため、パラメータを設定せず、そのまま出力しました。",
    cannotSet: (assignment, charset) =>
      `「${assignment}」には ${charset} で表せない文字があるため、設定しませんでした。`,
    mixedCharsets: (written, other) =>
      `${written} で書き込みましたが、クエリには ${other} と推定される値もあります。揃えるには -c ${other} を指定してください。`,
    looksLikeBody:
      "クエリのない URL として読みました。フォームの送信データであれば --body を指定してください。",
    line: (source, line) => `${source} ${line}行目`,
    inDoubt: (place, delimiter, goesOn, syntax) =>
      `${place}: リンクが「${delimiter}」で終わるかどうかで結果が変わります。${goesOn ? "その先も続く" : "そこで終わる"}ものとして処理しました。そこで区切るには --syntax ${syntax}、1行を1つの URL とするには --syntax url を指定してください。`,
    moreInDoubt: (count) => `リンクの終わりを判断できない行が、ほかに${count}行ありました。`,
    leftBehind: (name) =>
      `「${name}」が、フラグメントや入れ子の URL などクエリ以外の場所に残っています。秘密の値をすべて隠すには --redact を使ってください。`,
    redacted: (count) => `${count}個の値を REDACTED に置き換えました。`,
  },
};
