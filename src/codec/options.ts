import { MODE_NAMES, MODES, type Mode, type ModeRules } from "./modes.ts";

/** Any WHATWG label. The common ones are listed for editors to suggest. */
export type CharsetLabel =
  | "utf-8"
  | "shift_jis"
  | "euc-jp"
  | "iso-2022-jp"
  | "gbk"
  | "gb18030"
  | "big5"
  | "euc-kr"
  | "windows-1251"
  | "windows-1252"
  | "koi8-r"
  | (string & Record<never, never>);

export interface EncodeOptions {
  /** Default `"component"`, which encodes as `encodeURIComponent` does. */
  mode?: Mode | undefined;
  /** More ASCII characters to leave unescaped, such as `"/"` for an S3 key. */
  keep?: string | undefined;
  /** A WHATWG label such as `"shift_jis"`. Default UTF-8. */
  charset?: CharsetLabel | undefined;
  /** With `"ncr"`, a character that the charset lacks becomes an escaped `&#127833;`, as in browsers. */
  unmappable?: "error" | "ncr" | undefined;
}

export interface DecodeOptions {
  /** Without one, escapes are decoded as by `decodeURIComponent`, and `+` is a space only where a server reads one. */
  mode?: Mode | undefined;
  /** Whether a literal `+` is a space. With a `mode`, default true in `component`, `form` and the query of `uri`. */
  plusAsSpace?: boolean | undefined;
  /** A WHATWG label such as `"shift_jis"`; or, value by value, the first of a list such as `"utf-8,sjis"` or an `"auto"` guess. Default UTF-8. */
  charset?: CharsetLabel | "auto" | undefined;
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
  /** Leaves what cannot be decoded as written, and reads `%uXXXX`. */
  lenient?: boolean | undefined;
  /** Decodes again while the result holds an escape and decodes cleanly, 10 rounds at most. */
  repeat?: boolean | undefined;
}

export const NO_OPTIONS = {};

export function checkText(value: unknown, name: string = "text"): void {
  checkOption(value ?? null, name, "string");
}

export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || !options) throw new TypeError("options must be an object");
}

export function checkOption(value: unknown, name: string, type: "string" | "boolean" | "number"): void {
  if (value !== undefined && typeof value !== type) throw new TypeError(`${name} must be a ${type}`);
}

export function checkChoice(value: string | undefined, name: string, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new RangeError(`${name} must be one of ${choices.join(", ")}`);
}

/** One value of a URL. A `Date` is written in ISO 8601, a `URL` as its `href`, and a decimal by its `toJSON`. */
export type Scalar = string | number | bigint | boolean | { toJSON(): string };

/** `NaN`, `undefined` and an invalid `Date` are bugs, and never meant. */
export function scalarText(value: unknown, name: string): string {
  const plain: unknown = (value as { toJSON?: () => unknown } | undefined)?.toJSON?.() ?? value;
  if (/^(?:string|bigint|boolean)$/.test(typeof plain) || Number.isFinite(plain)) return String(plain);
  const kind = Object(value) === value ? Object.prototype.toString.call(value) : String(value);
  throw new TypeError(`${name} is ${kind}: pass a string, a finite number, a boolean or a valid Date`);
}

export const readsPlusByShape = ({ mode, plusAsSpace }: DecodeOptions): boolean =>
  mode === undefined && plusAsSpace === undefined;

export function rulesOf({ mode = "component", charset }: EncodeOptions | DecodeOptions): ModeRules {
  const rules = MODES[mode] as ModeRules | undefined;
  if (rules?.keeps === undefined) {
    throw new RangeError(`Unknown mode "${mode}": use one of ${MODE_NAMES.join(", ")}`);
  }
  if (charset !== undefined) {
    checkText(charset, "charset");
    if (rules.percentU) throw new RangeError("The escape mode takes no charset");
  }
  return rules;
}
