// The links that GitHub makes of bare text: https://github.github.com/gfm/#autolinks-extension-
import { NON_ASCII } from "../../url/characters.ts";
import { endAt } from "../../url/match.ts";
import { slice, type Span } from "../../url/spans.ts";
import { findAbsoluteLinks, type OpenEnd } from "../format.ts";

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
    if (index >= trailEnd) trailEnd = endAt(TRAIL, text, index);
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
    const host = source.slice(hostStart, Math.min(end, endAt(HOST, source, hostStart)));
    START.lastIndex = Math.max(end, START.lastIndex);
    if (end > index + prefix.length && !host.split(".").slice(-2).join().includes("_"))
      found.push({ start: prose.start + index, end: prose.start + end });
  }
  return found;
}

/** Where the sentence goes on in `https://a.example/b）を参照`. One mark may well end a title: `/wiki/モーニング娘。`. */
function sentenceIn(url: string): number | undefined {
  const scheme = /^www/i.test(url) ? "http://" : "";
  const [read] = findAbsoluteLinks(scheme + url);
  const end = Math.min((read?.end ?? Infinity) - scheme.length, url.search(/(?:\*\*|~~)[^\0-\x7f]|$/));
  const [last, rest] = [url.charAt(end - 1), url.slice(end)];
  return /^[\p{P}~]/u.test(rest) &&
    /(?![\0-\x7f])[\p{L}\p{P}]/u.test(rest) &&
    (rest.length > 1 || !NON_ASCII.test(last))
    ? end
    : undefined;
}

/** A space before `**` would undo the bold. */
const spaceAfter: OpenEnd["marksAround"] = (_, rest) => (/^[*_~]/.test(rest) ? undefined : ["", " "]);

/** `<www.a.example>` is no link. */
export const BARE_END: OpenEnd = {
  sentenceIn,
  marksAround: (url, rest) => (/^www/i.test(url) ? spaceAfter(url, rest) : ["<", ">"]),
};

/** In MDX, `<https://a.example>` would be an element. */
export const BARE_END_IN_MDX: OpenEnd = { sentenceIn, marksAround: spaceAfter };
