// Which functions give a string that came from elsewhere, and if none does, why.
import { tryDecode } from "../codec/decode.ts";
import { MODES } from "../codec/modes.ts";
import { utf8 } from "../codec/utf8.ts";
import { differingSpans, type Span } from "../url/spans.ts";
import {
  compareEncoders,
  encodeByRules,
  groupByOutput,
  rulesOf,
  runtimeOf,
  spellChars,
  type EncoderOutput,
  type Group,
} from "./encoders.ts";
import { javaScriptCall } from "./programs.ts";

export interface Difference {
  char: string;
  theirs: string;
  ours: string;
}

export interface Match {
  /** `hex-case` when the string is these functions' output but for the case of its hex digits. */
  kind: "match" | "hex-case";
  output: string;
  encoders: EncoderOutput[];
  /** An expression that gives the string, if no one function of JavaScript does. */
  javaScriptCall: string | undefined;
}

/** Where two texts differ. A span is empty where the other text has something more. */
export interface Differing {
  inText: Span;
  inReading: Span;
}

export type Verdict =
  | Match
  /** One function's output, encoded again. */
  | { kind: "twice"; output: string }
  /** The same text in a spelling of its own; `output` is the nearest one. */
  | { kind: "near"; output: string; differences: Difference[] }
  /** `looksAlike` when the two texts differ in Unicode normalization alone. */
  | { kind: "other-text"; reading: string; looksAlike: boolean; differing: Differing }
  | { kind: "unreadable" };

/** A proxy or a logger may change the case of hex digits, so it says less about a function than the rest. */
const foldHex = (encoded: string): string =>
  encoded.replace(/%(u[\da-fA-F]{4}|[\da-fA-F]{2})/g, (escape) => escape.toLowerCase());

function groupGiving(encoded: string, groups: readonly Group[]): Group | undefined {
  const folded = foldHex(encoded);
  return (
    groups.find(([output]) => output === encoded) ?? groups.find(([output]) => foldHex(output) === folded)
  );
}

const someFunctionGives = (encoded: string, text: string): boolean =>
  text.isWellFormed() && groupGiving(encoded, groupByOutput(compareEncoders(text))) !== undefined;

/** The text that an encoded string most likely stands for: if possible, one that gives it back. */
export function likelyText(encoded: string): string | undefined {
  if (!encoded.isWellFormed()) return undefined;
  const asForm = tryDecode(encoded, { mode: "form" }, utf8);
  const withPluses = tryDecode(encoded, { mode: "rfc3986" }, utf8);
  // Any bytes at all pass for escape()'s Latin-1, so only its %u counts as evidence.
  const asEscape = encoded.includes("%u") ? unescape(encoded) : undefined;
  return [asForm, withPluses, asEscape].find((text) => text && someFunctionGives(encoded, text)) ?? asForm;
}

/** A character as UTF-8 escapes and as `escape` writes it, in lower case. */
function escapesOf(char: string): string[] {
  const escapes = [MODES.all, MODES.escape].map((rules) => encodeByRules(char, rules));
  return escapes.filter((spelling) => spelling !== char).map((spelling) => spelling.toLowerCase());
}

/** Cuts `encoded` into one piece for each character, or gives undefined if it is some other text. */
function lineUp(chars: readonly string[], encoded: string): string[] | undefined {
  const escapesByChar = new Map([...new Set(chars)].map((char) => [char, escapesOf(char)]));
  const pieces: string[] = [];
  let index = 0;
  for (const char of chars) {
    const next = (length: number): string => encoded.slice(index, index + length);
    // Escapes go first, so that `%25` is not taken for a literal `%`.
    const spelling =
      escapesByChar.get(char)?.find((escaped) => next(escaped.length).toLowerCase() === escaped) ??
      (char === " " ? [" ", "+"] : [char]).find((literal) => next(literal.length) === literal);
    if (!spelling) return undefined;
    pieces.push(next(spelling.length));
    index += spelling.length;
  }
  return index === encoded.length ? pieces : undefined;
}

function differencesFrom(id: string, chars: readonly string[], pieces: readonly string[]): Difference[] {
  const differences = new Map<string, Difference>();
  spellChars(chars, id).forEach((ours, index) => {
    const char = chars[index] ?? "";
    const theirs = pieces[index] ?? "";
    if (theirs !== ours) differences.set(char, { char, theirs, ours });
  });
  return [...differences.values()];
}

const countBeyondCase = (differences: readonly Difference[]): number =>
  differences.filter(({ theirs, ours }) => foldHex(theirs) !== foldHex(ours)).length;

function matchOf(encoded: string, [output, encoders]: Group): Match {
  const isExact = output === encoded;
  const match = {
    kind: isExact ? "match" : "hex-case",
    output,
    encoders,
    javaScriptCall: undefined,
  } as const;
  const foreign = encoders.filter(({ id }) => runtimeOf(id) !== "js");
  // No call gives hex digits of mixed case.
  const needsCall = isExact ? foreign.length === encoders.length : encoded === foldHex(encoded);
  if (!needsCall || !foreign[0]) return match;
  const rules = rulesOf(foreign[0].id);
  return { ...match, javaScriptCall: javaScriptCall(isExact ? rules : { ...rules, lowerCaseHex: true }) };
}

/** @throws {UrlCodecError} for half of a surrogate pair in `text`. */
export function identify(text: string, encoded: string): Verdict {
  const groups = groupByOutput(compareEncoders(text));
  const match = groupGiving(encoded, groups);
  if (match) return matchOf(encoded, match);

  const chars = [...text];
  const pieces = lineUp(chars, encoded);
  const [nearest] = pieces
    ? groups
        .map(([output, [first]]) => ({
          output,
          differences: differencesFrom(first?.id ?? "", chars, pieces),
        }))
        .sort(
          ({ differences: a }, { differences: b }) =>
            countBeyondCase(a) - countBeyondCase(b) || a.length - b.length,
        )
    : [];
  if (nearest) return { kind: "near", ...nearest };

  const decodedOnce = tryDecode(encoded, { mode: "rfc3986" }, utf8);
  const inner = decodedOnce && groupGiving(decodedOnce, groups);
  if (inner) return { kind: "twice", output: inner[0] };

  const reading = likelyText(encoded);
  if (reading === undefined) return { kind: "unreadable" };
  const looksAlike = reading.normalize() === text.normalize();
  const [inText, inReading] = differingSpans(text, reading);
  return { kind: "other-text", reading, looksAlike, differing: { inText, inReading } };
}
