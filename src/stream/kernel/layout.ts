// The kernel's memory and the codes in its tables. Both TypeScript and AssemblyScript compile this file.

/** For each low nibble, a bit for each high nibble with which it makes a byte that is not escaped. */
export const KEPT_BITS = 0;
/** For each high nibble, its bit in `KEPT_BITS`, or 0 past ASCII. */
export const ROW_BITS = 0x10;
export const HEX_DIGITS = 0x20;
/** The byte that stands for a space, if a space is not escaped. */
export const SPACE_SPELLING = 0x30;
/** For each choice of escaped bytes among four, the lanes of their spellings that are written. */
export const COMPACTION_SHUFFLES = 0x100;
/** For each byte, itself. */
export const BYTE_VALUES = 0x200;
/** For each literal byte, whether it ends a value. */
export const VALUE_ENDS = 0x300;
/** For each escaped byte, an action. */
export const ACTIONS = 0x400;
/** For each literal byte, whether it starts or ends a query. */
export const QUERY_MARKS = 0x500;
/** The name that `select` looks for, and then a 0. */
export const NAME = 0x600;
export const MAX_NAME_LENGTH = 0xff;
/** For each place in a sign and each byte, a bit for each sign that may have it there. */
export const SIGN_BYTES = 0x700;
export const SIGN_LENGTH = 6;
/** The same by a byte's low and then its high nibble. */
export const SIGN_NIBBLES = 0xd00;
/** For each pair of characters, 16 bits: 0x100 plus the byte that they spell in hex, or 0. */
export const HEX_PAIRS = 0x1000;
/** For each code point, the action that the host named when it was first met, or 0. */
export const CODE_POINTS = 0x21000;
/** For each sequence of one or two legacy bytes, 32 bits: its UTF-8 as the host gave it when it was first met, or 0. */
export const LEGACY_CHARACTERS = 0x131000;
/** The input, then the output. */
export const DATA = 0x171000;
/** Vector loads and stores run this far past the end of their data. */
export const PADDING = 64;

// Actions
export const HAND_OVER = 0;
export const KEEP = 1;
export const DECODE = 2;
/** Reads a UTF-8 sequence. */
export const SEQUENCE = 3;
/** Reads a character of a legacy charset. */
export const LEGACY = 4;
/** Reads the whole value in the legacy charset. */
export const FALL_BACK = 5;
/** The same, but only a value that is plainly Shift_JIS. */
export const GUESS = 6;

// What the host says of legacy bytes that are no character
export const NEEDS_TRAIL = 1;
export const UNREADABLE = 2;

// Where a + is a space
export const PLUS_NOWHERE = 0;
export const PLUS_EVERYWHERE = 1;
export const PLUS_IN_QUERY = 2;
/** In the query of a line that is one URL. */
export const PLUS_IN_URL_QUERY = 3;
/** `PLUS_EVERYWHERE` or `PLUS_IN_QUERY`, line by line. */
export const PLUS_BY_SHAPE = 4;
