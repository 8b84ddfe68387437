// The one scanner, for `redact`, `query --redact` and the masks of reports. It needs no well-formed URL or document:
// it looks for secrets in a text, and again in each stretch of it that is quoted or escaped.
import { remembering } from "../url/remembering.ts";
import {
  applySplices,
  byStart,
  clearOf,
  joinAdjacent,
  locatorThrough,
  slice,
  type Span,
} from "../url/spans.ts";
import {
  CARETS,
  hasAny,
  MAIL,
  MAIL_SIGN,
  OTHERS,
  STRING_SIGN,
  stretchesOf,
  unescapeCell,
  unescapeString,
  without,
  type Place,
  type Stretch,
} from "./escapings.ts";
import type { Rules } from "./names.ts";
import { framedValues } from "./frames.ts";
import { nameMatters, PairFinder } from "./pairs.ts";
import { jwts, passwordsBeforeHosts, randomLength, randomParts } from "./shapes.ts";
import { Surroundings, type Quoted } from "./strings.ts";

export const REDACTED = "REDACTED";

export interface Secret extends Span {
  /** `kept` is no secret, but a value that the caller spares. */
  readonly kind: "named" | "jwt" | "random" | "copy" | "kept";
  readonly name?: string | undefined;
  /** With the escaping around it undone. */
  readonly value: string;
}

/** More than any repair takes off. What lies deeper is hidden unread. */
const MAX_DEPTH = 40;

/** What has been worked out under one set of rules, for the lines that repeat it. */
interface Memory {
  readonly matters: (name: string) => boolean;
  readonly randomLength: typeof randomLength;
  readonly inUrl: (text: string) => Secret[];
}

const memories = /* @__PURE__ */ new WeakMap<Rules, Memory>();

function memoryOf(rules: Rules): Memory {
  const memory = memories.get(rules) ?? {
    matters: remembering(1024, (name) => nameMatters(name, rules)),
    randomLength: remembering(1024, randomLength),
    inUrl: remembering(256, (text) => scan(text, "url", rules, 1).secrets),
  };
  memories.set(rules, memory);
  return memory;
}

function escapedStrings(text: string): Quoted[] {
  const strings: Quoted[] = [];
  if (!hasAny(text, ["\\", '""', "`"])) return strings;
  const surroundings = new Surroundings(text);
  const signs = new RegExp(STRING_SIGN);
  for (let sign; (sign = signs.exec(text));) {
    const string = surroundings.stringAround(signs.lastIndex - 1);
    if (string) strings.push(string);
    signs.lastIndex = Math.max(string?.end ?? 0, sign.index + 1);
  }
  return strings;
}

function scanStretch(
  text: string,
  { start, end, place, escapes }: Stretch,
  rules: Rules,
  depth: number,
): Secret[] {
  const written = text.slice(start, end);
  if (depth === MAX_DEPTH) return [{ start, end, kind: "random", value: written }];
  if (escapes.length === 0 && written.length === text.length) return [];
  const locate = locatorThrough(written, () => escapes, start);
  const inner = applySplices(written, escapes);
  const secrets =
    depth === 0 && place === "url"
      ? memoryOf(rules).inUrl(inner)
      : scan(inner, place, rules, depth + 1).secrets;
  return secrets.map((secret) => ({ ...secret, ...locate(secret) }));
}

function scan(
  whole: string,
  place: Place,
  rules: Rules,
  depth: number,
): { secrets: Secret[]; openGroup: number | undefined } {
  const commands = stretchesOf(whole, CARETS);
  const text = without(whole, commands);
  const mails = hasAny(text, ["=3D", "\n3D"]) && MAIL_SIGN.test(text) ? stretchesOf(text, MAIL) : [];
  const memory = memoryOf(rules);
  const pairs = new PairFinder(text, place, rules, memory.matters);
  const strings = [...pairs.strings, ...escapedStrings(without(text, mails))]
    .sort(byStart)
    .filter(({ start }, i, all) => start >= (all[i - 1]?.end ?? 0));
  const stretches = commands.concat(
    strings.map(({ start, end, isCell }): Stretch => {
      const escapes = (isCell ? unescapeCell : unescapeString)(whole.slice(start, end));
      return { start, end, place: "string", escapes };
    }),
  );
  let rest = without(without(text, mails), strings);
  if (rules.delimiter && place === "line") rest = rest.replaceAll(rules.delimiter, "\n");
  for (const escaping of OTHERS) {
    const found = stretchesOf(rest, escaping);
    for (const stretch of found) stretches.push(stretch);
    rest = without(rest, found);
  }

  let secrets: Secret[] = [];
  const add = (span: Span, kind: Secret["kind"], name?: string): void =>
    void secrets.push({ start: span.start, end: span.end, kind, name, value: slice(text, span) });
  for (const value of [...pairs.values, ...framedValues(text, rules)])
    add(value, value.verdict === "hide" ? "named" : "kept", value.name);
  if (whole.includes("@") && rules.judge("password", true) === "hide")
    for (const span of passwordsBeforeHosts(whole)) add(span, "named", "password");
  if (rules.hidesUnnamed) {
    for (const span of jwts(text)) add(span, "jwt");
    for (const part of randomParts(text, memory.randomLength)) add(part, "random", part.name);
  }
  const readInside = (some: readonly Stretch[]): void => {
    for (const stretch of some)
      for (const secret of scanStretch(whole, stretch, rules, depth)) secrets.push(secret);
  };
  readInside(stretches);
  if (mails.length > 0) {
    // In a mail, `token=3D1` has the value 1.
    const outside = new Set(clearOf(mails, secrets.toSorted(byStart)));
    secrets = secrets.filter((secret) => outside.has(secret) || !secret.value.startsWith("3D"));
  }
  readInside(mails);
  return { secrets, openGroup: pairs.openGroup };
}

/** In order and apart. Secrets that overlap become one, which goes by the first one's name. */
export function merged(secrets: readonly Secret[]): Secret[] {
  const sorted = secrets.toSorted((left, right) => byStart(left, right) || right.end - left.end);
  const kept = joinAdjacent(sorted.filter(({ kind }) => kind === "kept"));
  const unnamed = new Set(
    clearOf(
      kept,
      sorted.filter(({ kind }) => kind !== "kept" && kind !== "named"),
    ),
  );
  const result: Secret[] = [];
  for (const secret of sorted) {
    if (secret.end <= secret.start || (secret.kind !== "named" && !unnamed.has(secret))) continue;
    const last = result.at(-1);
    if (!last || secret.start >= last.end) result.push(secret);
    else if (secret.end > last.end) result[result.length - 1] = { ...last, end: secret.end };
  }
  return result;
}

/** Logs write `-` for a value that is absent. */
export const isNoSecret = ({ value }: Secret): boolean => /^REDACTED(?![\w%-])|^-$/.test(value);

/** All that was found, overlapping and in no order, and where a list starts that the next text goes on with. */
export function scanText(
  text: string,
  rules: Rules,
  place: Place = "line",
): { secrets: Secret[]; openGroup: number | undefined } {
  const { secrets, openGroup } = scan(text, place, rules, 0);
  return { secrets: secrets.filter((secret) => !isNoSecret(secret)), openGroup };
}

export const findSecrets = (text: string, rules: Rules, place?: Place): Secret[] =>
  merged(scanText(text, rules, place).secrets);

/** A mail's soft breaks stay, so that no line moves. */
export const replacementOf = (written: string): string =>
  REDACTED + (written.match(/=?\r?\n/g)?.join("") ?? "");
