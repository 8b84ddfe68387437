// Whether an engine's escape, encodeURI and encodeURIComponent do what the table says.
import { escapeByte } from "../url/escapes.ts";
import { BUILT_INS, symbolRow, type BuiltIn } from "./symbol-table.ts";

export interface Disagreement {
  name: BuiltIn;
  char: string;
  expected: string;
  /** The built-in's answer, or what it threw. */
  actual: string;
}

export interface BuiltInCheck {
  charCount: number;
  disagreements: Disagreement[];
}

/** All of ASCII, and characters of two, three and four bytes. */
const CHARS = [...Array.from({ length: 0x80 }, (_, code) => String.fromCharCode(code)), ..."éЖ漢表😀"];

function escapeUnit(unit: string): string {
  const code = unit.charCodeAt(0);
  return code < 0x100 ? escapeByte(code) : `%u${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Our encoder hands non-ASCII text to the built-ins, so that part is worked out here without them. */
function expectedOutput(name: BuiltIn, char: string): string {
  if (char < "\x80") return symbolRow(char)[name];
  if (name === "escape") return char.split("").map(escapeUnit).join("");
  return Array.from(new TextEncoder().encode(char), escapeByte).join("");
}

function answerOf(builtIn: (text: string) => string, char: string): string {
  try {
    return builtIn(char);
  } catch (error) {
    return String(error);
  }
}

export function checkBuiltIns(engine: Readonly<Record<BuiltIn, (text: string) => string>>): BuiltInCheck {
  const results = BUILT_INS.flatMap((name) =>
    CHARS.map((char) => ({
      name,
      char,
      expected: expectedOutput(name, char),
      actual: answerOf(engine[name], char),
    })),
  );
  return {
    charCount: CHARS.length,
    disagreements: results.filter(({ expected, actual }) => expected !== actual),
  };
}
