// raw-password: credentials that were put into a URL as they are.
//
// The sign is a character that ends them too soon for a parser (# / ? @), or a % that a driver would decode to
// bytes that are no text. Such a password was never encoded, so all of it is data, even a `%2F`.
import { isUtf8 } from "../../codec/utf8.ts";
import { STRAY_PERCENT } from "../../url/escapes.ts";
import { meantPassword } from "../../url/passwords.ts";
import { moveSplice, slice, spliceMatches, type Span, type Splice } from "../../url/spans.ts";
import { splitUrl, type Url } from "../../url/url.ts";
import { damage, type Damage } from "../draft.ts";
import { undoCmd, undoHtml, undoJson, undoShell } from "./escaping.ts";

/** A password may contain what looks like a carrier's escapes, but not these by chance. */
const SURE_ESCAPE = /&amp;|\\u00[\da-f]{2}/;

/** Whether a carrier has escaped the password too, and so is to be undone first. */
function isUnderCarrier(text: string, password: string): boolean {
  const signs = SURE_ESCAPE.test(password) ? text : text.replace(`:${password}@`, "@");
  // The carrier must show outside the password, and its rule must hold for the password too.
  return [undoJson, undoShell, undoCmd, undoHtml].some((undo) => undo(signs) && undo(text));
}

function escapePassword({ text, scheme }: Url, span: Span): Splice[] {
  const password = slice(text, span);
  // MongoDB's connection string format refuses these too, where other drivers take them.
  const refused = scheme.startsWith("mongodb")
    ? spliceMatches(password, span.start, /[:[\]]/g, ([char]) => escape(char))
    : [];
  // A stray % alone is a finding of its own. Beside another sign, it shows that nothing was encoded.
  const isRaw =
    /[#/?@]/.test(password) ||
    !isUtf8(password) ||
    (STRAY_PERCENT.test(password) && (refused.length > 0 || /%[\da-f]{2}/i.test(password)));
  return isRaw ? [{ ...span, text: encodeURIComponent(password) }] : refused;
}

/** A browser ends the credentials at the last @, but libpq at the first. */
function escapeUser({ text, isSpecial, authority }: Url, password: Span | undefined): Splice[] {
  const end = password?.start ?? authority?.userinfo?.end;
  if (isSpecial || !authority || end === undefined) return [];
  return spliceMatches(text.slice(authority.start, end), authority.start, /@/g, () => "%40");
}

export function undoRawPassword(text: string): Damage | undefined {
  // Under JSON's slashes, the path would be taken for a part of the password.
  if (!text.includes("@") || /^[^/]*\\\//.test(text) || !text.isWellFormed()) return undefined;
  const url = splitUrl(text);
  const password = meantPassword(url);
  const splices = escapeUser(url, password).concat(password ? escapePassword(url, password) : []);
  if (splices.length > 0 && password && isUnderCarrier(text, slice(url.text, password))) return undefined;
  return damage(splices.map((splice) => moveSplice(splice, url.locate)));
}
