/** A set of rules for encoding and decoding. */
export type Mode = "component" | "uri" | "rfc3986" | "form" | "escape" | "all" | "link";

/** Everything that the encoder needs to know to write one flavour of percent-encoding. */
export interface EncodeRules {
  /** The ASCII characters that stay as they are. */
  readonly keeps: string;
  readonly spaceAsPlus?: boolean;
  /** For UTF-8 only. */
  readonly lowerCaseHex?: boolean;
  /** Writes UTF-16 units (`%E9`, `%u6F22`) in place of a charset's bytes. */
  readonly percentU?: boolean;
  /** A built-in that gives the same answer for UTF-8, and throws where there is none. */
  readonly builtInEncoder?: (text: string) => string;
}

export interface ModeRules extends EncodeRules {
  /** The ASCII characters whose escapes decoding leaves alone. */
  readonly staysEscaped?: string;
  /** The default of `plusAsSpace`. */
  readonly plusAsSpace?: boolean;
  readonly plusInQueryOnly?: boolean;
}

export const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** https://www.rfc-editor.org/rfc/rfc3986#section-2.3 */
export const UNRESERVED: string = ALPHANUMERIC + "-._~";
/** https://www.rfc-editor.org/rfc/rfc3986#section-2.2 */
export const SUB_DELIMS = "!$&'()*+,;=";
export const COMPONENT_KEEPS: string = UNRESERVED + "!*'()";
const URI_DELIMITERS = ";,/?:@&=+$#";

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  component: { keeps: COMPONENT_KEEPS, plusAsSpace: true, builtInEncoder: encodeURIComponent },
  uri: {
    keeps: COMPONENT_KEEPS + URI_DELIMITERS,
    staysEscaped: URI_DELIMITERS,
    plusAsSpace: true,
    plusInQueryOnly: true,
    builtInEncoder: encodeURI,
  },
  rfc3986: { keeps: UNRESERVED },
  form: { keeps: ALPHANUMERIC + "*-._", spaceAsPlus: true, plusAsSpace: true },
  escape: { keeps: ALPHANUMERIC + "@*_+-./", percentU: true, builtInEncoder: escape },
  all: { keeps: "" },
  // What a path, query or fragment may hold; link.ts has the exceptions for the other parts.
  link: { keeps: UNRESERVED + SUB_DELIMS + ":@/?" },
};

export const MODE_NAMES = /* @__PURE__ */ Object.keys(MODES) as readonly Mode[];
