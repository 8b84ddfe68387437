// The parameters of a fault's message, the same in the page and the command.
import { codePointLabel } from "../url/characters.ts";
import type { Fault } from "./errors.ts";

export const MEBIBYTE: number = 1024 * 1024;

export interface FaultFacts {
  /** The faulty span, made safe to show. */
  readonly excerpt: string;
  /** Its first code point, as `U+1F359`. */
  readonly codePoint: string;
  /** The name of the charset in use. */
  readonly charset: string;
  /** The limit that was passed, as `64 MiB`. */
  readonly limit: string;
}

export function factsOf(
  { code, index, length }: Fault,
  text: string,
  charset: string,
  makeSafe: (span: string) => string,
): FaultFacts {
  const span = text.slice(index, index + length);
  return {
    excerpt: makeSafe(span),
    // Half of a pair that was written as %uD842 is named by what it stands for.
    codePoint: codePointLabel(code === "lone-surrogate" ? unescape(span) : span),
    charset,
    limit: `${index / MEBIBYTE} MiB`,
  };
}
