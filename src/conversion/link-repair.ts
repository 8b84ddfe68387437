// The repairs that the converter offers for a text that is a damaged link.
import type { Charsets } from "../charsets/catalog.ts";
import { repairWith } from "../inspect/repair.ts";
import type { Repair } from "../inspect/types.ts";
import { isAbsoluteUrl, urlForm } from "../url/shapes.ts";
import { charsetsUsed, convert } from "./convert.ts";
import { withPlusInQueryAs } from "./plus.ts";
import { charsetOf, UTF_8, type Changes, type Settings } from "./settings.ts";

export interface LinkRepairs {
  readonly full: Repair;
  /** Without the guesses, if that differs. */
  readonly certain: Repair | undefined;
  /** To go with the repaired text. Any mode but Link would encode its escapes again. */
  readonly changes: Changes;
}

export function linkRepairsOf(
  text: string,
  result: unknown,
  settings: Settings,
  charsets: Charsets,
): LinkRepairs | undefined {
  const { direction, hint } = settings;
  const changes: Changes = direction === "encode" ? { direction, mode: "link" } : { direction };
  // A charset that the user named or accepted is no damage.
  const used = charsetOf(settings) === "auto" ? [] : charsetsUsed(text, settings, charsets);
  const charset = used.find((name) => name !== UTF_8);
  const repair = (unsafe: boolean): Repair => {
    const repaired = repairWith(text.trim(), { unsafe, charset, hint }, charsets);
    const link = direction === "encode" && convert(repaired.text, { ...settings, ...changes }, charsets);
    return typeof link === "string" ? { ...repaired, text: link } : repaired;
  };
  const full = repair(true);
  const isLink =
    direction === "decode"
      ? urlForm(full.text) || full.fixed.some(({ code }) => code === "mojibake")
      : isAbsoluteUrl(full.text);
  // A link that was encoded whole needs only the decoding that it is getting.
  if (full.fixed.length === 0 || !isLink || full.text === result) return undefined;
  // The switch beside the result offers that already.
  if (typeof result === "string" && full.text === withPlusInQueryAs(result, "%2B")) return undefined;
  const certain = repair(false);
  return {
    full,
    certain: certain.fixed.length > 0 && certain.text !== full.text ? certain : undefined,
    changes,
  };
}
