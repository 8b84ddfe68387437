import { isSurrogate, NON_ASCII } from "../url/characters.ts";
import { escapeByte, escapedByte, textPiece } from "../url/escapes.ts";
import { TextBuilder } from "../url/spans.ts";
import type { Catalog, Charset, Spelling } from "./charset.ts";
import { errorOf, type Fault } from "./errors.ts";
import { encodeLink } from "./link.ts";
import { COMPONENT_KEEPS, MODES, type EncodeRules } from "./modes.ts";
import { checkChoice, checkOption, checkOptions, checkText, rulesOf, type EncodeOptions } from "./options.ts";
import { utf8 } from "./utf8.ts";

/** The public `encode`, with the charsets that the caller has. */
export function encodeWith(text: string, options: EncodeOptions, catalog: Catalog): string {
  checkText(text);
  checkOptions(options);
  const rules = rulesOf(options);
  const { keep, unmappable } = options;
  checkOption(keep, "keep", "string");
  if (keep && NON_ASCII.test(keep)) throw new RangeError("keep takes ASCII only");
  checkChoice(unmappable, "unmappable", ["error", "ncr"]);
  const charset = options.charset === undefined ? utf8 : catalog.find(options.charset);

  if (rules.builtInEncoder && charset === utf8 && !keep) {
    try {
      return rules.builtInEncoder(text);
    } catch {
      // The built-in does not say where; the encoder below does.
    }
  }
  const result =
    rules === MODES.link
      ? encodeLink(text, (raw, partRules, isQuery) =>
          escapeText(raw, partRules, isQuery ? charset : utf8, options, true),
        )
      : escapeText(text, rules, charset, options);
  if (typeof result === "string") return result;
  throw errorOf(result, text);
}

/** The one encoder. With `keepsEscapes`, a `%` that starts an escape stays as written. */
export function escapeText(
  text: string,
  rules: EncodeRules,
  charset: Charset,
  { keep, unmappable }: EncodeOptions,
  keepsEscapes: boolean = false,
): string | Fault {
  const spelling = spellingOf(rules, keep);
  const output = new TextBuilder();
  let copied = 0;
  for (let index = 0; index < text.length;) {
    const code = text.codePointAt(index) ?? 0;
    const end = index + (code > 0xffff ? 2 : 1);
    let piece;
    if (code < 0x80 && !(charset.shifts && code < 0x20)) {
      const spelled = spelling.ascii[code] ?? "";
      if ((spelled.length === 1 && code !== 0x20) || (keepsEscapes && escapedByte(text, index) >= 0)) {
        index = end;
        continue;
      }
      piece = textPiece(spelled, end);
    } else if (rules.percentU) {
      piece = textPiece(escape(text.slice(index, end)), end);
    } else if (isSurrogate(code)) {
      return { code: "lone-surrogate", index, length: 1 };
    } else {
      piece = charset.write(text, index, spelling);
      if (piece.fault) {
        if (unmappable !== "ncr") return { code: piece.fault, index, length: end - index };
        // ISO-2022-JP has no place for its own controls, and the standard names U+FFFD for them.
        const named = code < 0x80 ? 0xfffd : code;
        const reference = Array.from(`&#${named};`, (char) => spelling.bytes[char.charCodeAt(0)]);
        piece = textPiece(reference.join(""), end);
      }
    }
    output.add(text.slice(copied, index));
    output.add(rules.lowerCaseHex ? piece.text.toLowerCase() : piece.text);
    copied = index = piece.end;
  }
  return output.finish(text.slice(copied));
}

function spell(rules: EncodeRules, keep: string): Spelling {
  const ascii: string[] = [];
  const bytes: string[] = [];
  for (let byte = 0; byte < 256; byte++) {
    const char = String.fromCharCode(byte);
    const escaped = escapeByte(byte);
    const kept = rules.keeps.includes(char);
    ascii.push(kept || keep.includes(char) ? char : char === " " && rules.spaceAsPlus ? "+" : escaped);
    bytes.push(kept && COMPONENT_KEEPS.includes(char) ? char : escaped);
  }
  return { ascii, bytes };
}

const MAX_CACHED = 32;
const cache = new Map<EncodeRules, Map<string, Spelling>>();

export function spellingOf(rules: EncodeRules, keep: string = ""): Spelling {
  let byKeep = cache.get(rules);
  if (!byKeep || byKeep.size > MAX_CACHED) cache.set(rules, (byKeep = new Map<string, Spelling>()));
  let spelling = byKeep.get(keep);
  if (!spelling) byKeep.set(keep, (spelling = spell(rules, keep)));
  return spelling;
}
