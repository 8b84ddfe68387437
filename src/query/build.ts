// Writes a query from pairs or an object, with arrays and nested objects as PHP, Rails and qs read them.
import {
  checkChoice,
  checkOption,
  checkOptions,
  checkText,
  scalarText,
  type EncodeOptions,
  type Scalar,
} from "../codec/options.ts";
import type { ValueMode } from "../codec/value.ts";
import type { QueryPair } from "./form.ts";

/** `null` and `undefined` are left out. */
export type QueryValue =
  Scalar | null | undefined | readonly QueryValue[] | { readonly [name: string]: QueryValue };

export type QueryParams =
  Iterable<readonly [name: string, value: QueryValue]> | { readonly [name: string]: QueryValue };

/** An interface has no index signature, so its members are checked one by one. A method fails the check. */
type Member<T> = T extends QueryValue
  ? T
  : T extends readonly (infer Item)[]
    ? readonly Member<Item>[]
    : T extends CallableFunction | symbol
      ? never
      : QueryObject<T>;

/** Takes an interface, as in `<T extends QueryObject<T>>(params: T)`. `call` keeps a function out. */
export type QueryObject<T> = object & { readonly call?: QueryValue } & {
  readonly [Name in keyof T]: T extends readonly unknown[] ? never : Member<T[Name]>;
};

/** The other modes leave `&` or `+` as it is. */
const QUERY_MODES = ["component", "form", "rfc3986", "all"] as const;
const ARRAY_STYLES = ["repeat", "brackets", "comma"] as const;

type ArrayStyle = (typeof ARRAY_STYLES)[number];

export interface BuildQueryOptions extends Pick<EncodeOptions, "charset" | "unmappable"> {
  /** `a=1&a=2` by default; `"brackets"` writes `a[]=1&a[]=2`, which PHP and Rails need, and `"comma"` `a=1,2`. */
  arrays?: ArrayStyle | undefined;
  /** Default `"component"`. `"form"` writes what a browser's form sends. */
  mode?: ValueMode | undefined;
  /** Orders by encoded name, then value. With `"rfc3986"` that is the canonical query of SigV4 and OAuth 1.0. */
  sort?: boolean | undefined;
}

/** A cycle ends here too. */
const MAX_DEPTH = 32;

const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  Object.prototype.toString.call(value) === "[object Object]";

/** What has `toJSON`, as a decimal does, is one value. An instance with private members alone would vanish. */
const isNested = (value: unknown): value is object =>
  Array.isArray(value) ||
  (isRecord(value) &&
    typeof value["toJSON"] !== "function" &&
    (Object.keys(value).length > 0 || (value.constructor?.name ?? "Object") === "Object"));

const isPresent = (value: unknown): boolean => value !== undefined && value !== null;

export const isParams = (value: unknown): value is QueryParams =>
  isRecord(value) || (typeof value === "object" && Symbol.iterator in Object(value));

/** Each name with its values, which are several only for commas to join. */
function* flatten(name: string, value: unknown, arrays: ArrayStyle, depth: number): Generator<string[]> {
  const label = JSON.stringify(name);
  if (depth > MAX_DEPTH) throw new RangeError(`${label} is a cycle, or nested past ${MAX_DEPTH} levels`);
  if (Array.isArray(value) && !value.some(isNested)) {
    const texts = value.filter(isPresent).map((item) => scalarText(item, label));
    const repeated = arrays === "brackets" && !name.endsWith("[]") ? `${name}[]` : name;
    if (arrays !== "comma") yield* texts.map((text) => [repeated, text]);
    else if (texts.length > 0) yield [name, ...texts];
  } else if (isNested(value)) {
    for (const [key, member] of Object.entries(value)) {
      // No escape helps: servers decode a name before they look for its brackets.
      if (/^$|[[\]]/.test(key)) throw new RangeError(`${label} has an empty key, or one with [ or ]`);
      yield* flatten(`${name}[${key}]`, member, arrays, depth + 1);
    }
  } else if (isPresent(value)) {
    yield [name, scalarText(value, label)];
  }
}

export function encodePairs(
  params: QueryParams,
  encode: (text: string) => string,
  arrays: ArrayStyle = "repeat",
): QueryPair[] {
  if (!isParams(params)) throw new TypeError("params must be pairs or an object");
  const pairs: QueryPair[] = [];
  for (const pair of Symbol.iterator in params ? params : Object.entries(params)) {
    if (!Array.isArray(pair) || pair.length !== 2) throw new TypeError("A pair must be [name, value]");
    checkText(pair[0], "name");
    for (const [name = "", ...values] of flatten(pair[0], pair[1], arrays, 0))
      pairs.push([encode(name), values.map(encode).join(",")]);
  }
  return pairs;
}

/** By UTF-16 unit, which for encoded text is by byte. */
export const compareText = (left: string, right: string): number =>
  left < right ? -1 : Number(left > right);

/** Takes encoded pairs. */
export function joinPairs(pairs: QueryPair[], sort: boolean = false): string {
  if (sort) pairs.sort((left, right) => compareText(left[0], right[0]) || compareText(left[1], right[1]));
  return pairs.map((pair) => pair.join("=")).join("&");
}

/** The public `buildQuery`, with the encoder that the caller has. */
export function buildQueryWith(
  params: QueryParams,
  options: BuildQueryOptions,
  encodeBy: (text: string, options: BuildQueryOptions) => string,
): string {
  checkOptions(options);
  const { mode, arrays, sort } = options;
  checkOption(sort, "sort", "boolean");
  checkChoice(mode, "mode", QUERY_MODES);
  checkChoice(arrays, "arrays", ARRAY_STYLES);
  const encode = (text: string): string => encodeBy(text, options);
  // A wrong option throws even if there are no pairs.
  encode("");
  return joinPairs(encodePairs(params, encode, arrays), sort);
}
