// The command's charset tables, and the labels that name them.
import { createCharsets, listedCharsets, type Charsets, type Tables } from "../charsets/catalog.ts";
import { isAutoLabel } from "../codec/charset.ts";
import { isUtf8Label } from "../codec/utf8.ts";
import { USAGE } from "../messages/command/usage.ts";
import { wrongValue, type Invocation } from "./arguments.ts";
import { localized } from "./language.ts";
import { loadEntry } from "./system.ts";

let tables: Tables | undefined;

/** The tables are an entry of their own in the bundle, so that UTF-8 work starts without them. */
export const CHARSETS: Charsets = createCharsets(() => (tables ??= loadEntry("legacy") as Tables));

export const COMMON_LABELS =
  "utf-8, shift_jis, euc-jp, iso-2022-jp, euc-kr, gbk, big5, windows-1251, windows-1252";

/** Runs before any input is read, so that a wrong label is wrong usage. */
export function checkLabels(invocation: Invocation): void {
  const takesAuto = invocation.command !== "encode";
  const flags = [
    [
      "charset",
      takesAuto ? "auto, " : "",
      (label: string) =>
        (takesAuto && isAutoLabel(label)) ||
        (takesAuto && listedCharsets(label, CHARSETS)) ||
        CHARSETS.find(label),
    ],
    ["input-charset", "utf-16le, ", (label: string) => CHARSETS.tables().fileDecoder(label, true)],
  ] as const;
  for (const [flag, ownChoices, check] of flags) {
    const label = invocation.last(flag);
    if (label === undefined || isUtf8Label(label)) continue;
    try {
      check(label);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw wrongValue(flag, label, `${ownChoices}${COMMON_LABELS}, ${localized(USAGE).anyLabel}`);
    }
  }
}
