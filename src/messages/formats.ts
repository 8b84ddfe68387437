// Why a file is not in its syntax, for the page and the command.
import type { FormatFault } from "../document/format.ts";
import type { Language, Localized } from "./language.ts";

interface Causes extends Record<Exclude<FormatFault["code"], "missing-column" | "unclear-end">, string> {
  readonly unclearEnd: (separator: string) => string;
  readonly missingColumn: (name: string, columns: readonly string[]) => string;
}

const numbered = (columns: readonly string[], open: string, close: string): string[] =>
  columns.map((name, i) => `${i + 1} ${open}${name}${close}`);

const CAUSES: Localized<Causes> = {
  en: {
    "unclosed-quote": "The quote that opens here is never closed.",
    "bad-json": "This is not valid JSON.",
    "cut-json": "The JSON ends before its brackets are closed. It was probably cut off.",
    "wide-characters":
      "This is not text, or is UTF-16 with no BOM. For that, give --input-charset utf-16le or utf-16be.",
    "tied-delimiters":
      'The columns could be separated by "," or by ";". Name a column with --column, start the file with a line such as sep=; or read it with --syntax text.',
    "long-document":
      "This document is longer than 8 million characters. To read it line by line, use --syntax text.",
    unclearEnd: (separator) =>
      `The edit would delete what follows "${separator}" in this link, which may be other fields or words. Use --syntax csv if the lines are rows, or --syntax text if it all belongs to the link.`,
    "many-fixes":
      "More than 200,000 links need a fix by this point, so none was made. Split the file to fix it.",
    "long-block": "The table or block that starts here is too large to check. Split it into smaller ones.",
    "tangled-block":
      "The Markdown here nests more than 100 deep, or a paragraph has more than 30,000 marks such as * and [, too many to check. If it is code or a log, put it in a code block.",
    "long-attribute": "The list of links that starts here has more than 10,000 of them, too many to check.",
    "long-record":
      "The row or string that starts here is longer than 8 million characters. A quote in it may never be closed.",
    "long-link": "The link that starts here is longer than 250,000 characters, too long to check.",
    missingColumn: (name, columns) =>
      `There is no column "${name}". ` +
      (columns.length > 0
        ? `The columns are: ${numbered(columns, '"', '"').join(", ")}`
        : "No header row was found."),
  },
  ja: {
    "unclosed-quote": "ここで始まる引用符が閉じられていません。",
    "bad-json": "JSON として正しくありません。",
    "cut-json": "括弧が閉じられないまま JSON が終わっています。途中で切れたようです。",
    "wide-characters":
      "テキストではないか、BOM のない UTF-16 です。UTF-16 であれば --input-charset に utf-16le か utf-16be を指定してください。",
    "tied-delimiters":
      "列の区切りが「,」か「;」か判断できません。--column で列名を指定するか、先頭に sep=; のような行を加えるか、--syntax text で読んでください。",
    "long-document": "この文書は800万文字を超えています。1行ずつ読むには --syntax text を指定してください。",
    unclearEnd: (separator) =>
      `このまま編集するとリンクの「${separator}」以降が消えますが、別のフィールドや文の続きかもしれません。各行が表の行であれば --syntax csv を、すべてリンクの一部であれば --syntax text を指定してください。`,
    "many-fixes":
      "修正が必要なリンクがここまでで20万件を超えたため、ファイルは変更していません。分割してから修正してください。",
    "long-block": "ここで始まる表またはブロックは、大きすぎて検査できません。分割してください。",
    "tangled-block":
      "この Markdown は入れ子が100段を超えるか、1つの段落に * や [ などの記号が3万個を超えてあるため、検査できません。コードやログであれば、コードブロックに入れてください。",
    "long-attribute": "ここで始まる属性にはリンクが1万件を超えてあるため、検査できません。",
    "long-record":
      "ここで始まる行または文字列が800万文字を超えています。引用符が閉じられていない可能性があります。",
    "long-link": "ここで始まるリンクは25万文字を超えるため、検査できません。",
    missingColumn: (name, columns) =>
      `「${name}」という列はありません。` +
      (columns.length > 0
        ? `列の一覧: ${numbered(columns, "「", "」").join("、")}`
        : "見出し行が見つかりません。"),
  },
};

export function describeFormatFault(fault: FormatFault, language: Language): string {
  const causes = CAUSES[language];
  if (fault.code === "unclear-end") return causes.unclearEnd(fault.separator);
  return fault.code === "missing-column"
    ? causes.missingColumn(fault.name, fault.columns)
    : causes[fault.code];
}
