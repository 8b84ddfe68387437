// A quick test for links in which `inspect` would find nothing. Nine in ten of a document's links are such.
import type { Charsets } from "../charsets/catalog.ts";
import { isMojibake } from "./findings/mojibake.ts";
import { mayEndInPhrase } from "./findings/endings.ts";

const MAX_LENGTH = 500;

const START = String.raw`https://(?:[a-z]+(?:-[a-z]+)?\.)+[a-z]{2,}(?=/|$)|\.\.(?:/\.\.)*(?=/)|\.(?=/)|(?=[/#])`;
/** Letters between single separators. */
const NAME = String.raw`(?!https?|www|undefined|NaN)[A-Za-z\d]+(?:[._-][A-Za-z\d]+)*`;
const WIDE_LETTERS = "(?:%E[3-9]%[89AB][0-9A-F]%[89AB][0-9A-F])+";
const PLAIN = new RegExp(
  `^(?:${START})(?:/(?:${NAME}|${WIDE_LETTERS}(?:%20${WIDE_LETTERS})*))*/?(?:#(?!.*\\.)${NAME})?$`,
);

export function isPlainLink(url: string, charsets: Charsets): boolean {
  if (url.length > MAX_LENGTH || !PLAIN.test(url)) return false;
  if (!url.includes("%")) return true;
  const text = decodeURIComponent(url);
  return (
    /^[ -~ぁ-ゖァ-ヺー一-鿿]+$/.test(text) &&
    !isMojibake(text, charsets) &&
    !mayEndInPhrase(text.slice(text.lastIndexOf("/") + 1))
  );
}
