// split-value: an & that was meant as data. A param with no value may as well be a flag, so it takes more.
import { escapeText } from "../../codec/encode.ts";
import { MODES } from "../../codec/modes.ts";
import { utf8 } from "../../codec/utf8.ts";
import { queriesOf, type Param, type ParsedUrl } from "../../query/parsed-url.ts";
import { NON_ASCII } from "../../syntax/characters.ts";
import type { Draft } from "../draft.ts";

function continues(before: Param, param: Param): boolean {
  const left = before.hasEquals ? before.value : before.name;
  const right = param.name.decoded;
  if (param.start !== before.end + 1 || !left.decoded || !right.trim()) return false;
  if (param.hasEquals) return left.decoded.endsWith(" ") && right.startsWith(" ");
  return (
    right.trimEnd().includes(" ") ||
    /(?:%20| )$/.test(left.raw) ||
    // AT&T, R&D
    (/(?:^|[^\w])[A-Z]{1,2}$/.test(left.decoded.slice(-3)) && /^[A-Z]$/.test(right)) ||
    (NON_ASCII.test(left.decoded.slice(-1)) && NON_ASCII.test(right.charAt(0)))
  );
}

function joined({ text, scheme }: ParsedUrl, first: Param, last: Param): Draft {
  const { start } = first.value;
  const raw = text.slice(start, last.end).trimEnd();
  const end = start + raw.length;
  // A writer who spells a space in another way means a + as itself.
  const plusIsData = scheme === "mailto" || /%20| /.test(raw);
  const escaped = escapeText(plusIsData ? raw : raw.replaceAll("+", " "), MODES.component, utf8, {}, true);
  return {
    diagnosis: { code: "split-value", details: { name: first.name.decoded } },
    start,
    end,
    repair: typeof escaped === "string" ? [{ start, end, text: escaped }] : undefined,
  };
}

export function findSplitValues(url: ParsedUrl): Draft[] {
  const drafts: Draft[] = [];
  for (const { params } of queriesOf(url)) {
    const values: { first: Param; last: Param }[] = [];
    for (const param of params) {
      const value = values.at(-1);
      if (value && continues(value.last, param)) value.last = param;
      else if (param.hasEquals) values.push({ first: param, last: param });
    }
    for (const { first, last } of values) if (first !== last) drafts.push(joined(url, first, last));
  }
  return drafts;
}
