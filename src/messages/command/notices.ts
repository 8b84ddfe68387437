// What the command says on standard error, apart from the causes in faults.ts.
import type { Localized } from "../language.ts";

const ENGLISH = {
  argument: (position: number): string => `argument ${position}`,
  standardInput: "standard input",
  standardOutput: "standard output",
  place: (source: string, line: number, column: number): string =>
    `${source}, line ${line}, column ${column}`,
  notInFileCharset: "The input is not valid UTF-8, or not in the charset that was named for it.",
  readings: "Possible charsets:",
  doubtful: "unlikely",
  suggestions: {
    literalPercent: "Write a percent sign as %25, or add --lenient to leave it as it is.",
    readPercentU: "Add --lenient to read %uXXXX too, or use -m escape.",
    keepCut: "It was probably cut off. Add --lenient to decode the rest.",
    keepBytes:
      "Add --lenient to leave these bytes as they are, -c auto for mixed charsets, or --bytes for binary data.",
    guessFailed: "Name the charset with -c, or add --lenient to leave these bytes as they are.",
    nameCharset:
      "Name the charset with -c, let -c auto choose, or add --lenient to leave the bytes as they are.",
    useNcr: "Add --unmappable ncr to write it as browsers do, or drop -c to use UTF-8.",
    keepSurrogate: "UTF-8 cannot represent it. Use --lenient without -m escape to leave it as it is.",
    fixHost: "Correct the host, or use -m uri to encode it as it is.",
    splitInput: "Split it into shorter lines. Without --whole and --bytes, a file may be of any size.",
    nameInputCharset: "Name its charset, as in --input-charset shift_jis. -c names only that of the escapes.",
  },
  foreignBytes: (source: string, line: number): string =>
    `${source}, line ${line}: bytes that are not valid in the file's charset were passed through. Name it with --input-charset.`,
  bytesKept:
    "Escapes that are not UTF-8 were kept as they are. To move them to UTF-8, name their charset with -c.",
  charsetKept: (charset: string): string =>
    `With -c, repair keeps the escapes in ${charset}. To move them to UTF-8, use urlcodec normalize -c ${charset}`,
  alsoLegacy: (charset: string, text: string): string =>
    `Some escapes are valid UTF-8, and were left, but in ${charset} they read "${text}". If that is meant, use urlcodec normalize -c ${charset}`,
  wasUtf8: (charset: string, url: string): string =>
    `${url} was read as ${charset}, but looks like UTF-8 already. For a mixed list, use -c auto.`,
  compareIsNotDiff:
    "compare shows how programming languages encode each text. To compare two URLs, use urlcodec diff.",
  signatureKept: (name: string): string =>
    `The output includes ${name}, which signers leave out. To get the text that was signed, add --remove ${name}`,
  namesFile: (name: string): string => `"${name}" was taken as text. To read the file, use -f ${name}`,
  replacementInArgument: (position: number): string =>
    `Argument ${position} contains U+FFFD, so it may not have been UTF-8. Pipe such text in, with --input-charset.`,
  replacementInOption: (flag: string): string =>
    `The value of ${flag} contains U+FFFD, so it may not have been UTF-8. Check the charset of the terminal or script.`,
  inputIsOutput: (source: string): string =>
    `${source}: The input file is also the output. Write to another file.`,
  compressed: (source: string, format: string, unpack: string): string =>
    `${source}: This is compressed data (${format}), not text. Unpack it first, as in: ${unpack} FILE | urlcodec …`,
  readAs: (syntax: string): string => `It was read as ${syntax}. If it is not, use --syntax text.`,
  formula: (source: string, line: number): string =>
    `${source}, line ${line}: Cells that a spreadsheet would now run as formulas were given a leading '.`,
  waitingForInput: "Reading from the keyboard. Press Ctrl+D to finish.",
  waitingForInputOnWindows: "Reading from the keyboard. Press Ctrl+Z and then Enter to finish.",
  noBrowser: "No browser could be started. Open the file above in one.",
  /** By the system's error code. Others keep the system's own words. */
  ioReasons: {
    ENOENT: "There is no such file.",
    EISDIR: "It is a folder, not a file.",
    EACCES: "Permission denied.",
    ENOSPC: "No space is left on the disk, so the output is incomplete.",
  } as Readonly<Record<string, string>>,
  tableHeadings: ["char", "code"],
};

/** What to try after an error. */
export type Suggestion = keyof typeof ENGLISH.suggestions;

export const NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    argument: (position) => `${position}番目の引数`,
    standardInput: "標準入力",
    standardOutput: "標準出力",
    place: (source, line, column) => `${source} ${line}行目 ${column}文字目`,
    notInFileCharset: "入力そのものを UTF-8（または指定された文字コード）として読めません。",
    readings: "文字コードの候補:",
    doubtful: "可能性は低い",
    suggestions: {
      literalPercent: "% そのものは %25 と書きます。--lenient を付けると、そのまま残して続けます。",
      readPercentU: "--lenient か -m escape を付けると %uXXXX も読めます。",
      keepCut: "途中で切り詰められたようです。--lenient を付けると、読めない部分を残してデコードします。",
      keepBytes:
        "--lenient を付けると、そのまま残して続けます。文字コードが混在していれば -c auto、バイナリなら --bytes を使います。",
      guessFailed: "-c で文字コードを指定してください。そのまま残すには --lenient を付けます。",
      nameCharset:
        "-c で文字コードを指定するか、-c auto で推定してください。そのまま残すには --lenient を付けます。",
      useNcr: "--unmappable ncr を付けるとブラウザと同じ形式で出力します。-c を外せば UTF-8 になります。",
      keepSurrogate: "UTF-8 では表せません。-m escape の代わりに --lenient を使うと、そのまま残します。",
      fixHost: "ホスト名を直してください。そのままエンコードするには -m uri を使います。",
      splitInput:
        "短い行に分けてください。--whole と --bytes を使わなければ、ファイルの大きさに上限はありません。",
      nameInputCharset:
        "--input-charset shift_jis のように、入力の文字コードを指定してください。-c はエスケープの文字コードだけを指定します。",
    },
    foreignBytes: (source, line) =>
      `${source} ${line}行目: ファイルの文字コードとして読めないバイトを、そのまま出力しました。文字コードは --input-charset で指定できます。`,
    bytesKept:
      "UTF-8 ではないエスケープはそのまま残しました。UTF-8 にするには、-c で文字コードを指定してください。",
    charsetKept: (charset) =>
      `-c を付けた repair は、${charset} のエスケープをそのまま残します。UTF-8 にするには urlcodec normalize -c ${charset} を使ってください。`,
    alsoLegacy: (charset, text) =>
      `UTF-8 として正しいため残したエスケープがありますが、${charset} では「${text}」と読めます。こちらが正しければ urlcodec normalize -c ${charset} を使ってください。`,
    wasUtf8: (charset, url) =>
      `${url} を ${charset} として読みましたが、すでに UTF-8 のようです。混在している場合は -c auto を使ってください。`,
    compareIsNotDiff:
      "compare は、プログラミング言語ごとのエンコード結果を示します。2つの URL を比べるには urlcodec diff を使ってください。",
    signatureKept: (name) =>
      `出力には ${name} が含まれますが、署名の計算では除かれます。署名された文字列を得るには --remove ${name} を付けてください。`,
    namesFile: (name) =>
      `「${name}」をテキストとして扱いました。ファイルを読むには -f ${name} と指定します。`,
    replacementInArgument: (position) =>
      `${position}番目の引数に U+FFFD があります。元が UTF-8 でなければ、標準入力から渡して --input-charset を指定してください。`,
    replacementInOption: (flag) =>
      `${flag} の値に U+FFFD があります。元が UTF-8 でなかった可能性があるため、端末やスクリプトの文字コードを確認してください。`,
    inputIsOutput: (source) => `${source}: 入力と出力が同じファイルです。別のファイルに出力してください。`,
    compressed: (source, format, unpack) =>
      `${source}: テキストではなく、${format} 形式の圧縮データです。展開してから渡してください。例: ${unpack} ファイル名 | urlcodec …`,
    readAs: (syntax) => `${syntax} として読みました。そうでなければ --syntax text を指定してください。`,
    formula: (source, line) =>
      `${source} ${line}行目: 変換後に表計算ソフトで数式として実行されてしまうセルは、先頭に ' を付けました。`,
    waitingForInput: "キーボードから読み込みます。Ctrl+D で終了します。",
    waitingForInputOnWindows: "キーボードから読み込みます。Ctrl+Z に続けて Enter を押すと終了します。",
    noBrowser: "ブラウザを起動できませんでした。上のファイルをブラウザで開いてください。",
    ioReasons: {
      ENOENT: "ファイルが見つかりません。",
      EISDIR: "ファイルではなくフォルダです。",
      EACCES: "アクセスする権限がありません。",
      ENOSPC: "ディスクの空きがなくなったため、出力は途中までです。",
    },
    tableHeadings: ["文字", "コード"],
  },
};
