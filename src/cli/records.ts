// --syntax csv and json: converts the values of each file, and keeps its shape.
import { FormatError } from "../document/format.ts";
import { loadFormat, type SyntaxName } from "../document/syntaxes.ts";
import { describeFormatFault } from "../messages/formats.ts";
import { NOTICES } from "../messages/command/notices.ts";
import { RecordError, RecordFilter } from "../stream/record-filter.ts";
import type { Position } from "../url/characters.ts";
import type { Invocation } from "./arguments.ts";
import { CHARSETS } from "./charsets.ts";
import { BadInput, Failure } from "./failure.ts";
import { warnOfArgument } from "./inputs.ts";
import { currentLanguage, localized } from "./language.ts";
import { sourceName, sourcesOf, type Source } from "./sources.ts";
import { notify } from "./status.ts";
import { isTerminal, print, STDOUT } from "./system.ts";
import { showControls } from "./terminal.ts";

export function formatFailure({ fault }: FormatError, source: string, { line, column }: Position): Failure {
  const cause = showControls(describeFormatFault(fault, currentLanguage()));
  return new Failure(`${localized(NOTICES).place(source, line, column)}: ${cause}`);
}

function failureOf(error: unknown, source: string): unknown {
  if (!(error instanceof RecordError)) return error;
  const { cause, text, position } = error;
  return cause instanceof FormatError
    ? formatFailure(cause, source, position)
    : new BadInput(cause, text, source, position);
}

/** An argument is a file of one line. */
function inputsOf(invocation: Invocation): (Omit<Source, "path"> & { name: string })[] {
  if (invocation.texts.length === 0)
    return sourcesOf(invocation).map((source) => ({ ...source, name: sourceName(source.path) }));
  return invocation.texts.map((text, i) => {
    warnOfArgument(text, i + 1);
    return { name: localized(NOTICES).argument(i + 1), charset: "utf-8", chunks: [Buffer.from(`${text}\n`)] };
  });
}

/** Without `writesFile`, the values are only read. */
export async function eachRecord(
  invocation: Invocation,
  syntax: SyntaxName,
  convert: (value: string, source: string, position: () => Position) => string,
  writesFile: boolean = true,
): Promise<void> {
  const { recordReader } = await loadFormat(syntax);
  if (!recordReader) throw new TypeError(`${syntax} has no records`);
  let hasFormulas = false;
  let lastWritten: string | undefined;
  for (const { name, charset, chunks } of inputsOf(invocation)) {
    const onFormula = (position: () => Position): void => {
      if (!hasFormulas) notify(localized(NOTICES).formula(name, position().line));
      hasFormulas = true;
    };
    let followsFile = lastWritten !== undefined;
    const write = (text: string): void => {
      if (!writesFile) return;
      // Only the output's start has a BOM, and one file's last line must not run into the next one's first.
      if (followsFile) text = text.replace(/^\ufeff?/, lastWritten === "\n" ? "" : "\n");
      else if (lastWritten === undefined && invocation.has("bom")) text = text.replace(/^\ufeff?/, "\ufeff");
      followsFile = false;
      // On a terminal, a CR by itself would let a cell write over its row.
      print(isTerminal(STDOUT) ? showControls(text.replaceAll("\r\n", "\n"), "\t\n\ufeff") : text);
      lastWritten = text.at(-1);
    };
    const filter = new RecordFilter(
      {
        reader: recordReader(invocation.all("column")),
        convert: (value, position) => convert(value, name, position),
        onFormula,
      },
      charset,
      CHARSETS,
    );
    try {
      for await (const chunk of chunks) filter.push(chunk, write);
      filter.end(write);
    } catch (error) {
      throw failureOf(error, name);
    }
  }
}
