// One value in UTF-8, by the built-in alone: a program that only builds URLs then ships no encoder.
import { escapeByte } from "../url/escapes.ts";
import { checkWellFormed } from "./errors.ts";

/** What each mode escapes of that which `encodeURIComponent` leaves. */
const ALSO_ESCAPED = { rfc3986: /[!'()*]/g, form: /[!'()~]|%20/g, all: /%..|./g };

export type ValueMode = "component" | keyof typeof ALSO_ESCAPED;

export function encodeValue(text: string, mode: ValueMode = "component"): string {
  checkWellFormed(text);
  const escaped = encodeURIComponent(text);
  if (mode === "component") return escaped;
  return escaped.replace(ALSO_ESCAPED[mode], (piece) =>
    piece.length === 1 ? escapeByte(piece.charCodeAt(0)) : mode === "form" ? "+" : piece,
  );
}
