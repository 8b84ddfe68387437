// Whether a host is safe to show in Unicode: https://www.unicode.org/reports/tr39/#highly_restrictive
import { unicodeHost } from "./host.ts";
import { canonicalHost } from "./url.ts";

/** The scripts that UAX #31 recommends for identifiers. Japanese, Chinese and Korean each mix several. */
const WRITING_SYSTEMS = [
  ["Latn", "Hani", "Hira", "Kana"],
  ["Latn", "Hani", "Bopo"],
  ["Latn", "Hani", "Hang"],
  ..."Arab Armn Beng Cyrl Deva Ethi Geor Grek Gujr Guru Hebr Khmr Knda Laoo Mlym Mymr Orya Sinh Taml Telu Thaa Thai Tibt"
    .split(" ")
    .map((script) => [script]),
];

/** Digits, the hyphen and some marks belong to every script. */
const LABEL_PATTERNS = WRITING_SYSTEMS.map((scripts) => {
  const classes = [...scripts, "Common", "Inherited"].map((script) => `\\p{scx=${script}}`);
  return new RegExp(`^[${classes.join("")}]*$`, "u");
});

/** Symbols belong to every script too, but one such as `∕` passes for a delimiter. */
const SYMBOL = /[^\0-\x7f\p{ID_Continue}・]/u;

const isOfOneScript = (label: string): boolean =>
  !SYMBOL.test(label) && LABEL_PATTERNS.some((pattern) => pattern.test(label));

export interface InternationalHost {
  readonly unicode: string;
  readonly punycode: string;
  /** Whether a label mixes scripts, as `аpple` does with its Cyrillic `а`, and so may pass for another. */
  readonly isMixed: boolean;
}

/** Takes a host in any spelling. None for one that is plain ASCII, or that browsers refuse. */
export function internationalHost(host: string): InternationalHost | undefined {
  const punycode = canonicalHost(host) ?? "";
  const unicode = unicodeHost(punycode);
  if (unicode === punycode) return undefined;
  return { unicode, punycode, isMixed: !unicode.split(".").every(isOfOneScript) };
}
