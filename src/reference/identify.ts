// Which functions give a string that came from elsewhere, and if none does, why.
import type { Catalog } from "../codec/charset.ts";
import { tryDecode } from "../codec/decode.ts";
import { isEncoded } from "../codec/layers.ts";
import { utf8 } from "../codec/utf8.ts";
import { STRAY_PERCENT } from "../url/escapes.ts";
import { splitUrlOrQuery } from "../url/query.ts";
import { differingSpans, slice, type Span } from "../url/spans.ts";
import { hasShift } from "../url/values.ts";
import { compareEncoders, encodeByRules, groupByOutput, rulesOf, type EncoderOutput } from "./encoders.ts";
import { snippetsFor, type Snippets } from "./snippets.ts";

export interface Difference {
  char: string;
  theirs: string;
  ours: string;
}

export interface Match extends Snippets {
  /**
   * - `hex-case`: the string is these functions' output but for the case of its hex digits.
   * - `near`: it is the same text in a spelling of its own, and theirs is the nearest.
   */
  kind: "match" | "hex-case" | "near";
  output: string;
  encoders: EncoderOutput[];
  differences: Difference[];
  /** Whether the snippets write lower-case hex, as the string does and the functions do not. */
  lowersHex: boolean;
}

export type Verdict =
  | Match
  /** One function's output, encoded again. */
  | { kind: "twice"; output: string }
  /** `looksAlike` when the two texts differ in Unicode normalization alone. */
  | { kind: "other-text"; reading: string; looksAlike: boolean; inText: Span; inReading: Span }
  | { kind: "charset"; charset: string; reading: string }
  | { kind: "stray-percent"; at: Span }
  | { kind: "unreadable" };

/** A proxy or a logger may change the case of hex digits, so it says less about a function than the rest. */
const foldHex = (encoded: string): string =>
  encoded.replace(/%(u[\da-fA-F]{4}|[\da-fA-F]{2})/g, (escape) => escape.toLowerCase());

function matchOf(encoded: string, rows: readonly EncoderOutput[]): Match | undefined {
  const folded = foldHex(encoded);
  const exact = rows.filter(({ output }) => output === encoded);
  const kind = exact.length > 0 ? "match" : "hex-case";
  const encoders = kind === "match" ? exact : rows.filter(({ output }) => foldHex(output) === folded);
  if (!encoders[0]) return undefined;
  const lowersHex = kind === "hex-case" && encoded === folded;
  const { output } = encoders[0];
  return { kind, output, encoders, differences: [], lowersHex, ...snippetsFor(encoders, lowersHex) };
}

const asForm = (encoded: string): string | undefined => tryDecode(encoded, { mode: "form" }, utf8);
const withPluses = (encoded: string): string | undefined => tryDecode(encoded, { mode: "rfc3986" }, utf8);

/** The text that an encoded string most likely stands for: if possible, one that gives it back. */
export function likelyText(encoded: string): string | undefined {
  if (hasShift(encoded)) return undefined;
  // Any bytes at all pass for escape()'s Latin-1, so only its %u counts as evidence.
  const asEscape = encoded.includes("%u") ? unescape(encoded) : undefined;
  const readings = [asForm(encoded), withPluses(encoded), asEscape];
  return (
    readings.find((text) => text?.isWellFormed() && matchOf(encoded, compareEncoders(text))) ?? readings[0]
  );
}

/** One character: as UTF-8 escapes, as `escape` writes it, or bare. */
const SPELLING = /%[c-f][\da-f](?:%[89ab][\da-f])+|%[\da-f]{2}|(?:%ud[89ab]..)?%u[\da-f]{4}|[^]/giu;

/** The function whose spelling is closest, if `encoded` spells `text` at all. */
function nearest(text: string, encoded: string, rows: readonly EncoderOutput[]): Verdict | undefined {
  const chars = [...text];
  const pieces = encoded.match(SPELLING) ?? [];
  const spells = (piece: string, index: number): boolean =>
    unescape(piece) === chars[index] || asForm(piece) === chars[index];
  if (pieces.length !== chars.length || !pieces.every(spells)) return undefined;

  const spellings = [...new Map(pieces.map((piece, index) => [piece, chars[index] ?? ""]))];
  const candidates = groupByOutput(rows).map(([output, encoders]) => {
    const rules = rulesOf(encoders[0]?.id ?? "");
    const differences = spellings
      .map(([theirs, char]) => ({ char, theirs, ours: encodeByRules(char, rules) }))
      .filter(({ theirs, ours }) => theirs !== ours);
    const beyondCase = differences.filter(({ theirs, ours }) => foldHex(theirs) !== foldHex(ours)).length;
    return { output, encoders, differences, rules, beyondCase };
  });
  const [best] = candidates.sort(
    (a, b) => a.beyondCase - b.beyondCase || a.differences.length - b.differences.length,
  );
  if (!best) return undefined;
  const { output, encoders, differences, rules } = best;
  // Symbols left bare are the one difference that a snippet can follow on any text.
  const kept = differences
    .flatMap(({ char, theirs }) => (char === theirs && /^[!-$&-~]$/.test(char) ? char : []))
    .join("");
  const isFollowed = encodeByRules(text, { ...rules, keeps: rules.keeps + kept }) === encoded;
  const snippets = snippetsFor(isFollowed ? encoders : [], false, kept);
  return { kind: "near", output, encoders, differences, lowersHex: false, ...snippets };
}

/** Why a string is not UTF-8. A charset in which it reads as `text` comes before a likelier one. */
export function whyUnreadable(text: string, encoded: string, charsets: Catalog): Verdict {
  const start = encoded.search(STRAY_PERCENT);
  if (start >= 0) return { kind: "stray-percent", at: { start, end: start + 1 } };
  const candidates = charsets.candidatesFor?.(encoded, { mode: "form" }) ?? [];
  const best = candidates.find((candidate) => candidate.text === text) ?? candidates[0];
  return best ? { kind: "charset", charset: best.charset, reading: best.text } : { kind: "unreadable" };
}

/** @throws {UrlCodecError} for half of a surrogate pair in `text`. */
export function identify(text: string, encoded: string, charsets: Catalog): Verdict {
  const rows = compareEncoders(text);
  const found = matchOf(encoded, rows) ?? nearest(text, encoded, rows);
  if (found) return found;

  const inner = matchOf(withPluses(encoded) ?? encoded, rows);
  if (inner) return { kind: "twice", output: inner.output };

  const reading = likelyText(encoded);
  if (reading === undefined) return whyUnreadable(text, encoded, charsets);
  const [inText, inReading] = differingSpans(text, reading);
  return {
    kind: "other-text",
    reading,
    looksAlike: reading.normalize() === text.normalize(),
    inText,
    inReading,
  };
}

/**
 * The verdict on all the names and values of a whole query, each encoded alone, and one value to show.
 * A `given` text must be one of the values, or all of the query.
 */
export function identifyQuery(
  given: string,
  encoded: string,
): { text: string; verdict: Verdict } | undefined {
  const url = splitUrlOrQuery(encoded);
  const query = url.query ? slice(url.text, url.query) : "";
  if (!query.includes("=") || likelyText(query) === undefined) return undefined;
  const pairs = query.split("&");
  const values = pairs.map((pair) => asForm(pair.replace(/^[^=]*=?/, "")) ?? "");
  const isOneValue = given !== "" && values.includes(given);
  if (given && !isOneValue && given !== asForm(query)) return undefined;

  // Every function works a character at a time, so the parts can be compared as one string.
  const parts = pairs.map((pair) => pair.replace("=", "")).join("");
  const text = asForm(parts) ?? "";
  // A function that leaves a + bare cannot write a value.
  const rows = compareEncoders(text).filter(({ id }) => !rulesOf(id).keeps.includes("+"));
  const verdict = matchOf(parts, rows) ?? nearest(text, parts, rows);
  const telling = values.find(isEncoded) ?? values.reduce((a, b) => (b.length > a.length ? b : a));
  return verdict && { verdict, text: isOneValue ? given : telling };
}
