import type { Localized } from "../language.ts";

function size(bytes: number, byteUnit: string): string {
  const power = Math.min(3, Math.floor(Math.log2(bytes || 1) / 10));
  return power ? `${(bytes / 1024 ** power).toFixed(1)} ${"KMG".charAt(power - 1)}iB` : bytes + byteUnit;
}

const en = {
  size: (bytes: number): string => size(bytes, " B"),
  close: "Back to text",
  charset: "File charset",
  note: "Converted line by line on this device, and written as UTF-8.",
  running: "Converting",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  broken:
    "The file could not be converted. If it was moved or changed, open it again; otherwise reload the page.",
  retry: "Start again",
  atLine: (line: number, cause: string): string => `Line ${line}: ${cause}`,
  wrongCharset: (line: number, charset: string): string =>
    `Line ${line} of the file is not valid ${charset}. Choose the charset that the file is saved as, above.`,
  foreignBytes:
    "Some bytes are not valid in the file's charset and were passed through. Check that choice above.",
  savedAs: (charset: string): string => `This file seems to be saved as ${charset}. It would then read:`,
  readAs: (charset: string): string => `Open it as ${charset}`,
  workbook: "A spreadsheet's own format cannot be read. Save it as CSV (in Excel, CSV UTF-8), and open that.",
  download: "Download",
  done: (outputSize: string): string => `Converted: ${outputSize}.`,
  preview: "The first lines",
};

export const FILE: Localized<typeof en> = {
  en,
  ja: {
    size: (bytes) => size(bytes, "バイト"),
    close: "テキストに戻る",
    charset: "ファイルの文字コード",
    note: "ブラウザ内で1行ずつ変換し、UTF-8 で書き出します。",
    running: "変換中",
    cancel: "キャンセル",
    cancelled: "キャンセルしました。",
    broken:
      "ファイルを変換できませんでした。移動や変更をした場合は開き直し、そうでなければページを再読み込みしてください。",
    retry: "再試行",
    atLine: (line, cause) => `${line}行目: ${cause}`,
    wrongCharset: (line, charset) =>
      `ファイルの${line}行目を ${charset} として読めません。上の「ファイルの文字コード」を選び直してください。`,
    foreignBytes:
      "読めないバイト列があり、そのまま書き出しました。上の「ファイルの文字コード」を確認してください。",
    savedAs: (charset) =>
      `このファイルは ${charset} で保存されているようです。${charset} では次のように読めます。`,
    readAs: (charset) => `${charset} として開く`,
    workbook: "表計算ソフトの形式は読めません。CSV（Excel では「CSV UTF-8」）で保存してから開いてください。",
    download: "ダウンロード",
    done: (outputSize) => `変換しました（${outputSize}）。`,
    preview: "先頭の数行",
  },
};
