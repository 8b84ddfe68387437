// What a URL and the caller say about the charset, apart from the bytes.
import type { Charset } from "../../codec/charset.ts";
import { slice, type Span } from "../../url/spans.ts";
import { splitUrl } from "../../url/url.ts";
import { findCharset } from "../tables.ts";

/** A site that names its charset is nearly always right; only a clear reading in another one overrules it. */
const DECLARED_BITS = 20;
/** A country's sites mostly use its charsets, but their visitors may type anything. */
const COUNTRY_BITS = 10;
/** The reader's language says least about a link that they could not read. */
const HINT_BITS = 3;

/** The names that search engines and frameworks give the parameter: `ie`, `ei`, `_charset_`, `input_enc`. */
const CHARSET_PARAM =
  /(?:^|[?&;])(?:ie|ei|cs|_?(?:input|in|query|q|url)?[_-]?(?:charset|enc|encode|encoding)_?)=([\w.:-]{2,24})(?=[&;#\s]|$)/gi;
/** Some of those names have other uses, and each wrong label costs an exception. */
const MAX_LABELS_TRIED = 4;

interface Region {
  readonly charsets: readonly string[];
  readonly languages: RegExp;
  readonly domains: string;
}

/** The first whose `languages` matches a tag counts. */
const REGIONS: readonly Region[] = [
  { charsets: ["Shift_JIS", "EUC-JP"], languages: /^ja\b/, domains: "jp" },
  { charsets: ["EUC-KR"], languages: /^ko\b/, domains: "kr kp" },
  { charsets: ["Big5"], languages: /^zh-(hant|tw|hk|mo)\b|^yue\b(?!-hans)/, domains: "tw hk mo" },
  { charsets: ["GBK"], languages: /^(zh|yue)\b/, domains: "cn" },
  {
    charsets: ["windows-1251", "KOI8-R"],
    languages: /^(ru|uk|be|bg|sr|mk|kk|ky)\b/,
    domains: "ru su ua by bg mk kz kg",
  },
  { charsets: ["windows-874"], languages: /^th\b/, domains: "th" },
  { charsets: ["windows-1253"], languages: /^el\b/, domains: "gr cy" },
  { charsets: ["windows-1255"], languages: /^he\b/, domains: "il" },
  { charsets: ["windows-1256"], languages: /^(ar|fa)\b/, domains: "sa eg ae jo kw ir" },
  { charsets: ["windows-1254"], languages: /^tr\b/, domains: "tr" },
  {
    charsets: ["windows-1250", "ISO-8859-2"],
    languages: /^(pl|cs|sk|hu|sl|hr|ro)\b/,
    domains: "pl cz sk hu si hr ro",
  },
  {
    charsets: ["windows-1252"],
    // Not English: it is the default of so many systems that it says nothing about their users.
    languages: /^(fr|de|es|pt|it|nl|sv|da|no|nb|nn|fi|is|ca|gl|eu)\b/,
    domains: "fr de es pt it nl se dk no fi is at ch be lu br mx ar cl uk ie",
  },
];

export interface Clues {
  readonly declared: Charset | undefined;
  /** The bits to subtract from the cost of the charset with this WHATWG name. */
  readonly prior: (name: string) => number;
  /** No less than the greatest of those. */
  readonly maxPrior: number;
}

/** Each parameter that names a charset, with the span of its value. */
export function* charsetLabels(url: string): Generator<Span & { charset: Charset }> {
  for (let tried = 0, end = 0; tried < MAX_LABELS_TRIED; tried++) {
    CHARSET_PARAM.lastIndex = end;
    const label = CHARSET_PARAM.exec(url)?.[1];
    if (label === undefined) return;
    end = CHARSET_PARAM.lastIndex;
    try {
      yield { start: end - label.length, end, charset: findCharset(label) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
}

function regionOfHost(url: string): Region | undefined {
  // Most links in a log are paths, and splitting one costs as much as scoring it.
  if (/^\/[^/\\\0- ]/.test(url)) return undefined;
  const { text, authority } = splitUrl(url);
  const host = authority?.host;
  const domain = host && /\.([a-z]{2})\.?$/.exec(slice(text, host).toLowerCase())?.[1];
  return domain ? REGIONS.find(({ domains }) => domains.includes(domain)) : undefined;
}

function regionOfHint(hint: string | undefined): Region | undefined {
  const tag = hint?.toLowerCase().replaceAll("_", "-");
  return tag ? REGIONS.find(({ languages }) => languages.test(tag)) : undefined;
}

export function cluesOf(url: string, hint: string | undefined): Clues {
  const [label] = charsetLabels(url);
  const declared = label?.charset;
  // The two have one decoder.
  const declaredName = declared?.name === "gb18030" ? "GBK" : declared?.name;
  const country = regionOfHost(url);
  const reader = regionOfHint(hint);
  return {
    declared,
    maxPrior: (declared ? DECLARED_BITS : 0) + (country ? COUNTRY_BITS : 0) + (reader ? HINT_BITS : 0),
    prior: (name) =>
      (name === declaredName ? DECLARED_BITS : 0) +
      (country?.charsets.includes(name) ? COUNTRY_BITS : 0) +
      (reader?.charsets.includes(name) ? HINT_BITS : 0),
  };
}
