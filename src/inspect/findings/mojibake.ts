// mojibake: UTF-8 that was read in another charset, and then encoded.
//
// A run of characters is written back in the charset that it may have been read in. It is mojibake if those bytes
// are valid UTF-8, which ordinary text seldom is; each charset's rule names the sound text that is so by chance.
import { windows1252toString } from "@exodus/bytes/single-byte.js";
import type { Charsets } from "../../charsets/catalog.ts";
import { escapeText } from "../../codec/encode.ts";
import { MODES } from "../../codec/modes.ts";
import type { Field } from "../../query/field.ts";
import { textOfBytes } from "../../url/base64.ts";
import { escapeByte } from "../../url/escapes.ts";
import { slice, spliceMatches, type Splice } from "../../url/spans.ts";
import { markingValue, repairingValue, type Draft } from "../draft.ts";
import { GBK_LEADS, SHIFT_JIS_LEADS } from "./mojibake-leads.ts";

/** The text of bytes, if they are UTF-8 of characters that exist. */
function asUtf8(bytes: string): string | undefined {
  const meant = textOfBytes(bytes);
  return meant && !/\p{Cn}/u.test(meant) ? meant : undefined;
}

/** What windows-1252 makes of the bytes from 0x80 to 0x9F. Every other byte is its own code point. */
const WINDOWS_EXTRAS = windows1252toString(Uint8Array.from({ length: 32 }, (_, offset) => 0x80 + offset));
/** The byte A0 is a no-break space, which editors make a plain one: ム is `ãƒ` and that. */
const FLATTENED_A0 = String.raw`(?<=ã[\x81-\x83‚ƒ]) `;
const LATIN_RUN = new RegExp(
  String.raw`[\xc2-\xf4][\x80-\xbf${WINDOWS_EXTRAS}](?:[\x80-\xf4${WINDOWS_EXTRAS}]|${FLATTENED_A0})*`,
  "g",
);
/** "groß“" and "café »" are valid UTF-8 by chance. Â, Ã, Ä, Å and â end few words and start most mojibake. */
const WORD_END = /^[^ÂÃÄÅâ][\xa0«»‹›‘’“”…–—™®©°²³´·]{1,3}$/;

const latinByte = (char: string): string => String.fromCharCode(0x80 + WINDOWS_EXTRAS.indexOf(char));

/** Each layer at least halves the text, which bounds the recursion. */
function rereadLatin(run: string): string {
  if (WORD_END.test(run)) return run;
  const meant = asUtf8(run.replaceAll(" ", "\xa0").replace(/[^\0-\xff]/g, latinByte));
  return meant?.replace(LATIN_RUN, rereadLatin) ?? run;
}

/** Windows reads the byte A0 as U+F8F0, and an emoji's first bytes as user-defined characters. */
function windowsBytes(char: string): string {
  const index = char.charCodeAt(0) - 0xe000;
  const trail = index % 188;
  if (char === "\uf8f0") return "%A0";
  return escapeByte(0xf0 + Math.floor(index / 188)) + escapeByte(trail + (trail < 0x3f ? 0x40 : 0x41));
}

/** A few kanji are UTF-8 by chance, but then of rare characters, or of just one. */
const USUAL_TEXT =
  /^(?:[ -[\]-~\xa0-\u024f\u2010-\u27bf\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7a3\ufe10-\ufffd\p{ExtPict}]|\p{EMod}|\ufe0f|\u200d)+$/u;
const ONE_AND_ASCII = /^[^][ -~]$/u;

function rereadAs(charset: string, run: string, charsets: Charsets): string {
  const bytes = charset === "Shift_JIS" ? run.replace(/[\ue000-\ue757\uf8f0]/g, windowsBytes) : run;
  const escapes = escapeText(bytes, MODES.component, charsets.find(charset), {}, true);
  const meant = typeof escapes === "string" ? asUtf8(unescape(escapes)) : undefined;
  return meant && USUAL_TEXT.test(meant) && !ONE_AND_ASCII.test(meant) ? meant : run;
}

const WIDE = "[^\\0-\\x7f]";
/** In Shift_JIS, é is ﾃｩ: half-width kana that stand in a Latin word. */
const SHIFT_JIS_RUN = new RegExp(
  `(?<!${WIDE})(?:[${SHIFT_JIS_LEADS}]${WIDE}+|(?<=[a-z])(?:ﾃ[｡-ｿ])+(?!${WIDE})|(?:ﾃ[｡-ｿ])+(?=[a-z]))`,
  "g",
);
const GBK_RUN = new RegExp(`(?<!${WIDE})[${GBK_LEADS}]${WIDE}+`, "g");

const MISREAD_RUNS = Object.entries({ "windows-1252": LATIN_RUN, Shift_JIS: SHIFT_JIS_RUN, GBK: GBK_RUN });

/** Kana that were read as Shift_JIS, which drops many of their bytes for good. */
const GARBLED_KANA = /[縺繧繝][^\0-\x7f]{1,2}[縺繧繝][^\0-\x7f]*/g;

/** What the text was taken for, and the splices that give the text that was meant. */
export function misreadingOf(text: string, charsets: Charsets): [charset: string, repair: Splice[]] | [] {
  for (const [charset, runs] of MISREAD_RUNS) {
    const splices = spliceMatches(text, 0, runs, ([run]) =>
      runs === LATIN_RUN ? rereadLatin(run) : rereadAs(charset, run, charsets),
    );
    const changed = splices.filter((splice) => splice.text !== slice(text, splice));
    if (changed.length > 0) return [charset, changed];
  }
  return [];
}

export const isMojibake = (text: string, charsets: Charsets): boolean =>
  misreadingOf(text, charsets).length > 0 || text.search(GARBLED_KANA) >= 0;

export function findMojibake(field: Field, charsets: Charsets): Draft[] {
  const [charset = "Shift_JIS", repair] = misreadingOf(field.decoded, charsets);
  const diagnosis = { code: "mojibake", details: { charset } } as const;
  return repair ? repairingValue(diagnosis, field, repair) : markingValue(diagnosis, field, GARBLED_KANA);
}
