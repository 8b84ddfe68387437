// What check says around its findings.
import type { Unfollowed } from "../../check/link-findings.ts";
import type { Localized } from "../language.ts";

export const EMPTY_TALLY = {
  files: 0,
  links: 0,
  fixedLinks: 0,
  /** Of XML's other text, in which a bare `&` was fixed. */
  fixedWords: 0,
  failures: 0,
  error: 0,
  warning: 0,
  note: 0,
  /** Findings that have a fix that is certain, and one that is a guess. */
  safe: 0,
  unsafe: 0,
};

/** How many of each a run has met. */
type Tally = typeof EMPTY_TALLY;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Those that are not zero. */
const listed = (items: readonly (readonly [count: number, text: string])[], separator: string): string =>
  items.flatMap(([count, text]) => (count > 0 ? [text] : [])).join(separator);

const ENGLISH = {
  summary(
    { files, links, fixedLinks, fixedWords, failures, error, warning, note }: Tally,
    isLocal: boolean,
  ): string {
    const results = listed(
      [
        [fixedLinks, `${counted(fixedLinks, "link")} fixed`],
        [fixedWords, `& fixed in ${counted(fixedWords, "other place")}`],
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
        ? isLocal
          ? "no problems found. Other sites were not contacted"
          : "no problems found in how they are written. Whether the pages are there was not checked"
        : "nothing to check");
    return `${counted(links, "link")} in ${counted(files, "file")}: ${outcome}.`;
  },
  tryFix: (count: number): string => `--fix repairs ${count} of these.`,
  tryUnsafe: (count: number): string =>
    `--fix --unsafe also applies ${count} likely ${count === 1 ? "fix" : "fixes"}.`,
  unfollowed: {
    "needs-local": (count: number): string =>
      `Not followed: ${counted(count, "local link")}. Add --local to check their files and headings.`,
    "needs-root": (count: number): string =>
      `Not followed: ${counted(count, "link")} from /. Say where that is with --root DIR.`,
    unknown: (count: number): string =>
      `Not followed: ${counted(count, "link")} whose target is outside the project or unreadable.`,
    generated: (count: number): string =>
      `Not followed: ${counted(count, "link")} that only the site's generator can resolve. Check the built site with --root.`,
    "own-ids": (count: number): string =>
      `Not followed: ${counted(count, "link")} to headings. The site's settings or its other links show that it has its own rule for their ids.`,
  } satisfies Record<Unfollowed, unknown>,
  passedOver: (kinds: readonly (readonly [extension: string, count: number])[], example: string): string =>
    `Passed over: ${kinds.map(([extension, count]) => counted(count, `${extension} file`)).join(", ")}. ` +
    `Name files to check them as plain text, as in: urlcodec check ${example}`,
  rootIsNoFolder: (name: string): string => `--root needs a folder, and ${name} is not one.`,
  nameNotUtf8: "The name is not in UTF-8, so it cannot be opened. Rename it, with convmv for example.",
  fixNeedsFiles:
    "--fix rewrites files, so it needs their paths. For URLs on standard input, use urlcodec repair.",
  tooLarge: (mebibytes: number): string => `The file is larger than ${mebibytes} MiB. Split it to check it.`,
  notFixed: (reason: string): string => `The file was left as it was. ${reason}`,
  notRestored: (copy: string, reason: string): string =>
    `The file was only partly written. Its old contents are in ${copy}. ${reason}`,
  notRegular: "It is not a regular file.",
  changedMeanwhile: "Another program changed it during the check.",
  diskFull: "No space is left on the disk.",
  notInCharset: "The fixes cannot be written in its charset.",
};

export const CHECK_NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    summary({ files, links, fixedLinks, fixedWords, failures, error, warning, note }, isLocal) {
      const results = listed(
        [
          [fixedLinks, `修正したリンク${fixedLinks}件`],
          [fixedWords, `リンク以外で & を修正した箇所${fixedWords}件`],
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
          ? isLocal
            ? "問題は見つかりませんでした。外部のサイトにはアクセスしていません"
            : "書き方に問題は見つかりませんでした。リンク先が存在するかは確認していません"
          : "検査するリンクがありません");
      return `ファイル${files}個、リンク${links}件: ${outcome}。`;
    },
    tryFix: (count) => `このうち${count}件は --fix で修正できます。`,
    tryUnsafe: (count) => `--fix --unsafe を付けると、推定に基づく修正${count}件も適用します。`,
    unfollowed: {
      "needs-local": (count) =>
        `ローカルのリンク${count}件はたどっていません。--local を付けると、ファイルや見出しがあるか確かめます。`,
      "needs-root": (count) =>
        `/ で始まるリンク${count}件はたどっていません。--root DIR で / の場所を指定してください。`,
      unknown: (count) => `プロジェクトの外や読み取れない場所へのリンク${count}件はたどっていません。`,
      generated: (count) =>
        `サイトジェネレータが解決するリンク${count}件はたどっていません。ビルド後のサイトを --root で検査してください。`,
      "own-ids": (count) =>
        `設定やほかのリンクから、見出しの id に独自の規則があると判断しました。該当するリンク${count}件はたどっていません。`,
    },
    passedOver: (kinds, example) =>
      `対象外のファイル: ${kinds.map(([extension, count]) => `${extension} ${count}個`).join("、")}。` +
      `ファイルを直接指定すると、テキストとして検査します。例: urlcodec check ${example}`,
    rootIsNoFolder: (name) => `--root にはフォルダを指定してください。${name} はフォルダではありません。`,
    nameNotUtf8: "名前が UTF-8 ではないため開けません。convmv などで名前を変更してください。",
    fixNeedsFiles:
      "--fix はファイルを書き換えるため、パスの指定が必要です。標準入力の URL には urlcodec repair を使ってください。",
    tooLarge: (mebibytes) => `ファイルが ${mebibytes} MiB を超えています。分割してから検査してください。`,
    notFixed: (reason) => `ファイルは変更していません。${reason}`,
    notRestored: (copy, reason) => `書き込みが途中で失敗しました。元の内容は ${copy} にあります。${reason}`,
    notRegular: "通常のファイルではありません。",
    changedMeanwhile: "検査中に別のプログラムが書き換えました。",
    diskFull: "ディスクの空きがありません。",
    notInCharset: "このファイルの文字コードでは修正を書き込めません。",
  },
};
