// What mail, JSON, a shell or HTML does to the text that it carries.
//
// Each of them escapes every special character or none. So a rule asks for a sign that no sound URL has, and then
// that the whole text is valid in that escaping: one raw backslash, quote or `=` shows that it was not escaped.
// Damage is certain while it is as the carrier wrote it, and a guess once something else has escaped it again.
import { decodeHTMLStrict } from "entities/decode";
import { isUtf8 } from "../../codec/utf8.ts";
import { CESU8_PAIRS, escapedByte } from "../../url/escapes.ts";
import { spliceMatches } from "../../url/spans.ts";
import { isTemplate } from "../../url/templates.ts";
import { STRING_ESCAPE, stringEscapes } from "../../escaping/backslashes.ts";
import { damage, type Damage } from "../draft.ts";

/** A one-line box turns its line end into a space. */
const ANY_SOFT_BREAK = String.raw`=(?:[ \t]*\r?\n| |\s*$)`;
const HIGH_BYTES = String.raw`=[89A-F][\dA-F](?:(?:=\r?\n)?=[89A-F][\dA-F])*`;
/** `=`, a dot, a line end, and white space before one. */
const MAILED_ASCII = String.raw`=(?:3D|2E|0[AD]|(?:20|09)(?=\r?\n|$))`;
const QUOTED_PRINTABLE = new RegExp(`${ANY_SOFT_BREAK}|${HIGH_BYTES}|${MAILED_ASCII}`, "g");
/** In `?a=⏎`, the `=` starts an empty value. */
const NOT_AFTER_NAME = "(?<![?&][^=&]{0,64})";
const AFTER_FULL_LINE = "(?<=^.{75})";
/** The next line of a list is another URL. */
const NOT_BEFORE_URL = "(?![a-z]{2,16}://)";
const SOFT_BREAK = new RegExp(
  String.raw`(?==\r?\n\S)(?:${NOT_AFTER_NAME}|${AFTER_FULL_LINE})=\r?\n${NOT_BEFORE_URL}`,
  "gm",
);

export function undoQuotedPrintable(text: string): Damage | undefined {
  if (!/=(?:3D|[\r\n]|[C-F][\dA-F]=)/.test(text)) return undefined;
  const escapesOf = (encoded: string): string => encoded.replace(/=\s*$|=\r?\n/g, "").replaceAll("=", "%");
  // The E6 of &colour=E6 is no character.
  const rest = text.replace(QUOTED_PRINTABLE, (encoded) => (isUtf8(escapesOf(encoded)) ? "" : "="));
  if (rest.includes("=") || !/=3D|=[C-F][\dA-F]=[89AB]/.test(text))
    return damage(spliceMatches(text, 0, SOFT_BREAK, () => ""));
  // Each = is a sign, but for a last one, which may start an empty value. `?q=3Dprinter` has one.
  const signs = text.trimEnd().slice(0, -1).split("=").length - 1;
  const splices = spliceMatches(text, 0, QUOTED_PRINTABLE, ([encoded]) =>
    decodeURIComponent(escapesOf(encoded)),
  );
  return damage(splices, signs > 1 ? "probable" : "lone");
}

/** Not a `\/` in the query alone, which may belong to a pattern that was put there. */
const JSON_SIGN = /^\\"|^[^?#]*\\\/|^[^/]*\\\/|\\u[\da-fA-F]{4}|\\x(?:2[6fF]|3[dD]|[c-fC-F].\\x)/;
/** A soft break of quoted-printable: near an `=3D`, or at the end of a line of mail. */
const ESCAPED_SOFT_BREAK = /=(?:\\r)?\\n.{0,80}=3D|=3D.{0,80}=(?:\\r)?\\n|^[^?#]{72,75}=(?:\\r)?\\n/;

// A browser may have escaped the backslash since, and PHP's `stripslashes` drops it.
const REESCAPED_AMPERSAND = String.raw`(?:%5C|(?<!%))u0026(?=(?:amp;)?[\w.-]{1,64}(?:=|%5Cu003d))`;
const REESCAPED_EQUALS = String.raw`%5Cu003d(?<=(?:[?&]|u0026)[\w.-]{1,64}%5Cu003d)`;
const REESCAPED = new RegExp(`${REESCAPED_AMPERSAND}|${REESCAPED_EQUALS}`, "gi");

export function undoJson(text: string): Damage | undefined {
  const hasSign = JSON_SIGN.test(text) || ESCAPED_SOFT_BREAK.test(text);
  const isString = hasSign && !/["\\]/.test(text.replace(STRING_ESCAPE, ""));
  if (isString) return damage(stringEscapes(text, 0), "certain");
  const query = text.indexOf("?");
  if (query < 0 || text.includes("\\")) return undefined;
  return damage(
    spliceMatches(text.slice(query), query, REESCAPED, ([found]) => unescape(`%${found.slice(-2)}`)),
  );
}

/** No shell escapes an `@`, and in `a.example\@b.example` the backslash ends the host. */
const SHELL_ESCAPE = /\\([ -/:-?[-`{-~])/g;
// Not the backslash of `C:\`, nor one in a value, which may be a pattern's.
const BEFORE_QUERY = String.raw`^[^?]*(?<!\b[A-Z]:)\\[^./\\]`;
const BEFORE_AMPERSAND = String.raw`(?<!\b[A-Z]:)\\&[\w.-]+\\?[=;]`;
const IN_NAME = String.raw`[?&][\w.-]{1,64}\\[=_[]`;
const SHELL_SIGN = new RegExp(`${BEFORE_QUERY}|${BEFORE_AMPERSAND}|${IN_NAME}`);
/** In Shift_JIS, `%95\` is 表. */
const AFTER_LEAD_BYTE = /(?<=%[89a-f][\da-f])\\/gi;

export function undoShell(text: string): Damage | undefined {
  if (/^\$'[^]*'$/.test(text)) {
    const end = text.length;
    const quotes = [{ start: 0, end: 2, text: "" }];
    return damage(
      quotes.concat(stringEscapes(text.slice(2, -1), 2), { start: end - 1, end, text: "" }),
      "certain",
    );
  }
  // Pasted into a browser, which escaped the backslashes.
  if (/%5C\?[\w.-]{1,64}%5C=/.test(text)) return damage(spliceMatches(text, 0, /%5C(?=[?=&])/g, () => ""));
  if (!text.includes("\\") || text.replace(SHELL_ESCAPE, "").includes("\\")) return undefined;
  const signs = isUtf8(text.replaceAll("\\", "")) ? text : text.replace(AFTER_LEAD_BYTE, "");
  if (!SHELL_SIGN.test(signs)) return undefined;
  return damage(
    spliceMatches(text, 0, SHELL_ESCAPE, ([, char = ""]) => char),
    "certain",
  );
}

/** "Copy as cURL (cmd)" also puts a caret after each `%`, so that it starts no variable's name. */
const CMD_ESCAPE = /\^?(%)\^|\^([&|<>()^%"!#$[\]{}\\;'@+ ]|[^\0-\x7f])/g;

export function undoCmd(text: string): Damage | undefined {
  // A batch file doubles every %. Just one may be the percent sign of `50%%20off`.
  if (
    (text.match(/%%[\da-f]{2}/gi)?.length ?? 0) > 1 &&
    !isTemplate(text) &&
    !text.replaceAll("%%", "").includes("%")
  )
    return damage(spliceMatches(text, 0, /%%/g, () => "%"));
  const isEscaped = /\^[&%"]|%\^\w\w/.test(text) && !/[\^&]/.test(text.replace(CMD_ESCAPE, ""));
  return isEscaped
    ? damage(spliceMatches(text, 0, CMD_ESCAPE, ([, percent, char]) => percent ?? char ?? ""))
    : undefined;
}

/** The `;` of an ampersand's reference may have been escaped since, and the reference written again. */
const AMPERSAND_TAIL = "(?:amp|#0{0,4}38|#x0{0,4}26)(?:;|%3B)";
const REFERENCE = new RegExp(`&(?:${AMPERSAND_TAIL})+|(&#?[a-z\\d]{1,32};)`, "gi");

/** Only references that end in `;` count: `&copy=3` is a parameter. */
export function undoHtml(text: string): Damage | undefined {
  const references = spliceMatches(text, 0, REFERENCE, ([, other]) =>
    other ? decodeHTMLStrict(other) : "&",
  );
  return damage(
    references.filter(({ text: char }) => !/^&.|\ufffd/.test(char)),
    "certain",
  );
}

/** Of the references that HTML reads with no `;`, those that are symbols. A letter such as é is part of a word. */
const LEGACY_REFERENCES = `quot lt gt nbsp iexcl cent pound curren yen brvbar sect uml copy laquo not shy reg macr
  deg plusmn sup2 sup3 acute micro para middot cedil sup1 raquo frac14 frac12 frac34 iquest times divide`;
const REFERENCE_NAMES = new Map(
  LEGACY_REFERENCES.split(/\s+/).flatMap((name) => {
    const char = decodeHTMLStrict(`&${name};`);
    return [char, encodeURIComponent(char), escape(char)].map((spelling) => [spelling, name] as const);
  }),
);
/** A lone byte such as `%AE` is Latin-1 only if it follows no other. */
const LATIN1 = String.raw`%C[23]%[\dA-F]{2}|(?<!%[89A-F][\dA-F])%[\dA-F]{2}|[<>"\xa0-\xf7]`;
/** The lost `&` ended a value, so a `=` comes before it. `?size_m²=20` has none. */
const BEFORE_REST_OF_NAME = new RegExp(
  String.raw`(?:${LATIN1})(?<==[^&]{1,2048})(?=([a-z_][\w.[\]-]{0,63})?=)`,
  "gi",
);

/** `&region=` becomes `®ion=`. */
export function undoReferencesInNames(text: string): Damage | undefined {
  const query = text.indexOf("?");
  if (query < 0) return undefined;
  const hasMarkup = (text.slice(query).match(/[<>"]|%3[CE]|%22/gi)?.length ?? 0) > 1;
  const splices = spliceMatches(text.slice(query), query, BEFORE_REST_OF_NAME, ([spelling, rest]) => {
    const name = REFERENCE_NAMES.get(spelling.startsWith("%") ? spelling.toUpperCase() : spelling);
    // <, > and " are also written for their own sake: a>=3, <a href=…>.
    const isMeant = /^(?:lt|gt|quot)$/.test(name ?? "") && (!rest || hasMarkup);
    return name && !isMeant ? `&${name}` : "";
  });
  return damage(splices.filter((splice) => splice.text));
}

/** Java and Oracle may write an emoji's two UTF-16 units as three bytes each. */
export const undoCesu8 = (text: string): Damage | undefined =>
  damage(
    spliceMatches(text, 0, CESU8_PAIRS, ([pair]) => {
      const bits = (index: number): number => escapedByte(pair, index * 3) & 0x3f;
      const unit = (first: number): number => 0xd000 | (bits(first + 1) << 6) | bits(first + 2);
      return encodeURIComponent(String.fromCharCode(unit(0), unit(3)));
    }),
  );
