// Runs `query` over the lines of a log or a list: reads or edits the parameters of whatever the reader finds.
import { pickerOf, type Charsets } from "../charsets/catalog.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { NON_ASCII } from "../url/characters.ts";
import { applySplices, byStart, slice, type Splice } from "../url/spans.ts";
import { jsonFields } from "../document/text/json.ts";
import { unescaped, VERBATIM, withoutOverlaps, writeBack, type Edit } from "../escaping/escaping.ts";
import { asLoneUrl, wholeUrl } from "../document/text/links.ts";
import { eachRecord, itemsOf, readField } from "../document/text/reader.ts";
import { hasParams, longerReading, shorterReading, type Context, type Item } from "../document/text/types.ts";
import { readField as decodeField } from "../query/field.ts";
import { HeaderParams } from "../query/header.ts";
import { globMatcher, mayBeBody, Params, type ParamList, type ParamsOptions } from "../query/params.ts";
import { REDACTED, secretValues } from "../secrets/redact.ts";

export type QueryEdit =
  | { readonly kind: "set"; readonly name: string; readonly value: string }
  | { readonly kind: "remove" | "remove-matching"; readonly name: string }
  | { readonly kind: "sort" };

export interface QueryPlan extends ParamsOptions {
  /** Applied in order, and before `redact`. */
  readonly edits: readonly QueryEdit[];
  /** Globs. */
  readonly redact: readonly string[];
  /** The names to print. None stands for all. */
  readonly get: readonly string[];
  readonly output: "line" | "pairs" | "json" | "canonical";
  /** The fields to work on. None stands for all. */
  readonly fields: readonly string[];
  /** What each input is, if the caller knows: `cell` is a value of a CSV file. */
  readonly syntax: "url" | "text" | "json" | "cell" | undefined;
}

/** What the caller is told about the input at hand. */
export type QueryEvent =
  | { readonly code: "in-doubt"; readonly delimiter: string; readonly goesOn: boolean }
  | { readonly code: "left-behind" | "signature"; readonly name: string }
  | { readonly code: "mixed-charsets"; readonly written: string; readonly other: string }
  | { readonly code: "cannot-set"; readonly assignment: string; readonly charset: string }
  | { readonly code: "looks-like-body" | "data-url" };

interface Reading {
  readonly items: readonly Item[];
  readonly isLoneUrl: boolean;
}

const inOtherReading = ({ items, isLoneUrl }: Reading): Reading => ({
  items: items.map((item) => item.other ?? item),
  isLoneUrl,
});

export class LineQuery {
  /** How many values were redacted. */
  redacted = 0;
  /** Whether some input was a text, and not one URL. */
  hasReadText = false;
  readonly #plan: QueryPlan;
  readonly #charsets: Charsets;
  readonly #tell: (event: QueryEvent) => void;
  readonly #removals = new Map<QueryEdit, (name: string) => boolean>();
  readonly #secrets: readonly ((name: string) => boolean)[];
  readonly #told = new Set<QueryEvent["code"]>();
  readonly #neverFound: Set<string>;
  readonly #unseenFields: Set<string>;
  #lackedByUrl: string | undefined;
  #context: Context = { isFirstLine: true };

  constructor(plan: QueryPlan, charsets: Charsets, tell: (event: QueryEvent) => void) {
    this.#plan = plan;
    this.#charsets = charsets;
    this.#tell = tell;
    this.#secrets = plan.redact.map((glob) => globMatcher(glob.toLowerCase()));
    this.#neverFound = new Set(plan.get);
    this.#unseenFields = new Set(plan.fields);
    for (const edit of plan.edits) {
      if (edit.kind === "remove") this.#removals.set(edit, (name) => name === edit.name);
      if (edit.kind === "remove-matching") this.#removals.set(edit, globMatcher(edit.name));
    }
  }

  /** A name that was asked for in vain. Few lines of a log have any one name, but each URL of a list should. */
  get missingName(): string | undefined {
    return this.hasReadText ? [...this.#neverFound][0] : this.#lackedByUrl;
  }

  /** A field that was asked for, and that no line so far has had a link in. */
  get missingField(): string | undefined {
    return [...this.#unseenFields][0];
  }

  /** Forgets what the last file's header said. */
  startFile(): void {
    this.#context = { isFirstLine: true };
  }

  /** Whether these lines are read as one, as those that a mail's soft breaks join are. */
  isOneRecord(lines: string): boolean {
    const [first] = eachRecord(lines, { ...this.#context });
    return first?.container === "mail" && first.end >= lines.trimEnd().length;
  }

  /** The lines to print for one input. */
  answer(input: string): string[] {
    const before = { ...this.#context };
    let line = input;
    let reading = this.#read(line, this.#context);
    const change = (edited: string): void => {
      if (edited === line) return;
      line = edited;
      const reread = reading.isLoneUrl ? undefined : this.#read(line, { ...before });
      reading = reread ?? { items: [this.#asWhole(line)], isLoneUrl: true };
    };
    const { edits, source, output } = this.#plan;
    if (!reading.isLoneUrl) this.hasReadText = true;
    else if (!source && mayBeBody(line)) this.#tellOnce({ code: "looks-like-body" });

    if (edits.length > 0) {
      change(this.#unlessInDoubt(line, reading, (each) => this.#edited(line, each)));
      this.#checkRemovals(reading);
    }
    if (this.#secrets.length > 0) {
      const redacted = this.#redacted(line, reading);
      if (output === "line") return [redacted];
      change(redacted);
    }
    return output === "line"
      ? [line]
      : this.#unlessInDoubt(line, reading, (each) => this.#report(each, line.length));
  }

  #canonical(params: Params): string {
    const canonical = params.canonical();
    const [, name] = /(?:^|&)(X-(?:Amz|Goog)-Signature|oauth_signature)=/.exec(canonical) ?? [];
    if (name) this.#tellOnce({ code: "signature", name });
    return canonical;
  }

  #tellOnce(event: QueryEvent): void {
    if (!this.#told.has(event.code)) this.#tell(event);
    this.#told.add(event.code);
  }

  #asWhole(line: string): Item {
    return { ...wholeUrl(line), kind: this.#plan.source === "body" ? "query" : "url" };
  }

  #read(line: string, context: Context): Reading {
    const { syntax, source, fields, output, get } = this.#plan;
    if (syntax === "url" || source === "body") return { items: [this.#asWhole(line)], isLoneUrl: true };
    let items: Item[];
    if (syntax === "cell" || syntax === "json") {
      const values =
        syntax === "json" ? jsonFields(line) : [{ start: 0, end: line.length, escaping: VERBATIM }];
      items = values.flatMap((value) => readField(line, value));
      items = items.map((item) => (item.isInProse ? item : { ...item, other: undefined }));
    } else {
      const records = [...eachRecord(line, context)];
      // A comma at the end of a URL matters only where an edit could delete the cells after it.
      const lone = syntax ? undefined : asLoneUrl(line, records, output === "line" ? /[\s,]/ : /\s/);
      // `URL=https://…` is a setting, but also a query with that name in it.
      const isAskedFor =
        records[0]?.container === "setting" && get.some((name) => line.startsWith(`${name}=`));
      if (lone || isAskedFor)
        return { items: fields.length > 0 ? [] : [lone ?? wholeUrl(line)], isLoneUrl: fields.length === 0 };
      items = itemsOf(records);
      if (syntax) items = items.map((item) => ({ ...shorterReading(item), other: undefined }));
    }
    return {
      items: fields.length > 0 ? items.filter((item) => this.#isInFields(item)) : items,
      isLoneUrl: false,
    };
  }

  #isInFields({ field, role }: Item): boolean {
    const found = this.#plan.fields.filter((name) => {
      const wanted = name.toLowerCase().replace("referer", "referrer");
      return wanted === "request" || wanted === "referrer"
        ? role === wanted
        : field?.toLowerCase() === name.toLowerCase();
    });
    for (const name of found) this.#unseenFields.delete(name);
    return found.length > 0;
  }

  /** The result of the work, and a word to the caller if a link's other reading gives another. */
  #unlessInDoubt<Result>(line: string, reading: Reading, work: (reading: Reading) => Result): Result {
    const result = work(reading);
    const item = reading.items.find(({ other }) => other);
    if (item && String(work(inOtherReading(reading))) !== String(result)) this.#tellDoubt(line, item, item);
    return result;
  }

  #tellDoubt(line: string, item: Item, taken: Item): void {
    const { end } = shorterReading(item);
    this.#tell({ code: "in-doubt", delimiter: line.charAt(end), goesOn: taken.end > end });
  }

  #paramsOf(text: string, { kind }: Item): ParamList {
    const { charset, hint, source } = this.#plan;
    if (kind === "cookie" || kind === "disposition")
      return new HeaderParams(text, kind, { charset, hint }, this.#charsets);
    return new Params(text, { charset, hint, source: kind === "query" ? "body" : source }, this.#charsets);
  }

  /** With `--fragment`, only what can have one. */
  #withParams({ items }: Reading): Item[] {
    return items.filter((item) => (this.#plan.source === "fragment" ? item.kind === "url" : hasParams(item)));
  }

  #edited(line: string, reading: Reading): string {
    const items = this.#withParams(reading);
    const hasQueryField = items.some(({ kind, role }) => kind === "query" && role === "request");
    const splices = items.map((item): Splice => {
      // A log that has the query in a field of its own has the path in another, which must get none.
      const isPathAlone =
        hasQueryField && item.kind === "url" && item.role === "request" && !item.text.includes("?");
      const isTarget =
        item.kind === "url" || item.role === "request" || items.length === 1 || this.#plan.fields.length > 0;
      const text = this.#editedItem(slice(line, item), item, isTarget && !isPathAlone);
      return { start: item.start, end: item.end, text };
    });
    return applySplices(line, withoutOverlaps(splices));
  }

  /** `takesNew` is false for a cookie or a body beside a URL, where a parameter is changed but not added. */
  #editedItem(original: string, item: Item, takesNew: boolean): string {
    const { escaping } = item;
    let written = original;
    for (const edit of this.#plan.edits) {
      const params = this.#paramsOf(written === original ? item.text : unescaped(written, escaping), item);
      const isSkipped = edit.kind === "set" && !takesNew && params.get(edit.name).length === 0;
      const edits = isSkipped ? [] : this.#editsOf(edit, params);
      if (edits.length > 0)
        written = applySplices(
          written,
          writeBack(written, { start: 0, end: written.length, escaping }, edits),
        );
    }
    // The W3C format has no empty columns.
    return written === "" && /^cs[-(]/i.test(item.field ?? "") ? "-" : written;
  }

  #editsOf(edit: QueryEdit, params: ParamList): Edit[] {
    if (edit.kind === "sort") return params.sort();
    if (edit.kind !== "set") return params.removeMatching(this.#removals.get(edit) ?? (() => false));
    const { name, value } = edit;
    if (!(params instanceof Params)) return params.set(name, value);
    try {
      const edits = params.set(name, value);
      const other =
        NON_ASCII.test(name + value) && !this.#told.has("mixed-charsets") && params.clashingCharset(name);
      if (other)
        this.#tellOnce({ code: "mixed-charsets", written: params.charsetToWrite().name, other: other.name });
      return edits;
    } catch (error) {
      if (error instanceof RangeError) this.#tell({ code: "data-url" });
      else if (error instanceof UrlCodecError)
        this.#tell({
          code: "cannot-set",
          assignment: `${name}=${value}`,
          charset: params.charsetToWrite().name,
        });
      else throw error;
      return [];
    }
  }

  #decodedName(written: string): string {
    if (!/[%+]/.test(written)) return written;
    const pick = pickerOf(written, this.#plan, this.#charsets);
    return decodeField(written, { start: 0, end: written.length }, true, pick).decoded;
  }

  /** `--remove` works on queries, and a secret may also be in a fragment or a nested URL. */
  #checkRemovals({ items }: Reading): void {
    const { edits, source, redact } = this.#plan;
    if (
      this.#removals.size === 0 ||
      this.#told.has("left-behind") ||
      source === "fragment" ||
      redact.length > 0
    )
      return;
    let name = "";
    const wasRemoved = (written: string): boolean => {
      const decoded = this.#decodedName(written);
      const isSetAgain = edits.some((edit) => edit.kind === "set" && edit.name === decoded);
      const isRemoved = !isSetAgain && [...this.#removals.values()].some((test) => test(decoded));
      if (isRemoved) name = decoded;
      return isRemoved;
    };
    if (items.some(({ text, kind }) => secretValues(text, kind, wasRemoved).length > 0))
      this.#tellOnce({ code: "left-behind", name });
  }

  #redactions(line: string, items: readonly Item[]): Splice[] {
    const isSecret = (written: string): boolean => {
      const name = this.#decodedName(written).trim().toLowerCase();
      // `filename*` answers for `filename`.
      return this.#secrets.some((test) => test(name) || (name.endsWith("*") && test(name.slice(0, -1))));
    };
    const splices = items.flatMap((item) => {
      const values = secretValues(item.text, item.kind, isSecret);
      return values.length > 0
        ? writeBack(
            line,
            item,
            values.map((value) => ({ ...value, text: REDACTED })),
          )
        : [];
    });
    return withoutOverlaps(splices.sort(byStart));
  }

  #redacted(line: string, reading: Reading): string {
    const splices = this.#redactions(line, reading.items.map(longerReading));
    this.redacted += splices.length;
    const redacted = applySplices(line, splices);
    const item = splices.length > 0 && reading.items.find(({ other }) => other);
    if (item && applySplices(line, this.#redactions(line, reading.items.map(shorterReading))) !== redacted)
      this.#tellDoubt(line, item, longerReading(item));
    return redacted;
  }

  #report(reading: Reading, length: number): string[] {
    const { get: names, output } = this.#plan;
    /** By what was printed for a request, the field that had it. */
    const requests = new Map<string, string | undefined>();
    return this.#withParams(reading).flatMap((item) => {
      const params = this.#paramsOf(item.text, item);
      const pairs = names.length > 0 ? names.flatMap((name) => params.get(name)) : params.all();
      for (const [name] of pairs) this.#neverFound.delete(name);
      if (reading.isLoneUrl && item.end === length)
        this.#lackedByUrl ??= names.find((name) => !pairs.some(([found]) => found === name));
      if (!reading.isLoneUrl && pairs.length === 0) return [];
      if (item.role === "request") {
        // Logs often have one request in two fields, such as `request` and `args`.
        const key = JSON.stringify(pairs);
        if (requests.has(key) && requests.get(key) !== item.field) return [];
        requests.set(key, item.field);
      }
      if (output === "canonical") return params instanceof Params ? [this.#canonical(params)] : [];
      if (output === "json") return [JSON.stringify(pairs)];
      return pairs.map(([name, value]) => (names.length > 0 ? value : `${name}=${value}`));
    });
  }
}
