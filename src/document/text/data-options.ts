// What the data options of curl and wget send: https://curl.se/docs/manpage.html#-d
import { escapingOf, nested, type Escaping } from "../../escaping/escaping.ts";
import { escapeByte } from "../../url/escapes.ts";
import { spliceMatches } from "../../url/spans.ts";
import type { Field, Request } from "../records.ts";
import { kindOf } from "./fields.ts";

const FORM_OPTION = /^(?:-d|--data(?:-raw|-binary|-ascii)?|--(?:post|body)-data)$/;
const PLAIN_OPTION = /^--(?:data-urlencode|url-query)$/;
const OTHER_OPTION = /^(?:-[FT]|--(?:json|form(?:-string)?|(?:upload|post|body)-file))$/;

/** curl encodes all that follows the first `=`, and drops an `=` with no name before it. */
const PLAIN: Escaping = {
  unescape(written) {
    const start = written.indexOf("=") + 1;
    const escapes = spliceMatches(written.slice(start), start, /[^\w.~-]/gu, ([char]) =>
      Array.from(new TextEncoder().encode(char), escapeByte).join(""),
    );
    return start === 1 ? [{ start: 0, end: 1, text: "" }, ...escapes] : escapes;
  },
  rewrite: (_, text) => new URLSearchParams(`=${text}`).get("") ?? text,
};

/** A body has no fragment. */
const BODY = escapingOf({ pattern: /#/g, decode: () => "%23", encode: String });

/** The field for the value of an option that sends data. What is no parameter is noted in `request`. */
export function dataField(
  field: Field,
  option: string,
  value: string,
  place: "query" | "body",
  request: Request,
): Field | undefined {
  const isPlain = PLAIN_OPTION.test(option);
  if (!isPlain && !FORM_OPTION.test(option) && !OTHER_OPTION.test(option)) return undefined;
  const isForm =
    FORM_OPTION.test(option) && (kindOf(value, "query") === "query" || /^[\w.%+&-]*$/.test(value));
  // `@file` and `name@file`.
  if (isPlain ? /^[^=]*@[^=]*$/.test(value) : !isForm || value.startsWith("@")) {
    request.unread.add(isPlain || value.startsWith("@") ? `${option} @…` : option);
    return FORM_OPTION.test(option) || option === "--json" ? { ...field, name: "body" } : field;
  }
  const own = isPlain ? PLAIN : place === "body" ? BODY : undefined;
  const escaping = own ? nested(field.escaping, own) : field.escaping;
  return { ...field, escaping, name: place, holds: "params", request, isPlain };
}
