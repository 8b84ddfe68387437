// The signs that mail, JSON, a shell or HTML has escaped a link. How each is undone is in escaping/.
//
// Each of them escapes every special character or none. So a rule asks for a sign that no sound URL has, and then
// that the whole text is valid in that escaping: one raw backslash, quote or `=` shows that it was not escaped.
// Damage is certain while it is as the carrier wrote it, and a guess once something else has escaped it again.
import { isUtf8 } from "../../codec/utf8.ts";
import { STRING_ESCAPE, stringEscapes } from "../../escaping/backslashes.ts";
import { unescaped } from "../../escaping/escaping.ts";
import { REFERENCES } from "../../escaping/html.ts";
import { QUOTED_PRINTABLE } from "../../escaping/mail.ts";
import { CMD, escapesIn, SH, wordsOf } from "../../escaping/shell.ts";
import { CESU8_PAIRS, escapedByte } from "../../url/escapes.ts";
import { splitUrlOrQuery } from "../../url/query.ts";
import { urlForm } from "../../url/shapes.ts";
import { byStart, clearOf, shifted, slice, spliceMatches, type Splice } from "../../url/spans.ts";
import { isTemplate } from "../../url/templates.ts";
import { trimmedSpan } from "../../url/url.ts";
import { damage, type Damage } from "../draft.ts";

/** A one-line box turns its line end into a space. */
const FLATTENED_SOFT_BREAK = /= (?![ \t]*\r?\n)/g;
/** In `?a=⏎`, the `=` starts an empty value. */
const NOT_AFTER_NAME = "(?<![?&][^=&]{0,64})";
const AFTER_FULL_LINE = "(?<=^.{75})";
/** The next line of a list is another URL. */
const NOT_BEFORE_URL = "(?![a-z]{2,16}://)";
const SOFT_BREAK = new RegExp(
  String.raw`(?==\r?\n\S)(?:${NOT_AFTER_NAME}|${AFTER_FULL_LINE})=\r?\n${NOT_BEFORE_URL}`,
  "gm",
);

/** Mail escapes only `=`, a dot, line ends, white space before one, and non-ASCII. The E6 of `&colour=E6` is none. */
const isMailed = (text: string, { end, text: meant }: Splice): boolean =>
  (meant ? /^(?:[=.\r\n]|[^\0-\x7f])/.test(meant) : end < text.length) ||
  (/^[ \t]/.test(meant) && /^(?:\r?\n|$)/.test(text.slice(end, end + 2)));

const MAIL_ESCAPE = /=3D|=[C-F][\dA-F](?:(?:=\r?\n)?=[89AB][\dA-F]){0,3}|=\r?\n/g;
const EMPTY_VALUE = /(?:^[^:/=&]*|[?&#;][^=&]*)=$/;
const BASE64_PADDING = /(?:^|[^\w+-])(?:[\w+-]{4})*[\w+-]{2}[AEIMQUYcgkosw048]=$/;
const FULL_LINE = /(?:^|\n).{72,77}=$/;

/**
 * A link that was copied only as far as a soft break. The signs are mail's escapes, a full line, and an `=` that
 * neither starts a value nor pads Base64. Nothing is repaired, since half a link would then look whole.
 */
export function findCutMailLine(text: string): Damage | undefined {
  const link = text.trimEnd();
  if (!link.endsWith("=") || link.slice(0, -1).replace(MAIL_ESCAPE, "").includes("=")) return undefined;
  const tail = link.slice(-256);
  const startsValue = EMPTY_VALUE.test(tail);
  const signs =
    (link.match(MAIL_ESCAPE)?.length ?? 0) +
    Number(!startsValue && !BASE64_PADDING.test(tail)) +
    Number(FULL_LINE.test(tail));
  if (signs < (startsValue ? 2 : 1)) return undefined;
  return damage([{ start: link.length - 1, end: link.length, text: "=" }], signs > 1 ? "probable" : "lone");
}

export function undoQuotedPrintable(text: string): Damage | undefined {
  if (!/=(?:3D|[\r\n]|[C-F][\dA-F]=)/.test(text)) return undefined;
  const splices = QUOTED_PRINTABLE.unescape(text.replace(FLATTENED_SOFT_BREAK, "=\n")).filter((splice) =>
    isMailed(text, splice),
  );
  const rawEquals = clearOf(splices, spliceMatches(text, 0, /=(?!\s*$)/g, String));
  if (rawEquals.length > 0 || !/=3D|=[C-F][\dA-F]=[89AB]/.test(text))
    return damage(spliceMatches(text, 0, SOFT_BREAK, () => ""));
  // Each = is a sign, but for a last one, which may start an empty value. `?q=3Dprinter` has one.
  const signs = text.trimEnd().slice(0, -1).split("=").length - 1;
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
  // JSON escapes every slash or none, and browsers read `/img\/a.png` as `/img//a.png`.
  const mayBeSlash = /^[^?#]*(?<!\\)\//.test(text) && !/\\[ux"]|=(?:\\r)?\\n/.test(text);
  if (isString) return damage(stringEscapes(text), mayBeSlash ? "probable" : "certain");
  const query = text.indexOf("?");
  if (query < 0 || text.includes("\\")) return undefined;
  return damage(
    spliceMatches(text.slice(query), query, REESCAPED, ([found]) => unescape(`%${found.slice(-2)}`)),
  );
}

/** No shell escapes an `@`, and in `a.example\@b.example` the backslash ends the host. */
const SHELL_SPECIAL = /^[ -/:-?[-`{-~]$/;
// Not the backslash of `C:\`, nor one in a value, which may be a pattern's.
const BEFORE_QUERY = String.raw`^[^?]*(?<!\b[A-Z]:)\\[^./\\]`;
const BEFORE_AMPERSAND = String.raw`(?<!\b[A-Z]:)\\&[\w.-]+\\?[=;]`;
const IN_NAME = String.raw`[?&](?:[\w.-]{1,64}\\[=_[]|\\\$\w{1,64}\\?=)`;
const SIGN_IN_QUERY = new RegExp(`${BEFORE_AMPERSAND}|${IN_NAME}`);
const SHELL_SIGN = new RegExp(`${BEFORE_QUERY}|${SIGN_IN_QUERY.source}`);
/** In Shift_JIS, `%95\` is 表. */
const AFTER_LEAD_BYTE = /(?<=%[89a-f][\da-f])\\/gi;

/**
 * Browsers read a `\` in a path as `/`, so `/team\_layouts/a.aspx` is a working link. That is ruled out by an escape
 * in the query, or by one before what starts no name: a space, a closing bracket, or the middle of a character.
 */
function mayWorkInBrowsers(link: string): boolean {
  const { text, scheme, isSpecial, path } = splitUrlOrQuery(link);
  const written = slice(text, path);
  if ((scheme && !isSpecial) || !written.includes("\\")) return false;
  return !/\\[ )\]}]|%[89a-f][\da-f]\\%[89ab]/i.test(written) && !SIGN_IN_QUERY.test(text.slice(path.end));
}

/** The quoting of a link that is one word of sh, if there is more to it than a pair of quotes or a JSON string. */
export function shellQuoting(text: string): Splice[] | undefined {
  const { start, end } = trimmedSpan(text);
  const written = text.slice(start, end);
  const isAnsiC = written.startsWith("$'");
  // With no backslash or change of quote, the inner quotes of '…?q='a'' may be the link's own.
  const hasSign = /^['"]/.test(written) && /\\|'"|"'/.test(written) && urlForm(written.slice(1));
  if (!isAnsiC && (!hasSign || JSON_SIGN.test(written) || ESCAPED_SOFT_BREAK.test(written))) return undefined;
  const [word] = wordsOf(text, start, SH);
  const splices = word?.isClosed && word.end === end ? word.escaping.unescape(written) : [];
  return splices.length > (isAnsiC ? 0 : 2) ? splices.map((splice) => shifted(splice, start)) : undefined;
}

export function undoShell(text: string): Damage | undefined {
  const quoting = shellQuoting(text);
  if (quoting) return damage(quoting, "certain");
  // Pasted into a browser, which escaped the backslashes.
  if (/%5C\?[\w.-]{1,64}%5C=/.test(text)) return damage(spliceMatches(text, 0, /%5C(?=[?=&])/g, () => ""));
  const escapes = escapesIn(text, SH);
  const hasRawBackslash = text.endsWith("\\") && escapes.at(-1)?.end !== text.length;
  if (escapes.length === 0 || hasRawBackslash || !escapes.every((escape) => SHELL_SPECIAL.test(escape.text)))
    return undefined;
  const signs = isUtf8(text.replaceAll("\\", "")) ? text : text.replace(AFTER_LEAD_BYTE, "");
  if (!SHELL_SIGN.test(signs)) return undefined;
  return damage(escapes, mayWorkInBrowsers(text) ? "probable" : "certain");
}

/** Where "Copy as cURL (cmd)" puts a caret: before a special character, and after a `%`. */
const NEEDED_CARET = /\^?%\^|\^(?:[&|<>()^%"!#$[\]{}\\;'@+ ]|[^\0-\x7f])/g;

export function undoCmd(text: string): Damage | undefined {
  // A batch file doubles every %. Just one may be the percent sign of `50%%20off`.
  if (
    (text.match(/%%[\da-f]{2}/gi)?.length ?? 0) > 1 &&
    !isTemplate(text) &&
    !text.replaceAll("%%", "").includes("%")
  )
    return damage(spliceMatches(text, 0, /%%/g, () => "%"));
  const isEscaped = /\^[&%"]|%\^\w\w/.test(text) && !/[\^&]/.test(text.replace(NEEDED_CARET, ""));
  return isEscaped ? damage(escapesIn(text, CMD)) : undefined;
}

/** The `;` of an ampersand's reference may have been escaped since, and the reference written again. */
const AMPERSAND = /&(?:(?:amp|#0{0,4}38|#x0{0,4}26)(?:;|%3B))+/gi;

/** Only references that end in `;` count: `&copy=3` is a parameter. */
export function undoHtml(text: string): Damage | undefined {
  const ampersands = spliceMatches(text, 0, AMPERSAND, () => "&");
  const others = clearOf(ampersands, REFERENCES.unescape(text)).filter((splice) => splice.text !== "\ufffd");
  return damage(ampersands.concat(others).sort(byStart), "certain");
}

/** Of the references that HTML reads with no `;`, those that are symbols. A letter such as é is part of a word. */
const LEGACY_REFERENCES = `quot lt gt nbsp iexcl cent pound curren yen brvbar sect uml copy laquo not shy reg macr
  deg plusmn sup2 sup3 acute micro para middot cedil sup1 raquo frac14 frac12 frac34 iquest times divide`;
const REFERENCE_NAMES = new Map(
  LEGACY_REFERENCES.split(/\s+/).flatMap((name) => {
    const char = unescaped(`&${name};`, REFERENCES);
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
