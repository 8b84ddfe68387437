import type { Localized } from "../language.ts";

const en = {
  lead: "Compare 19 encoders from nine languages on your own text.",
  jumps: { functions: "Functions", symbols: "Symbols", check: "This browser" },

  functions: {
    title: "Output by function",
    text: "Text",
    pasted: "Encoded string to match (optional)",
    pastedHint: "Paste it to see which functions produce it",
    sample: "Showing an example:",
    readFromPasted: "Showing a text read from the string:",
    summary: (groups: number): string =>
      groups === 1
        ? "All the functions agree."
        : `${groups} different results. Differences from the first are highlighted.`,
    cut: (limit: number): string => `Only the first ${limit} characters are shown; Copy includes everything.`,
    copyOutput: (position: number): string => `Copy result ${position}`,
    copyCall: (runtime: string, call: string): string => `Copy the ${runtime} call ${call}`,
    footnote:
      "The button beside a call copies a program that runs it on your text. Outputs are checked against the real runtimes. Perl needs a decoded string (use utf8), and jq before 1.7 also leaves !'()* unescaped.",
    tooLarge: (limit: string): string =>
      `This page compares texts of up to ${limit} characters. For more, use the command: urlcodec compare`,
  },

  verdict: {
    match: (functions: number): string =>
      functions === 1 ? "One function produces this string." : `${functions} functions produce this string.`,
    hexCase: (functions: number): string =>
      `Apart from the case of its hex digits, this string matches ${functions === 1 ? "one function" : `${functions} functions`}.`,
    escape: "JavaScript's escape matches, but is deprecated: it does not write UTF-8. Do not use it.",
    snippets: (lowersHex: boolean): string =>
      `The JavaScript under each name does the same on any text${lowersHex ? ", but in lower-case hex" : ""}.`,
    probe: "To tell which one it is, have the other side encode:",
    copySnippet: (names: string): string => `Copy the JavaScript for ${names}`,
    query: "This is a whole query, so its names and values were matched one by one. Encode each on its own.",
    strayPercent:
      "No function leaves a % bare: all write %25. This string is unencoded, already decoded or cut short:",
    charset: (name: string): string =>
      `The functions below write UTF-8, but this string is not UTF-8. In ${name} it reads:`,
    fitting: (names: string): string => `Its ASCII characters are written as by ${names}.`,
    twice: "This string was encoded twice: decoded once, it is still encoded.",
    useInner: "Match the inner layer",
    outer: "The outer layer alone:",
    near: (names: string): string => `No function produces this string. The closest: ${names}.`,
    difference: (char: string, theirs: string, ours: string): string =>
      `The string ${char === theirs ? `leaves ${char} unescaped` : `writes ${char} as ${theirs}`}, where the closest writes ${ours}`,
    nearSnippets: "The JavaScript under each name does as that function does, but leaves those unescaped.",
    more: (count: number): string => `and ${count} more`,
    otherText: "No function matches. This string encodes a different text:",
    yourText: "Your text",
    reading: "Decoded",
    looksAlike: "The two look alike, but differ in Unicode normalization (such as NFC and NFD).",
    useReading: "Use the decoded text",
    unreadable: "This string does not decode as UTF-8. It may be in another charset, or cut short.",
    openInConverter: "Open in Convert",
  },

  symbols: {
    title: "JavaScript's three functions, symbol by symbol",
    add: "Add characters",
    onlyDiffering: "Only rows that differ",
    copyMarkdown: "Copy as Markdown",
    char: "Character",
    code: "Code",
    space: "space",
    invisible: "invisible",
    rowCount: (shown: number, all: number): string => `${shown} of ${all} rows.`,
    escaped: "escaped",
    kept: "not escaped",
    loneSurrogate: "It is left out: encodeURI and encodeURIComponent throw on it.",
    overflows: (limit: number): string => `Only the first ${limit} different characters were added.`,
    /** The group that each class belongs to in its RFC. */
    groups: { unreserved: "unreserved", reserved: "reserved", excluded: "not allowed" },
  },

  check: {
    agrees: (chars: number): string =>
      `This browser agrees. Its own three functions were just run on ${chars} characters, all of ASCII among them, and returned the same results as the library.`,
    differs: "This browser's functions differ from the library's. An extension may have replaced them.",
    expected: (output: string): string => `expected ${output}`,
  },
};

export const COMPARE: Localized<typeof en> = {
  en,
  ja: {
    lead: "9言語・19種類のエンコード関数の出力を比較します。",
    jumps: { functions: "関数ごとの出力", symbols: "記号の一覧", check: "動作確認" },

    functions: {
      title: "関数ごとの出力",
      text: "テキスト",
      pasted: "照合するエンコード済み文字列（任意）",
      pastedHint: "貼り付けると、どの関数の出力かを調べます",
      sample: "例を表示しています：",
      readFromPasted: "文字列から読み取ったテキスト：",
      summary: (groups) =>
        groups === 1
          ? "すべての関数が同じ結果になります。"
          : `結果は${groups}通りです。先頭の結果と違う部分に印を付けています。`,
      cut: (limit) => `表示は先頭の${limit}文字分だけですが、コピーには全体が含まれます。`,
      copyOutput: (position) => `結果${position}をコピー`,
      copyCall: (runtime, call) => `${runtime} の ${call} をコピー`,
      footnote:
        "関数の横のボタンで、このテキストをエンコードするプログラムをコピーできます。出力は実際の処理系で検証しています。Perl にはデコード済みの文字列（use utf8）を渡してください。1.7 より前の jq は !'()* もエンコードしません。",
      tooLarge: (limit) =>
        `このページで比較できるテキストは${limit}文字までです。それより長い場合は urlcodec compare コマンドを使ってください。`,
    },

    verdict: {
      match: (functions) => `この文字列を出力する関数は${functions}個です。`,
      hexCase: (functions) => `16進数の大文字・小文字の違いを除くと、${functions}個の関数と一致します。`,
      escape: "JavaScript の escape が一致しますが、UTF-8 にならない非推奨の関数なので、使わないでください。",
      snippets: (lowersHex) =>
        `関数名の下の JavaScript は、どのテキストでもその関数と同じ結果になります${lowersHex ? "（16進数は小文字にします）" : ""}。`,
      probe: "どの関数かを絞り込むには、相手側で次の文字をエンコードして結果を比べてください：",
      copySnippet: (names) => `${names} と同じ結果になる JavaScript をコピー`,
      query: "クエリ全体なので、名前と値を1つずつ照合しました。エンコードも1つずつ行ってください。",
      strayPercent:
        "どの関数も % は %25 にします。この文字列はエンコード前かデコード済み、または途中で切れています：",
      charset: (name) =>
        `下の関数は UTF-8 で出力しますが、この文字列は UTF-8 ではありません。${name} として読むと：`,
      fitting: (names) => `ASCII 文字の書き方は ${names} と一致します。`,
      twice: "二重にエンコードされています。1回デコードしても、まだエンコードされたままです。",
      useInner: "内側のエンコードを照合",
      outer: "外側のエンコードだけを見ると：",
      near: (names) => `この文字列を出力する関数はありません。最も近いのは ${names} です。`,
      difference: (char, theirs, ours) =>
        `この文字列では ${char} が${char === theirs ? "そのまま" : ` ${theirs} `}ですが、最も近い関数では ${ours} になります`,
      nearSnippets:
        "関数名の下の JavaScript は、これらの文字をエンコードしない点を除いて、その関数と同じ結果になります。",
      more: (count) => `ほか${count}件`,
      otherText: "一致する関数はありません。この文字列は別のテキストをエンコードしたものです：",
      yourText: "テキスト",
      reading: "デコード結果",
      looksAlike: "見た目は同じですが、Unicode の正規化形式（NFC と NFD など）が違います。",
      useReading: "デコード結果で比較",
      unreadable: "UTF-8 としてデコードできません。文字コードが違うか、途中で切れている可能性があります。",
      openInConverter: "「変換」画面で開く",
    },

    symbols: {
      title: "記号ごとの違い（JavaScript）",
      add: "文字を追加",
      onlyDiffering: "違いのある行だけ",
      copyMarkdown: "Markdown でコピー",
      char: "文字",
      code: "コード",
      space: "空白",
      invisible: "不可視",
      rowCount: (shown, all) => `${all}行中${shown}行を表示。`,
      escaped: "エンコードされる",
      kept: "エンコードされない",
      loneSurrogate: "encodeURI と encodeURIComponent が例外を投げるため、表には加えていません。",
      overflows: (limit) => `追加したのは先頭の${limit}種類までです。`,
      groups: { unreserved: "非予約", reserved: "予約", excluded: "使用不可" },
    },

    check: {
      agrees: (chars) =>
        `このブラウザも同じ結果です。ASCII 全体を含む${chars}文字で3つの組み込み関数を実行し、ライブラリと一致することを確かめました。`,
      differs: "このブラウザの関数は、ライブラリと結果が違います。拡張機能が置き換えている可能性があります。",
      expected: (output) => `正しくは ${output}`,
    },
  },
};
