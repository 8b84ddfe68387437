// What each finding means to the person whose URL it is, in English.
import type { Disagreement, FindingDetails } from "../../inspect/types.ts";
import type { FindingText, Wording } from "./names.ts";

const DISAGREEMENTS: Readonly<Record<Disagreement, (name: string) => FindingText>> = {
  duplicate: (name) => ({
    title: `"${name}" appears more than once`,
    explanation:
      "PHP keeps only the last value. JavaScript, Python, Go, Ruby and .NET keep them all, so which one counts is up to the application.",
  }),
  "letter-case": (name) => ({
    title: `"${name}" differs from another name only in case`,
    explanation:
      ".NET merges the two into one parameter. JavaScript, Python, PHP, Go and Ruby keep them apart.",
  }),
  semicolon: () => ({
    title: "A parameter contains a semicolon",
    explanation:
      "Go drops the whole pair and reports an error. JavaScript, Python, PHP, Ruby and .NET read the ; as data. Written as %3B, it is data everywhere.",
  }),
  renamed: (name) => ({
    title: `PHP renames "${name}"`,
    explanation:
      "PHP turns a space or an unclosed [ in a name into _, so a+b arrives as a_b, and it drops leading spaces. JavaScript, Python, Go, Ruby and .NET keep the name.",
  }),
  dropped: (name) => ({
    title: `PHP drops "${name}"`,
    explanation:
      "PHP ignores a parameter whose name is blank or starts with [. JavaScript, Python, Go, Ruby and .NET keep it.",
  }),
};

const PLUS_PLACES: Readonly<Record<FindingDetails["plus-ambiguous"]["within"], string>> = {
  base64: "a Base64 token",
  email: "an e-mail address",
  "time-offset": "a time with a zone offset",
  phone: "a phone number",
  name: "a name such as C++",
  "escaped-space": "a value that writes its spaces as %20",
};

export const ENGLISH: Wording = {
  "not-one-url": {
    title: "Not a single URL",
    explanation:
      "This is a list, a command, a setting, a log line or a sentence with links in it. Each link has findings of its own.",
  },
  "file-name": ({ name }) => ({
    title: `Browsers may misread the file name "${name}"`,
    explanation:
      "filename takes plain ASCII, in quotes if it has spaces or punctuation. Any other name goes in filename*, percent-encoded in UTF-8 (RFC 6266).",
  }),
  "cut-mail-line": {
    title: "The link may be cut off at the end of a line",
    explanation: "Mail breaks a long line with an = at its end. Copy the next line too, and paste both.",
  },
  "quoted-printable": {
    title: "Quoted-printable, from the source of an e-mail",
    explanation:
      "Mail writes = as =3D, and breaks long lines with an = at the end. A mail program undoes both; a server does not.",
  },
  wrapped: {
    title: "Brackets, quotes or spaces around the URL",
    explanation:
      "They were copied along with it. A browser treats the whole text as a file name or a search, or sends them to the server.",
  },
  "windows-path": {
    title: "A Windows path, not a URL",
    explanation:
      "A program that expects a URL takes the drive for a scheme or a host. A file's URL starts with file:///, has / for \\, and escapes spaces, # and %.",
  },
  "raw-password": {
    title: "The user name or password is not encoded",
    explanation:
      "A # / ? or @ in a password ends it early, so the host is misread, and a % changes it. MongoDB also refuses : [ and ]. Encode the name and the password alone, not the whole URL.",
  },
  "json-escaped": {
    title: "JSON escapes left in the URL",
    explanation:
      "It was copied from JSON or source code, where \\/ stands for / and \\u0026 for &. Outside the string they are not turned back.",
  },
  "shell-escaped": {
    title: "A shell's quoting left in the URL",
    explanation:
      "A terminal or a Markdown editor put a \\ before characters such as ? & $ and '. Only a shell takes it off; anywhere else it becomes part of the URL.",
  },
  "cmd-escaped": {
    title: "The Windows command prompt's escapes left in the URL",
    explanation:
      '"Copy as cURL (cmd)" and batch files put a ^ before & and around %, or write % as %%. Only cmd.exe removes them.',
  },
  "html-entity": {
    title: "HTML character references left in the URL",
    explanation:
      "It was probably copied from HTML source. Outside HTML, &amp; is not turned back into &, so the next parameter does not arrive under its name.",
  },
  "html-eaten-name": {
    title: "Part of a parameter name was read as an HTML entity",
    explanation:
      "In HTML, &region= is read as ®ion= and &timestamp= as ×tamp=. The page that made this link should write & as &amp;.",
  },
  "full-width": {
    title: "Full-width characters in place of delimiters",
    explanation:
      "An input method wrote ：／？＆＝ or ％. They look like delimiters, but are not read as such.",
  },
  "mistyped-scheme": {
    title: "Mistyped or doubled scheme",
    explanation:
      "A web URL starts with exactly one http:// or https://. Otherwise it may be read as a relative path, or lead to another host.",
  },
  "pasted-twice": {
    title: "Two URLs run together",
    explanation:
      "A second URL starts inside the first, as when a link is pasted twice or a site's address is put before a whole URL. The fix keeps the second.",
  },
  "encoded-address": {
    title: "The URL's own delimiters are encoded",
    explanation:
      "Its / ? # & or = are escaped, so they no longer act as delimiters. This form is right only as a value inside another URL.",
  },
  "cesu-8": {
    title: "An emoji in CESU-8, not UTF-8",
    explanation:
      "Each half of a surrogate pair was encoded by itself, as some Java and Oracle code does. UTF-8 decoders refuse these six bytes.",
  },
  "trailing-punctuation": {
    title: "A sentence's punctuation at the end",
    explanation: "If it belongs to the text around the link, the server looks for another page.",
  },
  "cut-parenthesis": {
    title: "The closing parenthesis is missing",
    explanation:
      "Chat and mail programs often leave a URL's last ) out of the link. Written as %29, it stays in.",
  },
  "bad-host": {
    title: "Invalid host",
    explanation:
      "Browsers refuse this URL: its host is missing, contains a forbidden character, or is a malformed IP address or international name.",
  },
  "bad-port": {
    title: "Invalid port",
    explanation: "Browsers refuse this URL: a port is a number from 0 to 65535.",
  },
  "mistyped-host": {
    title: "A comma or a second dot in the host",
    explanation:
      "The parts of a host name are joined by single dots. No server can be found under this name.",
  },
  placeholder: {
    title: "A template's placeholder",
    explanation:
      "This looks like a template. It opens only once the real value has been filled in. If a % in it is meant as text, write %25.",
  },
  "line-break": {
    title: "A line break or tab inside the URL",
    explanation: "Browsers ignore it, but curl and many other programs refuse the URL or end it there.",
  },
  "trailing-line-end": {
    title: "A line end came along",
    explanation:
      "It was probably read from a file or a command's output with the value. The server receives it as part of the value. Use echo -n, or trim the value first.",
  },
  "joined-text": {
    title: "Words after the link may have joined it",
    explanation:
      "Japanese and Korean put no space after a link, so the rest of a sentence is easily copied with it. If these words are part of the page's name, leave them.",
  },
  backslash: {
    title: "Backslashes between folders",
    explanation:
      "A URL divides its path with /. Browsers correct a raw \\, but Markdown, most other programs and servers do not, and %5C is never a separator.",
  },
  "hash-in-path": {
    title: "A # cuts the name or the data short",
    explanation:
      "A # starts the fragment, so what follows it is not part of the file's name or of the data. As a character it is written %23.",
  },
  "missing-question-mark": {
    title: "An & where the ? should be",
    explanation:
      "The query starts with a ?. Without one, these parameters are part of the path, and the server looks for a page of that name.",
  },
  "second-question-mark": {
    title: "A second ? in the query",
    explanation:
      "Only the first ? starts the query. Parameters that are added later need an &, or they become part of the value before them.",
  },
  "hash-in-value": ({ name }) => ({
    title: `A # cuts "${name}" short`,
    explanation:
      "A # starts the fragment, so nothing after it is sent to the server. As data it is written %23.",
  }),
  "hash-in-dotenv": {
    title: "In a .env file, an unquoted value ends at #",
    explanation: "dotenv and Node's --env-file read the rest as a comment. Put the value in quotes.",
  },
  "query-after-fragment": {
    title: "The query comes after the fragment",
    explanation:
      "Nothing after the # is sent to the server. Unless the page's own script reads them, the parameters belong before it.",
  },
  "unencoded-url": ({ name }) => ({
    title: `The URL in "${name}" is not encoded`,
    explanation:
      "It ends at its first &, and the rest are read as parameters of the outer URL. If they belong to the inner URL, encode that whole URL.",
  }),
  "quoted-url": {
    title: "Quotes around a nested URL",
    explanation:
      "They are part of the value, so the URL will not match or open. They often come from a configuration file that takes quotes literally.",
  },
  "split-value": ({ name }) => ({
    title: `An & cuts "${name}" short`,
    explanation:
      "This & looks like part of the text, but a server ends the value there and reads the rest as another parameter. As data it is written %26.",
  }),
  "bad-escape": {
    title: "Stray % sign",
    explanation:
      "A % needs two hex digits after it. Strict decoders fail here, and a server may refuse the request or drop the value. A percent sign is written %25.",
  },
  truncated: ({ survived }) => ({
    title: "The URL is cut off",
    explanation: `${survived && `What survived is "${survived}". `}The rest is lost, so copy the URL again from its source. If it really ends in a percent sign, write %25.`,
  }),
  "invalid-bytes": {
    title: "Bytes that are not text",
    explanation:
      "These bytes do not read as text in any known charset. That is fine for binary data such as a hash, but a server that expects text will garble or refuse them.",
  },
  "legacy-charset": ({ charset }) => ({
    title: `Probably ${charset}, not UTF-8`,
    explanation: `A server that expects UTF-8 will garble or refuse this text. The charset is a guess; if the site itself uses ${charset}, leave it as it is.`,
  }),
  "percent-u": {
    title: "An obsolete %u escape",
    explanation:
      "This form comes from JavaScript's old escape() and is not valid in a URL. Most servers leave it undecoded or refuse it.",
  },
  "double-encoded": ({ layers }) => ({
    title: layers === 1 ? "Encoded twice" : `Encoded ${layers + 1} times`,
    explanation:
      "A server decodes once, so it receives escapes such as %20 in place of the text. Some sites mean it: if the link works, leave it as it is.",
  }),
  "plus-ambiguous": ({ within }) => ({
    title: "A + that will arrive as a space",
    explanation: `This looks like ${PLUS_PLACES[within]}, but in a query a server reads + as a space. A plus sign is written %2B.`,
  }),
  "plus-for-space": {
    title: "A + that will not become a space",
    explanation:
      "Only web forms write a space as +. A mail program shows it as a plus sign, so write a space as %20.",
  },
  mojibake: ({ charset }) => ({
    title: "Garbled before it was encoded",
    explanation: `UTF-8 text was read as ${charset} and then encoded, so a server receives the garbled characters and not those that were meant.`,
  }),
  "replacement-character": {
    title: "Characters were lost (U+FFFD)",
    explanation:
      "A program could not read the text and put this mark in its place. It cannot be restored from this URL: go back to its source.",
  },
  "form-reference": {
    title: "A character sent as &#…;",
    explanation:
      "A form in a legacy charset sends a character that the charset lacks as its number. Most servers store the number as it is.",
  },
  "stringified-value": {
    title: "A program's value in place of its text",
    explanation:
      "undefined, NaN, [object Object], b'…' and a string's quotes appear when a program builds a URL from a missing value, an object, bytes or JSON. Fix the program.",
  },
  invisible: ({ codePoints }) => ({
    title: `Invisible characters (${codePoints.join(", ")})`,
    explanation:
      "They cannot be seen, but they make this a different URL from the one it looks like. They often come along with copied text.",
  }),
  "not-nfc": {
    title: "Decomposed characters (NFD)",
    explanation:
      "This is how macOS stores file names (NFD). It looks like the usual composed form, but a search or a file lookup may not match it.",
  },
  unescaped: {
    title: "Characters that are not escaped",
    explanation:
      "Browsers accept them, but mail and chat programs may end the link there, and strict parsers refuse it.",
  },
  "parsers-disagree": ({ reason, name }) => DISAGREEMENTS[reason](name),
};
