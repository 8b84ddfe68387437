// hash-in-dotenv: dotenv and Node's --env-file end an unquoted value at any #, where a shell needs a space before it.
import type { Draft } from "../draft.ts";

/** `NAME=scheme://…`, up to its first `#`. With a name in lower case it is more likely a query. */
const CUT_VALUE = /^[ \t]*(?:export +)?[A-Z_][A-Z\d_]* ?= ?[a-zA-Z][\w+.:-]{0,40}:\/\/[^\s#]*#(?=\S)/gm;

export const findDotenvComments = (text: string): Draft[] =>
  Array.from(text.matchAll(CUT_VALUE), ({ 0: line, index }) => ({
    diagnosis: { code: "hash-in-dotenv" },
    start: index + line.length - 1,
    end: index + line.length,
  }));
