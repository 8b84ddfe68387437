// The main entry: everything, synchronous, with every charset.
export { UrlCodecError, type Candidate, type ErrorCode } from "./codec/errors.ts";
export type { Mode } from "./codec/modes.ts";
export type { DecodeOptions, EncodeOptions } from "./codec/options.ts";
export { describeFinding, type DescribeOptions } from "./report/describe.ts";
export type { Difference, DifferenceKind, DifferenceReason, DiffOptions } from "./inspect/diff/types.ts";
export type { Finding, FindingCode, FindingDetails, Severity } from "./inspect/types.ts";
export type { Inspection, InspectOptions, Part, Repair, RepairOptions } from "./inspect/types.ts";
export { unwrap } from "./inspect/unwrap.ts";
export { decode, encode, guessCharset, readable, type GuessOptions } from "./library.ts";
export { decodeLines, encodeLines, readableLines } from "./library.ts";
export { diffUrls, inspect, repair } from "./library.ts";
export { buildQuery, getParam, normalize, parseQuery, removeParam, setParam } from "./library.ts";
export type {
  BuildQueryOptions,
  ParseQueryOptions,
  QueryPair,
  QueryParams,
  QueryValue,
} from "./query/form.ts";
export type { NormalizeOptions } from "./query/normalize.ts";
export { url, type UrlValue } from "./query/url-template.ts";
export type { GetParamOptions, RemoveParamOptions, SetParamOptions } from "./query/params.ts";
export type { FindingText } from "./messages/findings/names.ts";
export type { PartKind } from "./query/parsed-url.ts";
export type { ReadableOptions } from "./readable/readable.ts";
export { classifyChar, type CharClasses, type Rfc2396Class, type Rfc3986Class } from "./reference/classes.ts";
export { compareEncoders, type EncoderOutput } from "./reference/encoders.ts";
export { findLinks, type FoundLink } from "./document/links.ts";
export { redact, type RedactOptions } from "./secrets/redact.ts";
export { LineError } from "./stream/line-error.ts";
export type { LinesOptions } from "./stream/web-streams.ts";
