// What goes wrong when a URL is typed or pasted.
//
// A full-width character is a fault only where its narrow form would be a delimiter. A scheme is mistyped if it
// is made of the letters and marks of `https://` in another order or number. A Windows path is no URL at all.
import { isEncoded } from "../../codec/layers.ts";
import { NON_ASCII } from "../../url/characters.ts";
import { byStart, slice, spliceMatches, type Splice } from "../../url/spans.ts";
import { trimmedSpan } from "../../url/url.ts";
import { damage, type Damage } from "../draft.ts";

/** Matches a full-width character, also as a browser sends it. */
const wide = (char: string): string => `(?:${char}|${encodeURIComponent(char)})`;
const narrow = ([char]: RegExpExecArray): string =>
  char.startsWith("%") ? decodeURIComponent(char).normalize("NFKC") : char.normalize("NFKC");

const NAME = String.raw`[\w.%$:[\]-]{1,128}?`;
const EQUALS = `(?:=|${wide("＝")})`;
const PAIR_START = `(?:[?&]|${wide("？")}|${wide("＆")})`;
/** Each stands where its narrow form would make a parameter, unlike the ？ of a title or the ＆ of Q＆A. */
const WIDE_IN_QUERY = new RegExp(
  `(?:${wide("？")}|${wide("＆")})(?=${NAME}${EQUALS})|(?=${wide("＝")})(?<=${PAIR_START}${NAME})${wide("＝")}`,
  "gi",
);
const WIDE_ESCAPES = /(?:％[\dA-Fa-f]{2})+/g;
const WIDE_DELIMITER = /[：／？＆＝％＃]/g;

function narrowDelimiters(text: string): Splice[] {
  if (!/[\uff01-\uff5e]|%EF%BC%(?:9F|86|9D)/i.test(text)) return [];
  if (/^\s*[ａ-ｚ]{2,8}[:：][/／]{2}/i.test(text)) return spliceMatches(text, 0, /[\uff01-\uff5e]/g, narrow);

  // A ／ after the host is a delimiter, and then so are the rest. In /wiki/Fate／Zero it is a letter.
  const site = /^\s*[a-zａ-ｚ][a-z\d+.-]*[:：][/／]{2}[^/／?？#]*[/／]?/i.exec(text)?.[0] ?? "";
  const path = site.endsWith("／") ? (/^[^?？#]*/.exec(text)?.[0] ?? "") : site;
  const query = text.search(/\?|$/);
  const inQuery = spliceMatches(text, 0, WIDE_IN_QUERY, narrow).filter(
    // After a real ?, an encoder wrote the escaped ones, and a ？ is text.
    ({ start, end, text: char }) => start < query || (end - start === 1 && char !== "?"),
  );
  const hasQuery = query < text.length || inQuery.some((splice) => splice.text === "?");
  const splices = [
    ...spliceMatches(site, 0, /：|^[ａ-ｚ]/g, narrow),
    ...spliceMatches(path, 0, /／/g, narrow),
    ...(hasQuery ? inQuery : []),
    ...spliceMatches(text, 0, WIDE_ESCAPES, narrow).filter((splice) => isEncoded(splice.text)),
  ];
  // With no other such character in the URL, an input method wrote them all.
  const isAllWide =
    (splices.length > 0 || /^[^?#]*[\w/]？[\w#]/.test(text)) &&
    !NON_ASCII.test(text.replace(WIDE_DELIMITER, ""));
  const areRaw = splices.every(({ start }) => text[start] !== "%");
  return isAllWide && areRaw ? spliceMatches(text, 0, WIDE_DELIMITER, narrow) : splices.sort(byStart);
}

export const undoFullWidth = (text: string): Damage | undefined => damage(narrowDelimiters(text));

/** `https://https://`, `http://https//` */
const DOUBLED = String.raw`(?:https?:\/\/)+(?=https?:?\/\/)`;
/** `https:https://`, and a site's address joined to a whole URL. */
const PREFIXED = String.raw`https?:(?:\/\/[\w.-]{1,253}?(?::\d+)?)?(?=https?:\/\/)`;
/** `ttps://`, `htttp://`, `htps://`. S-HTTP is real. */
const WRONG_LETTERS = String.raw`(?!https?:|shttp:)(?=[hps]*t)(?=[ts]*[hp])[htps]{3,7}:\/\/`;
/** `http/index.html` is a file in a folder. A name of three labels, or one with a path after it, is a host. */
const FOLDER = String.raw`\/(?!\/|(?:[\w-]{1,63}\.){2}[a-z]|[\w.-]{1,253}\.[a-z]{2,}\/)`;
const HOST = String.raw`[\w-]{1,63}\.[a-z\d]|localhost|[\w-]{1,63}:\d|\[|[^\0-\x7f]`;
/** `https//`, `https;//`, `https ://`, `https:/`, `https:///` */
const WRONG_MARKS = String.raw`https?(?!${FOLDER})(?: ?[:;.]{0,2} ?\/{1,4} ?|:)(?=${HOST})`;
const MISTYPED_SCHEME = new RegExp(`^\\s*(?:${DOUBLED}|${PREFIXED}|${WRONG_LETTERS}|${WRONG_MARKS})`, "i");

export function undoMistypedScheme(text: string): Damage | undefined {
  const typed = MISTYPED_SCHEME.exec(text)?.[0].trimStart();
  if (!typed) return undefined;
  const start = text.indexOf(typed);
  const end = start + typed.length;
  const isDoubled = /^https?:?\/\//i.test(text.slice(end));
  const meant = isDoubled ? "" : /s/i.test(typed) ? "https://" : "http://";
  return typed.toLowerCase() === meant ? undefined : damage([{ start, end, text: meant }]);
}

/**
 * The second URL starts with all of the first: it was pasted twice, or a base was put before it. Another URL in a
 * path is sound after a delimiter, as in a web archive, and one sign where it is joined to a word.
 */
export function undoPastedTwice(text: string): Damage | undefined {
  const { start } = trimmedSpan(text);
  const first = /^https?:\/\/[^\s]+?(?=https?:\/\/)/i.exec(text.slice(start))?.[0];
  if (!first) return undefined;
  const end = start + first.length;
  const removal = [{ start, end, text: "" }];
  if (text.startsWith(first.replace(/\/$/, ""), end)) return damage(removal);
  return /^[^?#]*[a-z\d]$/i.test(first) && !/%..$/.test(first) ? damage(removal, "lone") : undefined;
}

const DRIVE = /^[a-z]:(?:\\|\/(?!\/))/i;
/** `\\server\share`, unlike the `\\/` of nested JSON. */
const NETWORK_SHARE = /^\\\\[\p{L}\p{M}\p{N}_.$-]+\\[^/]/u;
/** `file://D:/`, in which many programs take the drive for a host. */
const DRIVE_AS_HOST = /^file:\/\/(?=[a-z]:[/\\])/i;

/** Japanese Windows draws `\` as `¥`. Where the path starts with a real backslash, a `¥` is part of a name. */
const withBackslashes = (path: string): string =>
  /^(?:[a-z]:|[¥￥])[¥￥]/i.test(path) ? path.replace(/[¥￥]/g, "\\") : path;

export const isWindowsPath = (text: string): boolean =>
  DRIVE.test(withBackslashes(text)) || NETWORK_SHARE.test(withBackslashes(text));

/** https://www.rfc-editor.org/rfc/rfc8089#appendix-E.2 */
export function undoWindowsPath(text: string): Damage | undefined {
  const span = trimmedSpan(text);
  const path = withBackslashes(slice(text, span));
  const scheme = DRIVE_AS_HOST.exec(path)?.[0];
  if (scheme) return damage([{ start: span.start, end: span.start + scheme.length, text: `${scheme}/` }]);
  // No file's name has these.
  if (!isWindowsPath(path) || /[\0-\x1f"*<>?|]/.test(path) || !path.isWellFormed()) return undefined;
  // In a URL, the `&amp;` of a name would pass for HTML.
  const names = encodeURI(path.replace(/[/\\]+/g, "/")).replace(/#|&#?\w+;/g, encodeURIComponent);
  return damage([{ ...span, text: (DRIVE.test(path) ? "file:///" : "file:/") + names }]);
}
