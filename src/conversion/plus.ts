// The + signs that have two meanings, for which the page shows a switch beside the result.
import { withSpaces } from "../codec/decode.ts";
import { rulesOf } from "../codec/options.ts";
import { withSpacesInQueries } from "../url/spaces.ts";
import { isWholeUrlMode, takesDecodeOptions, type Settings } from "./settings.ts";

/** In a text that is all one URL, a space does not end the query. */
const WHOLE_QUERY = /\?[^#\n]*/g;

export const withPlusInQueryAs = (url: string, spelling: string): string =>
  url.replace(WHOLE_QUERY, (query) => query.replaceAll("+", spelling));

function withSpacesAsRead(text: string, settings: Settings): string {
  const { direction, mode, full } = settings;
  if (direction === "encode") return isWholeUrlMode(settings) ? withPlusInQueryAs(text, " ") : text;
  if (direction === "readable") return full ? withSpacesInQueries(text) : text;
  // A switch that was turned off has to stay in sight.
  const options = { mode, plusAsSpace: settings.plusAsSpace || undefined };
  return takesDecodeOptions(settings) ? withSpaces(text, rulesOf(options), options) : text;
}

/** Counting every one in a file would take three times as long as decoding it. */
export const MOST_PLUSES = 999;

/** How many `+` become spaces unless the switch keeps them: in the result, or for an encoded URL at its server. */
export function countPluses(text: string, settings: Settings): number {
  if (!text.includes("+")) return 0;
  let count = 0;
  for (const piece of settings.perLine ? text.split("\n") : [text]) {
    const spaced = withSpacesAsRead(piece, settings);
    for (let index = -1; (index = piece.indexOf("+", index + 1)) >= 0;) if (spaced[index] === " ") count++;
  }
  return count;
}
