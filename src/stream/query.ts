// Runs `query` over a document: reads or edits the parameters of whatever the reader finds.
import { pickerOf, type Charsets } from "../charsets/catalog.ts";
import { UrlCodecError } from "../codec/errors.ts";
import { joinRequests } from "../document/requests.ts";
import { wholeUrl } from "../document/text/line.ts";
import { isHeader, isLink, withoutWords, wordsIn, type Item } from "../document/text/types.ts";
import { unescaped, writeBack, type Edit } from "../escaping/escaping.ts";
import { readField as decodeField } from "../query/field.ts";
import { HeaderParams } from "../query/header.ts";
import { mayBeBody, UrlParams, type ParamList, type ParamsOptions } from "../query/param-list.ts";
import { matchesAny, onlyNames, type Rules } from "../secrets/names.ts";
import { replacementOf, type Secret } from "../secrets/scanner.ts";
import { globMatcher } from "../url/glob.ts";
import { NON_ASCII } from "../url/characters.ts";
import { applySplices, clearOf, slice, withoutOverlaps, type Splice } from "../url/spans.ts";
import { secretsOf } from "./secrets.ts";
import { checkTail, doubtOf, type Doubt, type Unit } from "./links.ts";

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
}

/** What the caller is told about the input at hand. */
export type QueryEvent =
  | { readonly code: "doubt"; readonly doubt: Doubt }
  | { readonly code: "left-behind" | "signature"; readonly name: string }
  | { readonly code: "mixed-charsets"; readonly written: string; readonly other: string }
  | { readonly code: "cannot-set"; readonly assignment: string; readonly charset: string }
  | { readonly code: "looks-like-body" | "data-url" };

/** A line or a value, as far as it has been edited. */
interface EditedUnit extends Unit {
  readonly items: readonly Item[];
}

type TakesNew = (item: Item, name: string) => boolean;

/** From the last `?`, `&` or `#` on. Only there can it matter where the link ends. */
const lastPiece = (url: string): string =>
  url.slice(Math.max(0, ...["?", "&", "#"].map((mark) => url.lastIndexOf(mark))));

export class DocumentQuery {
  /** How many values were redacted. */
  redacted = 0;
  /** Whether some input was a text, and not one URL. */
  hasReadText = false;
  /** The names to remove that look like globs, and that no parameter so far has had. */
  readonly unmatchedGlobs: Set<string> = new Set();
  readonly #plan: QueryPlan;
  readonly #charsets: Charsets;
  readonly #tell: (event: QueryEvent) => void;
  readonly #removals = new Map<QueryEdit, (name: string) => boolean>();
  readonly #secrets: ((unit: Unit) => Secret[]) | undefined;
  readonly #leftBehind: ((unit: Unit) => Secret[]) | undefined;
  readonly #told = new Set<QueryEvent["code"]>();
  readonly #neverFound: Set<string>;
  readonly #unseenFields: Set<string>;
  #lackedByUrl: string | undefined;

  constructor(plan: QueryPlan, charsets: Charsets, tell: (event: QueryEvent) => void) {
    this.#plan = plan;
    this.#charsets = charsets;
    this.#tell = tell;
    this.#neverFound = new Set(plan.get);
    this.#unseenFields = new Set(plan.fields);
    for (const edit of plan.edits) {
      if (edit.kind === "remove") this.#removals.set(edit, (name) => name === edit.name);
      if (edit.kind === "remove" && edit.name.includes("*")) this.unmatchedGlobs.add(edit.name);
      if (edit.kind === "remove-matching") this.#removals.set(edit, globMatcher(edit.name));
    }
    const isSet = (name: string): boolean =>
      plan.edits.some((edit) => edit.kind === "set" && edit.name === name);
    const isRemoved = (name: string): boolean =>
      !isSet(name) && [...this.#removals.values()].some((test) => test(name));
    if (plan.redact.length > 0) this.#secrets = secretsOf(this.#rulesFor(matchesAny(plan.redact)));
    // `--remove` works on queries, and a secret may also be in a fragment or a nested URL.
    else if (this.#removals.size > 0 && plan.source !== "fragment")
      this.#leftBehind = secretsOf(this.#rulesFor(isRemoved));
  }

  /** A name that was asked for in vain. Few lines of a log have any one name, but each URL of a list should. */
  get missingName(): string | undefined {
    return this.hasReadText ? [...this.#neverFound][0] : this.#lackedByUrl;
  }

  /** A field that was asked for, and that no line so far has had a link in. */
  get missingField(): string | undefined {
    return [...this.#unseenFields][0];
  }

  /** Takes one line, or the values of one record. Gives each as it is edited, or else the lines to print. */
  answer(given: readonly Unit[]): string[] {
    const { edits, source, output } = this.#plan;
    let units = given.map((unit) => this.#withItems(unit, unit.text, unit.read));
    const [first] = units;
    if (!first || (first.isLine && !first.text.trim())) return output === "line" ? [first?.text ?? ""] : [];
    const [link] = first.items;
    const isLoneUrl = Boolean(
      first.isLine && link && !isHeader(link.kind) && link.text.trim() === first.text.trim(),
    );
    if (!isLoneUrl) this.hasReadText = true;
    else if (!source && mayBeBody(first.text)) this.#tellOnce({ code: "looks-like-body" });

    const change = (edit: (unit: EditedUnit) => string): void => {
      units = units.map((unit) => {
        const text = edit(unit);
        const read = isLoneUrl && !link?.tail ? (url: string): Item[] => [wholeUrl(url)] : unit.read;
        return text === unit.text ? unit : this.#withItems(unit, text, read);
      });
    };
    const allItems = (): Item[] => units.flatMap(({ items }) => items);
    if (edits.length > 0) {
      const takesNew = this.#takesNew(this.#withParams(allItems()), isLoneUrl);
      change((unit) => this.#edited(unit, takesNew));
      const check = this.#told.has("left-behind") ? undefined : this.#leftBehind;
      const name = check && units.flatMap(check)[0]?.name;
      if (name) this.#tellOnce({ code: "left-behind", name });
    }
    if (this.#secrets) {
      if (output === "line") return units.map((unit) => this.#redacted(unit));
      change((unit) => this.#redacted(unit));
    }
    return output === "line" ? units.map(({ text }) => text) : this.#report(allItems(), isLoneUrl);
  }

  #canonical(params: UrlParams): string {
    const canonical = params.canonical();
    const [, name] = /(?:^|&)(X-(?:Amz|Goog)-Signature|oauth_signature)=/.exec(canonical) ?? [];
    if (name) this.#tellOnce({ code: "signature", name });
    return canonical;
  }

  #tellOnce(event: QueryEvent): void {
    if (!this.#told.has(event.code)) this.#tell(event);
    this.#told.add(event.code);
  }

  #tellDoubt(item: Item): void {
    const doubt = doubtOf(item);
    if (doubt) this.#tell({ code: "doubt", doubt });
  }

  #withItems({ isLine, field, isUrl }: Unit, text: string, read: Unit["read"]): EditedUnit {
    return { text, read, isLine, field, isUrl, items: this.#itemsOf(text, read) };
  }

  #itemsOf(text: string, read: Unit["read"]): readonly Item[] {
    const { source, fields } = this.#plan;
    if (source === "body") return [{ ...wholeUrl(text), kind: "query" }];
    return fields.length > 0 ? read(text).filter((item) => this.#isInFields(item)) : read(text);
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

  #paramsOf(text: string, { kind }: Item): ParamList {
    const { charset, hint, source } = this.#plan;
    if (isHeader(kind)) return new HeaderParams(text, kind, { charset, hint }, this.#charsets);
    return new UrlParams(text, { charset, hint, source: kind === "query" ? "body" : source }, this.#charsets);
  }

  /** With `--fragment`, only what can have one. */
  #withParams(items: readonly Item[]): Item[] {
    return items.filter((item) => this.#plan.source !== "fragment" || isLink(item));
  }

  /** Which of a record's items get a parameter that they lack. A cookie or a body beside a URL does not, nor `PORT=80`. */
  #takesNew(items: readonly Item[], isLoneUrl: boolean): TakesNew {
    const wholes = joinRequests(items);
    const hasQueryField = wholes.some(({ kind, role }) => kind === "query" && role === "request");
    return (item, name) => {
      const { kind, role, text, field } = item;
      // A query or a body in several words gets it once, and not inside a word that curl encodes.
      const whole = item.request && wholes.find(({ pieces }) => pieces?.some((piece) => piece.item === item));
      const taker = whole?.pieces?.find((piece) => !piece.item.isPlain)?.item;
      if (whole && (taker !== item || this.#paramsOf(whole.text, whole).get(name).length > 0)) return false;
      // A log that has the query in a field of its own has the path in another.
      if (kind === "url") return !(hasQueryField && role === "request" && !text.includes("?"));
      if (kind === "query" && field && text.startsWith(`${field}=`)) return false;
      return (
        isLoneUrl || role === "request" || (items.length === 1 && !whole) || this.#plan.fields.length > 0
      );
    };
  }

  #edited({ text, items }: EditedUnit, takesNew: TakesNew): string {
    const splices = this.#withParams(items).map((item): Splice => ({
      start: item.start,
      end: item.end,
      text: this.#editedItem(slice(text, item), item, takesNew),
    }));
    return applySplices(text, withoutOverlaps(splices));
  }

  #editedItem(original: string, item: Item, takesNew: TakesNew): string {
    const { escaping } = item;
    let [written, meaning] = [original, item.text];
    for (const edit of this.#plan.edits) {
      const params = this.#paramsOf(withoutWords(item, meaning), item);
      const isSkipped =
        edit.kind === "set" && params.get(edit.name).length === 0 && !takesNew(item, edit.name);
      const edits = isSkipped ? [] : this.#editsOf(edit, params);
      if (edits.length === 0) continue;
      if (edit.kind === "remove") this.unmatchedGlobs.delete(edit.name);
      written = applySplices(written, writeBack(written, { start: 0, end: written.length, escaping }, edits));
      meaning = unescaped(written, escaping);
    }
    checkTail(item, meaning);
    // Its delimiter may be another, once the parameters before it have gone.
    const last = lastPiece(withoutWords(item)).slice(1);
    if (!withoutWords(item, meaning).endsWith(last)) this.#tellDoubt(item);
    // The W3C format has no empty columns.
    return written === "" && /^cs[-(]/i.test(item.field ?? "") ? "-" : written;
  }

  #editsOf(edit: QueryEdit, params: ParamList): Edit[] {
    if (edit.kind === "sort") return params.sort();
    if (edit.kind !== "set") return params.removeMatching(this.#removals.get(edit) ?? (() => false));
    const { name, value } = edit;
    if (!(params instanceof UrlParams)) return params.set(name, value);
    try {
      const edits = params.set(name, value);
      const other =
        NON_ASCII.test(name + value) && !this.#told.has("mixed-charsets") && params.clashingCharset(name);
      if (other)
        this.#tellOnce({ code: "mixed-charsets", written: params.charsetToWrite.name, other: other.name });
      return edits;
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof UrlCodecError)) throw error;
      const assignment = `${name}=${value}`;
      if (error instanceof RangeError) this.#tell({ code: "data-url" });
      else this.#tell({ code: "cannot-set", assignment, charset: params.charsetToWrite.name });
      return [];
    }
  }

  /** A name may be in a legacy charset, which the scanner leaves escaped. */
  #rulesFor(isSecret: (name: string) => boolean): Rules {
    return onlyNames((name) => {
      if (!name.includes("%")) return isSecret(name);
      const pick = pickerOf(name, this.#plan, this.#charsets);
      return isSecret(decodeField(name, { start: 0, end: name.length }, true, pick).decoded);
    });
  }

  #redacted(unit: EditedUnit): string {
    const { text, items } = unit;
    let secrets = this.#secrets?.(unit) ?? [];
    if (this.#plan.fields.length > 0) {
      const outside = new Set(clearOf(items, secrets));
      secrets = secrets.filter((secret) => !outside.has(secret));
    }
    const splices = secrets.map((secret) => ({ ...secret, text: replacementOf(slice(text, secret)) }));
    for (const item of splices.length > 0 ? items.filter(doubtOf) : []) {
      const tailStart = item.end - (item.tail?.length ?? 0);
      const last = splices.findLast(({ start }) => start >= item.start && start < tailStart);
      if (!last || last.end < tailStart) continue;
      // Hidden up to a separator it might be half a secret, and hidden beyond it other fields would go.
      checkTail(item, "");
      this.#tellDoubt(item);
    }
    this.redacted += splices.length;
    return applySplices(text, splices);
  }

  #report(items: readonly Item[], isLoneUrl: boolean): string[] {
    const { get: names, output } = this.#plan;
    /** By what was printed for a request, the field that had it. */
    const requests = new Map<string, string | undefined>();
    return this.#withParams(joinRequests(items)).flatMap((item) => {
      const params = this.#paramsOf(item.text, item);
      const pairs = names.length > 0 ? names.flatMap((name) => params.get(name)) : params.all();
      for (const [name] of pairs) this.#neverFound.delete(name);
      if (isLoneUrl) this.#lackedByUrl ??= names.find((name) => !pairs.some(([found]) => found === name));
      if (!isLoneUrl && pairs.length === 0) return [];
      const isAtEnd = (): boolean => names.length === 0 || names.includes(params.all().at(-1)?.[0] ?? "");
      // All that a field holds is read, since to read deletes nothing.
      if ((item.hasWordsAfter || (item.tail && !wordsIn(item))) && isAtEnd()) this.#tellDoubt(item);
      if (item.role === "request") {
        // Logs often have one request in two fields, such as `request` and `args`.
        const key = JSON.stringify(pairs);
        if (requests.has(key) && requests.get(key) !== item.field) return [];
        requests.set(key, item.field);
      }
      if (output === "canonical") return params instanceof UrlParams ? [this.#canonical(params)] : [];
      if (output === "json") return [JSON.stringify(pairs)];
      return pairs.map(([name, value]) => (names.length > 0 ? value : `${name}=${value}`));
    });
  }
}
