// There is no room for a dictionary. So the model remembers only those pairs of characters that do most to
// rescue words which it would otherwise lose to another charset.
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { sourceModule } from "./source-module.js";

/** These take 6.5 KB. */
const PAIR_COUNT = 5500;

/** Longer words are told apart well enough by their characters. */
const SHORT_WORD = /^[\u3000-\ud7ff]{2,3}$/;

const riskAt = (lead) => 1 / (1 + 2 ** (1.5 * lead));

/** By language, a filter in Base64. The model on disk must be the new one, with no pairs yet. */
export async function knownPairsOf(languages) {
  const { BITS_PER_PAIR, PairFilter } = await sourceModule("pair-filter.ts");
  const gains = await gainsOfPairs(languages);
  const chosen = gains.sort((left, right) => right.gain - left.gain).slice(0, PAIR_COUNT);
  return languages.map((language) => {
    const own = chosen.filter((entry) => entry.language === language);
    const filter = new PairFilter(new Uint8Array(Math.ceil((own.length * BITS_PER_PAIR) / 8)));
    for (const { pair } of own) filter.add(pair.charCodeAt(0), pair.charCodeAt(1));
    return Buffer.from(filter.bytes).toString("base64");
  });
}

async function gainsOfPairs(languages) {
  const { evidenceOf } = await sourceModule("evidence.ts");
  const { candidateCharsets } = await sourceModule("candidates.ts");
  const { KNOWN_PAIR_BITS } = await sourceModule("language.ts");
  const names = candidateCharsets().map(({ name }) => name.toLowerCase());

  return languages.flatMap((language) => {
    if (!language.repertoire) return [];
    const escape = escaperFor(language.repertoire.charset);
    const own = names.indexOf(language.repertoire.charset);
    const gains = new Map();
    for (const [word, weight] of shortWordsOf(language.corpora)) {
      const value = escape(word);
      if (!value) continue;
      const { legacyBits, unreadableBits } = evidenceOf(value);
      const lead = Math.min(unreadableBits, ...legacyBits.toSpliced(own, 1)) - legacyBits[own];
      const gain = (weight * (riskAt(lead) - riskAt(lead + KNOWN_PAIR_BITS))) / (word.length - 1);
      for (let index = 0; index + 1 < word.length; index++) {
        const pair = word.slice(index, index + 2);
        gains.set(pair, (gains.get(pair) ?? 0) + gain);
      }
    }
    return [...gains].map(([pair, gain]) => ({ language, pair, gain }));
  });
}

function escaperFor(charset) {
  const encode = createMultibyteEncoder(charset);
  return (word) => {
    try {
      return Buffer.from(encode(word)).toString("hex").replace(/../g, "%$&");
    } catch {
      return undefined;
    }
  };
}

function shortWordsOf(corpora) {
  const weights = new Map();
  for (const [share, words] of corpora) {
    const scale = share / words.reduce((total, [, weight]) => total + weight, 0);
    for (const [text, weight] of words) {
      if (SHORT_WORD.test(text)) weights.set(text, (weights.get(text) ?? 0) + weight * scale);
    }
  }
  return weights;
}
