// What mail, JSON, a shell or HTML does to the text that it carries. Each function gives the splices that undo
// it, and none for a sound URL that only looks so.
import { decodeHTMLStrict } from "entities/decode";
import { isUtf8 } from "../../codec/utf8.ts";
import { CESU8_PAIRS, escapedByte } from "../../syntax/escapes.ts";
import { spliceMatches, type Splice } from "../../syntax/spans.ts";
import { STRING_ESCAPE, stringEscapes } from "../../text/backslashes.ts";

/** A one-line box turns the line end of a soft break into a space. */
const QUOTED_PRINTABLE =
  /=(?:[ \t]*\r?\n| |\s*$)|=3D|=[89A-F][\dA-F](?:(?:=\r?\n)?=[89A-F][\dA-F])*|=(?:20|09)(?=\r?\n|$)|=0[AD]|=2E/g;
/** `?q=3D+printer`, a hash or a UUID that starts so, and `?q=3Dペン`, whose kana mail would have encoded. */
const VALUE_WITH_3D = new RegExp(
  String.raw`=3D(?:[ +_-]|%20|[&#]|$|[ぁ-힣]|(?:[Ss]|CG|CAD|TV)\b|[Pp]rint|[Mm]odel|[Ss]can|Mark|[Gg]ame|[Vv]iew` +
    String.raw`|[\dA-F]{6}-[\dA-F]{4}-|(?:(?!\d{6})[\dA-F]{6}|[\dA-F]{30}|[\dA-F]{38}|[\dA-F]{62})\b|` +
    "プリン モデ スキャ ゲーム アニメ メガネ マスク マップ データ 映画 映像 画像 動画 地図 酔い 打印 列印 模型 建模 프린 모델"
      .split(" ")
      .map(encodeURIComponent)
      .join("|") +
    ")",
  "g",
);
/** Not the `=` of an empty value, unless it fills a line of mail, nor one before the next URL of a list. */
const SOFT_BREAK = /(?==\r?\n\S)(?:(?<![?&][^=&]{0,64})|(?<=^.{75}))=\r?\n(?![a-z]{2,16}:\/\/)/gm;

export function undoQuotedPrintable(text: string): Splice[] {
  if (!/=(?:3D|[\r\n]|[C-F][\dA-F]=)/.test(text)) return [];
  const escapesOf = (encoded: string): string => encoded.replace(/=\s*$|=\r?\n/g, "").replaceAll("=", "%");
  // The E6 of &colour=E6 is no character.
  const rest = text.replace(QUOTED_PRINTABLE, (encoded) => (isUtf8(escapesOf(encoded)) ? "" : "="));
  const isEncoded = !rest.includes("=") && /=3D|=[C-F][\dA-F]=[89AB]/.test(text.replace(VALUE_WITH_3D, ""));
  return isEncoded
    ? spliceMatches(text, 0, QUOTED_PRINTABLE, ([encoded]) => decodeURIComponent(escapesOf(encoded)))
    : spliceMatches(text, 0, SOFT_BREAK, () => "");
}

/** Not a `\/` in the query alone, which may belong to a pattern that was put there. */
const JSON_SIGN = /^\\"|^[^?#]*\\\/|^[^/]*\\\/|\\u[\da-fA-F]{4}|\\x(?:2[6fF]|3[dD]|[c-fC-F].\\x)/;
/** A soft break of quoted-printable: near an `=3D`, or at the end of a line of mail. */
const ESCAPED_SOFT_BREAK = /=(?:\\r)?\\n.{0,80}=3D|=3D.{0,80}=(?:\\r)?\\n|^[^?#]{72,75}=(?:\\r)?\\n/;

/** A browser may have escaped the backslash since, and PHP's `stripslashes` drops it. */
const WORN_ESCAPE =
  /(?:%5C)?u0026(?=(?:amp;)?[\w.-]{1,64}(?:=|%5Cu003d))|%5Cu003d(?<=(?:[?&]|u0026)[\w.-]{1,64}%5Cu003d)/gi;

export function undoJson(text: string): Splice[] {
  const hasSign = JSON_SIGN.test(text) || ESCAPED_SOFT_BREAK.test(text);
  const isString = hasSign && !/["\\]/.test(text.replace(STRING_ESCAPE, ""));
  if (isString) return stringEscapes(text, 0);
  const query = text.indexOf("?");
  if (query < 0 || text.includes("\\")) return [];
  return spliceMatches(text.slice(query), query, WORN_ESCAPE, ([worn]) => unescape(`%${worn.slice(-2)}`));
}

/** No shell escapes an `@`, and in `a.example\@b.example` the backslash ends the host. */
const SHELL_ESCAPE = /\\([ -/:-?[-`{-~])/g;
/** An escaped delimiter, or any escape before the query. Not the backslash of `C:\`, nor one in a value. */
const SHELL_SIGN = /^[^?]*(?<!\b[A-Z]:)\\[^./\\]|(?<!\b[A-Z]:)\\&[\w.-]+\\?[=;]|[?&][\w.-]{1,64}\\[=_]/;
/** In Shift_JIS, `%95\` is 表. */
const AFTER_LEAD_BYTE = /(?<=%[89a-f][\da-f])\\/gi;

export function undoShell(text: string): Splice[] {
  if (/^\$'[^]*'$/.test(text)) {
    const end = text.length;
    const quotes = [{ start: 0, end: 2, text: "" }];
    return quotes.concat(stringEscapes(text.slice(2, -1), 2), { start: end - 1, end, text: "" });
  }
  // Pasted into a browser, which escaped the backslashes.
  if (/%5C\?[\w.-]{1,64}%5C=/.test(text)) return spliceMatches(text, 0, /%5C(?=[?=&])/g, () => "");
  if (!text.includes("\\") || text.replace(SHELL_ESCAPE, "").includes("\\")) return [];
  const signs = isUtf8(text.replaceAll("\\", "")) ? text : text.replace(AFTER_LEAD_BYTE, "");
  return SHELL_SIGN.test(signs) ? spliceMatches(text, 0, SHELL_ESCAPE, ([, char = ""]) => char) : [];
}

/** "Copy as cURL (cmd)" also puts a caret after each `%`, so that it starts no variable's name. */
const CMD_ESCAPE = /\^?(%)\^|\^([&|<>()^%"!#$[\]{}\\;'@+ ]|[^\0-\x7f])/g;

export function undoCmd(text: string): Splice[] {
  // A batch file doubles every %. Just one may be the percent sign of `50%%20off`.
  if ((text.match(/%%[\da-f]{2}/gi)?.length ?? 0) > 1 && !text.replaceAll("%%", "").includes("%"))
    return spliceMatches(text, 0, /%%/g, () => "%");
  const isEscaped = /\^[&%"]|%\^\w\w/.test(text) && !/[\^&]/.test(text.replace(CMD_ESCAPE, ""));
  return isEscaped ? spliceMatches(text, 0, CMD_ESCAPE, ([, percent, char]) => percent ?? char ?? "") : [];
}

/** The `;` of an ampersand's reference may have been escaped since, and the reference written again. */
const AMPERSAND_TAIL = "(?:amp|#0{0,4}38|#x0{0,4}26)(?:;|%3B)";
const REFERENCE = new RegExp(`&(?:${AMPERSAND_TAIL})+|(&#?[a-z\\d]{1,32};)`, "gi");

/** Only references that end in `;` count: `&copy=3` is a parameter. */
export function undoHtml(text: string): Splice[] {
  return spliceMatches(text, 0, REFERENCE, ([, other]) => (other ? decodeHTMLStrict(other) : "&")).filter(
    ({ text: char }) => !/^&.|\ufffd/.test(char),
  );
}

/** The names that HTML reads with no `;`, as far as a parameter's name may start with them. */
const EATEN_NAMES = new Map(
  "cent copy curren deg divide gt lt macr micro middot nbsp not para pound quot reg sect shy times uml yen"
    .split(" ")
    .flatMap((name) => {
      const char = decodeHTMLStrict(`&${name};`);
      return [char, encodeURIComponent(char), escape(char)].map((spelling) => [spelling, name] as const);
    }),
);
/** A lone byte such as `%AE` is Latin-1 only if it follows no other. */
const EATEN_NAME = new RegExp(
  String.raw`(?:%C[23]%[\dA-F]{2}|(?<!%[89A-F][\dA-F])%[\dA-F]{2}|[<>"\xa0-\xf7])(?<![?&].)` +
    String.raw`(?=([a-z_][\w.[\]-]{0,63})?=)`,
  "gi",
);

export function undoEatenNames(text: string): Splice[] {
  const query = text.indexOf("?");
  if (query < 0) return [];
  const hasMarkup = (text.slice(query).match(/[<>"]|%3[CE]|%22/gi)?.length ?? 0) > 1;
  return spliceMatches(text.slice(query), query, EATEN_NAME, ([spelling, rest]) => {
    const name = EATEN_NAMES.get(spelling.startsWith("%") ? spelling.toUpperCase() : spelling);
    // <, > and " are also written for their own sake: a>=3, <a href=…>.
    const isMeant = /^(?:lt|gt|quot)$/.test(name ?? "") && (!rest || hasMarkup);
    return name && !isMeant ? `&${name}` : "";
  }).filter((splice) => splice.text);
}

/** Java and Oracle may write an emoji's two UTF-16 units as three bytes each. */
export const undoCesu8 = (text: string): Splice[] =>
  spliceMatches(text, 0, CESU8_PAIRS, ([pair]) => {
    const bits = (index: number): number => escapedByte(pair, index * 3) & 0x3f;
    const unit = (first: number): number => 0xd000 | (bits(first + 1) << 6) | bits(first + 2);
    return encodeURIComponent(String.fromCharCode(unit(0), unit(3)));
  });
