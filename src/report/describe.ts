// The public describeFinding.
import { checkOption, checkOptions, NO_OPTIONS } from "../codec/options.ts";
import type { Finding } from "../inspect/types.ts";
import { ENGLISH } from "../messages/findings/en.ts";
import { JAPANESE } from "../messages/findings/ja.ts";
import type { FindingText } from "../messages/findings/names.ts";
import { INVISIBLE } from "../url/characters.ts";

export interface DescribeOptions {
  /** `"en"`, the default, or `"ja"`. */
  lang?: "en" | "ja" | undefined;
}

const MAX_QUOTED_LENGTH = 40;

/** The user's text must not flood a sentence, reorder it or drive a terminal. */
function quotable(text: string, keptSide: "start" | "end"): string {
  const chars = Array.from(
    keptSide === "start" ? text.slice(0, 4 * MAX_QUOTED_LENGTH) : text.slice(-4 * MAX_QUOTED_LENGTH),
  );
  const kept = keptSide === "start" ? chars.slice(0, MAX_QUOTED_LENGTH) : chars.slice(-MAX_QUOTED_LENGTH);
  const shown = kept
    .map((char) =>
      INVISIBLE.test(char) && !/[ \u3000]/.test(char) ? `\\u{${char.codePointAt(0)?.toString(16)}}` : char,
    )
    .join("");
  if (kept.length === chars.length) return shown;
  return keptSide === "start" ? `${shown}…` : `…${shown}`;
}

function quotableDetails({ details }: Finding): Finding["details"] {
  if (details && "name" in details) return { ...details, name: quotable(details.name, "start") };
  if (details && "survived" in details) return { survived: quotable(details.survived, "end") };
  return details;
}

/**
 * Says in words what a finding of `inspect` or `repair` means.
 * @throws {RangeError} for an unknown language or code.
 */
export function describeFinding(finding: Finding, options: DescribeOptions = NO_OPTIONS): FindingText {
  checkOptions(options);
  const { lang = "en" } = options;
  checkOption(lang, "lang", "string");
  if (lang !== "en" && lang !== "ja") throw new RangeError(`Unknown lang "${String(lang)}": use en or ja`);
  const wording = lang === "ja" ? JAPANESE : ENGLISH;
  if (!Object.hasOwn(wording, finding.code)) throw new RangeError(`Unknown finding "${finding.code}"`);
  // The type of Finding pairs each code with its details, but TypeScript cannot follow that through a lookup.
  const text = wording[finding.code] as FindingText | ((details: Finding["details"]) => FindingText);
  return typeof text === "function" ? text(quotableDetails(finding)) : { ...text };
}
