// The command's charset tables, and the labels that name them.
import { createCharsets, listedCharsets, type Charsets, type Tables } from "../charsets/catalog.ts";
import { isAutoLabel } from "../codec/charset.ts";
import { isUtf8Label } from "../codec/utf8.ts";
import { USAGE } from "../messages/command/usage.ts";
import { wrongValue, type Invocation } from "./arguments.ts";
import type { FlagName } from "./grammar.ts";
import { localized } from "./language.ts";
import { loadEntry } from "./system.ts";

let tables: Tables | undefined;

/** The tables are an entry of their own in the bundle, so that UTF-8 work starts without them. */
export const CHARSETS: Charsets = createCharsets(() => (tables ??= loadEntry("legacy") as Tables));

export const COMMON_LABELS =
  "utf-8, shift_jis, euc-jp, iso-2022-jp, euc-kr, gbk, big5, windows-1251, windows-1252";

/** `check` throws a RangeError for a label that it does not know. */
function checkLabel(
  invocation: Invocation,
  flag: FlagName,
  ownChoices: string,
  check: (label: string) => unknown,
): void {
  const label = invocation.last(flag);
  if (label === undefined || isUtf8Label(label)) return;
  try {
    check(label);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw wrongValue(flag, label, `${ownChoices}${COMMON_LABELS}, ${localized(USAGE).anyLabel}`);
  }
}

const checkForDecoding = (label: string): unknown =>
  isAutoLabel(label) || (listedCharsets(label, CHARSETS) ?? CHARSETS.find(label));

/** Runs before any input is read, so that a wrong label is wrong usage. */
export function checkLabels(invocation: Invocation): void {
  if (invocation.command === "encode") checkLabel(invocation, "charset", "", (label) => CHARSETS.find(label));
  else checkLabel(invocation, "charset", "auto, ", checkForDecoding);
  checkLabel(invocation, "input-charset", "utf-16le, ", (label) =>
    CHARSETS.tables().fileDecoder(label, true),
  );
}
