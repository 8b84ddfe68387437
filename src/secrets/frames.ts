// The pairs that are known by their whole frame, as `<password>…</password>` is.
import { hasAny } from "./escapings.ts";
import type { Rules } from "./names.ts";
import { judgeCookie, partsOfValue, type NamedValue } from "./pairs.ts";

/** Each comes after the marks, one of which a text with it must have. With no name, it is a password. */
const FRAMES: readonly (readonly [marks: readonly string[], pair: RegExp])[] = [
  // CSV around JSON in JSON writes a quote as `\""`, which either one's rules would misread.
  [['\\":', '"":'], /([\\"]{1,31}"): ?\1(?<=(?<name>[\w-]{1,64})\1: ?\1)(?<value>[^\r\n"]{0,4096}?)\1/dg],
  // An XML element.
  [
    ["</"],
    /<(?<name>[\w:.-]{1,64})(?: [^<>]{0,512})?>(?:<!\[CDATA\[)?(?<value>(?:(?!"[,:\]}])[^<\r\n]){1,8192}?)(?:\]\]>)?<\/\k<name>>/dg,
  ],
  // XML's own `name` and `value`, as Hadoop and Spring write a setting.
  [
    ["<value>"],
    /(?:<name>|\bname=["'])(?<name>[\w.-]{1,128})(?:<\/name>|["']\s{0,8}>)\s{0,128}<value>(?<value>[^<\r\n]{1,8192})</dg,
  ],
  // The cookie file of curl and wget.
  [["E\t"], /\t(?:TRUE|FALSE)\t\d+\t(?<cookie>[^\t\r\n]{1,256})\t(?<value>[^\t\r\n]+)/dg],
  // PHP's `var_dump` and `serialize`.
  [["]=>"], /\["(?<name>[\w-]{1,64})"\]=>\s{1,128}string\(\d+\) "(?<value>.{0,4096}?)"(?!\S)/dg],
  [[";s:"], /s:\d+:"(?<name>[\w-]{1,64})";(?=s:\d+:"(?<value>.{0,4096}?)";)/dg],
  // A command as a list of arguments.
  [["--"], /(["'])--(?<name>[\w-]{1,64})\1, ?\1(?<value>[^"'\r\n-][^"'\r\n]{0,4096})\1/dg],
  [["curl"], /(["'])(?:-u|--user)\1(?<=curl.{0,1024}), ?\1[^"':]{0,256}:(?<value>[^"'\r\n]{1,4096})\1/dg],
  // A directive of nginx or Apache, and .netrc.
  [
    ["der "],
    /(?:_header|Header (?:set|add)) +(?<name>[\w-]{1,64}) +["']?(?<value>[^\s"';$\\][^"'\r\n;$\\]{0,4096})/dg,
  ],
  [["word "], /\blogin \S{1,256}\s{1,16}password (?<value>[^\s"\\]{1,4096})(?=\r?$| machine )/dgm],
  // A setting of several lines.
  [['="'], /^(?:export )?(?<name>\w{1,64})="(?<value>[^"\n]*\n[^"]{0,16384})"\r?$/dgm],
  // A block scalar of YAML.
  [["|", ">"], /^( *)(?<name>[\w.-]{1,64}): [|>][+-]?(?=\r?\n\1 +(?<value>.+(?:\r?\n\1 .*){0,1024}))/dgm],
];

export function* framedValues(text: string, rules: Rules): Generator<NamedValue> {
  for (const [marks, pair] of FRAMES) {
    for (const { groups, indices } of hasAny(text, marks) ? text.matchAll(pair) : []) {
      const { cookie, name = cookie ?? "password", value = "" } = groups ?? {};
      const verdict = cookie ? judgeCookie(name, rules) : rules.judge(name, false);
      yield* partsOfValue(name, verdict, value, rules, indices?.groups?.["value"]?.[0] ?? 0);
    }
  }
}
