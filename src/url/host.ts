// Hosts and ports: whether browsers take them, and a host's two spellings.
import punycode from "punycode/punycode.js";
import { slice } from "./spans.ts";
import { ADDRESS_PLACEHOLDERS } from "./templates.ts";
import { canonicalHost, splitAuthority, type Url } from "./url.ts";

/** DNS allows 63, and punycode takes quadratic time. */
const PUNYCODE_LABEL = /(?<=^|\.)xn--[a-z\d-]{1,59}(?=\.|$)/gi;

function unicodeLabel(label: string): string {
  try {
    const decoded = punycode.toUnicode(label.toLowerCase());
    // "xn--example-" decodes to "example", which is another host, and "xn--a" to a control.
    return canonicalHost(decoded) === label.toLowerCase() ? decoded : label;
  } catch {
    return label;
  }
}

export const unicodeHost = (host: string): string => host.replace(PUNYCODE_LABEL, unicodeLabel);

/** In these a `:` after the host starts a tag or a path: `docker://alpine:3.8`, `sqlite://:memory:`. */
const PORTLESS_SCHEME = /^(?:docker|oci|sqlite3?|git\+ssh)$/;

const isPort = (port: string): boolean => /^\d*$/.test(port) && Number(port) <= 0xffff;

export type AuthorityFault = "bad-host" | "bad-port" | "placeholder";

function faultOf(address: string, { scheme, isSpecial }: Url): AuthorityFault | undefined {
  const { host, port } = splitAuthority(address, { start: 0, end: address.length });
  // IRC clients take +6697 for a port with TLS.
  if (/^ircs?$/.test(scheme) && /:\+\d{1,5}$/.test(address)) return undefined;
  if (scheme === "file") return address && !canonicalHost(address, scheme) ? "bad-host" : undefined;
  const isHost = host.end === 0 ? !isSpecial : canonicalHost(slice(address, host), scheme) !== undefined;
  if (!isHost) return "bad-host";
  return port && !isPort(slice(address, port)) && !PORTLESS_SCHEME.test(scheme) ? "bad-port" : undefined;
}

/** Drivers also take lists of hosts, `;name=value` properties, `server\instance` and `tcp(host:3306)`. */
function driverAddresses(address: string): string[] {
  const hosts = address.replace(/^[a-z]*\(.*|;.*/s, "").split(",");
  return hosts.map((host) => host.replace(/(?<=\w)\\\w+/, ""));
}

/** What browsers refuse in a URL's host and port, unless it is a placeholder or something that drivers take. */
export function authorityFault(url: Url): AuthorityFault | undefined {
  const { text, authority, isSpecial } = url;
  if (!authority) return undefined;
  const written = text.slice(authority.host.start, authority.end);
  const filled = written.replace(ADDRESS_PLACEHOLDERS, (_, index: number) =>
    written[index - 1] === ":" ? "1" : written[index - 1] === "[" ? "::1" : "x",
  );
  for (const address of isSpecial ? [filled] : driverAddresses(filled)) {
    const fault = faultOf(address, url);
    if (fault) return fault;
  }
  return filled === written ? undefined : "placeholder";
}
