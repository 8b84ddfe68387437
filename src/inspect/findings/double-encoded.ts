// double-encoded: a value that is still encoded after it was decoded.
//
// `codec/layers.ts` counts the layers. The count stops at a value that has a right to escapes of its own.
import { countSurplusLayers, innerLayerOf, MAX_LAYERS, removeLayers } from "../../codec/layers.ts";
import { isUtf8Field, withSpaces, type Field } from "../../query/field.ts";
import { STRAY_PERCENT } from "../../url/escapes.ts";
import { urlForm } from "../../url/shapes.ts";
import { repairing, type Draft } from "../draft.ts";

const JSON_TEXT = /^\s*(?:\{\s*"|\[\s*["{[]|".*"$)/;
/** Anywhere in a text, as in a message or in Markdown. */
const QUOTED_URL = /:\/\/|\?[\w.-]+=|\]\(/;
/** A Content-Disposition, as in a signed download link. RFC 8187 has its file name percent-encoded. */
const FILE_NAME_HEADER = /;\s*filename\*?=/i;

const carriesOwnEscapes = (decoded: string): boolean =>
  urlForm(decoded) !== undefined ||
  [JSON_TEXT, QUOTED_URL, FILE_NAME_HEADER].some((sign) => sign.test(decoded));

/** An encoder writes a character alike everywhere, so `%26` beside `%2526` may be a text that quotes an escape. */
function hasEscapeInBothLayers(raw: string): boolean {
  const escapes = new Set(raw.toUpperCase().match(/%(?:25)?(?!25)[\dA-F]{2}/g));
  return [...escapes].some((escape) => escapes.has(`%25${escape.slice(1)}`));
}

export function findDoubleEncoding(field: Field, mayBeMeant: boolean): Draft[] {
  const { raw, start, end, plusAsSpace } = field;
  // In an IPv6 address, %25 starts the zone.
  if (!raw.includes("%25") || /^\[[\da-f]*:/i.test(raw)) return [];
  if (STRAY_PERCENT.test(raw) || !isUtf8Field(field)) return [];
  const layers = countSurplusLayers(raw, (value) =>
    carriesOwnEscapes(innerLayerOf(withSpaces(value, plusAsSpace))),
  );
  if (layers === 0) return [];
  const diagnosis = { code: "double-encoded", details: { layers } } as const;
  if (layers > MAX_LAYERS) return [{ diagnosis, start, end }];
  const evidence = mayBeMeant || hasEscapeInBothLayers(raw) ? "lone" : "probable";
  return repairing(diagnosis, removeLayers(raw, start, layers), evidence);
}
