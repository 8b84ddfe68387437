// Picks a charset for each value of a URL that is not UTF-8, or none.
import { firstFault, type Charset, type Reading } from "../../codec/charset.ts";
import { isCutOffUtf8, isUtf8 } from "../../codec/utf8.ts";
import { isByteFault, LONG_UTF8_LEAD, piecesOf } from "../../url/escapes.ts";
import { isLookAlike } from "../look-alikes.ts";
import { candidateCharsets } from "./candidates.ts";
import { cluesOf, type Clues } from "./clues.ts";
import { evidenceOf, samplesOf, type Evidence } from "./evidence.ts";
import { excerptOf, fitsExcerpt } from "./excerpt.ts";

/** The values of one URL nearly always share a charset, but a nested or added one may bring its own. */
const MAX_NEIGHBOUR_BITS = 12;
/** Beside UTF-8, a doubtful value is more likely to be damaged UTF-8. */
const UTF8_NEIGHBOUR_BITS = 5;
/** Hashes turn up on sites of any charset, so clues count for no more than this against binary data. */
const MAX_PRIOR_OVER_BINARY_BITS = 4;

/** How far a reading may trail the best and still be believed in a form of that charset. ﾔｽﾕｷ trails by 17. */
const SAME_FORM_BITS = 18;
/** In bytes. Anything shorter that a form's charset can read is taken for text. */
const SHORTEST_HASH = 12;

/** A cautious guess must lead any other text by this much, unless it is Japanese, as most of our users' links are. */
const CLEAR_LEAD_BITS = 1.5;

interface Context {
  /** How far a reading may trail by itself, and still matter. */
  readonly slack: number;
  readonly clues: Clues;
  readonly samples: ReadonlyMap<string, Evidence>;
  /** By candidate, the sum of the samples' support, once a value has neighbours to ask. */
  support: readonly number[] | undefined;
  readonly hasUtf8: boolean;
}

/** By candidate, how far a value speaks for it: in full if it reads best so, and less as it falls behind. */
function supportFrom({ legacyBits, utf8, unreadableBits }: Evidence): number[] {
  const best = Math.min(...legacyBits);
  const isLegacyText = utf8.isDamaged && best < Math.min(utf8.bits, unreadableBits);
  return candidateCharsets().map((_, index) =>
    isLegacyText ? Math.max(0, MAX_NEIGHBOUR_BITS - ((legacyBits[index] ?? Infinity) - best)) : 0,
  );
}

function contextOf(url: string, hint: string | undefined): Context {
  const values = samplesOf(url).filter((value) => isUtf8(value) || !isLookAlike(value));
  const clues = cluesOf(url, hint);
  const slack = CLEAR_LEAD_BITS + clues.maxPrior + (values.length > 1 ? MAX_NEIGHBOUR_BITS : 0);
  const samples = new Map<string, Evidence>();
  let hasUtf8 = false;
  for (const value of values) {
    const evidence = evidenceOf(value, slack);
    samples.set(value, evidence);
    hasUtf8 ||= !evidence.utf8.isDamaged || isCutOffUtf8(value);
  }
  return { slack, clues, samples, hasUtf8, support: undefined };
}

function totalSupport(samples: Context["samples"]): number[] {
  return Array.from(samples.values(), supportFrom).reduce(
    (total, support) => support.map((bits, index) => bits + (total[index] ?? 0)),
    [],
  );
}

/** By candidate, the prior in bits from the URL's other values: beside clear Korean, `%B0%A1` is 가. */
function neighbourPriors(value: string, context: Context): number[] {
  const { samples } = context;
  const own = samples.get(value);
  if (own && samples.size === 1) return [];
  const support = (context.support ??= totalSupport(samples));
  const ownSupport = own ? supportFrom(own) : [];
  const fromOthers = support.map((bits, index) => bits - (ownSupport[index] ?? 0));
  const surplus = Math.max(0, Math.max(...fromOthers) - MAX_NEIGHBOUR_BITS);
  return fromOthers.map((bits) => Math.max(0, bits - surplus));
}

/** A declared charset that there is no model for, such as ISO-8859-7, is believed if it gives no controls. */
function unmodelledCharset(value: string, { declared }: Clues): Charset | undefined {
  if (!declared || ["UTF-8", "ISO-2022-JP", "gb18030", "x-user-defined"].includes(declared.name))
    return undefined;
  if (candidateCharsets().some(({ name }) => name === declared.name)) return undefined;
  for (const { text, fault } of piecesOf(value, declared)) {
    if (isByteFault(fault) || /(?![\t\r\n])\p{Cc}/u.test(text)) return undefined;
  }
  return declared;
}

function choose(value: string, context: Context, isCautious: boolean): Charset | undefined {
  const { clues, samples, hasUtf8, slack } = context;
  const unmodelled = unmodelledCharset(value, clues);
  if (unmodelled) return unmodelled;

  const { legacyBits, digests, utf8, unreadableBits } = samples.get(value) ?? evidenceOf(value, slack);
  const fromNeighbours = neighbourPriors(value, context);
  const costs = legacyBits.map((ownBits, index) => {
    const candidate = candidateCharsets()[index];
    if (!candidate || ownBits === Infinity) return Infinity;
    const prior = clues.prior(candidate.name) + (fromNeighbours[index] ?? 0);
    const isText = ownBits - Math.min(prior, MAX_PRIOR_OVER_BINARY_BITS) < unreadableBits;
    return isText && (fitsExcerpt(value) || !firstFault(value, candidate.charset).fault)
      ? ownBits - prior
      : Infinity;
  });
  const leastBits = Math.min(...costs);
  const best = costs.indexOf(leastBits);
  // To win, a charset must beat damaged UTF-8.
  if (leastBits >= utf8.bits - clues.prior("UTF-8") - (hasUtf8 ? UTF8_NEIGHBOUR_BITS : 0)) return undefined;
  const isRival = (bits: number, index: number): boolean =>
    bits < leastBits + CLEAR_LEAD_BITS && digests[index] !== digests[best];
  const winner = candidateCharsets()[best];
  return isCautious && !winner?.isJapanese && costs.some(isRival) ? undefined : winner?.charset;
}

/**
 * Gives a function that takes a value of the URL, still escaped and not valid UTF-8, and answers with a charset
 * in which all of it is valid. Cut-off UTF-8 and binary data get none.
 */
export function charsetChooser(
  url: string,
  { hint, isCautious = false }: Reading,
): (value: string) => Charset | undefined {
  let context: Context | undefined;
  return (value) =>
    isCutOffUtf8(value) ? undefined : choose(value, (context ??= contextOf(url, hint)), isCautious);
}

/** Whether a value, whatever it looks like alone, can be believed to share its form's legacy charset. */
export function couldBeIn(value: string, charset: Charset): boolean {
  const isValidUtf8 = isUtf8(value);
  if (isValidUtf8 ? LONG_UTF8_LEAD.test(value) : isCutOffUtf8(value)) return false;
  if (isLookAlike(value, true) || firstFault(value, charset).fault) return false;
  const { legacyBits, utf8, unreadableBits } = evidenceOf(value);
  const bits = legacyBits[candidateCharsets().findIndex((candidate) => candidate.name === charset.name)];
  // Without a model, validity is all there is to go by.
  if (bits === undefined) return !isValidUtf8;
  // Among plain letters and digits, as in café and £5, UTF-8 is no accident.
  const margin = isValidUtf8 && /(?<!%.?)[a-z\d]/i.test(value) ? 0 : SAME_FORM_BITS;
  const isBinary = excerptOf(value).length >= SHORTEST_HASH && bits >= unreadableBits;
  return !isBinary && bits - margin < Math.min(utf8.bits, ...legacyBits);
}
