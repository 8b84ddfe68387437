// Binary data, held in a string with one character for each byte.
import type { Charset } from "../codec/charset.ts";
import { decodeRounds } from "../codec/decode.ts";
import { unescapeText } from "../codec/unescape.ts";
import { escapeText } from "../codec/encode.ts";
import { errorOf } from "../codec/errors.ts";
import { rulesOf } from "../codec/options.ts";
import { escapedByte, textPiece } from "../url/escapes.ts";
import type { Job } from "./job.ts";

const RAW_BYTES: Charset = {
  name: "binary",
  read: (text, index) => textPiece(String.fromCharCode(escapedByte(text, index)), index + 3),
  write: (text, index, spelling) => textPiece(spelling.bytes[text.charCodeAt(index)] ?? "", index + 1),
};

/** A `%uXXXX` names no bytes, so it is never read here. */
export function convertRawBytes(job: Exclude<Job, { kind: "readable" }>, bytes: string): string {
  const rules = rulesOf(job.options);
  const result =
    job.kind === "encode"
      ? escapeText(bytes, rules, RAW_BYTES, job.options)
      : decodeRounds(bytes, rules, job.options, (round) =>
          unescapeText({ ...round, readsPercentU: false }, RAW_BYTES),
        );
  if (typeof result === "string") return result;
  throw errorOf(result, bytes);
}
