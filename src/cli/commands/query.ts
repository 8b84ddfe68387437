import { MEBIBYTE } from "../../codec/fault-facts.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import { QUERY_NOTICES } from "../../messages/command/query.ts";
import { REDACT_NOTICES } from "../../messages/command/redact.ts";
import { DocumentQuery, type QueryEdit, type QueryEvent, type QueryPlan } from "../../stream/query.ts";
import { patternOf, sieveFor } from "../../stream/sieve.ts";
import type { Selection } from "../../stream/job.ts";
import { DELIMITERS } from "../../url/escapes.ts";
import type { Value } from "../../stream/record-filter.ts";
import { lineUnits, valueUnit } from "../../stream/links.ts";
import { wrongValue, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { GENERAL_FLAGS, INPUT_FLAGS, type FlagName } from "../grammar.ts";
import { withinLimit } from "../inputs.ts";
import { eachDocument, type FileWork, type Input } from "../documents.ts";
import { DoubtReporter, namedSyntax, readerFor } from "../links.ts";
import { localized } from "../language.ts";
import { notify } from "../status.ts";
import { isTerminal, STDOUT } from "../system.ts";
import { forOutput, showControls } from "../terminal.ts";
import { ValueTable } from "../value-table.ts";

function editsOf({ flags }: Invocation): QueryEdit[] {
  return flags.flatMap(([kind, value]): QueryEdit[] => {
    if (kind === "remove" || kind === "remove-matching") return [{ kind, name: value }];
    if (kind !== "set") return kind === "sort" ? [{ kind }] : [];
    const equals = value.indexOf("=");
    if (equals < 0) throw wrongValue("set", value, "NAME=VALUE");
    return [{ kind, name: value.slice(0, equals), value: value.slice(equals + 1) }];
  });
}

function planOf(invocation: Invocation): QueryPlan {
  const [edits, redact, get] = [editsOf(invocation), invocation.all("redact"), invocation.all("get")];
  const printsLines = edits.length + redact.length > 0 && get.length === 0;
  return {
    edits,
    redact,
    get,
    output:
      (["canonical", "json"] as const).find((flag) => invocation.has(flag)) ??
      (printsLines ? "line" : "pairs"),
    fields: invocation.all("field"),
    source: (["body", "fragment"] as const).find((flag) => invocation.has(flag)),
    charset: invocation.last("charset"),
    hint: invocation.last("hint"),
  };
}

const SELECTION_FLAGS: readonly FlagName[] = [
  "get",
  "count",
  "bom",
  "charset",
  ...INPUT_FLAGS,
  ...GENERAL_FLAGS,
];

/** For one `--get` and nothing else, into a pipe or a file. */
function selectionOf(invocation: Invocation): Selection | undefined {
  const [name, ...others] = invocation.all("get");
  const isPlain = invocation.flags.every(([flag]) => SELECTION_FLAGS.includes(flag)) && !isTerminal(STDOUT);
  if (name === undefined || others.length > 0 || !isPlain) return undefined;
  return { kind: "select", name, charset: invocation.last("charset") };
}

const MAX_PIECES = 500_000;

/** A form body may contain a whole file, so what is limited is first the number of parameters and words. */
function withinQueryLimit(input: string): string {
  const delimiters = input.length > MAX_PIECES ? input.matchAll(new RegExp(`[${DELIMITERS}]`, "g")) : [];
  let count = 0;
  for (const _ of delimiters) if (++count > MAX_PIECES) return withinLimit(input);
  return withinLimit(input, 8 * MEBIBYTE);
}

function describe(event: Exclude<QueryEvent, { code: "doubt" }>): string {
  const notices = localized(QUERY_NOTICES);
  switch (event.code) {
    case "left-behind":
      return notices.leftBehind(showControls(event.name));
    case "signature":
      return localized(NOTICES).signatureKept(event.name);
    case "mixed-charsets":
      return notices.mixedCharsets(event.written, event.other);
    case "looks-like-body":
      return notices.looksLikeBody;
    case "cannot-set":
      return notices.cannotSet(showControls(event.assignment), event.charset);
    case "data-url":
      return notices.dataUrlHasNoQuery;
  }
}

const onOneLine = (value: string): string => value.replace(/[\r\n]/g, encodeURIComponent);

function tableOf(invocation: Invocation, { get, output }: QueryPlan): ValueTable | undefined {
  const [counts, isCsv] = [invocation.has("count"), invocation.has("bom")];
  if (counts && get.length !== 1) throw new UsageFailure(localized(QUERY_NOTICES).countsOneName);
  const [name] = get;
  return name !== undefined && output === "pairs" && (counts || isCsv)
    ? new ValueTable(name, counts, isCsv)
    : undefined;
}

function linesOf(input: Input, invocation: Invocation, plan: QueryPlan, query: DocumentQuery): FileWork {
  const isEdit = plan.output === "line";
  // A terminal must get every line made safe, and so none is copied past `convert`.
  const sieve = isEdit && isTerminal(STDOUT) ? undefined : sieveFor(plan);
  const unitOf = lineUnits(input.choice, input.isArgument, plan.fields.length > 0);
  const keepsBreaks =
    plan.output !== "pairs" || (input.isArgument && !invocation.has("count") && !invocation.has("bom"));
  return {
    job: selectionOf(invocation),
    // Each URL of a list should have the name that is asked for, so none is passed over.
    sieve: () => ((isEdit || query.hasReadText) && !query.missingField ? sieve : undefined),
    passesForeignBytes: isEdit,
    // Among the values from a log, it would be counted as an empty one.
    dropsEmptyLine: () => query.hasReadText && !isEdit,
    // An edit leaves the tabs and line ends, which part its fields and a command's lines, as they were.
    convert: (line) =>
      query
        .answer([unitOf(withinQueryLimit(line))])
        .map((result) => forOutput(keepsBreaks ? result : onOneLine(result), isEdit ? "\t\n" : "")),
  };
}

export async function run(invocation: Invocation): Promise<void> {
  const plan = planOf(invocation);
  const table = tableOf(invocation, plan);
  const doubts = new DoubtReporter();
  /** An input that cannot be served ends the command once the rest are done. */
  let complaint: string | undefined;
  const query = new DocumentQuery(plan, CHARSETS, (event) => {
    if (event.code === "doubt") doubts.tell(event.doubt);
    else if (event.code === "cannot-set" || event.code === "data-url") complaint ??= describe(event);
    else notify(event.code === "mixed-charsets" ? `${doubts.place()}: ${describe(event)}` : describe(event));
  });
  const isPicked = invocation.has("column") || invocation.has("field");
  // A form body may look like anything.
  const named = namedSyntax(invocation) ?? (plan.source === "body" ? "url" : undefined);
  await eachDocument(
    invocation,
    named,
    (input) => {
      doubts.start(input);
      const reader = readerFor(input, invocation);
      if (!reader) return { ...linesOf(input, invocation, plan, query), onLine: doubts.onLine };
      const isReport = plan.output !== "line";
      // A mail's soft break may lie inside a name.
      const sieve = input.choice.syntax === "mail" ? undefined : sieveFor(plan);
      const signs = sieve && patternOf(sieve);
      const convert = (values: readonly Value[]): string[] => {
        const texts = values.map(({ written }) => withinQueryLimit(written));
        if (
          signs &&
          !query.missingField &&
          !signs.test(values.map(({ field, written }) => `${field.name} ${written} `).join(""))
        )
          return isReport ? [] : texts;
        doubts.onRecord(values);
        const results = query.answer(values.map((value) => valueUnit(value, isPicked)));
        return plan.output === "pairs" ? results.map(onOneLine) : results;
      };
      query.hasReadText = true;
      return { reader, isReport, convert };
    },
    table?.take,
  );
  table?.finish();
  const { redacted, missingField, missingName } = query;
  if (plan.redact.length > 0) notify(localized(REDACT_NOTICES).hidden(redacted));
  for (const name of query.unmatchedGlobs) notify(localized(QUERY_NOTICES).notAGlob(showControls(name)));
  if (complaint) throw new Failure(complaint);
  if (missingField !== undefined)
    throw new Failure(localized(QUERY_NOTICES).noSuchField(showControls(missingField)));
  if (missingName !== undefined)
    throw new Failure(localized(QUERY_NOTICES).noSuchParam(showControls(missingName)));
}
