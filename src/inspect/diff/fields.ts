// How two fields differ: in the spelling of the same bytes, or in their bytes, and then by what cause.
import type { Charsets } from "../../charsets/catalog.ts";
import { decodingsOf } from "../../codec/layers.ts";
import { isUtf8Field, locatorOf, withSpaces, type Field } from "../../query/field.ts";
import { INVISIBLE } from "../../url/characters.ts";
import { escapedByte, unescapeBytes } from "../../url/escapes.ts";
import { isNestedUrl } from "../../url/shapes.ts";
import { differingSpans } from "../../url/spans.ts";
import { agree, difference, mapBoth } from "./types.ts";
import type { Both, Difference, DifferenceReason, Place } from "./types.ts";

export interface Context {
  readonly charsets: Charsets;
  /** Compares two URLs that were found in values. Missing at the greatest depth. */
  readonly compareNested: ((urls: Both<string>) => Difference[]) | undefined;
}

/** What a server gets before it picks a charset. */
export const bytesOf = ({ raw, plusAsSpace }: Field): string => unescapeBytes(withSpaces(raw, plusAsSpace));

/** How many units of each raw text spell the next character or byte, and why they differ if they do. */
function nextSpelling(
  [left, right]: Both<string>,
  [i, j]: Both<number>,
): [lengths: Both<number>, reason: DifferenceReason] {
  const bytes = [escapedByte(left, i), escapedByte(right, j)] as const;
  if (bytes[0] >= 0 && bytes[1] >= 0) return [[3, 3], "hex-case"];
  const char = String.fromCodePoint((bytes[0] < 0 ? left.codePointAt(i) : right.codePointAt(j)) ?? 0);
  const lengths = mapBoth(bytes, (byte) => (byte < 0 ? char.length : 3 * unescapeBytes(char).length));
  const isPlus = (left[i] === "+" || right[j] === "+") && !bytes.includes(0x2b);
  return [lengths, isPlus ? "plus-or-space" : "escaping"];
}

/** The fields have the same bytes. A run of one reason is one difference. */
function spellings([left, right]: Both<Field>, place: Place): Difference[] {
  const found: Difference[] = [];
  for (let i = 0, j = 0; i < left.raw.length;) {
    const [[leftLength, rightLength], reason] = nextSpelling([left.raw, right.raw], [i, j]);
    if (left.raw.slice(i, i + leftLength) !== right.raw.slice(j, j + rightLength)) {
      const run = found.at(-1)?.reason === reason ? found.pop() : undefined;
      found.push(
        difference("spelling", reason, place, [
          { start: run?.left.start ?? left.start + i, end: left.start + i + leftLength },
          { start: run?.right.start ?? right.start + j, end: right.start + j + rightLength },
        ]),
      );
    }
    i += leftLength;
    j += rightLength;
  }
  return found;
}

/** Whether decoding one side further gives the other's bytes. */
export function differByLayers([left, right]: Both<string>): boolean {
  const [inner, outer] = left.length < right.length ? [left, right] : [right, left];
  for (const peeled of decodingsOf(outer)) {
    if (peeled.length > inner.length) continue;
    return peeled !== outer && agree([inner, peeled], (bytes) => bytes.replaceAll("+", " "));
  }
  return false;
}

/** A short value's best guess is often wrong, so every reading counts. */
function shareReading(fields: Both<Field>, { tables }: Charsets): boolean {
  const [left, right] = mapBoth(fields, (field) => {
    const { raw, decoded, plusAsSpace } = field;
    const others = isUtf8Field(field) ? [] : tables().guessCharset(raw, { plusAsSpace });
    return [decoded, ...others.map(({ text }) => text)];
  });
  return left.some((text) => right.includes(text));
}

const INVISIBLES = new RegExp(INVISIBLE, "gu");
export const withoutInvisibles = (text: string): string => text.replace(INVISIBLES, "");

/** Texts that are equal after one of these differ by its reason. */
const FOLDS: readonly (readonly [DifferenceReason, (text: string) => string])[] = [
  ["plus-or-space", (text) => text.replaceAll("+", " ")],
  ["normalization", (text) => text.normalize("NFC")],
  ["invisible", withoutInvisibles],
  ["letter-case", (text) => text.toLowerCase()],
  ["width", (text) => text.normalize("NFKC")],
];

/** The same for texts that only look alike. */
export const folded = (text: string): string => FOLDS.reduce((result, [, fold]) => fold(result), text);

/** To the outer URL an inner one is a value, so even its spelling is no mere spelling there. */
function lifted(inner: readonly Difference[], fields: Both<Field>, { name, part }: Place): Difference[] {
  const [left, right] = mapBoth(fields, locatorOf);
  return inner.map((found) => ({
    ...found,
    kind: found.kind === "spelling" || found.kind === "order" ? "value" : found.kind,
    within: [name ?? part, ...(found.within ?? [])],
    left: left(found.left),
    right: right(found.right),
  }));
}

export function compareFields(fields: Both<Field>, place: Place, context: Context): Difference[] {
  if (agree(fields, ({ raw }) => raw)) return [];
  const bytes = mapBoth(fields, bytesOf);
  if (bytes[0] === bytes[1]) return spellings(fields, place);

  const texts = mapBoth(fields, ({ decoded }) => decoded);
  if (context.compareNested && texts[0] !== texts[1] && texts.every(isNestedUrl)) {
    return lifted(context.compareNested(texts), fields, place);
  }
  if (differByLayers(bytes)) return [difference("value", "encoding-layer", place, fields)];
  if (shareReading(fields, context.charsets)) return [difference("value", "charset", place, fields)];
  const reason = FOLDS.find(([, fold]) => agree(texts, fold))?.[0];
  if (!reason) return [difference("value", "other", place, fields)];
  const spans = mapBoth(differingSpans(...texts), (span, side) => locatorOf(fields[side])(span));
  return [difference("value", reason, place, spans)];
}
