// The links that GitHub makes of bare text: https://github.github.com/gfm/#autolinks-extension-
import { slice, type Span } from "../../url/spans.ts";
import { matchAt } from "../text/prose.ts";

const START = /(?<![a-z])https?:\/\/(?=[^\s\p{Cc}\p{P}\p{S}])|(?<=^|[ \t\r\n(*_[\]~])www\.(?=[^])/giu;
const HOST = /(?:[-._]|[^\s\p{P}\p{S}])*/uy;
/** Marks that belong to the sentence, if the link would end with them. */
const TRAIL = /(?:[!"')*,.:;?_~]|&[a-z]+;|\](?![([]))*/iy;

const endsLink = (text: string, index: number): boolean =>
  /^(?:$|[\s<]|\][([])/.test(text.slice(index, index + 2));

/** A `)` stays if it closes a `(` of the link. */
function endOfLink(text: string, start: number): number {
  let open = 0;
  for (let [index, trailEnd] = [start, start]; ; index++) {
    const character = text[index];
    if (character === ")" && open > 0) {
      open--;
      continue;
    }
    if (index >= trailEnd) trailEnd = index + (matchAt(TRAIL, text, index)?.length ?? 0);
    if (endsLink(text, trailEnd)) return index;
    if (character === "(") open++;
  }
}

/** Their text is taken as it stands, with any `&amp;` or `\_`, and runs on into Japanese that no space parts. */
export function bareLinksIn(text: string, prose: Span): Span[] {
  // U+FEFF is white space to a pattern, but not to Markdown.
  const source = slice(text, prose).replaceAll("\ufeff", "\u200b");
  const found: Span[] = [];
  START.lastIndex = 0;
  for (let match; (match = START.exec(source));) {
    const { index, 0: prefix } = match;
    const hostStart = prefix.endsWith("/") ? index + prefix.length : index;
    const end = endOfLink(source, hostStart);
    const host = matchAt(HOST, source, hostStart)?.slice(0, end - hostStart) ?? "";
    START.lastIndex = Math.max(end, START.lastIndex);
    if (end > index + prefix.length && !host.split(".").slice(-2).join().includes("_"))
      found.push({ start: prose.start + index, end: prose.start + end });
  }
  return found;
}
