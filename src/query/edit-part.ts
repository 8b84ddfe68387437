// Edits by place in the tree of parts, at any depth. Each new text is encoded once for each URL around it.
import type { Charsets } from "../charsets/catalog.ts";
import type { Charset } from "../codec/charset.ts";
import type { EncodeOptions } from "../codec/options.ts";
import { utf8 } from "../codec/utf8.ts";
import { NON_ASCII_ESCAPE } from "../url/escapes.ts";
import { withMeantPassword } from "../url/passwords.ts";
import { splitUrlOrQuery } from "../url/query.ts";
import { applySplices, moveSplice, slice, type Span, type Splice } from "../url/spans.ts";
import { appendPair, charsetOfQuery, escapeFor, removePairs, withCrlf } from "./edit.ts";
import { legacyCharsetOf, locatorOf, piecesIn, withSpaces, type Field } from "./field.ts";
import {
  parseUrl,
  type ParsedPart,
  type ParsedUrl,
  type PartKind,
  type Query,
  type ReadOptions,
} from "./parsed-url.ts";

/** Positions in `parts`, from the outside in. The empty path is the URL itself. */
export type PartPath = readonly number[];

/** For the userinfo, these are the user and the password. */
export interface NameAndValue {
  readonly name: string;
  readonly value: string;
}

/** A part as text to edit. A segment and a fragment have no name. */
export interface EditableText {
  readonly name: string | undefined;
  readonly value: string;
  /** The name of the charset that it will be written in. */
  readonly charset: string;
  /** Whether some escapes could not be decoded for editing. They are written back as they are. */
  readonly keepsEscapes: boolean;
}

/** A `+`, `&` or `#`, which means one thing bare and another escaped. */
export interface Delimiter {
  readonly char: "+" | "&" | "#";
  /** Whether it is escaped, and so arrives as itself. */
  readonly isText: boolean;
  /** Where it shows: at `index` in the decoded name or value, or as the `end` that follows them. */
  readonly place: "name" | "value" | "end";
  readonly index: number;
  /** The whole URL, with this one escaped if it is bare, and bare if it is escaped. */
  readonly toggled: () => string;
}

export const isEditable = (kind: PartKind): boolean => !["scheme", "host", "port"].includes(kind);

/** A URL's own parts, or its fragment's parameters. */
interface Level {
  readonly url: ParsedUrl;
  readonly parts: readonly ParsedPart[];
  readonly query: Query | undefined;
  /** From a splice of this URL's `text` to one of the outermost input. */
  readonly outward: (splice: Splice) => Splice;
}

/** A field, decoded as far as it can be encoded again. */
interface PlainField {
  readonly field: Field;
  readonly text: string;
  /** Those that `text` still contains, one by one. */
  readonly escapes: ReadonlySet<string>;
}

interface PlainPart {
  readonly name: PlainField | undefined;
  readonly value: PlainField;
  readonly encoding: EncodeOptions & { readonly charset: string };
}

/** A whole escape, or what is left of one that was cut off. */
const ESCAPE = /(%(?:u[\da-f]{4}|[\da-f]{0,2}))/gi;
const RESERVED = "/?:@&=+$,;";

/** Bytes that are no character stay escaped, and so do the delimiters in `keep`, which mean something else bare. */
function plainField(field: Field, keep: string = ""): PlainField {
  const pieces = field.values.flatMap((value) => [...piecesIn(field, value)]);
  const mustStay = ({ text, fault }: (typeof pieces)[number]): boolean =>
    fault ? fault !== "bad-escape" : text.length === 1 && keep.includes(text);
  const hasEscapes = pieces.some(mustStay);
  const escapes = new Set<string>();
  const splices = pieces.map((piece) => {
    const written = slice(field.raw, piece);
    // Beside those, a decoded % could be taken for another, and a control is more likely binary data than text.
    const stays = hasEscapes && (mustStay(piece) || /^[%\p{Cc}]$/u.test(piece.text));
    if (stays) for (const escaped of written.match(ESCAPE) ?? []) escapes.add(escaped);
    return { ...piece, text: stays || piece.fault ? written : piece.text };
  });
  const spaced = withSpaces(field.raw, field.plusAsSpace);
  return { field, text: applySplices(spaced, splices), escapes };
}

/** Every character of a password is data, and drivers differ in which they take bare. */
function plainUserinfo({ read }: ParsedUrl, { start, end, value }: ParsedPart): PlainPart {
  const colon = start + value.raw.search(/:|$/);
  const plain = (field: Field): PlainField => ({ field, text: field.decoded, escapes: new Set() });
  return {
    name: plain(read({ start, end: colon })),
    value: plain(read({ start: Math.min(colon + 1, end), end })),
    encoding: { mode: "rfc3986", charset: utf8.name },
  };
}

/** The delimiters that a part has bare stay bare. A fragment, which may be a route, takes new ones too. */
function bareDelimiters({ kind, value: { raw, decoded } }: ParsedPart): string {
  if (kind === "param") return "";
  const isBare = (char: string): boolean =>
    raw.includes(char) || (kind === "fragment" && !decoded.includes(char));
  return [...RESERVED].filter(isBare).join("");
}

const charsetOfLevel = ({ url, query }: Level): Charset => url.named ?? charsetOfQuery(query);

/** A parameter of plain ASCII shows no charset, and takes that of its query. */
function charsetOfPart({ name, value }: ParsedPart, level: Level): Charset {
  const own = legacyCharsetOf(value) ?? (name && legacyCharsetOf(name));
  return own ?? (name && !NON_ASCII_ESCAPE.test(name.raw + value.raw) ? charsetOfLevel(level) : utf8);
}

function plainPart(level: Level, part: ParsedPart): PlainPart {
  if (part.kind === "userinfo") return plainUserinfo(level.url, part);
  const keep = bareDelimiters(part);
  return {
    name: part.name && plainField(part.name),
    value: plainField(part.value, keep),
    encoding: { charset: charsetOfPart(part, level).name, keep },
  };
}

/** Each part goes with one of its delimiters. */
function removal({ url, query }: Level, { kind, start, end }: ParsedPart): Iterable<Splice> {
  if (kind === "param" && query) return removePairs(url, query, (pair) => pair.start === start);
  if (kind === "userinfo") return [{ start, end: end + 1, text: "" }];
  if (kind === "fragment") return [{ start: start - 1, end, text: "" }];
  if (end < url.path.end) return [{ start, end: end + 1, text: "" }];
  // The last segment leaves the root's slash.
  return [{ start: start > url.path.start + 1 ? start - 1 : start, end, text: "" }];
}

/** Edits one URL. Each edit gives the whole new text, and throws a `UrlCodecError` for what it cannot encode. */
export class PartEditor {
  readonly #input: string;
  readonly #options: ReadOptions;
  readonly #charsets: Charsets;
  #outermost: Level | undefined;

  constructor(input: string, options: ReadOptions, charsets: Charsets) {
    this.#input = input;
    this.#options = options;
    this.#charsets = charsets;
  }

  read(path: PartPath): EditableText {
    const { name, value, encoding } = plainPart(...this.#partAt(path));
    const keepsEscapes = Boolean(name?.escapes.size || value.escapes.size);
    return { name: name?.text, value: value.text, charset: encoding.charset, keepsEscapes };
  }

  /** What `add` starts from. */
  readNew(path: PartPath): EditableText {
    const charset = charsetOfLevel(this.#levelAt(path)).name;
    return { name: "", value: "", charset, keepsEscapes: false };
  }

  /** Takes what `read` gave, edited. A segment or a fragment that is left empty is removed. */
  change(path: PartPath, typed: Partial<NameAndValue>): string {
    const [level, part] = this.#partAt(path);
    const { name, value, encoding } = plainPart(level, part);
    if (!name && typed.value === "") return this.remove(path);
    // A text box turns CRLF into LF, so the old text says which was meant.
    const escaped = ({ text: old, escapes }: PlainField, text: string): string =>
      (old.includes("\r\n") ? withCrlf(text) : text)
        .split(ESCAPE)
        .map((piece) => (escapes.has(piece) ? piece : escapeFor(level.url, piece, encoding, this.#charsets)))
        .join("");

    // Names and values are spliced apart, so that an outer URL's spelling of the other one stays.
    const splices: Splice[] = [];
    const { start, end } = value.field;
    if (name && typed.name !== undefined) {
      splices.push({ start: part.start, end: name.field.end, text: escaped(name, typed.name) });
    }
    const separator = name?.field.end === start ? (part.kind === "userinfo" ? ":" : "=") : "";
    if (typed.value !== undefined)
      splices.push({ start, end, text: separator + escaped(value, typed.value) });
    return this.#apply(level, splices);
  }

  remove(path: PartPath): string {
    const [level, part] = this.#partAt(path);
    return this.#apply(level, removal(level, part));
  }

  /** Appends a parameter to the URL or the fragment at `path`, even if it has one of that name. */
  add(path: PartPath, { name = "", value = "" }: Partial<NameAndValue>): string {
    const level = this.#levelAt(path);
    const charset = charsetOfLevel(level).name;
    const pair = [name, value].map((text) => escapeFor(level.url, text, { charset }, this.#charsets));
    return this.#apply(level, [appendPair(level.url, level.query, pair.join("="))]);
  }

  /** Those in a parameter or a segment, in order, and the one that ends it. */
  *delimiters(path: PartPath): Generator<Delimiter> {
    const [level, part] = this.#partAt(path);
    const { text, fragment } = level.url;
    const isInFragment = fragment !== undefined && part.start >= fragment.start;
    const isLive = (char: string | undefined): char is Delimiter["char"] =>
      char === "#"
        ? part.kind !== "userinfo" && !isInFragment
        : part.kind === "param" && (char === "&" || (char === "+" && part.value.plusAsSpace));
    const at = (span: Span, char: Delimiter["char"], place: Delimiter["place"], index: number): Delimiter => {
      const isText = slice(text, span) !== char;
      const toggled = (): string =>
        this.#apply(level, [{ ...span, text: isText ? char : encodeURIComponent(char) }]);
      return { char, isText, place, index, toggled };
    };

    for (const place of ["name", "value"] as const) {
      const field = part[place];
      if (!field) continue;
      const locate = locatorOf(field);
      for (const { 0: decoded, index } of field.decoded.matchAll(/[ +&#]/g)) {
        const span = locate({ start: index, end: index + 1 });
        const char = decoded === " " ? slice(text, span) : decoded;
        if (isLive(char)) yield at(span, char, place, index);
      }
    }
    const next = text[part.end];
    if (isLive(next)) yield at({ start: part.end, end: part.end + 1 }, next, "end", 0);
  }

  #apply({ outward }: Level, splices: Iterable<Splice>): string {
    return applySplices(this.#input, Array.from(splices, outward));
  }

  #parse(input: string, outward: Level["outward"]): Level {
    const url = parseUrl(withMeantPassword(splitUrlOrQuery(input)), this.#options, this.#charsets);
    const { parts, query, locate } = url;
    return { url, parts, query, outward: (splice) => outward(moveSplice(splice, locate)) };
  }

  #levelAt(path: PartPath): Level {
    let level = (this.#outermost ??= this.#parse(this.#input, (splice) => splice));
    for (const position of path) {
      const { parts, outward } = level;
      const part = parts[position];
      if (!part) throw new RangeError("The path leads to no part");
      const locate = locatorOf(part.value);
      level = part.query
        ? { ...level, parts: part.query.params, query: part.query }
        : this.#parse(part.value.decoded, (splice) =>
            outward(moveSplice(splice, locate, encodeURIComponent(splice.text))),
          );
    }
    return level;
  }

  #partAt(path: PartPath): [Level, ParsedPart] {
    const level = this.#levelAt(path.slice(0, -1));
    const part = level.parts[path.at(-1) ?? -1];
    if (!part || !isEditable(part.kind)) throw new RangeError("The path leads to no part that can be edited");
    return [level, part];
  }
}
