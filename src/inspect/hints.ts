// Evidence that a conversion which succeeded is not what was meant.
import type { Charsets } from "../charsets/catalog.ts";
import type { CharsetPicker } from "../charsets/picker.ts";
import { certaintyOf } from "../charsets/presentation.ts";
import { tryDecode } from "../codec/decode.ts";
import type { Candidate, Fault } from "../codec/errors.ts";
import { MODES } from "../codec/modes.ts";
import type { DecodeOptions } from "../codec/options.ts";
import { isUtf8, utf8 } from "../codec/utf8.ts";
import { LONG_UTF8_LEAD, NON_ASCII_ESCAPE, piecesOf, unescapeAscii } from "../url/escapes.ts";
import { plusSignsIn, type PlusPlace } from "../url/plus.ts";
import { slice, type Span } from "../url/spans.ts";
import { formQuery, splitUrl } from "../url/url.ts";
import { escapedValues, hasShift } from "../url/values.ts";

/** Where a `+` stands for itself. */
export type PlusContext = "base64" | "filename" | "cookie" | "path" | "sign" | "escaped-space" | "name";

const VALUE_BOUNDARY = /[\s?&#",;[\]]|=(?=[\w+/%])/;
const PATH = /^(?:[a-z][a-z\d+.-]*:\/\/|\.{0,2}\/|[\w.-]+\.[a-z]{2,}\/|mailto:|tel:)[^?#=]*\+/i;
const COOKIES = /^\s*(?:set-)?cookie:|^[\w.-]+=[^\s&;]*; [\w.-]+(?:[=;]|$)/i;

const CONTEXTS: Readonly<Record<PlusPlace, PlusContext>> = {
  base64: "base64",
  "time-offset": "sign",
  phone: "sign",
  email: "name",
  name: "name",
  "escaped-space": "escaped-space",
};

/** What a line has around a value may settle it. Otherwise the value does, as in `inspect`. */
function plusContextOf(line: string): PlusContext | undefined {
  const places = line.split(VALUE_BOUNDARY).flatMap((value) => {
    const signs = plusSignsIn(value);
    return signs && (!signs.isInDoubt || signs.within === "escaped-space") ? [signs.within] : [];
  });
  if (places.includes("base64")) return "base64";
  // RFC 8187 has no + for a space.
  if (line.split(/[\s;]/).some((word) => /^\w+\*=.*\+/.test(word))) return "filename";
  if (COOKIES.test(line)) return "cookie";
  if (line.split(/[\s"]/).some((word) => PATH.test(word))) return "path";
  return places[0] && CONTEXTS[places[0]];
}

/** The stretch of a text in which decoding reads `+` as a space. */
function plusAsSpaceIn(text: string, { mode = "component", plusAsSpace }: DecodeOptions): string {
  const rules = MODES[mode];
  if (mode === "link" || !(plusAsSpace ?? rules.plusAsSpace)) return "";
  if (!rules.plusInQueryOnly) return text;
  const url = splitUrl(text);
  const query = formQuery(url);
  return query ? `?${slice(text, url.locate(query))}` : "";
}

/** Says why, if decoding the text would turn a `+` into a space that it surely is not. */
export function lostPlus(text: string, options: DecodeOptions): PlusContext | undefined {
  if (!text.includes("+")) return undefined;
  for (const line of plusAsSpaceIn(text, options).split(/\r?\n/)) {
    const context = line.includes("+") && plusContextOf(line);
    if (context) return context;
  }
  return undefined;
}

/** Enough to find a rival in a mixed text, and few enough to guess at each keystroke. */
const MAX_GUESSED_VALUES = 100;
/** Among that many values, a guess that is merely likely would often be wrong once. */
const SURE = 0.99;

/** A charset that reads some value better than the one that `pick` gives for it. */
export function rivalCharset(
  text: string,
  pick: CharsetPicker,
  hint: string | undefined,
  charsets: Charsets,
): string | undefined {
  const guessed = new Set<string>();
  for (const { start, end } of escapedValues(text)) {
    const value = text.slice(start, end);
    const charset = pick(start, end) ?? utf8;
    if (hasShift(value) && !charset.shifts) return "ISO-2022-JP";
    if (charset === utf8 || !NON_ASCII_ESCAPE.test(value) || guessed.has(value)) continue;
    if (guessed.size >= MAX_GUESSED_VALUES && !isUtf8(value)) continue;
    guessed.add(value);
    const [best] = charsets.tables().guessCharset(value, { hint });
    if (!best || best.text === tryDecode(value, {}, charset)) continue;
    const isSure =
      best.charset === utf8.name ? certaintyOf(best.confidence) === "likely" : best.confidence >= SURE;
    if (isSure) return best.charset;
  }
  return undefined;
}

/** The likelier reading of a value that is valid UTF-8 by chance: `%C7%AD` is ǭ, but 猫 in EUC-JP. */
export function readingBesideUtf8(
  text: string,
  hint: string | undefined,
  charsets: Charsets,
): Candidate | undefined {
  for (const span of escapedValues(text)) {
    // A file's extension says nothing of its name's language.
    const value = slice(text, span).replace(/\.[a-z\d]{2,5}$/i, "");
    // A character of three bytes is no accident.
    if (!NON_ASCII_ESCAPE.test(value) || LONG_UTF8_LEAD.test(value) || !isUtf8(value)) continue;
    const [best] = charsets.tables().guessCharset(value, { hint });
    if (best && best.charset !== utf8.name) return best;
  }
  return undefined;
}

/** The first fault of each value in which lenient decoding leaves something as written. */
export function* skippedFaults(text: string, pick: CharsetPicker): Generator<Fault> {
  for (const value of escapedValues(text)) {
    for (const { start, end, fault } of piecesOf(slice(text, value), pick(value.start, value.end) ?? utf8)) {
      if (!fault) continue;
      yield { code: fault, index: value.start + start, length: end - start };
      break;
    }
  }
}

/** How two spellings of one text differ. `kind` is from the first to the second. */
export interface Respelling {
  readonly kind: "space" | "hex-case" | "escaped" | "unescaped" | "other";
  readonly from: string;
  readonly to: string;
}

/** The escape or the character that `index` lies in. */
export function tokenAt(text: string, index: number): Span {
  const percent = text.lastIndexOf("%", index);
  const start = percent >= 0 && index - percent < "%XX".length ? percent : index;
  const [token = ""] = /^(?:%[\da-f]{2}|.)/isu.exec(text.slice(start, start + "%XX".length)) ?? [];
  return { start, end: start + token.length };
}

/** `index` is where the two first differ. */
export function respellingAt(text: string, other: string, index: number): Respelling {
  const from = slice(text, tokenAt(text, index));
  const to = slice(other, tokenAt(other, index));
  const as = (kind: Respelling["kind"]): Respelling => ({ kind, from, to });
  if ([from, to].every((token) => token === "+" || token === "%20")) return as("space");
  if (from.startsWith("%")) {
    if (from.toUpperCase() === to) return as("hex-case");
    return as(unescapeAscii(from) === to ? "unescaped" : "other");
  }
  return as(from && to.startsWith("%") ? "escaped" : "other");
}
