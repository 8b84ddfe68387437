// A command line, above all as "Copy as cURL" writes it. Each word is a field.
import { slice } from "../../url/spans.ts";
import { escapingOf, escapingsIn, locatorIn, meaningOf, nested, VERBATIM } from "../../escaping/escaping.ts";
import { SCHEME } from "./prose.ts";
import { CMD, SH, wordsOf, type Shell } from "../../escaping/shell.ts";
import type { Field } from "../records.ts";
import type { LineSyntax } from "./types.ts";

const PROMPT = String.raw`^\s*(?:[$%>#] )?`;
/** An HTTP client, or one of its options on a line that continues it. */
const CLIENT = new RegExp(
  String.raw`${PROMPT}(?:(?:sudo )?(?:curl|wget)(?:\.exe)? |--?[a-zA-Z][\w-]* +(?:\$?'|\^?"))`,
);
/** Any other program is known by an argument that is a link in a shell's quotes or backslashes. */
const OTHER_PROGRAM = new RegExp(
  String.raw`${PROMPT}[a-z./][\w./-]* (?:[\w./=:-]+ ){0,16}(?:[\w-]+=)?(?:(?:\$?'|\^?")${SCHEME}|${SCHEME}[^\s\\]*\\[?&#(])`,
  "i",
);

function shellOf(line: string): Shell | undefined {
  if (!CLIENT.test(line) && !OTHER_PROGRAM.test(line)) return undefined;
  return /^[^'\\]*(?:\^"|%\^\w|\^&| \^[ \t]*(?:\r?\n|$))/.test(line) ? CMD : SH;
}

/** The field that each of curl's and wget's options gives a value for. */
const OPTIONS: readonly (readonly [RegExp, string])[] = [
  [/^(?:-d|--data(?:-raw|-binary|-ascii)?|--json|--(?:post|body)-data)$/, "body"],
  [/^(?:-b|--cookie)$/, "cookie"],
  [/^(?:-e|--referer)$/, "referrer"],
  [/^(?:-x|--proxy)$/, "proxy"],
];

/** curl reads `[1-3]` and `{a,b}` as patterns, so browsers put a backslash before these. */
const GLOB_ESCAPES = escapingOf({
  pattern: /\\[[\]{}]/g,
  decode: (escape) => escape.charAt(1),
  encode: (text) => text.replace(/[[\]{}]/g, "\\$&"),
});
/** curl also takes an address with no scheme. */
const TARGET = new RegExp(String.raw`^(?:${SCHEME}|(?:localhost|[\w-]+\.[\w.-]+)(?::\d+)?[/?])`, "i");

/** The word without its first `length` characters. */
function restOf(line: string, word: Field, length: number): Field {
  const start = locatorIn(line, word)({ start: 0, end: length }).end;
  return { start, end: word.end, escaping: escapingsIn(line, word)(start) };
}

function clientFields(line: string, words: readonly Field[]): Field[] {
  const meanings = words.map((word) => meaningOf(line, word));
  const hasGlobs = !meanings.some((meaning) => /^(?:-g|--globoff|wget)$/.test(meaning));
  return words.map((word, i): Field => {
    const [attached = "", longOption, shortOption] =
      /^(?:(--[\w-]+)=|(-[HFdbe])(?=.))/.exec(meanings[i] ?? "") ?? [];
    const field = attached ? restOf(line, word, attached.length) : word;
    const option = longOption ?? shortOption ?? meanings[i - 1] ?? "";
    const name = OPTIONS.find(([pattern]) => pattern.test(option))?.[1];
    if (name) return { ...field, name };
    // A header is read by its own syntax.
    if (!TARGET.test(meanings[i]?.slice(attached.length) ?? ""))
      return /^\.{0,2}\/[^?]*$/.test(meanings[i] ?? "") ? { ...field, holds: "prose" } : field;
    const escaping = nested(field.escaping, hasGlobs ? GLOB_ESCAPES : VERBATIM);
    return { ...field, escaping, name: "request", holds: "link" };
  });
}

/** Where a command ends that starts on this line, and goes on after a backslash or inside quotes. */
export function commandEnd(text: string, start: number, lineEnd: number): number {
  const shell = shellOf(text.slice(start, lineEnd));
  let end = lineEnd;
  // An apostrophe that nothing closes must not swallow the lines below.
  for (const word of shell ? wordsOf(text, start, shell) : [])
    if (word.isClosed) end = Math.max(end, word.end);
  return end;
}

export const command: LineSyntax = (line) => {
  const shell = shellOf(line);
  if (!shell) return undefined;
  const words = [...wordsOf(line, 0, shell)];
  // A word that ends by opening a quote shows that an apostrophe before it was none: curl 'https://a.example/it's'
  if (words.some((word) => !word.isClosed && /[^=$]'$/.test(slice(line, word)))) return undefined;
  if (CLIENT.test(line)) return clientFields(line, words);
  // It may as well be a sentence that quotes a link: see 'https://a.example/', or…
  if (words.some((word) => !word.isClosed || /['"][.,:!?)]+$/.test(slice(line, word)))) return undefined;
  return words.map((word) => (/['"\\]/.test(slice(line, word)) ? word : { ...word, holds: "prose" }));
};
