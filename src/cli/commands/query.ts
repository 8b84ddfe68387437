import { MEBIBYTE } from "../../codec/fault-facts.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import { QUERY_NOTICES } from "../../messages/command/query.ts";
import { LineQuery, type QueryEdit, type QueryEvent, type QueryPlan } from "../../stream/query.ts";
import { sieveFor } from "../../stream/sieve.ts";
import type { Selection } from "../../stream/job.ts";
import { DELIMITERS } from "../../url/escapes.ts";
import { endsInSoftBreak } from "../../document/text/mail.ts";
import { wrongValue, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { Failure } from "../failure.ts";
import { GENERAL_FLAGS, INPUT_FLAGS, type FlagName } from "../grammar.ts";
import { eachInput, withinLimit } from "../inputs.ts";
import { localized } from "../language.ts";
import { notify } from "../status.ts";
import { isTerminal, print, STDOUT } from "../system.ts";
import { forOutput, showControls } from "../terminal.ts";

const EXCLUSIVE: readonly [FlagName, FlagName][] = [
  ["body", "fragment"],
  ["body", "field"],
  ["canonical", "get"],
  ["canonical", "json"],
  ["column", "field"],
];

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
  invocation.refuseTogether(EXCLUSIVE);
  const [edits, redact, get] = [editsOf(invocation), invocation.all("redact"), invocation.all("get")];
  const printsLines = edits.length + redact.length > 0 && get.length === 0;
  const syntax = invocation.syntax(["url", "text", "json"]);
  return {
    edits,
    redact,
    get,
    output:
      (["canonical", "json"] as const).find((flag) => invocation.has(flag)) ??
      (printsLines ? "line" : "pairs"),
    fields: invocation.all("field"),
    syntax: syntax === "csv" ? "cell" : syntax,
    source: (["body", "fragment"] as const).find((flag) => invocation.has(flag)),
    charset: invocation.last("charset"),
    hint: invocation.last("hint"),
  };
}

const SELECTION_FLAGS: readonly FlagName[] = ["get", "charset", ...INPUT_FLAGS, ...GENERAL_FLAGS];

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

const MAX_DOUBTS_TOLD = 10;

/** Puts the query's events into words. An input that cannot be served ends the command once the rest are done. */
class Reporter {
  source = "";
  line: (() => number) | undefined;
  #doubts = 0;
  #complaint: string | undefined;
  readonly #notices = localized(QUERY_NOTICES);

  tell(event: QueryEvent): void {
    const notices = this.#notices;
    switch (event.code) {
      case "in-doubt": {
        if (this.#doubts++ >= MAX_DOUBTS_TOLD) return;
        const place = this.line ? notices.line(this.source, this.line()) : this.source;
        const { delimiter, goesOn } = event;
        return notify(
          notices.inDoubt(place, showControls(delimiter), goesOn, delimiter === "," ? "csv" : "text"),
        );
      }
      case "left-behind":
        return notify(notices.leftBehind(showControls(event.name)));
      case "signature":
        return notify(localized(NOTICES).signatureKept(event.name));
      case "mixed-charsets":
        return notify(notices.mixedCharsets(event.written, event.other));
      case "looks-like-body":
        return notify(notices.looksLikeBody);
      case "cannot-set":
        return void (this.#complaint ??= notices.cannotSet(showControls(event.assignment), event.charset));
      case "data-url":
        return void (this.#complaint ??= notices.dataUrlHasNoQuery);
    }
  }

  finish({ redacted, missingField, missingName }: LineQuery, { redact }: QueryPlan): void {
    const notices = this.#notices;
    if (this.#doubts > MAX_DOUBTS_TOLD) notify(notices.moreInDoubt(this.#doubts - MAX_DOUBTS_TOLD));
    if (redact.length > 0) notify(notices.redacted(redacted));
    if (missingField !== undefined) this.#complaint ??= notices.noSuchField(showControls(missingField));
    if (missingName !== undefined) this.#complaint ??= notices.noSuchParam(showControls(missingName));
    if (this.#complaint) throw new Failure(this.#complaint);
  }
}

async function queryCells(
  invocation: Invocation,
  plan: QueryPlan,
  query: LineQuery,
  reporter: Reporter,
): Promise<void> {
  const { eachRecord } = await import("../records.ts");
  const isEdit = plan.output === "line";
  await eachRecord(
    invocation,
    "csv",
    (cell, source, position) => {
      [reporter.source, reporter.line] = [source, () => position().line];
      const lines = query.answer(withinQueryLimit(cell));
      if (isEdit) return lines.join("");
      for (const line of lines) print(`${forOutput(line)}\n`);
      return cell;
    },
    isEdit,
  );
}

function queryLines(
  invocation: Invocation,
  plan: QueryPlan,
  query: LineQuery,
  reporter: Reporter,
): Promise<void> {
  const isEdit = plan.output === "line";
  // A terminal must get every line made safe, and so none is copied past `convert`.
  const sieve = isEdit && isTerminal(STDOUT) ? undefined : sieveFor(plan);
  return eachInput(invocation, {
    job: selectionOf(invocation),
    // Each URL of a list should have the name that is asked for, so none is passed over.
    sieve: () => ((isEdit || query.hasReadText) && !query.missingField ? sieve : undefined),
    joining: { mayContinue: endsInSoftBreak, isOneRecord: (lines) => query.isOneRecord(lines) },
    passesForeignBytes: isEdit,
    onFile(name) {
      reporter.source = name;
      query.startFile();
    },
    onLine: (_, lineNumber) => (reporter.line = lineNumber),
    // Among the values from a log, it would be counted as an empty one.
    dropsEmptyLine: () => query.hasReadText && !isEdit,
    convert(input) {
      const lines = query.answer(withinQueryLimit(input));
      // An edit leaves the tabs and soft breaks, which part its fields and lines, as they were.
      return lines.map((line) => forOutput(line, isEdit ? "\t\n" : ""));
    },
  });
}

export async function run(invocation: Invocation): Promise<void> {
  const plan = planOf(invocation);
  const reporter = new Reporter();
  const query = new LineQuery(plan, CHARSETS, (event) => reporter.tell(event));
  await (plan.syntax === "cell" ? queryCells : queryLines)(invocation, plan, query, reporter);
  reporter.finish(query, plan);
}
