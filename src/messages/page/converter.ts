import type { Localized } from "../language.ts";

const grouped = (count: number): string => count.toLocaleString("en");
const counted = (count: number, unit: string): string => `${grouped(count)} ${unit}${count === 1 ? "" : "s"}`;

const en = {
  lead: "Converts as you type. If a URL is broken, it says why and repairs it.",
  input: "Input",
  result: "Result",
  placeholders: {
    auto: "Paste a text, a URL or a log, or drop a file",
    encode: "Type or paste text, or drop a file",
    decode: "Paste a URL or a value, such as %E6%9D%B1%E4%BA%AC",
    readable: "Paste a log, CSV or any text with URLs in it",
  },
  noResult: {
    empty: "The converted text appears here",
    loading: "Loading the charset tables…",
    failed: "Could not convert: see below",
  },
  moreNotices: (count: number, topic: string | undefined): string =>
    `${counted(count, "more notice")}${topic ? `: ${topic}` : ""}`,
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  swap: "Swap",
  swapNote: "Move the result to the input and convert the other way",
  pickFile: "Open a file",
  dropFile: "Drop the file to convert it",
  counts: (characters: number, bytes: number): string =>
    `${counted(characters, "character")} · ${counted(bytes, "byte")}`,
  countsNote: "Code points, and bytes in UTF-8",
  foldedInput: "[…] hides the middle.",
  foldedResult: "Only the start is shown.",
  unfold: "Show all (slow)",
  position: ({ line, column }: { line: number; column: number }): string =>
    line > 1 ? `Line ${grouped(line)}, character ${grouped(column)}` : `Character ${grouped(column)}`,
  examples: {
    title: "Try an example",
    topics: {
      japanese: "Japanese",
      delimiter: "Delimiter",
      component: "As a value",
      uri: "In a URL",
      stray: "Stray % sign",
      legacy: "Shift_JIS link",
      double: "Encoded twice",
      oauth: "OAuth",
    },
  },
};

export const CONVERTER: Localized<typeof en> = {
  en,
  ja: {
    lead: "貼り付けるとすぐに変換します。壊れた URL は、理由を示して修復します。",
    input: "入力",
    result: "結果",
    placeholders: {
      auto: "テキスト、URL、ログを貼り付けるか、ファイルをドロップ",
      encode: "テキストを貼り付けるか、ファイルをドロップ",
      decode: "URL や値を貼り付け（例: %E6%9D%B1%E4%BA%AC）",
      readable: "ログや CSV など、URL を含むテキストを貼り付け",
    },
    noResult: {
      empty: "変換したテキストがここに表示されます",
      loading: "文字コード表を読み込んでいます…",
      failed: "変換できません（理由は下に表示）",
    },
    moreNotices: (count, topic) => `ほかのお知らせ${count}件${topic ? `（${topic}）` : ""}`,
    undo: "元に戻す",
    redo: "やり直す",
    clear: "クリア",
    swap: "入れ替え",
    swapNote: "結果を入力欄に移し、逆向きに変換します",
    pickFile: "ファイルを開く",
    dropFile: "ドロップするとファイルを変換します",
    counts: (characters, bytes) => `${grouped(characters)}文字 · ${grouped(bytes)}バイト`,
    countsNote: "コードポイントの数と、UTF-8 でのバイト数",
    foldedInput: "途中を […] に省略中",
    foldedResult: "長いため先頭だけを表示中",
    unfold: "全文を表示（低速）",
    position: ({ line, column }) => `${line > 1 ? `${grouped(line)}行目の` : ""}${grouped(column)}文字目`,
    examples: {
      title: "例を試す",
      topics: {
        japanese: "日本語",
        delimiter: "区切り文字",
        component: "値として",
        uri: "URL の中で",
        stray: "単独の %",
        legacy: "Shift_JIS のリンク",
        double: "二重エンコード",
        oauth: "OAuth",
      },
    },
  },
};
