// Placeholders: what a template engine, a shell or printf fills in before a URL is used.
//
// Each is known by its brackets, never by its name. Those written with `%` must also be told from escapes, so
// they count only where a `%` of theirs could not start one.
import type { Span } from "./spans.ts";

/** What follows the % of an escape. */
const DIGITS = String.raw`(?:[\dA-Fa-f]{2}|u[\dA-Fa-f]{4})`;

/** `{% if a %}` in Liquid and Jinja, `<%= a %>` in ERB. A link may end at the space inside. */
const BLOCK_TAG = String.raw`[{<]%(?!${DIGITS})(?:[^%]{0,256}%[}>])?`;
/** `[% a %]` in Template Toolkit. */
const SQUARE_TAG = String.raw`\[%(?!${DIGITS})[^%]{1,256}%\]`;
const PHP_TAG = String.raw`<\?(?:php|=)(?:[^?]{0,256}\?>)?`;
/** `{{ a }}`, `${a}`, `#{a}`, `%{a}` */
const EXPRESSION = String.raw`[{$#%]\{[^{}]{0,256}\}{0,3}`;
/** RFC 6570's expressions with an operator: `{?name,label}`, `{/id}` */
const URI_TEMPLATE = String.raw`\{[+#./;?&][\w,.*:]{1,256}\}`;
/** `%%email%%`, unlike the `%%E7%%8C` of a batch file. */
const DOUBLE_PERCENTS = String.raw`%%[A-Za-z_][\w.-]{2,63}%%(?!${DIGITS})`;
/** A name that starts like an escape, such as `DATE`, must be all letters. */
const NAME = String.raw`(?!${DIGITS})[A-Za-z_][\w.-]{1,63}|[A-Za-z_]{4,64}`;
/** `%PUBLIC_URL%`. After a digit it is a percentage. */
const PERCENTS = String.raw`(?<!\d|%${DIGITS})%(?:${NAME})%(?!${DIGITS})`;
/** `%1$s`, `%(name)s`, `%02d` */
const FULL_FORMAT = String.raw`%(?:(?:\d\$|\(\w{1,64}\))[sd]|0[1-8]d)`;
/** A `%d` after a letter may be an escape that was cut off. */
const PRINTF = String.raw`(?:${FULL_FORMAT}|(?<!\d)%s|(?<![A-Za-z\d])%d)(?![A-Za-z\d])`;
/** Apple's `%@` and `%1$@`, unlike a password that ends in a percent sign. */
const OBJECT_FORMAT = String.raw`(?<=^|[/=?&#._:-])%(?:\d\$)?@`;

const TAG = [
  BLOCK_TAG,
  SQUARE_TAG,
  PHP_TAG,
  EXPRESSION,
  URI_TEMPLATE,
  DOUBLE_PERCENTS,
  PERCENTS,
  PRINTF,
  OBJECT_FORMAT,
].join("|");
const TAGS = new RegExp(TAG, "g");

export const placeholdersIn = (text: string): Span[] =>
  Array.from(text.matchAll(TAGS), ({ index, 0: tag }) => ({ start: index, end: index + tag.length }));

export const isTemplate = (text: string): boolean => /[%{<]/.test(text) && text.search(TAGS) >= 0;

/** In a path, `{a}`, `<a>` and `$A` may be data. A port may also be `*`, as in a CSP, or the word itself. */
const BARE_NAME = String.raw`\{[^{}]{1,64}\}|<[^<>]{1,64}>|\$[A-Za-z_]{2,}|(?<=:)(?:\*|[A-Za-z_]{0,20}(?:[Pp]ort|PORT))$`;

/** For a host and its port. */
export const ADDRESS_PLACEHOLDERS: RegExp = new RegExp(`${TAG}|${BARE_NAME}`, "g");
