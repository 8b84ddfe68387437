import type { Localized } from "../language.ts";

const en = {
  note: "Converted on this device, and written as UTF-8 with a BOM for Excel.",
  caption: "Tick the columns to convert. The first rows show the result.",
  hasHeader: "Has a header row",
  column: (number: number): string => `Column ${number}`,
  noColumns: "No column is ticked, so no cell is converted.",
  formula: (line: number): string =>
    `Cells that a spreadsheet would now run as formulas were given a leading '. The first is on line ${line}.`,
};

export const TABLE: Localized<typeof en> = {
  en,
  ja: {
    note: "ブラウザ内で変換し、Excel で開ける BOM 付き UTF-8 で書き出します。",
    caption: "変換する列を選んでください。先頭の数行に結果を表示します。",
    hasHeader: "見出し行あり",
    column: (number) => `${number}列目`,
    noColumns: "列が選ばれていないため、どのセルも変換していません。",
    formula: (line) =>
      `変換後に表計算ソフトで数式として実行されてしまうセルは、先頭に ' を付けました（最初は${line}行目）。`,
  },
};
