// A browser writes a whole form in one charset, so a short value that could be in several follows its neighbours.
import type { Charset } from "../codec/charset.ts";
import { utf8 } from "../codec/utf8.ts";
import { NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { slice, type Span } from "../url/spans.ts";
import { escapedValues } from "../url/values.ts";
import type * as Legacy from "./legacy.ts";
import type { CharsetPicker } from "./picker.ts";

/** A few values settle a form's charset, and a hostile one may have millions. */
const MAX_SAMPLES = 32;
const TWO_BYTES = /%[89a-f][\da-f][%@-~]/i;

/** Of the legacy charsets that the values seem to be in, the one that most of them could be in. */
function prevailingCharset(
  text: string,
  form: Span,
  pick: CharsetPicker,
  tables: () => typeof Legacy,
): Charset | undefined {
  const samples: [value: string, charset: Charset | undefined][] = [];
  for (const span of escapedValues(slice(text, form))) {
    const [start, end] = [form.start + span.start, form.start + span.end];
    const charset = pick(start, end);
    if (charset !== utf8 && samples.push([text.slice(start, end), charset]) === MAX_SAMPLES) break;
  }
  // One byte, such as %E9, is too little to speak for the others. In a tie, the longest value does.
  const clear = samples.filter(([value]) => TWO_BYTES.test(value));
  clear.sort(([left], [right]) => right.length - left.length);
  const votes = (charset: Charset): number =>
    clear.filter(([value, own]) => own === charset || tables().couldBeIn(value, charset)).length;
  const charsets = new Set(clear.flatMap(([, charset]) => (charset && !charset.shifts ? [charset] : [])));
  return [...charsets].sort((left, right) => votes(right) - votes(left))[0];
}

/** As `pick`, for the values of one query: beside clear Shift_JIS, `%D0%B7` is ﾐｷ and not з. */
export function formPicker(
  text: string,
  form: Span,
  pick: CharsetPicker,
  tables: () => typeof Legacy,
): CharsetPicker {
  if (!slice(text, form).includes("&")) return pick;
  let prevailing: { charset: Charset | undefined } | undefined;
  return (start, end) => {
    const own = pick(start, end);
    const value = text.slice(start, end);
    if (own?.shifts || !NON_ASCII_ESCAPE.test(value)) return own;
    const { charset } = (prevailing ??= { charset: prevailingCharset(text, form, pick, tables) });
    return charset && charset !== own && tables().couldBeIn(value, charset) ? charset : own;
  };
}
