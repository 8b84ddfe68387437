// What check says around its findings.
import type { Localized } from "../language.ts";

/** How many of each a run has met. */
export interface Tally {
  files: number;
  links: number;
  fixedLinks: number;
  failures: number;
  error: number;
  warning: number;
  note: number;
  /** Findings that have a fix that is certain, and one that is a guess. */
  safe: number;
  unsafe: number;
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Those that are not zero. */
const listed = (items: readonly (readonly [count: number, text: string])[], separator: string): string =>
  items.flatMap(([count, text]) => (count > 0 ? [text] : [])).join(separator);

const ENGLISH = {
  bareAmpersand: "In XML, & must be written as &amp;",
  summary({ files, links, fixedLinks, failures, error, warning, note }: Tally): string {
    const results = listed(
      [
        [fixedLinks, `${counted(fixedLinks, "link")} fixed`],
        [error, counted(error, "error")],
        [warning, counted(warning, "warning")],
        [note, counted(note, "note")],
        [failures, `${counted(failures, "file")} failed`],
      ],
      ", ",
    );
    const outcome =
      results ||
      (links > 0
        ? "no problems found in how they are written. Whether the pages are there was not checked"
        : "nothing to check");
    return `${counted(links, "link")} in ${counted(files, "file")}: ${outcome}.`;
  },
  tryFix: (count: number): string => `--fix repairs ${count} of these.`,
  tryUnsafe: (count: number): string =>
    `--fix --unsafe also applies ${count} likely ${count === 1 ? "fix" : "fixes"}.`,
  fixNeedsFiles:
    "--fix rewrites files, so it needs their paths. For URLs on standard input, use urlcodec repair.",
  tooLarge: (mebibytes: number): string => `The file is larger than ${mebibytes} MiB. Split it to check it.`,
  notFixed: (reason: string): string => `The file was left as it was. ${reason}`,
  notRegular: "It is not a regular file.",
  changedMeanwhile: "Another program changed it during the check.",
  diskFull: "No space is left on the disk.",
  notInCharset: "The fixes cannot be written in its charset.",
};

export const CHECK_NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    bareAmpersand: "XML では & を &amp; と書く必要があります",
    summary({ files, links, fixedLinks, failures, error, warning, note }) {
      const results = listed(
        [
          [fixedLinks, `修正したリンク${fixedLinks}件`],
          [error, `エラー${error}件`],
          [warning, `警告${warning}件`],
          [note, `参考${note}件`],
          [failures, `処理できなかったファイル${failures}個`],
        ],
        "、",
      );
      const outcome =
        results ||
        (links > 0
          ? "書き方に問題は見つかりませんでした。リンク先が存在するかは確認していません"
          : "検査するリンクがありません");
      return `ファイル${files}個、リンク${links}件: ${outcome}。`;
    },
    tryFix: (count) => `このうち${count}件は --fix で修正できます。`,
    tryUnsafe: (count) => `--fix --unsafe を付けると、推定に基づく修正${count}件も適用します。`,
    fixNeedsFiles:
      "--fix はファイルを書き換えるため、パスの指定が必要です。標準入力の URL には urlcodec repair を使ってください。",
    tooLarge: (mebibytes) => `ファイルが ${mebibytes} MiB を超えています。分割してから検査してください。`,
    notFixed: (reason) => `ファイルは変更していません。${reason}`,
    notRegular: "通常のファイルではありません。",
    changedMeanwhile: "検査中に別のプログラムが書き換えました。",
    diskFull: "ディスクの空きがありません。",
    notInCharset: "このファイルの文字コードでは修正を書き込めません。",
  },
};
