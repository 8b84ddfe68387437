// What check says of a link that misses its file or its anchor, and of how a file spells one.
import type { SyntaxFinding } from "../../check/link-findings.ts";
import type { Difference, TargetFinding } from "../../check/targets/types.ts";
import type { Language, Localized } from "../language.ts";

interface Titles extends Record<SyntaxFinding["code"], string> {
  readonly misspelled: (isFile: boolean, target: string, differences: readonly string[]) => string;
  readonly missing: (isFile: boolean, name: string, targets: readonly string[]) => string;
  readonly differences: Readonly<Record<Difference, string>>;
}

const TITLES: Localized<Titles> = {
  en: {
    "bare-ampersand": "In XML, & must be written as &amp;",
    "space-in-destination": "Markdown makes no link of a destination that has a space",
    "missing-definition": "This label has no definition, so Markdown makes no link",
    misspelled: (isFile, target, differences) =>
      `The ${isFile ? "file" : "anchor"} is "${target}"${differences.length > 0 ? `: ${differences.join("; ")}` : ""}`,
    missing: (isFile, name, targets) =>
      `There is no ${isFile ? "file" : "anchor"} "${name}"` +
      (targets.length > 0 ? `. It could be ${targets.map((target) => `"${target}"`).join(" or ")}` : ""),
    differences: {
      case: "the letter case differs",
      width: "full-width and half-width characters differ",
      punctuation: "the punctuation or spacing differs",
      nfc: "its name is in NFC, and the link in NFD",
      nfd: "its name is in NFD, as a Mac may save it, and the link in NFC",
      decomposed: "the site's generator splits off accents and dakuten (NFD)",
      "generated-id": "the site's generator gives the heading that id",
      plus: "+ is no space in a path",
      "raw-percent": "a % in a name must be written as %25",
      "raw-delimiter": "a # or ? in a name must be written as %23 or %3F",
      separator: "a / or # is escaped, full-width or written as \\",
      layers: "the link is encoded more than once",
      charset: "its name is in UTF-8, and the link's escapes are in another charset",
      parent: "the number of ../ differs",
      root: "the path starts at the root",
      hash: "the link lacks its #",
    },
  },
  ja: {
    "bare-ampersand": "XML では & を &amp; と書く必要があります",
    "space-in-destination": "リンク先に空白があるため、Markdown ではリンクになりません",
    "missing-definition": "このラベルの定義がないため、Markdown ではリンクになりません",
    misspelled: (isFile, target, differences) =>
      `実際の${isFile ? "ファイル" : "アンカー"}は「${target}」です${differences.length > 0 ? `（${differences.join("。")}）` : ""}`,
    missing: (isFile, name, targets) =>
      `${isFile ? "ファイル" : "アンカー"}「${name}」がありません` +
      (targets.length > 0 ? `。候補: ${targets.map((target) => `「${target}」`).join("")}` : ""),
    differences: {
      case: "大文字と小文字が違います",
      width: "全角と半角が違います",
      punctuation: "記号や空白が違います",
      nfc: "名前は NFC ですが、リンクは NFD です",
      nfd: "名前は Mac でよく使われる NFD ですが、リンクは NFC です",
      decomposed: "サイトジェネレータが濁点などを分解して NFD の id にします",
      "generated-id": "サイトジェネレータがこの見出しに付ける id です",
      plus: "パスの + は空白になりません",
      "raw-percent": "名前の % は %25 と書く必要があります",
      "raw-delimiter": "名前の # や ? は %23、%3F と書く必要があります",
      separator: "区切りの / や # がエンコードされているか、全角や \\ になっています",
      layers: "リンクが多重にエンコードされています",
      charset: "名前は UTF-8 ですが、リンクは別の文字コードでエンコードされています",
      parent: "../ の数が違います",
      root: "ルートからのパスです",
      hash: "リンクに # がありません",
    },
  },
};

export function titleOfFileFinding(finding: SyntaxFinding | TargetFinding, language: Language): string {
  const titles = TITLES[language];
  if (!("details" in finding)) return titles[finding.code];
  const { name, targets, differences } = finding.details;
  const isFile = finding.code.endsWith("file");
  return finding.code.startsWith("missing")
    ? titles.missing(isFile, name, targets)
    : titles.misspelled(
        isFile,
        targets[0] ?? "",
        differences.map((each) => titles.differences[each]),
      );
}
