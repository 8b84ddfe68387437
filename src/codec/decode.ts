import { isByteFault } from "../url/escapes.ts";
import { withSpacesByShape } from "../url/spaces.ts";
import { applySplices, slice } from "../url/spans.ts";
import { formQuery, splitUrl } from "../url/url.ts";
import { picksByValue, type Catalog, type Charset, type Round } from "./charset.ts";
import { errorOf, type Fault } from "./errors.ts";
import { decodeLink } from "./link.ts";
import { MODES, type ModeRules } from "./modes.ts";
import {
  checkOption,
  checkOptions,
  checkText,
  readsPlusByShape,
  rulesOf,
  type DecodeOptions,
} from "./options.ts";
import { unescapeText } from "./unescape.ts";
import { isUtf8Label, utf8 } from "./utf8.ts";

const MAX_ROUNDS = 10;

// A built-in that throws costs as much as ten values, and faults come in crowds. So after one, this many
// lenient calls go straight to our decoder. The results are the same either way.
const BUILT_IN_BACKOFF = 16;
let callsToSkipBuiltIn = 0;

type Unescape = (round: Round) => string | Fault;

/** The text with a space for each `+` that these options read as one. */
export function withSpaces(text: string, rules: ModeRules, options: DecodeOptions): string {
  if (!(options.plusAsSpace ?? rules.plusAsSpace) || !text.includes("+")) return text;
  if (readsPlusByShape(options)) return withSpacesByShape(text);
  if (!rules.plusInQueryOnly) return text.replaceAll("+", " ");
  const url = splitUrl(text);
  const query = formQuery(url);
  if (!query) return text;
  const span = url.locate(query);
  return applySplices(text, [{ ...span, text: slice(text, span).replaceAll("+", " ") }]);
}

export function decodeRounds(
  text: string,
  rules: ModeRules,
  options: DecodeOptions,
  run: Unescape,
): string | Fault {
  const { staysEscaped = "" } = rules;
  const { lenient = false } = options;
  const spaced = withSpaces(text, rules, options);
  let result = run({ text, spaced, staysEscaped, skipsFaults: lenient, readsPercentU: lenient });
  for (let round = 1; options.repeat && round < MAX_ROUNDS && typeof result === "string"; round++) {
    const next = run({
      text: result,
      spaced: result,
      staysEscaped,
      skipsFaults: false,
      readsPercentU: lenient,
    });
    if (typeof next !== "string" || next === result) break;
    result = next;
  }
  return result;
}

/** Decodes in a given charset, and gives undefined in place of an error. */
export function tryDecode(text: string, options: DecodeOptions, charset: Charset): string | undefined {
  const result = decodeRounds(text, rulesOf(options), options, (round) => unescapeText(round, charset));
  return typeof result === "string" ? result : undefined;
}

function decodeSlowly(text: string, rules: ModeRules, options: DecodeOptions, catalog: Catalog): string {
  const { charset: label } = options;
  const byValue = label !== undefined && picksByValue(label) ? catalog.unescapeByValue : undefined;
  const charset = label === undefined || byValue ? utf8 : catalog.find(label);
  if (rules === MODES.link) {
    if (byValue || charset !== utf8) throw new RangeError("The link mode takes UTF-8 only");
    return decodeLink(text);
  }
  const result = decodeRounds(text, rules, options, (round) => {
    if (rules.percentU) return unescape(round.spaced);
    return byValue ? byValue(round, options) : unescapeText(round, charset);
  });
  if (typeof result === "string") return result;

  const { candidatesFor } = catalog;
  const asCalled = { ...options };
  throw errorOf(
    result,
    text,
    candidatesFor && isByteFault(result.code) ? () => candidatesFor(text, asCalled) : undefined,
  );
}

/** The public `decode`, with the charsets that the caller has. */
export function decodeWith(text: string, options: DecodeOptions, catalog: Catalog): string {
  checkText(text);
  checkOptions(options);
  const rules = rulesOf(options);
  const { plusAsSpace, charset, hint, lenient, repeat } = options;
  checkOption(plusAsSpace, "plusAsSpace", "boolean");
  checkOption(hint, "hint", "string");
  checkOption(lenient, "lenient", "boolean");
  checkOption(repeat, "repeat", "boolean");

  const hasBuiltIn = !repeat && !rules.percentU && rules !== MODES.link;
  if (hasBuiltIn && (charset === undefined || isUtf8Label(charset))) {
    if (lenient && callsToSkipBuiltIn > 0) {
      callsToSkipBuiltIn--;
    } else {
      try {
        const spaced = withSpaces(text, rules, options);
        return rules.staysEscaped ? decodeURI(spaced) : decodeURIComponent(spaced);
      } catch {
        // The built-in does not say where or why; our decoder does.
        callsToSkipBuiltIn = BUILT_IN_BACKOFF;
      }
    }
  }
  return decodeSlowly(text, rules, options, catalog);
}
