// Which characters a report marks for a finding, before and after its fix.
import type { Span } from "../url/spans.ts";
import type { Finding } from "./types.ts";

const spanOf = ({ index, length }: Pick<Finding, "index" | "length">): Span => ({
  start: index,
  end: index + length,
});

export const damagedSpans = (finding: Finding): Span[] => (finding.marks ?? [finding]).map(spanOf);

/** The next place of `sound` that does not start inside a new escape, as `2` would in `%2B2`. */
function findSound(fix: string, sound: string, from: number): number {
  let at = fix.indexOf(sound, from);
  while (at >= 0 && fix.slice(Math.max(from, at - 2), at).includes("%")) at = fix.indexOf(sound, at + 1);
  return at;
}

/** What took the place of the damaged characters, in the URL with this one fix applied. */
export function fixedSpans(finding: Finding, url: string): Span[] {
  const { index, length, fix = "" } = finding;
  const damaged = damagedSpans(finding);
  const spans: Span[] = [];
  let start = (damaged[0]?.start ?? index) - index;
  // The sound text between two marks is in the fix too, and parts the replacements there.
  for (const [position, mark] of damaged.entries()) {
    const next = damaged[position + 1];
    const sound = url.slice(mark.end, next?.start ?? index + length);
    const end = next ? findSound(fix, sound, start) : fix.length - sound.length;
    if (end < start) return [spanOf({ index, length: fix.length })];
    spans.push({ start: index + start, end: index + end });
    start = end + sound.length;
  }
  return spans;
}
