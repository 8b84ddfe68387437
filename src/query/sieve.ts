// Most lines of a log have no parameter of the name that is wanted, and one search of a whole block shows which.
import type { QueryPlan } from "./lines.ts";

/** Lines that the reader needs for those after them: a `#Fields:` header, and the signs of a mail. */
const HAS_CONTEXT = String.raw`#Fields:|=\r?\n|-printable`;
/** What may stand before a character's two hex digits: `%`, `%25`, `\x`, `\u00`, a mail's `=`, cmd's `%^`. */
const ESCAPE_START = "[%5x0=^]";

/** Matches wherever a name could be, in any case and spelling. None if that would be everywhere. */
function needleOf(glob: string): string | undefined {
  // No container escapes a letter or a digit by itself, so the name's longest run of them stays together.
  const [run] = [...glob.toLowerCase().matchAll(/[a-z\d]+/g)].sort(
    (left, right) => right[0].length - left[0].length,
  );
  if (!run) return undefined;
  const [letters] = run;
  const endsName = !/^[*?]/.test(glob.slice(run.index + letters.length));
  const codes = Array.from(new Set(letters + letters.toUpperCase()), (char) =>
    char.charCodeAt(0).toString(16),
  );
  return `${letters}${endsName ? "(?![a-z\\d])" : ""}|${ESCAPE_START}(?:${codes.join("|")})(?<=(?:%|%25|%2525|\\\\x|\\\\u00|=|\\^)..)`;
}

/** A global pattern that every line matches in which the plan could find or change anything. */
export function sieveFor({ get, edits, redact, output }: QueryPlan): RegExp | undefined {
  const removed = edits.flatMap((edit) =>
    edit.kind === "remove" || edit.kind === "remove-matching" ? [edit.name] : [],
  );
  if (removed.length < edits.length || (output !== "line" && get.length === 0)) return undefined;
  const needles = (output === "line" ? [...removed, ...redact] : get).map(needleOf);
  return needles.includes(undefined) ? undefined : new RegExp([...needles, HAS_CONTEXT].join("|"), "gi");
}
