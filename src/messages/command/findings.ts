// What inspect and repair say around their findings.
import type { Localized } from "../language.ts";

const ENGLISH = {
  noFindings: "No problems found in how the URL is written. Whether a page is there was not checked.",
  noFindingsInHeader: "No problems found in how the file name is written.",
  onlyUnescaped:
    "Some characters are not escaped. Browsers accept that, but strict parsers such as Java's refuse it. urlcodec encode -m link escapes them.",
  noLinks: "No links were found.",
  fix: "fix",
  guessedFix: "fix (a guess)",
  offeredFix: "possible fix",
  moreOfKind: (count: number): string => `… and ${count} more of this kind. --json lists them all.`,
  moreParts: (count: number): string =>
    `… and ${count} more ${count === 1 ? "part" : "parts"}. --json lists them all.`,
  more: (count: number): string => `… and ${count} more. --json lists them all.`,
  moreLines: (count: number): string => `… and ${count} more ${count === 1 ? "line" : "lines"}.`,
  destination: "real destination",
  tooManyParts: (limit: number): string =>
    `This has more than ${limit} segments and parameters, too many to inspect as one URL.`,
  fixed: "fixed",
  guessed: "fixed (a guess)",
  times: (count: number): string => ` (${count} times)`,
  tryUnsafe: "--unsafe applies the likely fix.",
  tryExtract: "--extract repairs the links in it.",
};

export const FINDING_NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    noFindings: "URL の書き方に問題は見つかりませんでした。リンク先が存在するかは確認していません。",
    noFindingsInHeader: "ファイル名の書き方に問題は見つかりませんでした。",
    onlyUnescaped:
      "エスケープされていない文字があります。ブラウザでは開けますが、Java などの厳密なパーサではエラーになります。urlcodec encode -m link でエスケープできます。",
    noLinks: "リンクは見つかりませんでした。",
    fix: "修正後",
    guessedFix: "修正後（推定）",
    offeredFix: "修正案",
    moreOfKind: (count) => `…ほかに同じ種類の指摘が${count}件あります。--json ですべて出力できます。`,
    moreParts: (count) => `…ほかに${count}個の要素があります。--json ですべて出力できます。`,
    more: (count) => `…ほかに${count}件あります。--json ですべて出力できます。`,
    moreLines: (count) => `…ほかに${count}行あります。`,
    destination: "実際のリンク先",
    tooManyParts: (limit) =>
      `パスの区切りとパラメータが${limit}個を超えるため、1つの URL としては解析できません。`,
    fixed: "修正",
    guessed: "修正（推定）",
    times: (count) => `（${count}か所）`,
    tryUnsafe: "--unsafe を付けると、推定に基づいて修正します。",
    tryExtract: "--extract を付けると、中のリンクを取り出して修復します。",
  },
};
