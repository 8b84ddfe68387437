// Is a `+` in a query's value a plus sign, though a server will read it as a space? It is judged here alone.
//
// It is one where the value has a syntax with no room for a space: Base64, a time's offset, a phone number, an
// address, a media type. Where a typed phrase could look the same, the answer is marked as in doubt.
import { unescapeAscii } from "./escapes.ts";
import { isBase64 } from "./shapes.ts";

export type PlusPlace = "base64" | "email" | "time-offset" | "phone" | "name" | "escaped-space";

export interface PlusSigns {
  readonly within: PlusPlace;
  /** Global. Matches the plus signs in the value as written. */
  readonly pattern: RegExp;
  readonly isInDoubt?: boolean;
}

const EVERY_PLUS = /\+/g;
const EMAIL = /^[\w.'-]+(?:\+[\w.=-]+){1,2}@[a-z\d-]+(?:\.[a-z\d-]+){1,8}$/i;

const COLON = "(?::|%3[Aa])";
const DATED_TIME = String.raw`(?:\dT|\d-\d\d(?:[+ ]|%20))\d\d${COLON}?\d\d(?:${COLON}?\d\d)?`;
const TIME = String.raw`(?:${DATED_TIME}|\d\d${COLON}\d\d${COLON}\d\d)(?:\.\d{1,9})?`;
const HOURS = String.raw`(?:0\d|1[0-4])`;
const MINUTES = `${COLON}?(?:00|30|45)`;
const AFTER_TIME = String.raw`\+(?<=${TIME}\+)(?=${HOURS}(?:${MINUTES})?(?!\d|${COLON}|-\d))`;
const AFTER_ZONE = String.raw`\+(?<=^(?:GMT|UTC)\+)(?=(?:\d|${HOURS})(?:${MINUTES})?$)`;
const OFFSET_ALONE = String.raw`\+(?<=^(?:\d\d${COLON}\d\d)?\+)(?=${HOURS}${MINUTES}$)`;

/** The first that matches answers. */
const SHAPES: readonly PlusSigns[] = [
  { within: "time-offset", pattern: new RegExp(`${AFTER_TIME}|${AFTER_ZONE}|${OFFSET_ALONE}`, "g") },
  // E.164: a country code and at least nine more digits.
  { within: "phone", pattern: /^\+(?=[1-9](?:-?\d){9,14}$)/g },
  // `C++` and `g++` would reach the server as a letter and two spaces.
  { within: "name", pattern: /\+\+(?<=(?:^|[^a-z\d%]|%[\da-f]{2})[a-z]\+\+)/gi },
  // `image/svg+xml`: the suffixes of RFC 6839.
  { within: "name", pattern: /\+(?<=^[a-z]+(?:\/|%2F)[\w.-]+\+)(?=(?:xml|json|zip)$)/gi },
  // `notepad++`, or a word and two spaces.
  { within: "name", pattern: /\+\+(?<=[a-z]{2}\+\+)(?<!%.{2,3}\+\+)/gi, isInDoubt: true },
];

/** Takes a value as written. */
export function plusSignsIn(value: string): PlusSigns | undefined {
  if (!value.includes("+")) return undefined;
  const shape = unescapeAscii(value);
  if (isBase64(shape)) return { within: "base64", pattern: EVERY_PLUS };
  if (shape.split(/[,;]/).every((address) => !address.includes("+") || EMAIL.test(address))) {
    // A form that escapes the @ would have escaped a plus sign too: `contact+ada%40example.com` is a search.
    return { within: "email", pattern: EVERY_PLUS, isInDoubt: !value.includes("@") };
  }
  const found = SHAPES.find(({ pattern }) => value.search(pattern) >= 0);
  if (found || !value.includes("%20")) return found;
  // No encoder spells a space in both ways, but a person who edits its output may.
  return { within: "escaped-space", pattern: EVERY_PLUS, isInDoubt: true };
}
