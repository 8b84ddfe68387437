// Which names a piece of a link could mean once spelling is folded away, and how its author would write them.
import type { Charsets } from "../../charsets/catalog.ts";
import { tryDecode } from "../../codec/decode.ts";
import { MAX_LAYERS } from "../../codec/layers.ts";
import { isUtf8, utf8 } from "../../codec/utf8.ts";
import { INVISIBLE, NON_ASCII } from "../../url/characters.ts";
import { escapeByte, LONG_UTF8_LEAD, NON_ASCII_ESCAPE, STRAY_PERCENT } from "../../url/escapes.ts";
import type { Difference } from "./types.ts";

const AS_A_PATH = { plusAsSpace: false };

/** What a server or a browser takes it for. */
export const nameOf = (written: string): string | undefined =>
  written.includes("%") ? tryDecode(written, AS_A_PATH, utf8) : written;

/** A name that a piece of a link may stand for, and what was undone to get it. */
export interface Spelling {
  readonly name: string;
  readonly differences: readonly Difference[];
}

/** Unlike those of `C++`. */
const PLUS_FOR_SPACE = /(?<!\+)\+(?![+.]|$)/g;

function* readingsOf(written: string, charsets: Charsets): Generator<Spelling> {
  const raw: Difference[] = STRAY_PERCENT.test(written) ? ["raw-percent"] : [];
  for (let [text, layer] = [written, 0]; layer < MAX_LAYERS; layer++) {
    const name = tryDecode(text, { ...AS_A_PATH, lenient: true }, utf8) ?? text;
    if (layer > 0 && name === text && !NON_ASCII_ESCAPE.test(text)) break;
    const differences: Difference[] = layer > 0 ? ["layers"] : raw;
    const spaced = name.replace(PLUS_FOR_SPACE, " ");
    if (spaced !== name) yield { name: spaced, differences: [...differences, "plus"] };
    yield { name, differences };
    const mayBeLegacy = NON_ASCII_ESCAPE.test(text) && !(LONG_UTF8_LEAD.test(text) && isUtf8(text));
    for (const { charset } of mayBeLegacy ? charsets.tables().candidateCharsets() : []) {
      const legacy = tryDecode(text, AS_A_PATH, charset);
      // In the wrong charset, letters may turn into symbols, which would be folded away.
      if (legacy && NON_ASCII.test(foldAnchor(legacy)))
        yield { name: legacy, differences: [...differences, "charset"] };
    }
    if (name === text) break;
    text = name;
  }
  yield { name: written, differences: ["raw-percent"] };
}

const foldLetters = (name: string): string => name.normalize("NFKC").toLowerCase();

const PUNCTUATION = /[^\p{L}\p{N}\p{M}]|\p{DI}/gu;

/** Slugs drop punctuation without a trace: the heading "1.2" is `#12`. */
export const foldAnchor = (name: string): string => foldLetters(name).replace(PUNCTUATION, "");

/** Punctuation that makes another name: `v1.2` is not `v12`, nor are `C++` and `C#` `C`. */
const TELLING = /(?<=\d)[^\p{L}\p{N}]+(?=\d)|(?<=[a-z])(\+\+|[+#](?![\p{L}\p{N}]))/gu;

export const foldFileName = (name: string): string =>
  foldLetters(name)
    .replace(TELLING, (_, sign?: string) => (sign ? `S${sign.charCodeAt(0)}` : "S"))
    .replace(PUNCTUATION, "");

/** Whether a link and a heading or an id differ in such punctuation. A link that has none may mean either. */
export function tellsApart(link: string, name: string, heading: string | undefined): boolean {
  const hasTelling = (text: string): boolean => foldFileName(text).includes("S");
  const own = heading ?? (hasTelling(name) ? name : undefined);
  // The second "v1.2" is `#v12-1`.
  return (
    own !== undefined &&
    [link, link.replace(PLUS_FOR_SPACE, " ")].every(
      (reading) => hasTelling(reading) && !foldFileName(reading).startsWith(foldFileName(own)),
    )
  );
}

function differencesBetween(read: string, name: string): Difference[] {
  if (read === name) return [];
  const [left, right] = [read.normalize(), name.normalize()];
  const forms: Difference[] = right !== name ? (left === read ? ["nfd"] : []) : left !== read ? ["nfc"] : [];
  if (left === right) return forms;
  if (left.toLowerCase() === right.toLowerCase()) return [...forms, "case"];
  if (foldLetters(left) === foldLetters(right)) return [...forms, "width"];
  const lettersOf = (text: string): string => text.normalize("NFKC").replace(PUNCTUATION, "");
  return lettersOf(left) === lettersOf(right) ? [...forms, "punctuation"] : [...forms, "case", "punctuation"];
}

/** Names, found by any spelling of them. */
export class NameIndex {
  readonly #fold: (name: string) => string;
  readonly #byFold = new Map<string, Set<string>>();

  constructor(names: Iterable<string>, fold: (name: string) => string) {
    this.#fold = fold;
    for (const name of names) {
      const key = fold(name);
      if (key) this.#byFold.set(key, (this.#byFold.get(key) ?? new Set<string>()).add(name));
    }
  }

  /** The names that differ from `written` in spelling alone, up to `MAX_CANDIDATES`. */
  like(written: string, charsets: Charsets): Spelling[] {
    // The name was pasted as it is, and nothing was encoded.
    if (this.#byFold.get(this.#fold(written))?.has(written))
      return [{ name: written, differences: ["raw-percent"] }];
    const found = new Map<string, Spelling>();
    for (const reading of readingsOf(written, charsets)) {
      for (const name of this.#byFold.get(this.#fold(reading.name)) ?? []) {
        if (found.size >= MAX_CANDIDATES) break;
        const differences = [...reading.differences, ...differencesBetween(reading.name, name)];
        if (differences.length < (found.get(name)?.differences.length ?? Infinity))
          found.set(name, { name, differences });
      }
    }
    return [...found.values()];
  }
}

/** Two are enough to withhold a fix. The others are for the message. */
export const MAX_CANDIDATES = 5;

const NEVER_RAW = { path: /[%#?\\/:\0-\x1f]/, fragment: /[%\0-\x1f]/ };
/** Without the brackets and quotes that would end the link in some file. */
const PLAIN = /[\w.~!$&*+,;=@:/?-]/;

/** Writes `name` in the style of `model`: what was raw there stays raw, and what was escaped stays escaped. */
export function respell(name: string, model: string, part: keyof typeof NEVER_RAW): string {
  const isLowerCase = /%(?:[a-f][\da-f]|\d[a-f])/.test(model) && !/%(?:[A-F][\dA-F]|\d[A-F])/.test(model);
  const upperCased = model.toUpperCase();
  const escapesLetters = NON_ASCII_ESCAPE.test(model.replace(/%(?:25)+/g, "%")) && !NON_ASCII.test(model);
  return name.replace(/[^A-Za-z\d]/gu, (char) => {
    const escaped = NON_ASCII.test(char)
      ? encodeURIComponent(char.toWellFormed())
      : escapeByte(char.charCodeAt(0));
    const isRawByDefault = NON_ASCII.test(char) ? !escapesLetters && !INVISIBLE.test(char) : PLAIN.test(char);
    const isRaw = model.includes(char) || (isRawByDefault && !upperCased.includes(escaped));
    if (isRaw && !NEVER_RAW[part].test(char)) return char;
    return isLowerCase ? escaped.toLowerCase() : escaped;
  });
}
