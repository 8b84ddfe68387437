// readable: shows the URLs in any text as people write them, and leaves its lines and fields in place.
import { pickerOf, type Charsets } from "../charsets/catalog.ts";
import { type CharsetLabel, checkOption, checkOptions, checkText } from "../codec/options.ts";
import { URL_DELIMITER } from "../url/shapes.ts";
import { withSpacesInQueries } from "../url/spaces.ts";
import { TextBuilder } from "../url/spans.ts";
import { escapedValues } from "../url/values.ts";
import { unifyEscapes } from "./unify.ts";
import { revealValue, type Place } from "./value.ts";

export interface ReadableOptions {
  /** Also decodes printable ASCII, spaces, and `+` in a query. Lines stay in place; fields may not. */
  full?: boolean | undefined;
  /** With `full`, whether a `+` in a query is a space. Default true. */
  plusAsSpace?: boolean | undefined;
  /** Also reads escapes that were encoded again, as CloudFront logs `%E6` as `%25E6`. Fields stay in place. */
  repeat?: boolean | undefined;
  /** A WHATWG label, or a list such as `"utf-8,sjis"`. Default `"auto"`. */
  charset?: CharsetLabel | "auto" | undefined;
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
}

/** Tells whether the word around an index looks like a URL. Ask in ascending order. */
function urlDetector(text: string): (index: number) => boolean {
  let wordEnd = 0;
  let isUrl = false;
  return (index) => {
    if (index < wordEnd) return isUrl;
    let start = index;
    while (start > 0 && text.charCodeAt(start - 1) > 0x20) start--;
    for (wordEnd = index; text.charCodeAt(wordEnd) > 0x20;) wordEnd++;
    return (isUrl = URL_DELIMITER.test(text.slice(start, wordEnd)));
  };
}

/** The public `readable`, with the charsets that the caller has. */
export function readableWith(text: string, options: ReadableOptions, charsets: Charsets): string {
  checkText(text);
  checkOptions(options);
  const { full = false, plusAsSpace = true, repeat = false, hint } = options;
  checkOption(full, "full", "boolean");
  checkOption(plusAsSpace, "plusAsSpace", "boolean");
  checkOption(repeat, "repeat", "boolean");
  checkOption(hint, "hint", "string");
  const written = full && plusAsSpace ? withSpacesInQueries(text) : text;
  const [unified, originalIndex] = unifyEscapes(text, repeat);
  const pick = pickerOf(unified, { charset: options.charset, hint, isCautious: true }, charsets);
  const isInUrl = urlDetector(unified);

  const output = new TextBuilder();
  let copied = 0;
  for (const { start, end } of escapedValues(unified)) {
    const place: Place = {
      value: unified.slice(start, end),
      next: unified.charAt(end),
      full,
      isInUrl: () => isInUrl(start),
      pickCharset: () => pick(start, end),
    };
    revealValue(place, (index, pieceEnd, shown) => {
      // A doubled backslash that was no second byte stays doubled.
      if (shown === "\\" && text.startsWith("\\\\", originalIndex(start + index))) return;
      output.add(written.slice(copied, originalIndex(start + index)));
      output.add(shown);
      copied = originalIndex(start + pieceEnd);
    });
  }
  return output.finish(written.slice(copied));
}
