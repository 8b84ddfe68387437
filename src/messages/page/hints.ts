// What the converter says about a result. It is fetched with the first one.
import type { Hint, PlainHint } from "../../conversion/hints.ts";
import type { PlusContext, Respelling } from "../../inspect/hints.ts";
import type { Localized } from "../language.ts";

interface Wording {
  readonly message: string;
  readonly action: string;
}

const PLAIN_EN: Record<PlainHint, Wording> = {
  "already-encoded": {
    message: "This looks encoded already. Encoding it again turns each % into %25, so a%20b becomes a%2520b.",
    action: "Decode it instead",
  },
  "not-encoded": { message: "There are no escapes to decode.", action: "Encode it instead" },
  "still-encoded": {
    message: "The result still contains escapes. It may have been encoded more than once.",
    action: "Decode further",
  },
  "not-escape": {
    message: "These escapes look like UTF-8, which the escape mode turns into mojibake.",
    action: "Read as UTF-8",
  },
  "delimiters-left": {
    message: "This mode leaves some escapes, so that the URL keeps its meaning.",
    action: "Decode them too",
  },
  "symbols-left": {
    message: "Escaped symbols and spaces were left, so that no field moves.",
    action: "Decode them too",
  },
  "whole-url": {
    message:
      "This is a whole URL. With :// and ? escaped it can go in a parameter, but no longer opens as a link.",
    action: "Keep it a link",
  },
  "many-lines": { message: "All the lines are encoded as one value.", action: "Encode line by line" },
  "final-line-end": {
    message: "The text ends with a line break, which is encoded too, as %0A or %0D%0A.",
    action: "Remove the line break",
  },
  "carriage-return": {
    message: "The line ends in this text contain CR, which is encoded as %0D.",
    action: "Use LF only",
  },
  "rows-moved": {
    message: "A line contains an escaped line break (%0A or %0D). Decoding it moves every later line down.",
    action: "Leave line breaks escaped",
  },
};

const PLAIN_JA: typeof PLAIN_EN = {
  "already-encoded": {
    message:
      "すでにエンコードされているようです。もう一度エンコードすると % が %25 になり、a%20b は a%2520b に変わります。",
    action: "デコードに切り替える",
  },
  "not-encoded": { message: "デコードするエスケープがありません。", action: "エンコードに切り替える" },
  "still-encoded": {
    message: "まだエスケープが残っています。二重にエンコードされている可能性があります。",
    action: "さらにデコード",
  },
  "not-escape": {
    message: "UTF-8 でエンコードされているようです。escape 方式でデコードすると文字化けします。",
    action: "UTF-8 として読む",
  },
  "delimiters-left": {
    message: "この方式では、URL の意味が変わらないよう一部のエスケープを残します。",
    action: "すべてデコード",
  },
  "symbols-left": {
    message: "列がずれないよう、記号や空白のエスケープは残しています。",
    action: "記号と空白も戻す",
  },
  "whole-url": {
    message:
      "URL 全体のようです。:// や ? もエンコードされるので、パラメータの値には使えますが、リンクとしては開けません。",
    action: "URL全体として変換",
  },
  "many-lines": {
    message: "複数の行をまとめて1つの値としてエンコードしています。",
    action: "行ごとにエンコード",
  },
  "final-line-end": {
    message: "末尾に改行があり、%0A（CRLF なら %0D%0A）にエンコードされています。",
    action: "末尾の改行を削除",
  },
  "carriage-return": {
    message: "改行に CR が含まれています。CR は %0D にエンコードされます。",
    action: "改行を LF にそろえる",
  },
  "rows-moved": {
    message: "エンコードされた改行（%0A、%0D）を含む行があります。デコードすると、それ以降の行がずれます。",
    action: "改行はデコードしない",
  },
};

const PLUS_REASONS: Localized<Record<PlusContext, string>> = {
  en: {
    base64: "This looks like Base64, where + is data.",
    filename: "After filename*=, a + is a plus sign.",
    cookie: "In a cookie, a + is a plus sign.",
    path: "In a path, a + is a plus sign.",
    sign: "This + looks like the sign of a time zone or a number.",
    "escaped-space": "This value writes a space as %20, so its + is a plus sign.",
    name: "This + looks like part of a name or an email address.",
  },
  ja: {
    base64: "Base64 のようです。+ はデータの一部です。",
    filename: "filename*= の値では、+ は空白を表しません。",
    cookie: "Cookie では、+ は空白を表しません。",
    path: "パスでは、+ は空白を表しません。",
    sign: "この + は、時差や数値の符号のようです。",
    "escaped-space": "空白は %20 で書かれているので、+ は記号そのもののようです。",
    name: "この + は、名前やメールアドレスの一部のようです。",
  },
};

export const HINTS: Localized<(hint: Hint) => Wording> = {
  en(hint) {
    if (hint.code === "lost-plus") {
      return { message: `A + was read as a space. ${PLUS_REASONS.en[hint.context]}`, action: "Keep the +" };
    }
    if (hint.code !== "other-charset") return PLAIN_EN[hint.code];
    return {
      message: `Some of this looks like ${hint.charset}, not the charset in use, so the result may be mojibake.`,
      action: `Read that as ${hint.charset}`,
    };
  },
  ja(hint) {
    if (hint.code === "lost-plus") {
      return { message: `+ を空白に変換しました。${PLUS_REASONS.ja[hint.context]}`, action: "+ のまま残す" };
    }
    if (hint.code !== "other-charset") return PLAIN_JA[hint.code];
    return {
      message: `選択中の文字コードではなく ${hint.charset} と思われる部分があります。結果が文字化けしている可能性があります。`,
      action: `${hint.charset} として読む`,
    };
  },
};

type Respelled = Record<Respelling["kind"], (from: string, to: string) => string>;

const en = {
  guessed: (charsets: readonly string[]): string =>
    `Read as ${charsets.join(", ") || "a legacy charset"}. This is a guess: if the text looks wrong, choose another charset.`,
  fallback: (charsets: readonly string[]): string =>
    `What is not UTF-8 was read as ${charsets.join(" or ")}, for this input only.`,
  otherReadings: "Show the other charsets",
  skipped: (count: number): string =>
    `Left undecoded in ${count.toLocaleString("en")} ${count === 1 ? "place" : "places"}.`,
  roundTrip: {
    same: "Converts back exactly",
    sameMeaning: "The result was converted the other way, and gave the input. So nothing was lost.",
    fails: "Cannot be converted back",
    failsMeaning: "Converting the result the other way, in this mode and charset, ends in an error.",
    decoded: "Decoded",
    plus: (position: string): string =>
      `${position}: a server reads this + as a space. For a value, use Component.`,
    differs: (position: string): string => `${position}: this mode or charset does not keep it as it is.`,
    original: "Original",
    back: "Comes back as",
    respelled: {
      space: (from, to) => `Encoding again would write ${from} as ${to}: both mean a space.`,
      "hex-case": (from, to) => `Encoding again would write ${from} as ${to}: the case makes no difference.`,
      escaped: (from) => `Encoding again in this mode would also escape "${from}".`,
      unescaped: (from, to) => `Encoding again would write ${from} as "${to}", which needs no escape.`,
      other: () => "Encoding again would give another spelling.",
    } as Respelled,
  },
  repair: {
    message: "This link looks damaged.",
    guess: "Guess",
    noFix: "No fix",
    after: "After repair",
    apply: "Repair the link",
    applyCertain: "Repair without the guesses",
  },
  breakdown: {
    title: "Characters and bytes",
    legend: (charset: string): string => `In ${charset}, as hex. This mode escapes the boxed characters.`,
    more: "Show more",
  },
};

export const REVIEW: Localized<typeof en> = {
  en,
  ja: {
    guessed: (charsets) =>
      `文字コードを ${charsets.join("、") || "UTF-8 以外"} と推定して読みました。文字化けしている場合は、別の文字コードを選んでください。`,
    fallback: (charsets) =>
      `UTF-8 でない部分を ${charsets.join("、")} として読みました。この入力にだけ適用されます。`,
    otherReadings: "ほかの候補を見る",
    skipped: (count) => `${count.toLocaleString("en")}か所をデコードせずに残しました。`,
    roundTrip: {
      same: "逆変換で元に戻ります",
      sameMeaning: "結果を逆向きに変換すると入力と一致しました。失われた文字はありません。",
      fails: "逆変換できません",
      failsMeaning: "同じ方式と文字コードで結果を逆向きに変換すると、エラーになります。",
      decoded: "デコードできました",
      plus: (position) =>
        `${position}の + は、サーバーでは空白として読まれます。値には部分エンコードを使います。`,
      differs: (position) => `${position}は、この方式や文字コードでは元のとおりに戻りません。`,
      original: "元",
      back: "逆変換後",
      respelled: {
        space: (from, to) => `再エンコードでは ${from} が ${to} になります（どちらも空白）。`,
        "hex-case": (from, to) => `再エンコードでは ${from} が ${to} になります（意味は同じ）。`,
        escaped: (from) => `この方式で再エンコードすると「${from}」もエンコードされます。`,
        unescaped: (from, to) =>
          `${from} はエンコード不要の文字なので、再エンコードでは「${to}」になります。`,
        other: () => "再エンコードでは別の表記になります。",
      },
    },
    repair: {
      message: "このリンクは壊れているようです。",
      guess: "推定",
      noFix: "修復不可",
      after: "修復後",
      apply: "リンクを修復",
      applyCertain: "推定を除いて修復",
    },
    breakdown: {
      title: "文字とバイトの対応",
      legend: (charset) => `${charset} での値（16進数）です。枠のある文字は、この方式でエンコードされます。`,
      more: "続きを表示",
    },
  },
};
