// The URL encoders of other runtimes, each as rules for our one encoder.
import { escapeText } from "../codec/encode.ts";
import { errorOf } from "../codec/errors.ts";
import { ALPHANUMERIC, MODES, UNRESERVED, type EncodeRules } from "../codec/modes.ts";
import { checkText } from "../codec/options.ts";
import { utf8 } from "../codec/utf8.ts";

export interface EncoderOutput {
  /** The runtime and the function, such as `"php.urlencode"`. */
  id: string;
  /** The call in that runtime's language, on a string `s`. */
  call: string;
  output: string;
}

const STRICT_FORM: EncodeRules = { keeps: UNRESERVED, spaceAsPlus: true };
const DOTNET_FORM: EncodeRules = { keeps: ALPHANUMERIC + "!()*-._", spaceAsPlus: true };

const ENCODERS: readonly [id: string, call: string, rules: EncodeRules][] = [
  ["js.escape", "escape(s)", MODES.escape],
  ["js.encodeURI", "encodeURI(s)", MODES.uri],
  ["js.encodeURIComponent", "encodeURIComponent(s)", MODES.component],
  ["js.URLSearchParams", "new URLSearchParams({ q: s }).toString().slice(2)", MODES.form],
  ["python.quote", "urllib.parse.quote(s)", { keeps: UNRESERVED + "/" }],
  ["python.quote_plus", "urllib.parse.quote_plus(s)", STRICT_FORM],
  ["php.urlencode", "urlencode($s)", { keeps: ALPHANUMERIC + "-._", spaceAsPlus: true }],
  ["php.rawurlencode", "rawurlencode($s)", MODES.rfc3986],
  ["java.URLEncoder", "URLEncoder.encode(s, StandardCharsets.UTF_8)", MODES.form],
  ["go.QueryEscape", "url.QueryEscape(s)", STRICT_FORM],
  ["go.PathEscape", "url.PathEscape(s)", { keeps: UNRESERVED + "$&+:=@" }],
  ["ruby.CGI.escape", "CGI.escape(s)", STRICT_FORM],
  ["ruby.encode_www_form_component", "URI.encode_www_form_component(s)", MODES.form],
  ["ruby.ERB.url_encode", "ERB::Util.url_encode(s)", MODES.rfc3986],
  ["dotnet.EscapeDataString", "Uri.EscapeDataString(s)", MODES.rfc3986],
  ["dotnet.WebUtility.UrlEncode", "WebUtility.UrlEncode(s)", DOTNET_FORM],
  ["dotnet.HttpUtility.UrlEncode", "HttpUtility.UrlEncode(s)", { ...DOTNET_FORM, lowerCaseHex: true }],
  ["perl.uri_escape_utf8", "uri_escape_utf8($s)", MODES.rfc3986],
  ["jq.uri", `jq -rn --arg s "$s" '$s|@uri'`, MODES.rfc3986],
];

/** Never calls on `encodeURI` or the like for ASCII, so its answers can be checked against theirs. */
export function encodeByRules(text: string, rules: EncodeRules): string {
  const output = escapeText(text, rules, utf8, {});
  if (typeof output !== "string") throw errorOf(output, text);
  return output;
}

/**
 * What 19 functions of JavaScript, Python, PHP, Java, Go, Ruby, .NET, Perl and jq make of a text.
 * @throws {UrlCodecError} for half of a surrogate pair, which most of them cannot be given.
 */
export function compareEncoders(text: string): EncoderOutput[] {
  checkText(text);
  const outputs = new Map<EncodeRules, string>();
  return ENCODERS.map(([id, call, rules]) => {
    const output = outputs.get(rules) ?? encodeByRules(text, rules);
    outputs.set(rules, output);
    return { id, call, output };
  });
}

export function rulesOf(id: string): EncodeRules {
  const rules = ENCODERS.find(([known]) => known === id)?.[2];
  if (!rules) throw new RangeError(`Unknown encoder "${id}"`);
  return rules;
}

const RUNTIME_NAMES = {
  js: "JavaScript",
  python: "Python",
  php: "PHP",
  java: "Java",
  go: "Go",
  ruby: "Ruby",
  dotnet: ".NET",
  perl: "Perl",
  jq: "jq",
};

export type Runtime = keyof typeof RUNTIME_NAMES;

export const runtimeOf = (id: string): Runtime => id.slice(0, id.indexOf(".")) as Runtime;

export const runtimeName = (id: string): string => RUNTIME_NAMES[runtimeOf(id)];

export const functionName = (id: string): string => id.slice(id.indexOf(".") + 1);

type Group = [output: string, encoders: EncoderOutput[]];

/** The functions that agree with each other, the largest group first. */
export function groupByOutput(rows: readonly EncoderOutput[]): Group[] {
  const groups = new Map<string, EncoderOutput[]>();
  for (const row of rows) groups.set(row.output, [...(groups.get(row.output) ?? []), row]);
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
