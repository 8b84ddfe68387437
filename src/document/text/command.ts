// A command line, above all as "Copy as cURL" writes it. Each word is a field.
import { slice } from "../../url/spans.ts";
import { escapingOf, escapingsIn, locatorIn, meaningOf, nested, VERBATIM } from "../../escaping/escaping.ts";
import { SCHEME } from "./prose.ts";
import { CMD, SH, wordsOf, type Shell } from "../../escaping/shell.ts";
import type { Field, Request } from "../records.ts";
import { dataField } from "./data-options.ts";
import type { LineSyntax } from "./types.ts";

const PROMPT = String.raw`^\s*(?:[$%>#] )?`;
/** An HTTP client, or one of its options on a line that continues it. */
const CLIENT = new RegExp(
  String.raw`${PROMPT}(?:(?:sudo )?(?:curl|wget)(?:\.exe)? |--?[a-zA-Z][\w-]* +(?:\$?'|\^?")|(?:-d|--data[\w-]*|--url-query) +[\w.-]+=)`,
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

/** curl's options that take no value, and so may stand before another in one word: `-sSd`. */
const FLAGS = "[#46fGgIiJkLNOqSsv]*";
const OPTION = new RegExp(`^(?:(--[\\w-]+)=?|-${FLAGS}([HFTdbex]))`);
const GET = new RegExp(`^(?:--get$|-${FLAGS}G)`);

function requestFields(line: string, words: readonly Field[]): Field[] {
  const meanings = words.map((word) => meaningOf(line, word));
  const options = meanings.map((meaning) => {
    const [written = "", long, short] = OPTION.exec(meaning) ?? [];
    return { written, name: long ?? (short && `-${short}`), isAlone: written === meaning };
  });
  const isWget = meanings.some((meaning) => /^wget(?:\.exe)?$/.test(meaning));
  const hasGlobs = !isWget && !meanings.some((meaning) => /^(?:-g|--globoff)$/.test(meaning));
  const isGet = meanings.some((meaning) => GET.test(meaning));
  const hasData = options.some(({ name = "" }) => /^(?:-d|--data)/.test(name));
  const request: Request = { unread: new Set() };
  return options.flatMap((own, i): Field | [] => {
    const word = words[i];
    const before = options[i - 1];
    const attached = before?.isAlone && before.name?.length === 2 ? "" : own.written;
    const option = (attached ? own.name : before?.isAlone && before.name) || "";
    const value = meanings[i]?.slice(attached.length) ?? "";
    // With -G, curl sends the data in place of that of --url-query.
    if (!word || !value || (option === "--url-query" && isGet && hasData)) return [];
    // A + before it says that it is encoded already.
    const isEncoded = option === "--url-query" && value.startsWith("+");
    const skipped = attached.length + Number(isEncoded);
    const field = skipped ? restOf(line, word, skipped) : word;
    const place = isGet || option === "--url-query" ? "query" : "body";
    // wget's short options are not curl's.
    const data =
      !(isWget && option.length === 2) &&
      dataField(field, isEncoded ? "-d" : option, value.slice(Number(isEncoded)), place, request);
    if (data) return data;
    const name = OPTIONS.find(([pattern]) => pattern.test(option))?.[1];
    if (name) return { ...field, name };
    // A header is read by its own syntax.
    if (!TARGET.test(value)) return /^\.{0,2}\/[^?]*$/.test(value) ? { ...field, holds: "prose" } : field;
    const escaping = nested(field.escaping, hasGlobs ? GLOB_ESCAPES : VERBATIM);
    return { ...field, escaping, name: "request", holds: "link", request };
  });
}

/** A request ends at `--next`, or where the shell starts another program. */
function clientFields(line: string, words: readonly Field[]): Field[] {
  const starts = words.flatMap((word, i) => {
    const gap = line.slice(words[i - 1]?.end, word.start);
    return i === 0 || /[|;]|&&/.test(gap) || slice(line, word) === "--next" ? i : [];
  });
  return starts.flatMap((start, i) => {
    const own = words.slice(start, starts[i + 1]);
    const isClient = i === 0 || own.some((word) => /^(?:curl|wget|--next)\b/.test(slice(line, word)));
    return isClient ? requestFields(line, own) : own;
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
