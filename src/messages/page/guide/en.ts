import { ANNEX_B, RFC_1738, RFC_2396, RFC_3986, RFC_5849, URL_STANDARD, type Guide } from "./outline.ts";

export const en: Guide = {
  lead: "Encode each value once, before it goes into the URL. Split a URL first, then decode each value once.",
  needsScripts: "JavaScript is off or has not loaded. You can read this guide, but the other views need it.",
  jobs: {
    encode: "**Encode** a value to put in a URL",
    decode: "**Decode**, even from legacy charsets",
    repair: "**Repair** a broken link in Inspect, and see what broke it",
    compare: "**Find the differences** between two URLs in Inspect",
  },
  sameQuery: "only the spelling differs",
  contents: "Contents",
  open: "Try it",
  error: "Error",
  sections: {
    basics: [
      "What percent-encoding is",
      "A URL may contain only part of ASCII. Any other character is turned into bytes, and each byte is written as `%` and two hex digits.",
      { examples: [["tokyo", "東京 is two characters, but six bytes in UTF-8"]] },
      "Escapes stand for bytes, not characters, and nothing in a URL says which charset made them. Today it is nearly always UTF-8.",
    ],
    reserved: [
      "Reserved characters",
      `${RFC_3986} sorts the characters that may appear as they are into three classes. Everything else, a space or a literal \`%\` included, must be escaped.`,
      {
        classes: {
          unreserved: "Never need escaping, and mean the same either way.",
          "gen-delims": "Reserved: they separate scheme, host, path, query and fragment.",
          "sub-delims": "Reserved: they may separate things inside one of those parts.",
        },
      },
      "A reserved character is a delimiter as it stands, and data when escaped. Encode values first: once the URL is assembled, no function can tell which you meant.",
      {
        examples: [
          ["ampersandAsStructure", "Unescaped, `&` makes two parameters, `q` and `b`"],
          ["ampersandAsData", "Escaped, it is part of the value of `q`"],
        ],
      },
    ],
    functions: [
      "Which function to use",
      {
        terms: [
          ["One value or path segment", "`encodeURIComponent`"],
          ["A query or form body", "`URLSearchParams`"],
          ["A complete URL", "`new URL(s).href`, or the Link mode here"],
          ["A string to sign", "The Strict (RFC 3986) mode here"],
        ],
      },
      { subheading: "`encodeURI` cannot build a query" },
      "It takes `& = + #` for delimiters and leaves them alone. Yet it escapes the brackets of an IPv6 host, which really are delimiters.",
      {
        examples: [
          ["queryByUri", "`encodeURI`: the server reads each `+` as a space and ends the value at `&`"],
          ["queryByComponent", "`encodeURIComponent`: the value arrives whole"],
          ["ipv6ByUri", "`encodeURI`: the host is no longer valid"],
          ["ipv6ByLink", "Link mode: the brackets stay"],
        ],
      },
      { subheading: "`encodeURIComponent` is not enough for signatures" },
      `OAuth 1.0 (${RFC_5849}) and AWS Signature V4 escape all but the unreserved characters. \`encodeURIComponent\` leaves five more, so the signature fails only when a value happens to contain one.`,
      {
        examples: [
          ["marksByComponent", "`encodeURIComponent`"],
          ["marksByRfc3986", "Strict (RFC 3986) mode"],
        ],
      },
      { subheading: "`escape` is obsolete" },
      `It writes UTF-16 units, not bytes. No URL standard has its \`%uXXXX\`, and ECMAScript keeps it in ${ANNEX_B} only for old pages.`,
      { examples: [["kanjiByEscape", "`escape`: neither character comes out as UTF-8"]] },
    ],
    plus: [
      "%20 or +",
      "`%20` is a space everywhere. `+` is a space only in the format of HTML forms, `application/x-www-form-urlencoded`, which most servers use to read any query; in a path it is a plus. When in doubt, write `%20` for a space and `%2B` for a plus. Until you choose a mode, this page decodes `+` as a space only in a query or a lone value.",
      {
        examples: [
          ["spaceByForm", "Encoded as a form"],
          ["plusAsSpace", "Read as a form, a time offset loses its sign; Base64 breaks the same way"],
          ["plusKept", "`decodeURIComponent` never turns `+` into a space"],
        ],
      },
    ],
    failures: [
      "Why decoding fails",
      "`decodeURIComponent` throws the same `URIError` for three different problems: a stray `%` sign, bytes in another charset, and a value that was cut short.",
      {
        examples: [
          ["strayPercent", "Never encoded: a percent sign is written `%25`"],
          ["shiftJisAsUtf8", "Shift_JIS from an older site, read as UTF-8"],
          ["shiftJis", "The same bytes, read as Shift_JIS"],
          ["cutOff", "Cut off by a length limit"],
        ],
      },
    ],
    double: [
      "Double encoding",
      "Encode twice, and every `%` becomes `%25`. Usually your code encoded a value and then an HTTP client or a framework did so again.",
      {
        examples: [
          ["encodedTwice", "Encoding what was already encoded"],
          ["decodedRepeatedly", "Decoding until no escape is left"],
        ],
      },
      "Fix it where it is encoded. A server that decodes twice corrupts real percent signs, and can let `../` slip past its checks. A URL inside a parameter is another matter: one more layer for each level of nesting is normal.",
    ],
    history: [
      "How the standards changed",
      "Many functions still follow the standard of their time.",
      {
        terms: [
          [
            `${RFC_1738} (1994)`,
            "Allowed `$-_.+!*'(),` unescaped, and counted `~` as unsafe. PHP's `urlencode` and Java's `URLEncoder` still escape `~`.",
          ],
          [
            `${RFC_2396} (1998)`,
            "Allowed `~` and reserved `+ $ ,`. Its marks, `-_.!~*'()`, are exactly the symbols that `encodeURIComponent` keeps.",
          ],
          [
            `${RFC_3986} (2005)`,
            "The current RFC. It moved `!*'()` and `#` to the reserved set, added `[ ]` for IPv6, and asks new schemes to use UTF-8.",
          ],
          [
            URL_STANDARD,
            "What browsers follow. It has one set of characters to escape for each part of a URL, and defines the form format.",
          ],
        ],
      },
    ],
    faq: [
      "Common questions",
      { subheading: "Is my text sent anywhere?" },
      "No. It is converted in your browser and never stored. Encoding is not encryption, though: anyone can read a secret in a URL.",
      { subheading: "Why does my signature differ from the server's?" },
      "Check spaces, `~`, `!'()*` and hex case (`%2f` or `%2F`). Paste the server's string into the [Encoders](#compare) view to see which functions produce it.",
      { subheading: "Why is a host name not percent-encoded?" },
      "DNS uses another scheme, Punycode, whose labels start with `xn--`. [Inspect](#inspect) shows them in Unicode.",
    ],
  },
};
