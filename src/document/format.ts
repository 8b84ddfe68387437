// What every syntax provides: the stretches of a file to work on, and how text is escaped in each.
import type { Span, Splice } from "../url/spans.ts";
import { locatorIn, meaningOf, nested, VERBATIM, type Passage } from "../escaping/escaping.ts";
import { isWholeLine, linksInProse } from "./text/prose.ts";

/** A fault in how a file spells a link, and not in the link. It counts in the URL. */
export interface SyntaxFault {
  readonly code: "bare-ampersand" | "space-in-destination" | "missing-definition";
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
  /** In Markdown, whether it is in a tag, which a site's generator passes on as it is. */
  readonly isRawHtml?: boolean;
}

export interface Heading {
  /** What a reader sees of it. */
  readonly text: string;
  /** If it differs: with `--` outside code as a dash, which many generators make of it. */
  readonly typeset?: string;
  /** If it differs: with `&lt;` as it is written. */
  readonly escaped?: string;
  readonly isHtml?: true;
}

/** What a page's parser meets beside its links. It is complete once they have all been read. */
export interface PageNotes {
  /** Those that are written out, as `id` or `{#id}`. */
  readonly anchors: Set<string>;
  readonly headings: Heading[];
  /** Whether it has a directive that takes in another file. */
  includes?: true;
  readonly hasFrontMatter: boolean;
  base?: string;
}

export interface Format {
  /** In the order of the text. Throws a `FormatError` where the text is not in this syntax. */
  readonly links: (text: string, notes?: PageNotes) => Iterable<FileLink>;
  /** For a syntax that has anchors and relative links. */
  readonly language?: "html" | "markdown";
  /** Each captures the label by which a file may name its own charset. */
  readonly charsetDeclarations?: readonly RegExp[];
}

export type FormatFault =
  | {
      readonly code:
        | "unclosed-quote"
        | "bad-json"
        | "cut-json"
        | "wide-characters"
        | "tied-delimiters"
        | "long-document"
        | "many-fixes"
        | "long-block"
        | "tangled-block"
        | "long-attribute"
        | "long-record"
        | "long-link";
    }
  | { readonly code: "unclear-end"; readonly separator: string }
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

type Finder = (text: string) => (Span & Partial<FileLink>)[];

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

/** In a document's prose, a path is no link. */
export const findAbsoluteLinks: Finder = (text) =>
  linksInProse(withSoundStarts(text.replace(ENCODED_START, asSoundStart)))
    .filter(({ isAbsolute }) => isAbsolute)
    .map(({ start, end }) => ({ start, end, isInText: !isWholeLine(text, start, end) }));
