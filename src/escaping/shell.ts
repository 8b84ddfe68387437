// The words of a command for sh or for cmd. A word may open and close several quotes, so its escaping has state.
import { endAt, matchAt } from "../url/match.ts";
import { spliceMatches, type Splice } from "../url/spans.ts";
import { meaningOfEscape, STRING_ESCAPE } from "./backslashes.ts";
import type { Escaping, Passage } from "./escaping.ts";

/** How text is read inside one kind of quote, or outside all of them. */
interface Quote {
  readonly open: string;
  readonly close: string;
  /** Global. Matches an escape, or as its first group a quote mark, or as its second the end of the word. */
  readonly token: RegExp;
  readonly decode: (escape: string) => string;
  readonly encode: (text: string) => string;
}

export interface Shell {
  readonly bare: Quote;
  /** Global: one escape outside quotes. */
  readonly escape: RegExp;
  /** By the mark that opens each. */
  readonly quotes: Readonly<Record<string, Quote>>;
  /** Sticky: what lies between two words. */
  readonly gap: RegExp;
}

const lastCharacter = (escape: string): string => (escape.endsWith("\n") ? "" : escape.slice(-1));
/** Whoever typed `?a=1&b=2` with no quotes meant one word, so `&` and `;` end it only before a space. */
const WORD_END = String.raw`([ \t\r\n|<>]|[&;](?![^\s&;]))`;

const SH_ESCAPE = String.raw`\\(?:\r?\n|[^])`;

export const SH: Shell = {
  escape: new RegExp(SH_ESCAPE, "g"),
  bare: {
    open: "",
    close: "",
    token: new RegExp(String.raw`(\$?'|")|${WORD_END}|${SH_ESCAPE}`, "g"),
    decode: lastCharacter,
    encode: (text) => text.replace(/[^\w%+,./:=@\u0080-\uffff-]/g, "\\$&"),
  },
  quotes: {
    "'": {
      open: "'",
      close: "'",
      token: /(')/g,
      decode: String,
      encode: (text) => text.replaceAll("'", "'\\''"),
    },
    '"': {
      open: '"',
      close: '"',
      token: /(")|\\(?:[$`"\\]|\r?\n)/g,
      decode: lastCharacter,
      encode: (text) => text.replace(/[$`"\\]/g, "\\$&"),
    },
    "$'": {
      open: "$'",
      close: "'",
      token: new RegExp(`(')|${STRING_ESCAPE.source}`, "g"),
      decode: meaningOfEscape,
      encode: (text) => text.replace(/['\\]/g, "\\$&"),
    },
  },
  gap: /(?:[ \t|<>&;]|\\[ \t]*(?:\r?\n|$))*/y,
};

/** cmd takes the carets off, and then the program its backslashes. Browsers write a line break as `^` and two. */
const CMD_ESCAPE = String.raw`\^?\\\^?["\\]|\^(?:\r?\n){1,2}|\^[^]`;
const decodeCmd = (escape: string): string => (/\n\r?\n$/.test(escape) ? "\n" : lastCharacter(escape));
/** A caret after a `%` keeps it from starting a variable's name. */
const encodeCmd = (text: string): string =>
  text
    .replace(/["\\]/g, "\\$&")
    .replace(/[&|<>()^"\\!]|%(?=\w)/g, (char) => (char === "%" ? "^%^" : `^${char}`));

const cmdQuote = (open: string, encode: Quote["encode"]): Quote => ({
  open,
  close: open,
  token: new RegExp(String.raw`(\^?")|${CMD_ESCAPE}`, "g"),
  decode: decodeCmd,
  encode,
});

export const CMD: Shell = {
  escape: new RegExp(CMD_ESCAPE, "g"),
  bare: { ...cmdQuote("", encodeCmd), token: new RegExp(String.raw`(\^?")|${WORD_END}|${CMD_ESCAPE}`, "g") },
  quotes: { '^"': cmdQuote('^"', encodeCmd), '"': cmdQuote('"', (text) => text.replace(/["\\]/g, "\\$&")) },
  gap: /(?:[ \t|<>&;]|\^[ \t]*(?:\r?\n|$))*/y,
};

/** The splices that undo the escapes of a text that was cut out of a command, so that its quotes are its own. */
export const escapesIn = (text: string, { escape, bare }: Shell): Splice[] =>
  spliceMatches(text, 0, escape, ([written]) => bare.decode(written));

interface Scan {
  readonly splices: Splice[];
  readonly end: number;
  /** The one that is open at the end. */
  readonly quote: Quote;
}

function scanWord(text: string, start: number, shell: Shell, quote: Quote): Scan {
  const splices: Splice[] = [];
  for (let end = start; ;) {
    const token = matchAt(quote.token, text, end);
    if (!token || token[2]) return { splices, end: token?.index ?? text.length, quote };
    const { 0: written, 1: mark, index } = token;
    end = index + written.length;
    splices.push({ start: index, end, text: mark ? "" : quote.decode(written) });
    if (mark) quote = (quote === shell.bare && shell.quotes[mark]) || shell.bare;
  }
}

function escapingIn(shell: Shell, quote: Quote): Escaping {
  const quoteAfter = (written: string): Quote => scanWord(written, 0, shell, quote).quote;
  return {
    unescape: (written) => scanWord(written, 0, shell, quote).splices,
    after: (written) => escapingIn(shell, quoteAfter(written)),
    marks: [quote.open, quote.close],
    empty: quote === shell.bare ? '""' : undefined,
    rewrite(written, text) {
      // The rest of the word expects the quote that the old text left open.
      const next = quoteAfter(written);
      return quote.encode(text) + (next === quote ? "" : quote.close + next.open);
    },
  };
}

export interface Word extends Passage {
  readonly isClosed: boolean;
}

/** The words of the command that starts at `start`, up to the line end that no quote or continuation hides. */
export function* wordsOf(text: string, start: number, shell: Shell): Generator<Word> {
  const escaping = escapingIn(shell, shell.bare);
  for (;;) {
    start = endAt(shell.gap, text, start);
    const { end, quote } = scanWord(text, start, shell, shell.bare);
    if (end === start) return;
    yield { start, end, escaping, isClosed: quote === shell.bare };
    start = end;
  }
}
