// What the page and the command say of a comparison, beyond its differences.
import { slice, type Span } from "../../url/spans.ts";
import { BULLET, maskPasswords } from "../../secrets/mask.ts";
import { isDamage } from "../gravity.ts";
import type { Masked } from "../secrets.ts";
import type { Finding } from "../types.ts";
import type { Comparison, Excerpt, Verdict } from "./diff.ts";

/** Why a match may not hold for a server. */
export type Caveat = "repeated" | "damaged";

/** `findings` are those of both URLs. */
export function caveatOn({ verdict, nested }: Comparison, findings: readonly Finding[]): Caveat | undefined {
  if (nested?.isRepeated) return "repeated";
  return verdict !== "different" && findings.some(isDamage) ? "damaged" : undefined;
}

export type ShownVerdict = Verdict | "doubtful";

export const shownVerdict = (verdict: Verdict, caveat: Caveat | undefined): ShownVerdict =>
  caveat && verdict !== "different" ? "doubtful" : verdict;

/**
 * The decoded excerpt of the input's `span`, as it may be shown. Where the span touches a password, the masked
 * input stands in: out of its URL, a password may not look like one.
 */
export function shownExcerpt(decoded: Excerpt | undefined, span: Span, { url, shown }: Masked): Excerpt {
  if (decoded && url === shown) return decoded;
  const around = slice(shown, { start: Math.max(0, span.start - 1), end: span.end + 1 });
  if (!decoded || decoded.text === url || around.includes(BULLET)) return { ...span, text: shown };
  return { ...decoded, text: maskPasswords(decoded.text) };
}
