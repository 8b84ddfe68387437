// Quoted-printable: https://www.rfc-editor.org/rfc/rfc2045#section-6.7
import { isUtf8 } from "../codec/utf8.ts";
import { unescapeBytes } from "../url/escapes.ts";
import { escapingOf, type Escaping } from "./escaping.ts";

const SOFT_BREAK = String.raw`=[ \t]*(?:\r?\n|$)`;
const SOFT_BREAKS = new RegExp(SOFT_BREAK, "g");
const TRAIL_BYTE = String.raw`(?:${SOFT_BREAK})?=[89AB][\dA-F]`;
const CHARACTER = String.raw`=[CD][\dA-F]${TRAIL_BYTE}|=E[\dA-F](?:${TRAIL_BYTE}){2}|=F[0-4](?:${TRAIL_BYTE}){3}`;

export const QUOTED_PRINTABLE: Escaping = escapingOf({
  pattern: new RegExp(String.raw`${SOFT_BREAK}|${CHARACTER}|=[\dA-F]{2}`, "g"),
  decode(encoded) {
    const escapes = encoded.replace(SOFT_BREAKS, "").replaceAll("=", "%");
    // To a URL, a byte of another charset means the same as its escape.
    return isUtf8(escapes) ? decodeURIComponent(escapes) : escapes;
  },
  encode: (text) => text.replace(/[^ -<>-~]+/g, (run) => escape(unescapeBytes(run)).replaceAll("%", "=")),
});
