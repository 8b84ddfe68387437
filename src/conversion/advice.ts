// What would get a text past its fault.
import type { Charsets } from "../charsets/catalog.ts";
import { hasUtf8Escapes } from "../charsets/picker.ts";
import type { Candidate, ErrorCode } from "../codec/errors.ts";
import { isAddress } from "../url/shapes.ts";
import { convert, readingsOf, type Problem } from "./convert.ts";
import { charsetOf, UTF_8, withReading, type Changes, type Settings } from "./settings.ts";

export type WayOut = "lenient" | "auto" | "escape" | "ncr" | "utf8" | "uri";

/** Changes of settings that get past a fault. */
export const WAYS_OUT: Readonly<Record<WayOut, Changes>> = {
  lenient: { lenient: true },
  auto: { charset: "auto" },
  escape: { mode: "escape" },
  ncr: { ncr: true },
  utf8: { charset: UTF_8 },
  uri: { mode: "uri" },
};

const WAYS_BY_CODE: Partial<Record<ErrorCode, WayOut[]>> = {
  "bad-escape": ["lenient"],
  "percent-u": ["lenient", "escape"],
  truncated: ["lenient", "auto"],
  "invalid-bytes": ["lenient", "auto"],
  unmappable: ["ncr", "utf8"],
  "bad-host": ["uri"],
};

export const waysOutOf = ({ fault, text }: Pick<Problem, "fault" | "text">, current: Settings): WayOut[] =>
  (WAYS_BY_CODE[fault.code] ?? []).filter((way) => {
    // The escape mode would garble UTF-8, and lenient decoding reads %uXXXX too.
    if (way === "escape") return !hasUtf8Escapes(text);
    return way !== "auto" || charsetOf(current) !== "auto";
  });

export interface Advice {
  readonly readings: readonly Candidate[];
  readonly waysOut: readonly WayOut[];
  /** What can be decoded. */
  readonly partial?: string | undefined;
  /** The text as one line, if the fault is a line break that mail put inside a character. */
  readonly joined?: string | undefined;
}

/**
 * The changes that use a reading. A list takes for UTF-8 whatever is valid in it, such as EUC-JP 猫, so a reading of
 * the whole text that the list would not give has its charset alone.
 */
export function changesForReading(
  { charset, text: reading }: Candidate,
  text: string,
  settings: Settings,
  charsets: Charsets,
): Changes {
  const gives = (changes: Changes): boolean =>
    convert(text.trimEnd(), { ...settings, ...changes }, charsets) === reading;
  const listed = withReading(settings, charset);
  return gives({ charset }) && !gives(listed) ? { charset } : listed;
}

/** Whether a repair is worth looking for: in an address, or where UTF-8 seems to have been read as Latin-1. */
export const mayNeedRepair = (text: string, result: unknown): boolean =>
  isAddress(text) || (typeof result === "string" && /[\xc2-\xf4][^\0-\x7f]/.test(result));

/** `attempt` gives undefined for work that has to wait for the tables. */
export function adviceOn(
  problem: Problem,
  settings: Settings,
  charsets: Charsets,
  attempt: <T>(work: () => T) => T | undefined,
): Advice {
  const resultBy = (way: WayOut): string | undefined => {
    const result = attempt(() => convert(problem.text, { ...settings, ...WAYS_OUT[way] }, charsets));
    return typeof result === "string" ? result : undefined;
  };
  const readings = attempt(() => readingsOf(problem, settings, charsets)) ?? [];
  const offered = waysOutOf(problem, settings);
  const partial = offered.includes("lenient") && readings.length === 0 ? resultBy("lenient") : undefined;
  const { text, fault } = problem;
  const isAtBreak = /[\r\n]/.test(
    text.trimEnd().slice(fault.index, fault.index + fault.length + "%X\n".length),
  );
  const joined = isAtBreak
    ? text
        .split(/[\r\n]/)
        .map((line) => line.trim())
        .join("")
    : undefined;
  const isWhole = joined && typeof attempt(() => convert(joined, settings, charsets)) === "string";
  return {
    joined: isWhole ? joined : undefined,
    readings,
    partial: partial === problem.text ? undefined : partial,
    // Detection is worth a button only if it gives more than the best reading shows.
    waysOut: offered.filter(
      (way) => way !== "auto" || ![undefined, readings[0]?.text].includes(resultBy(way)),
    ),
  };
}
