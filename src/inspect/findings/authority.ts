// Why a browser would not get as far as a request: it refuses the host or the port, or DNS has no such name.
import { authorityFault } from "../../url/host.ts";
import { slice, spliceMatches } from "../../url/spans.ts";
import type { Url } from "../../url/url.ts";
import { repairing, withoutRepair, type Draft } from "../draft.ts";

export function findAuthorityFault(url: Url, isNested: boolean): Draft[] {
  const code = authorityFault(url);
  if (!code || !url.authority) return [];
  const { host, port, end } = url.authority;
  const span = code === "bad-port" && port ? port : code === "bad-host" ? host : { start: host.start, end };
  // A host that is missing is marked by what stands before it.
  const start = span.end > span.start ? span.start : 0;
  // The URL around a nested one still opens.
  const severity = isNested && code !== "placeholder" ? "warning" : undefined;
  return [{ diagnosis: { code }, start, end: span.end, severity }];
}

const MISTYPED_DOT = /(?<=[\w-])(?:[,，、][.,]?|\.[.,])(?=[\w-])/g;

/** `example,com` and `example..com`, which the URL Standard lets pass. Two whole names are a list, with no fix. */
export function findMistypedHost({ text, authority, isSpecial }: Url): Draft[] {
  if (!authority || !isSpecial) return [];
  const host = slice(text, authority.host);
  const dots = spliceMatches(host, authority.host.start, MISTYPED_DOT, () => ".");
  const drafts = repairing({ code: "mistyped-host" }, dots);
  return /\.\w+,[\w-]+\./.test(host) ? drafts.map(withoutRepair) : drafts;
}
