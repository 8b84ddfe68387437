// What every syntax provides: the stretches of a file to work on, and how text is escaped in each.
import { MEBIBYTE } from "../codec/fault-facts.ts";
import { slice, type Span, type Splice } from "../url/spans.ts";
import { locatorIn, meaningOf, nested, VERBATIM, type Passage } from "../escaping/escaping.ts";
import { isWholeLine, linksInProse } from "./text/prose.ts";
import { readField } from "./text/reader.ts";
import { isLink, shorterReading, type Item } from "./text/types.ts";

/** A fault in how a file spells a link, and not in the link. It counts in the URL. */
export interface SyntaxFault {
  readonly code: "bare-ampersand" | "space-in-destination";
  readonly index: number;
  readonly length: number;
  readonly fix?: string;
}

export interface OpenEnd {
  /** Where the sentence goes on in a URL, if the syntax has taken some of it in. */
  readonly sentenceIn: (url: string) => number | undefined;
  /** What to write around a URL to part it from the rest. None if that would change the rest. */
  readonly marksAround: (url: string, rest: string) => readonly [open: string, close: string] | undefined;
}

export interface FileLink extends Passage {
  /** Whether it lies inside other text, so that no parser gave its bounds and no fix of it is safe. */
  readonly isInText?: boolean | undefined;
  /** Whether it is a value of JSON or CSV, where a backslash is as likely a pattern's or a command's. */
  readonly isData?: boolean | undefined;
  /** In XML, each `&` that should be `&amp;`. A search engine or a feed reader refuses the whole file for one. */
  readonly bareAmpersands?: readonly Splice[];
  /** Whether it is no link at all, but a word of XML that has such an `&`. */
  readonly isWord?: boolean;
  /** What keeps the syntax from reading a URL as a link in this place. */
  readonly faultOf?: (url: string) => SyntaxFault | undefined;
  /** Given if nothing marks its end, so that it may take in the words after it. */
  readonly openEnd?: OpenEnd;
  /** Whether it leads to a file, if it is relative. A form's action does not. */
  readonly isToFile?: boolean;
}

/** What a page's parser meets beside its links. It is complete once they have all been read. */
export interface PageNotes {
  readonly anchors: Set<string>;
  headings?: Map<string, string>;
  base?: string;
}

export interface Format {
  /** In the order of the text. Throws a `FormatError` where the text is not in this syntax. */
  readonly links: (text: string, notes?: PageNotes) => Iterable<FileLink>;
  /** For a syntax that has anchors and relative links. */
  readonly language?: "html" | "markdown";
  /** Each captures the label by which a file may name its own charset. */
  readonly charsetDeclarations?: readonly RegExp[];
  /** For a syntax whose values can be converted as a stream. */
  readonly recordReader?: (columns: readonly string[]) => RecordReader;
}

/** The longest row or JSON token, in UTF-16 units. An unclosed quote makes the rest of a file one row. */
export const MAX_RECORD_LENGTH: number = 8 * MEBIBYTE;

/** The values to convert, up to `end`. */
export interface TextRecord {
  readonly values: readonly Passage[];
  readonly end: number;
}

/** Reads one file, a piece at a time. */
export interface RecordReader {
  /** The whole records that the text starts with. The next call's text starts where the last of them ends. */
  readonly read: (text: string, isLast: boolean) => Iterable<TextRecord>;
  /** Spreadsheets open the file: they need a BOM to tell UTF-8, and they run formulas. */
  readonly isForSpreadsheets: boolean;
}

export type FormatFault =
  | {
      readonly code:
        | "unclosed-quote"
        | "bad-json"
        | "cut-json"
        | "many-fixes"
        | "long-block"
        | "tangled-block"
        | "long-attribute"
        | "long-record"
        | "long-link";
    }
  | { readonly code: "missing-column"; readonly name: string; readonly columns: readonly string[] };

export class FormatError extends Error {
  readonly fault: FormatFault;
  readonly index: number;

  constructor(fault: FormatFault, index: number) {
    super(`${fault.code} at index ${index}`);
    this.fault = fault;
    this.index = index;
  }
}

/** `https：//`, `https;//`, `https//` and `https:/`, which make no link but were meant to. */
const MISTYPED_START =
  /(?<![\w/.-])(?:https?|ｈｔｔｐｓ?)\p{Cf}?(?:[:：;][/／]{2}|(?:\/\/|::?\/)(?=[\w-]{1,63}\.[a-z]|localhost))/giu;
/** As a word of its own. In logs and data, where it is a value that is meant so, this is not looked for. */
const ENCODED_START = /(?<![\w=/%?&#:"-])https?%3A(?:%2F|\/){2}/gi;

const asSoundStart = ({ length }: string): string => "://".padStart(length, "h");

/** U+FEFF is white space to a pattern, but inside a link it is damage like any other invisible character. */
export const withSoundStarts = (text: string): string =>
  text.replace(MISTYPED_START, asSoundStart).replaceAll("\ufeff", "\u200b");

/** The reader's links, for a check: it reports the backslashes that prose has left, and takes in no sentence. */
export const linksToCheck = (text: string, items: readonly Item[]): FileLink[] =>
  items
    .filter(isLink)
    .map(shorterReading)
    .map(({ start, end, escaping, isInProse }) => ({
      start,
      end,
      escaping: isInProse ? VERBATIM : escaping,
      isInText: isInProse && !isWholeLine(text, start, end),
    }));

type Finder = (text: string) => (Span & Partial<FileLink>)[];

const findInValue: Finder = (value) =>
  linksToCheck(value, readField(withSoundStarts(value), { start: 0, end: value.length, escaping: VERBATIM }));

/** The links that `find` sees in a passage. */
export function linksIn(text: string, passage: Passage, find: Finder): FileLink[] {
  const found = find(meaningOf(text, passage));
  if (found.length === 0) return [];
  const locate = locatorIn(text, passage);
  return found.map(({ escaping = VERBATIM, isInText, ...span }) => ({
    ...locate(span),
    escaping: nested(passage.escaping, escaping),
    isInText,
  }));
}

export function* linksInValues(text: string, reader: RecordReader): Generator<FileLink> {
  for (const { values } of reader.read(text, true)) {
    for (const value of values) {
      const links = linksIn(text, value, findInValue);
      // What a string has around a link may be markup, a command or a pattern.
      const isWhole = (link: Span): boolean =>
        links.length === 1 && slice(text, link) === slice(text, value).trim();
      for (const link of links) yield { ...link, isInText: !isWhole(link), isData: true };
    }
  }
}

/** In a document's prose, a path is no link. */
export const findAbsoluteLinks: Finder = (text) =>
  linksInProse(withSoundStarts(text.replace(ENCODED_START, asSoundStart)))
    .filter(({ start }) => !"/\\".includes(text.charAt(start)))
    .map(({ start, end }) => ({ start, end, isInText: !isWholeLine(text, start, end) }));
