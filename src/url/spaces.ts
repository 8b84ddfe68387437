// Where a `+` is a space, if nothing says what a text is: only where a server would read one.

/** Besides a line feed. */
export const QUERY_ENDS = '\t\f\r "#';
const QUERY = new RegExp(`\\?[^\n${QUERY_ENDS}]*`, "g");

/** Japanese puts no space after a link. */
const QUERY_IN_TEXT = new RegExp(`\\?[^\n${QUERY_ENDS}\u3000、。」』）】]*`, "g");

const HAS_NO_FORM = /^\s*["'<(]*(?:mailto|tel|data):\S/i;
const HOST = String.raw`(?:[\w.\x80-\u2fff\u3005-\uffff-]+\.[a-z][\w-]+|\[[\da-f:]+\])(?::\d+)?|[\w.-]+:\d+|\d+(?:\.\d+){3}|localhost`;
/** `/a`, `../a`, `a.example/a`, `https://` or `search?q=`, before any `=` or `&` that would make it a form's body. */
const ADDRESS = new RegExp(
  String.raw`^\s*["'<(]*(?:\.{0,2}|${HOST})\\?/|^[^=&]*?(?::\\?/\\?/|\?[\w%.[\]-]{1,64}=)`,
  "i",
);
const SPACE_INSIDE = /[^\0- ][\t\f\r \u3000]+[^\0- ]/;

/** Whether a line starts as a URL or a path does, which an encoded value cannot. */
export const startsAsAddress = (line: string): boolean => ADDRESS.test(line);

const everywhere = (text: string): string => text.replaceAll("+", " ");

export const withSpacesInQueries = (text: string): string => text.replace(QUERY, everywhere);

function withSpacesInLine(line: string): string {
  if (!line.includes("+") || HAS_NO_FORM.test(line)) return line;
  const isWords = SPACE_INSIDE.test(line);
  if (!isWords && !startsAsAddress(line)) return everywhere(line);
  return line.replace(isWords || line > "\x7f" ? QUERY_IN_TEXT : QUERY, everywhere);
}

/** All of a lone value or a form's body, but only the queries of a URL or of a text. Each line is judged by itself. */
export const withSpacesByShape = (text: string): string =>
  text.includes("\n") ? text.replace(/[^\n]+/g, withSpacesInLine) : withSpacesInLine(text);
