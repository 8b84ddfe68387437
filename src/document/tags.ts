// The tags and text of HTML and XML, with their places. Tokens are enough, and a tree is slow on unclosed elements.
import { Tokenizer, type QuoteType } from "htmlparser2";
import type { Span } from "../url/spans.ts";

/** Captures the charset. */
export const XML_DECLARATION: RegExp = /^<\?xml\s[^>]*?encoding\s*=\s*["']([\w-]+)/;

/** The span is that of its value. */
interface Attribute extends Span {
  readonly name: string;
  readonly quote: QuoteType;
}

interface Handlers<T> {
  readonly element: (name: string, attributes: readonly Attribute[], isEmpty: boolean) => Iterable<T>;
  readonly content?: (span: Span, isCdata: boolean) => Iterable<T>;
  readonly close?: () => void;
}

const PIECE_LENGTH = 64 * 1024;

const ignore = (): void => {};

/** What the handlers make of a text, a piece at a time so that it does not pile up. */
export function* tokenize<T>(source: string, syntax: "html" | "xml", on: Handlers<T>): Generator<T> {
  const found: Iterable<T>[] = [];
  let [element, attribute] = ["", ""];
  let attributes: Attribute[] = [];
  /** A value or a text, which comes in parts where a piece ends. */
  let open: Span | undefined;
  const extend = (start: number, end: number): void => void (open = { start: open?.start ?? start, end });
  const endContent = (isCdata = false): void => {
    if (open && on.content) found.push(on.content(open, isCdata));
    open = undefined;
  };
  const nameAt = (start: number, end: number): string =>
    syntax === "xml" ? source.slice(start, end) : source.slice(start, end).toLowerCase();
  const endTag = (isEmpty: boolean): void => {
    found.push(on.element(element, attributes, isEmpty));
    attributes = [];
  };
  // HTML ignores the / of `<script/>`, and all up to `</script>` is code. XHTML heeds it, and so does SVG's `<title/>`.
  const recognizeSelfClosing = source.startsWith("<?xml") || !/<script\b[^<>]*\/>/i.test(source);
  const tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing, xmlMode: syntax === "xml" },
    {
      onopentagname(start, end) {
        endContent();
        element = nameAt(start, end);
      },
      onattribname: (start, end) => void (attribute = nameAt(start, end)),
      onattribdata: extend,
      onattribend(quote) {
        if (open) attributes.push({ ...open, name: attribute, quote });
        open = undefined;
      },
      onopentagend: () => endTag(false),
      onselfclosingtag: () => endTag(true),
      onclosetag() {
        endContent();
        on.close?.();
      },
      ontext: extend,
      oncdata(start, end, markLength) {
        endContent();
        extend(start, end - markLength);
        endContent(true);
      },
      oncomment: () => endContent(),
      ondeclaration: () => endContent(),
      onprocessinginstruction: () => endContent(),
      onend: () => (attributes.length > 0 ? endTag(true) : endContent()),
      onattribentity: ignore,
      ontextentity: ignore,
    },
  );
  for (let start = 0; start < source.length; start += PIECE_LENGTH) {
    tokenizer.write(source.slice(start, start + PIECE_LENGTH));
    if (start + PIECE_LENGTH >= source.length) tokenizer.end();
    for (const items of found.splice(0)) yield* items;
  }
}
