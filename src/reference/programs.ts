// A call as a whole program, with the user's text in it, that prints what the comparison shows.
import { INVISIBLE, NON_ASCII } from "../url/characters.ts";
import { runtimeOf, type EncoderOutput, type Runtime } from "./encoders.ts";

/** How a language writes a string between double quotes. */
interface Quoting {
  /** Besides `"` and `\`, the symbols that need a backslash, or they would interpolate. */
  readonly sigils?: string;
  /** Besides the invisible ones, the characters that are written by number. */
  readonly unsafe?: RegExp;
  readonly byNumber: (char: string) => string;
}

const hexOf = (char: string, digits = 0): string =>
  (char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(digits, "0");

const braced = (char: string): string => `\\u{${hexOf(char)}}`;
const utf16 = (char: string): string => char.replace(/[^]/g, (unit) => `\\u${hexOf(unit, 4)}`);
const utf32 = (char: string): string => (char.length > 1 ? `\\U${hexOf(char, 8)}` : utf16(char));

const BY_LETTER: Readonly<Record<string, string>> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function quote(text: string, { sigils = "", unsafe, byNumber }: Quoting): string {
  const spell = (char: string): string => {
    if (`"\\${sigils}`.includes(char)) return `\\${char}`;
    if (char === " ") return char;
    return BY_LETTER[char] ?? (INVISIBLE.test(char) || unsafe?.test(char) ? byNumber(char) : char);
  };
  return `"${Array.from(text, spell).join("")}"`;
}

interface Language extends Quoting {
  readonly program: (literal: string, call: string) => string;
}

const LANGUAGES: Readonly<Record<Runtime, Language>> = {
  js: { byNumber: braced, program: (s, call) => `const s = ${s};\nconsole.log(${call});` },
  python: { byNumber: utf32, program: (s, call) => `import urllib.parse\n\ns = ${s}\nprint(${call})` },
  php: { sigils: "$", byNumber: braced, program: (s, call) => `<?php\n$s = ${s};\necho ${call}, "\\n";` },
  java: {
    // Before version 18, Java reads its source in the system's charset.
    unsafe: NON_ASCII,
    byNumber: utf16,
    program: (s, call) => `import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

class Main {
    public static void main(String[] args) {
        String s = ${s};
        System.out.println(${call});
    }
}`,
  },
  go: {
    byNumber: utf32,
    program: (s, call) => `package main

import (
\t"fmt"
\t"net/url"
)

func main() {
\ts := ${s}
\tfmt.Println(${call})
}`,
  },
  ruby: {
    sigils: "#",
    byNumber: braced,
    // CGI, ERB and URI each come from the library of that name.
    program: (s, call) => `require "${call.slice(0, 3).toLowerCase()}"\n\ns = ${s}\nputs ${call}`,
  },
  dotnet: {
    byNumber: utf32,
    program: (s, call) =>
      `using System;\nusing System.Net;\nusing System.Web;\n\nvar s = ${s};\nConsole.WriteLine(${call});`,
  },
  perl: {
    sigils: "$@",
    byNumber: (char) => `\\x{${hexOf(char)}}`,
    // Without `use utf8` the literal is bytes, each of which would be encoded as UTF-8 again.
    program: (s, call) => `use utf8;\nuse URI::Escape;\n\nmy $s = ${s};\nprint ${call}, "\\n";`,
  },
  // A shell command. The text is in the filter, because an argument cannot contain NUL.
  jq: { unsafe: /'/, byNumber: utf16, program: (s) => `jq -rn '${s} | @uri'` },
};

export function programIn(runtime: Runtime, call: string, text: string): string {
  const language = LANGUAGES[runtime];
  return `${language.program(quote(text, language), call)}\n`;
}

export const programFor = ({ id, call }: EncoderOutput, text: string): string =>
  programIn(runtimeOf(id), call, text);
