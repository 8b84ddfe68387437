// The one decoder, which knows no modes and no options.
import { readPiece } from "../url/escapes.ts";
import { TextBuilder } from "../url/spans.ts";
import type { Charset, Round } from "./charset.ts";
import type { Fault } from "./errors.ts";

/** It is `piecesOf` written out, as a generator would cost it a third of its speed. */
export function unescapeText(round: Round, charset: Charset): string | Fault {
  const { text, spaced, staysEscaped, skipsFaults, readsPercentU } = round;
  const output = new TextBuilder();
  let copied = 0;
  for (let index = text.indexOf("%"); index >= 0;) {
    const piece = readPiece(text, index, charset, readsPercentU, round);
    const { text: decoded, end, fault } = piece;
    if (fault) {
      if (!skipsFaults) {
        // What was meant as the two digits belongs to a bad escape.
        const digits = fault === "bad-escape" ? text.slice(end, end + 2).search(/[^\da-z]|$/i) : 0;
        return { code: fault, index, length: end - index + digits, ...piece.culprit };
      }
      // Inside a shift, a + is a byte.
      if (charset.shifts) {
        output.add(spaced.slice(copied, index) + text.slice(index, end));
        copied = end;
      }
    } else if (!(staysEscaped && decoded.length === 1 && staysEscaped.includes(decoded))) {
      if (copied < index) output.add(spaced.slice(copied, index));
      output.add(decoded);
      copied = end;
    }
    index = end < text.length && text[end] === "%" ? end : text.indexOf("%", end);
  }
  return output.finish(spaced.slice(copied));
}
