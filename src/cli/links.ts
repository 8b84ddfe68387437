// What the commands that work on each link of a document have in common.
import { isJsonLog } from "../document/choose.ts";
import { recordReaderOf } from "../document/formats.ts";
import type { RecordReader } from "../document/records.ts";
import { SYNTAX_NAMES, type SyntaxName } from "../document/syntaxes.ts";
import type { Item } from "../document/text/types.ts";
import { QUERY_NOTICES } from "../messages/command/query.ts";
import { convertLinks, lineUnits, valueUnit, type Doubt } from "../stream/links.ts";
import { eachValue, type RecordWork, type Value } from "../stream/record-filter.ts";
import { isNestedUrl } from "../url/shapes.ts";
import type { Invocation } from "./arguments.ts";
import { eachDocument, type Input } from "./documents.ts";
import { localized } from "./language.ts";
import { notifyOnce } from "./status.ts";
import { forOutput, showControls } from "./terminal.ts";

export const namedSyntax = (invocation: Invocation): SyntaxName | undefined =>
  invocation.syntax(SYNTAX_NAMES);

/** None for an input that is read line by line. */
export const readerFor = ({ choice }: Input, invocation: Invocation): RecordReader | undefined =>
  isJsonLog(choice) ? undefined : recordReaderOf(choice, invocation.all("column"));

/** Knows the line at hand, and tells once of each kind of doubt about where a link ends. */
export class DoubtReporter {
  #source = "";
  #line: (() => number) | undefined;
  #syntax: SyntaxName = "text";

  start({ name, choice }: Input): void {
    [this.#source, this.#line, this.#syntax] = [name, undefined, choice.syntax];
  }

  readonly onLine = (_: unknown, line: () => number): void => void (this.#line = line);

  onRecord([first]: readonly Value[]): void {
    this.#line = first && (() => first.position().line);
  }

  readonly place = (): string =>
    this.#line ? localized(QUERY_NOTICES).line(this.#source, this.#line()) : this.#source;

  readonly tell = (doubt: Doubt): void => notifyOnce(doubt.code, () => this.#describe(doubt), this.place);

  #describe(doubt: Doubt): string {
    const notices = localized(QUERY_NOTICES);
    if (doubt.code === "separator") return notices.separator(showControls(doubt.separator));
    const inValue = this.#syntax === "csv" ? "--column" : "--field";
    return notices.words(doubt.code === "words-after" ? "--syntax url" : inValue);
  }
}

const itemsOf = (value: Value): readonly Item[] => valueUnit(value, false).read(value.written);

/** Converts each link in its place. Of a table or of JSON it takes the columns named, or else what looks like a URL. */
export function eachLink(
  invocation: Invocation,
  convertAt: (url: string, place: () => string) => string,
): Promise<void> {
  const doubts = new DoubtReporter();
  const convert = (url: string): string => convertAt(url, doubts.place);
  const converted = (text: string, items: readonly Item[]): string => {
    const links = items.filter(({ field, text: url }) => !field || isNestedUrl(url));
    return convertLinks(text, links, convert, doubts.tell);
  };
  const convertValue = (value: Value): string =>
    value.field.isLabel ? value.written : converted(value.written, itemsOf(value));
  const hasColumns = invocation.has("column");
  const convertRecord = (values: readonly Value[]): readonly string[] => {
    doubts.onRecord(values);
    return hasColumns ? eachValue(convert)(values) : values.map(convertValue);
  };
  return eachDocument(invocation, namedSyntax(invocation), (input) => {
    doubts.start(input);
    const reader = readerFor(input, invocation);
    if (reader) return { reader, convert: convertRecord };
    const unitOf = lineUnits(input.choice, input.isArgument);
    return {
      onLine: doubts.onLine,
      convert: (line: string) => forOutput(converted(line, unitOf(line).read(line)), "\t"),
    };
  });
}

/** Prints what `describe` makes of each link, body and header of a document. */
export const itemReports = (
  reader: RecordReader,
  describe: (item: Item) => readonly string[],
): RecordWork => ({
  reader,
  isReport: true,
  convert: (values) => values.flatMap(itemsOf).flatMap(describe),
});
