// A text and the string that the other side made of it, compared across every function.
import type { Catalog } from "../codec/charset.ts";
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
}

export type Refusal = { refusal: "too-large" } | { refusal: "lone-surrogate"; codePoint: string };

/** The text to compare, which is empty if there is none to be had, and what the pasted string is to it. */
function judge(
  given: string,
  pasted: string,
  charsets: Catalog,
): Pick<Comparison, "text" | "verdict" | "isQuery"> {
  if (!pasted) return { text: given };
  const query = identifyQuery(given, pasted);
  if (query) return { ...query, isQuery: true };
  const text = given || likelyText(pasted);
  if (text) return { text, verdict: identify(text, pasted, charsets) };
  const verdict = whyUnreadable("", pasted, charsets);
  return { text: verdict.kind === "charset" ? verdict.reading : "", verdict };
}

export function compareText(givenText: string, pastedText: string, charsets: Catalog): Comparison | Refusal {
  if (givenText.length > MAX_TEXT || pastedText.length > MAX_PASTED) return { refusal: "too-large" };
  const half = /\p{Cs}/u.exec(`${givenText} ${pastedText}`)?.[0];
  if (half) return { refusal: "lone-surrogate", codePoint: codeOf(half) };

  // No function writes white space, so any around the string came with the paste.
  const { text: found, verdict, isQuery } = judge(givenText, pastedText.trim(), charsets);
  if (found.length > MAX_TEXT) return { refusal: "too-large" };

  const text = found || SAMPLE_TEXT;
  const source = !found ? "sample" : found === givenText ? "given" : "pasted";
  const groups = markedGroups(text, verdict && "output" in verdict ? verdict.output : undefined);
  return { text, source, groups, isCut: [...text].length > MAX_MARKED, verdict, isQuery };
}
