// A name and one value that runs to the end of the line: a setting, as in .env, or an HTTP header.
import { VERBATIM } from "../../escaping/escaping.ts";
import { headerKind, meaningOfName, requestTarget, SPACES, tailInDoubt } from "./fields.ts";
import { SCHEME } from "./prose.ts";
import { SH, wordsOf } from "../../escaping/shell.ts";
import type { Field } from "../records.ts";
import type { LineSyntax } from "./types.ts";

/** With what a shell, a Dockerfile or a list in YAML puts before the name. */
const ASSIGNMENT = new RegExp(
  String.raw`^(\s*(?:(?:export|set|ENV|ARG|#|-) +)?)([a-z_][\w.-]*)( ?= ?)(?=(\$?["'])?(${SCHEME}))`,
  "i",
);

/** `next=https://…` and `RETURN_URL=https://a.example/&id=1` are queries. */
function isSetting(
  [, prefix, name = "", equals, quote, scheme = ""]: RegExpExecArray,
  value: string,
): boolean {
  const isWeb = /^(?:https?|mailto):/i.test(scheme);
  if (isWeb && /^[^?@]*&\w+=[^@]*$/.test(value)) return false;
  return !isWeb || !!prefix?.trim() || equals !== "=" || !!quote || /^[A-Z][A-Z\d_]+$|\./.test(name);
}

export const setting: LineSyntax = (line) => {
  const found = ASSIGNMENT.exec(line);
  if (!found) return undefined;
  const { 0: before, 2: name, 4: quote } = found;
  const start = before.length;
  const value = line.slice(start).trimEnd();
  if (/^(?:href|src)$/.test(name ?? "") || !isSetting(found, value)) return undefined;
  /** The value's field, and any comment after it. */
  const fieldsTo = (end: number, field: Field): Field[] => [
    field,
    { start: end, end: line.length, escaping: VERBATIM, holds: "prose" },
  ];
  if (quote) {
    const [word] = wordsOf(line, start, SH);
    if (
      word?.isClosed &&
      /^\s*(?:#.*)?$/.test(line.slice(word.end)) &&
      /["']/.test(line.charAt(word.end - 1))
    )
      return fieldsTo(word.end, { ...word, name, holds: "link" });
    // Unlike a shell, .env takes a quote in the middle for itself.
    const isWhole = value.endsWith(quote) && !/["'] +[\w.-]+=/.test(value);
    const end = start + value.length - 1;
    return isWhole
      ? fieldsTo(end + 1, { start: start + 1, end, escaping: VERBATIM, name, holds: "link" })
      : undefined;
  }
  const rest = tailInDoubt(value, SPACES) ?? "";
  // More pairs make it logfmt.
  if (/^\t|^[^#]*\s[\w.-]+=/.test(rest)) return undefined;
  const end = start + value.length - (/^\s+#/.test(rest) ? rest.length : 0);
  return fieldsTo(end, { start, end, escaping: VERBATIM, name });
};

/** `curl -v` marks each header with `>` or `<`, and HTTP/2 has names such as `:path`. */
const HEADER_NAME =
  /^\s*(?:[<>] )?(?:(:?[a-z][\w-]{0,63}):(?: +|(?=https?:\/\/))|((?:set-)?cookie|content-disposition):)/i;

export const header: LineSyntax = (line) => {
  const [before = "", spaced, name = spaced] = HEADER_NAME.exec(line) ?? [];
  const value = line.slice(before.length).trimEnd();
  const field = { start: before.length, end: before.length + value.length, escaping: VERBATIM, name };
  if (!name) return requestTarget(value) ? [{ ...field, name: "request" }] : headerKind(value) && [field];
  const { kind, role } = meaningOfName(name);
  // `Error: https://… is down` has a header's shape too, so the name must say what it holds.
  if (kind?.endsWith("cookie") || kind === "disposition") return [field];
  if (!spaced || !/^\S*\//.test(value) || /^(?:blob|view-source)$/i.test(name)) return undefined;
  if (/^["'<[(]/.test(value)) return undefined;
  return kind === "url" || role ? [field] : /\s/.test(value) ? undefined : [{ ...field, holds: "prose" }];
};
