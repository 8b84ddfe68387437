// The page's settings, and what each means for a conversion.
import { picksByValue } from "../codec/charset.ts";
import { MODES, type Mode } from "../codec/modes.ts";
import type { Job } from "../stream/job.ts";

export type Direction = "encode" | "decode" | "readable";

/** Everything that a conversion depends on, apart from its input. */
export interface Settings {
  readonly direction: Direction;
  /** Left out, encoding is by `component`, and decoding reads `+` as a space only where a server would. */
  readonly mode: Mode | undefined;
  /** A WHATWG name, a list of them, or `"auto"`. Left out, it is the direction's default. */
  readonly charset: string | undefined;
  /** The language that breaks a near tie between charsets. */
  readonly hint: string | undefined;
  /** Left out, it is the mode's default. */
  readonly plusAsSpace: boolean | undefined;
  /** Whether a whole URL is encoded with `%2B` for each `+` in its query. */
  readonly escapesPlus: boolean;
  readonly ncr: boolean;
  readonly keep: string;
  readonly lenient: boolean;
  readonly repeat: boolean;
  readonly full: boolean;
  readonly perLine: boolean;
  /** Whether `%0A` and `%0D` stay escaped, so that no line moves. */
  readonly keepsRows: boolean;
}

export type Changes = Partial<Settings>;

export const DEFAULT_SETTINGS: Settings = {
  direction: "encode",
  mode: undefined,
  charset: undefined,
  hint: undefined,
  plusAsSpace: undefined,
  escapesPlus: false,
  ncr: false,
  keep: "",
  lenient: false,
  repeat: false,
  full: false,
  perLine: false,
  keepsRows: false,
};

export const UTF_8 = "UTF-8";

export const isWholeUrlMode = ({ mode }: Settings): boolean => mode === "uri" || mode === "link";

export const takesCharset = ({ direction, mode }: Settings): boolean =>
  direction === "readable" || (mode !== "escape" && (mode !== "link" || direction === "encode"));

/** Whether the decoder, with its options, does the work. */
export const takesDecodeOptions = ({ direction, mode }: Settings): boolean =>
  direction === "decode" && mode !== "link";

/** The charset in force: a choice that does not apply is kept for later, but ignored. */
export function charsetOf(settings: Settings): string {
  const { direction, charset = direction === "readable" ? "auto" : UTF_8 } = settings;
  return !takesCharset(settings) || (picksByValue(charset) && direction === "encode") ? UTF_8 : charset;
}

/** Whether each value gets a charset of its own. */
export const picksCharsets = (settings: Settings): boolean => picksByValue(charsetOf(settings));

/** Lists a charset after those in force, for what they could not read, or in place of a guess. */
export function withReading(settings: Settings, charset: string): Changes {
  const listed = new Set([UTF_8, ...charsetOf(settings).split(","), charset]);
  listed.delete("auto");
  return { charset: [...listed].join() };
}

export const readsPlusAsSpace = ({ direction, mode = "component", plusAsSpace }: Settings): boolean =>
  plusAsSpace ?? (direction === "readable" || (MODES[mode].plusAsSpace ?? false));

export function jobOf(settings: Settings): Job {
  const { direction: kind, mode, plusAsSpace, ncr, keep, lenient, repeat, full, hint } = settings;
  const name = charsetOf(settings);
  // Naming no charset lets the codec take its fast path.
  const charset = name === UTF_8 ? undefined : name;
  if (kind === "readable") return { kind, options: { full, plusAsSpace, repeat, charset: name, hint } };
  if (kind === "decode") return { kind, options: { mode, charset, plusAsSpace, lenient, repeat, hint } };
  const unmappable = ncr ? "ncr" : "error";
  return { kind, options: { mode, charset, unmappable, keep: keep.replace(/[^\0-\x7f]/g, "") } };
}

/** What it takes to convert a result back. */
export const reversal = ({ direction, mode, perLine }: Settings, charset: string): Changes => ({
  direction: direction === "encode" ? "decode" : "encode",
  mode: direction === "readable" ? "link" : mode,
  perLine: perLine || direction === "readable",
  charset,
});
