// A text and the string that the other side made of it, compared across every function.
import type { Catalog } from "../codec/charset.ts";
import { isEncoded } from "../codec/layers.ts";
import { compareEncoders, runtimeOf, type EncoderOutput } from "./encoders.ts";
import { identify, identifyQuery, likelyText, whyUnreadable, type Verdict } from "./identify.ts";
import { markedGroups, MAX_MARKED, type MarkedGroup } from "./marks.ts";
import { codeOf } from "./symbol-table.ts";

/** In UTF-16 units. The pasted string may be as long as any function's output for such a text. */
export const MAX_TEXT = 20_000;
const MAX_PASTED = 9 * MAX_TEXT;

/** No two kinds of function agree on it. */
export const SAMPLE_TEXT = "a b+c/d~e*(東)";

export interface Comparison {
  text: string;
  /** Where the text came from: its own box, the pasted string, or neither. */
  source: "given" | "pasted" | "sample";
  groups: MarkedGroup[];
  /** Whether the groups' stretches stop short of the whole output. */
  isCut: boolean;
  verdict?: Verdict | undefined;
  /** Whether the verdict is on every name and value of a query, of which `text` is one. */
  isQuery?: boolean | undefined;
  /** The string or its value decoded once, where that is still encoded. */
  inner?: string | undefined;
  /** For a string in a legacy charset: the functions that write its ASCII as it does, unless all of them do. */
  fitting?: EncoderOutput[] | undefined;
}

export type Refusal = { refusal: "too-large" } | { refusal: "lone-surrogate"; codePoint: string };

/** A byte above ASCII, and a letter or `_` that is escaped only as the second byte of its character. */
const LEGACY_BYTES = /%[89a-f][\da-f](?:%(?:[46][1-9a-f]|[57][\da]|5f))?/gi;

function fittingFunctions(pasted: string, charsets: Catalog): EncoderOutput[] | undefined {
  const ascii = pasted.replace(LEGACY_BYTES, "");
  const { verdict } = judgeAsUtf8("", ascii, charsets) ?? {};
  if (verdict?.kind !== "match" || verdict.encoders.length === compareEncoders("").length) return undefined;
  // JavaScript's write no other charset.
  return verdict.encoders.filter(({ id }) => runtimeOf(id) !== "js");
}

/** The text to compare, which is empty if there is none to be had, and what the pasted string is to it. */
type Judgment = Pick<Comparison, "text" | "verdict" | "isQuery">;

function judgeAsUtf8(given: string, pasted: string, charsets: Catalog): Judgment | undefined {
  const query = identifyQuery(given, pasted);
  if (query) return { ...query, isQuery: true };
  const text = given || likelyText(pasted);
  return text ? { text, verdict: identify(text, pasted, charsets) } : undefined;
}

function judge(given: string, pasted: string, charsets: Catalog): Judgment {
  const judgment = pasted ? judgeAsUtf8(given, pasted, charsets) : { text: given };
  if (judgment) return judgment;
  const verdict = whyUnreadable("", pasted, charsets);
  return { text: verdict.kind === "charset" ? verdict.reading : "", verdict };
}

export function compareText(givenText: string, pastedText: string, charsets: Catalog): Comparison | Refusal {
  if (givenText.length > MAX_TEXT || pastedText.length > MAX_PASTED) return { refusal: "too-large" };
  const half = /\p{Cs}/u.exec(`${givenText} ${pastedText}`)?.[0];
  if (half) return { refusal: "lone-surrogate", codePoint: codeOf(half) };

  // No function writes white space, so any around the string came with the paste.
  const pasted = pastedText.trim();
  const { text: found, verdict, isQuery } = judge(givenText, pasted, charsets);
  if (found.length > MAX_TEXT) return { refusal: "too-large" };

  const text = found || SAMPLE_TEXT;
  const source = !found ? "sample" : found === givenText ? "given" : "pasted";
  const groups = markedGroups(text, verdict && "output" in verdict ? verdict.output : undefined);
  const isStillEncoded = source === "pasted" && isEncoded(text);
  const inner = verdict?.kind === "twice" ? decodeURIComponent(pasted) : isStillEncoded ? text : undefined;
  const fitting = verdict?.kind === "charset" ? fittingFunctions(pasted, charsets) : undefined;
  return { text, source, groups, isCut: [...text].length > MAX_MARKED, verdict, isQuery, inner, fitting };
}
