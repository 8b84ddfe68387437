// JavaScript that does what a function does on every text, and not only on the one that was compared.
import { MODES, type EncodeRules } from "../codec/modes.ts";
import { escapeByte } from "../url/escapes.ts";
import { encodeByRules, rulesOf, runtimeOf, type EncoderOutput } from "./encoders.ts";

export interface Snippet {
  /** The functions that it imitates, which agree on every text. */
  encoders: EncoderOutput[];
  /** An expression on a string `s`. */
  call: string;
  /** What it makes of the probe. */
  probeOutput: string;
}

export interface Snippets {
  snippets: Snippet[];
  /** A short text on which no two snippets agree; empty if there is only one. */
  probe: string;
}

const missingFrom = (members: string, chars: string): string[] =>
  chars.split("").filter((char) => !members.includes(char));

/** Follows these rules with JavaScript's built-ins alone, a step a line. */
function javaScriptCall({ keeps, spaceAsPlus, lowerCaseHex }: EncodeRules): string {
  const toEscape = missingFrom(keeps, MODES.component.keeps).join("");
  const toRestore = missingFrom(MODES.component.keeps, keeps).map((char) => escapeByte(char.charCodeAt(0)));
  const steps = [
    "encodeURIComponent(s)",
    toEscape && `.replace(/[${toEscape}]/g, (c) => "%" + c.charCodeAt(0).toString(16).toUpperCase())`,
    toRestore.length > 0 && `.replace(/${toRestore.join("|")}/g, decodeURIComponent)`,
    spaceAsPlus && '.replaceAll("%20", "+")',
    lowerCaseHex && ".replace(/%../g, (hex) => hex.toLowerCase())",
  ];
  return steps.filter(Boolean).join("\n  ");
}

/** Any two sets of rules differ on one of these. */
const TELLING_CHARS = [..."/*~!& "];

/** Adds the character that tells the most sets apart, until none tells more. */
function probeFor(sets: readonly EncodeRules[], probe: string = ""): string {
  const count = (text: string): number => new Set(sets.map((rules) => encodeByRules(text, rules))).size;
  const best = TELLING_CHARS.map((char) => probe + char).reduce(
    (a, b) => (count(b) > count(a) ? b : a),
    probe,
  );
  return best === probe ? probe : probeFor(sets, best);
}

/**
 * One for each set of rules, the most widely shared first. None for `escape`, whose `%u` is no standard.
 * Each leaves the symbols of `alsoKept` bare, as Python's `quote` does those of `safe`.
 */
export function snippetsFor(
  matching: readonly EncoderOutput[],
  lowersHex: boolean,
  alsoKept: string = "",
): Snippets {
  const sets = [...new Set(matching.map(({ id }) => rulesOf(id)))].filter((rules) => !rules.percentU);
  const written = (rules: EncodeRules): EncodeRules => ({
    ...rules,
    keeps: rules.keeps + alsoKept,
    ...(lowersHex && { lowerCaseHex: true }),
  });
  const probe = probeFor(sets.map(written));
  const snippets = sets.map((rules) => {
    const encoders = matching.filter(({ id }) => rulesOf(id) === rules);
    const builtIn = lowersHex || alsoKept ? undefined : encoders.find(({ id }) => runtimeOf(id) === "js");
    const call = builtIn?.call ?? javaScriptCall(written(rules));
    return { encoders, call, probeOutput: encodeByRules(probe, written(rules)) };
  });
  return { probe, snippets: snippets.sort((a, b) => b.encoders.length - a.encoders.length) };
}
