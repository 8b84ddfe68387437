// invisible: characters that nobody can see and that make the address another one.
//
// These are Unicode's controls and default ignorable characters, less those that a script or an emoji needs.
import type { Field } from "../../query/field.ts";
import { codePointLabel, ZERO_WIDTH_CLASS } from "../../url/characters.ts";
import type { Splice } from "../../url/spans.ts";
import { asGuess, repairingValue, type Draft } from "../draft.ts";

const JOINING_SCRIPTS =
  "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Tibt Mymr Khmr";
const JOINING = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, String.raw`\p{scx=$1}`)}]`;

const NEEDED = [
  String.raw`(?<=${JOINING})[\u200c\u200d\u180e]`,
  // Persian attaches its endings to foreign words and numbers too.
  String.raw`[\u200c\u200d](?=\p{sc=Arab})`,
  String.raw`(?<=[\p{ExtPict}\p{EMod}]\ufe0f?)\u200d(?=\p{ExtPict})`,
  // Variation selectors pick the form of an emoji, a keycap or a kanji.
  String.raw`(?<=[#*\d]|[^\0-\x7f\p{Cc}\p{DI}])[\p{VS}\u034f]`,
  // The flags of England, Scotland and Wales.
  String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{2,7}\u{e007f}`,
].join("|");
const HIDDEN = ZERO_WIDTH_CLASS;
const CANDIDATE = new RegExp(String.raw`(?=${HIDDEN})(?:[\t\n\r]|${NEEDED}|(${HIDDEN}))`, "gu");

const MAX_NAMED = 5;

export function findInvisible(field: Field): Draft[] {
  if (field.decoded.search(CANDIDATE) < 0) return [];
  const removals: Splice[] = [];
  const named = new Set<string>();
  for (const { index: start, 1: char } of field.decoded.matchAll(CANDIDATE)) {
    if (char === undefined) continue;
    removals.push({ start, end: start + char.length, text: "" });
    if (named.size < MAX_NAMED) named.add(char);
  }
  const codePoints = Array.from(named, codePointLabel);
  // An escaped one was written by a program, which may have meant it.
  const drafts = repairingValue({ code: "invisible", details: { codePoints } }, field, removals, "certain");
  const isEscaped = ({ start }: Splice): boolean => field.raw[start - field.start] === "%";
  return drafts.map((draft) => (draft.repair?.some(isEscaped) ? asGuess(draft) : draft));
}
