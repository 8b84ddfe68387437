// What came along at the end of a link, and a link that ends too soon.
//
// These rules read the decoded text, since a browser or an encoder may have escaped the addition with the rest.
import type { ParsedPart, ParsedUrl } from "../../query/parsed-url.ts";
import { markingValue, repairing, repairingValue, type Draft } from "../draft.ts";

/** `echo` and `readline` leave one on a single word. In a text of several words or lines, it is the text's own. */
export function findTrailingLineEnd({ kind, value }: ParsedPart): Draft[] {
  const word = /^\S+(?=[\r\n]{1,2}$)/.exec(value.decoded)?.[0];
  if (!word || (kind !== "param" && kind !== "segment")) return [];
  const lineEnd = { start: word.length, end: value.decoded.length, text: "" };
  return repairingValue({ code: "trailing-line-end" }, value, [lineEnd]);
}

/** The `\n` of a string in a log or in source code. With another backslash, the URL has a pattern or a path. */
export function findWrittenLineEnd({ text }: ParsedUrl): Draft[] {
  if (!/^[^\\]+(?:\\r\\n|\\r|\\n)$/.test(text)) return [];
  return repairing({ code: "trailing-line-end" }, [
    { start: text.indexOf("\\"), end: text.length, text: "" },
  ]);
}

const HIRAGANA_OR_HANGUL = "[ぁ-ん가-힣]";
const PHRASE = String.raw`[^\0-\x7f][^./]*$`;
/** A top-level domain, or a file's name in lower case. `Node.jsの使い方` is a title. */
const AFTER_HOST = new RegExp(String.raw`(?<=\.[a-z]{2,})${PHRASE}`);
const AFTER_FILE = new RegExp(String.raw`(?=${HIRAGANA_OR_HANGUL})(?<=^[^A-Z]+\.[a-z]{3,4})${PHRASE}`);
/** A particle follows a link at once, and を starts no word. */
const AFTER_WORD = new RegExp(String.raw`(?:(?=${HIRAGANA_OR_HANGUL})(?<=^[!-~]+)|^(?=を.))${PHRASE}`);
const MAX_PHRASE_LENGTH = 512;

export const mayEndInPhrase = (segment: string): boolean => AFTER_WORD.test(segment);

/** Japanese and Korean put no space after a link. Where the link could go on, as a title does, that is one sign. */
export function findJoinedText({ parts, text }: ParsedUrl): Draft[] {
  const last = parts.at(-1);
  if (last?.end !== text.length || last.value.decoded.length > MAX_PHRASE_LENGTH) return [];
  const { kind, value } = last;
  const confirmed = (kind === "host" ? AFTER_HOST : kind === "segment" ? AFTER_FILE : undefined)?.exec(
    value.decoded,
  );
  // An encoder wrote the escapes of a value or an anchor, and so all of its text.
  const isEncoded = kind !== "segment" && value.values.length > 0;
  const found = confirmed ?? (kind === "host" || isEncoded ? undefined : AFTER_WORD.exec(value.decoded));
  if (!found) return [];
  const phrase = { start: found.index, end: value.decoded.length, text: "" };
  return repairingValue({ code: "joined-text" }, value, [phrase], confirmed ? "probable" : "lone");
}

/**
 * A link that was shortened for display. Inside an ASCII word of the path, that is confirmed. After a delimiter it
 * may stand for "and so on", and in a value or a title it may have been typed.
 */
export function findEllipsis({ parts, text }: ParsedUrl): Draft[] {
  return parts.flatMap(({ kind, value, end }) => {
    // In the middle of a path, three dots are a range of commits.
    const ellipsis = (end === text.length ? /…|\.{3}$/ : /…/).exec(value.decoded);
    if (!ellipsis) return [];
    const survived = value.decoded.slice(0, ellipsis.index);
    const isInWord = kind !== "param" && kind !== "fragment" && /^[!-~]+$/.test(survived);
    if (!isInWord && !/(?:…|\.{3})$/.test(value.raw)) return [];
    const drafts = markingValue({ code: "truncated", details: { survived } }, value, /…|\.{3}$/g);
    return drafts.map((draft): Draft => ({ ...draft, severity: isInWord ? "warning" : "note" }));
  });
}
