import { MEBIBYTE } from "../../codec/fault-facts.ts";
import {
  CHECK_CODES,
  checkLinks,
  fixLinks,
  type CheckOptions,
  type LinkFinding,
  type LinkFix,
} from "../../formats/check.ts";
import { FormatError, type Format } from "../../formats/format.ts";
import { loadFormat, SYNTAX_NAMES, syntaxOfFile } from "../../formats/syntaxes.ts";
import { withoutSecrets } from "../../inspect/secrets.ts";
import type { Severity } from "../../inspect/types.ts";
import { CHECK_NOTICES, type Tally } from "../../messages/command/check.ts";
import { FINDING_NOTICES } from "../../messages/command/findings.ts";
import { LineError, MAX_LINE_BYTES } from "../../stream/line-error.ts";
import { declaredCharset, TextFile } from "../../stream/text-file.ts";
import { positionsIn, type Position } from "../../syntax/characters.ts";
import { applySplices } from "../../syntax/spans.ts";
import { wrongValue, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { BadInput, Failure, PipeClosed, UsageFailure } from "../failure.ts";
import { faultReport } from "../fault-report.ts";
import { readAll } from "../files.ts";
import { headingOf, readOptionsOf, titleOf } from "../findings.ts";
import { filesUnder } from "../folders.ts";
import { localized } from "../language.ts";
import { masked } from "../passwords.ts";
import { formatFailure } from "../records.ts";
import { notFixed, replaceFile } from "../replace-file.ts";
import { sourceName, sourceOf } from "../sources.ts";
import { notify } from "../status.ts";
import { print, printError, STDERR, STDOUT } from "../system.ts";
import { forOutput, paint } from "../terminal.ts";

const GRAVEST_FIRST: readonly Severity[] = ["error", "warning", "note"];

function ignoredCodes(invocation: Invocation): CheckOptions["ignore"] {
  return invocation.all("ignore").map((name) => {
    const code = CHECK_CODES.find((known) => known === name.toLowerCase());
    if (!code) throw wrongValue("ignore", name, CHECK_CODES.toSorted().join(", "));
    return code;
  });
}

/** The form that editors and CI logs turn into a link. */
const placeOf = (path: string, { line, column }: Position): string => `${sourceName(path)}:${line}:${column}`;

/** The fixes and the exit status must not depend on whether a reader such as `head` stays to the end. */
function printLine(line: string): void {
  try {
    print(`${line}\n`);
  } catch (error) {
    if (!(error instanceof PipeClosed)) throw error;
  }
}

/** A title may quote a piece of a password, which a parser took for a parameter's name. */
const shownFinding = (finding: LinkFinding, link: string, invocation: Invocation): LinkFinding =>
  finding.code === "bare-ampersand" || !finding.details
    ? finding
    : withoutSecrets(finding, masked(link, invocation));

function announce(path: string, text: string, fixes: readonly LinkFix[], invocation: Invocation): void {
  const notices = localized(FINDING_NOTICES);
  const positionAt = positionsIn(text);
  for (const { start, end, kinds } of fixes) {
    for (const kind of kinds) {
      const label = paint(STDERR, "green", kind.safe ? notices.fixed : notices.guessed);
      const title = titleOf(shownFinding(kind, text.slice(start, end), invocation));
      printError(`${placeOf(path, positionAt(start))}: ${label}: ${title}\n`);
    }
  }
}

/** One run of the command, over any number of files. */
class Check {
  readonly #invocation: Invocation;
  readonly #options: CheckOptions;
  readonly #failing: readonly Severity[];
  readonly #tally: Tally = {
    files: 0,
    links: 0,
    fixedLinks: 0,
    failures: 0,
    error: 0,
    warning: 0,
    note: 0,
    safe: 0,
    unsafe: 0,
  };

  constructor(invocation: Invocation) {
    const failOn = invocation.choice("fail-on", GRAVEST_FIRST) ?? "warning";
    this.#invocation = invocation;
    this.#options = {
      ...readOptionsOf(invocation),
      unsafe: invocation.has("unsafe"),
      ignore: ignoredCodes(invocation),
    };
    this.#failing = GRAVEST_FIRST.slice(0, GRAVEST_FIRST.indexOf(failOn) + 1);
  }

  async file(path: string, format: Format): Promise<void> {
    let text = "";
    try {
      const { charset, chunks } = sourceOf(path, this.#invocation);
      const bytes = await readAll(chunks);
      const declaration = format.charsetDeclaration;
      const label = charset ?? (declaration && declaredCharset(bytes, declaration, CHARSETS));
      const file = new TextFile(bytes, label, CHARSETS);
      text = file.text;
      if (this.#invocation.has("fix")) text = await this.#fix(path, format, file, bytes);
      this.#report(path, format, text);
      this.#tally.files++;
    } catch (error) {
      this.fail(this.#failureOf(error, sourceName(path), text));
    }
  }

  fail({ message }: Failure): void {
    notify(message);
    this.#tally.failures++;
  }

  finish(): void {
    const notices = localized(CHECK_NOTICES);
    const tally = this.#tally;
    const isFixing = this.#invocation.has("fix");
    const advice = [
      ...(tally.safe > 0 && !isFixing ? [notices.tryFix(tally.safe)] : []),
      ...(tally.unsafe > 0 && !(isFixing && this.#options.unsafe) ? [notices.tryUnsafe(tally.unsafe)] : []),
    ];
    notify([notices.summary(tally), ...advice].join("\n  "));
    if (tally.failures > 0 || this.#failing.some((severity) => tally[severity] > 0)) process.exitCode = 1;
  }

  /** Gives the text that the file has afterwards. */
  async #fix(path: string, format: Format, file: TextFile, bytes: Uint8Array): Promise<string> {
    const canWrite = (text: string): boolean => file.encode(text) !== undefined;
    const fixes = fixLinks(file.text, format, this.#options, CHARSETS, canWrite);
    if (fixes.length === 0) return file.text;
    try {
      const fixed = file.spliced(fixes);
      if (!fixed) throw notFixed(path, localized(CHECK_NOTICES).notInCharset);
      await replaceFile(path, bytes, fixed);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.fail(error);
      return file.text;
    }
    announce(path, file.text, fixes, this.#invocation);
    this.#tally.fixedLinks += fixes.length;
    return applySplices(file.text, fixes);
  }

  #report(path: string, format: Format, text: string): void {
    const positionAt = positionsIn(text);
    const isJson = this.#invocation.has("json");
    for (const { url, findings } of checkLinks(text, format, this.#options, CHARSETS)) {
      this.#tally.links++;
      for (const [finding, start] of findings) {
        const { severity, safe, fix = null } = finding;
        if (severity === "note" && !this.#failing.includes("note")) continue;
        this.#tally[severity]++;
        if (severity !== "note" && fix !== null) this.#tally[safe ? "safe" : "unsafe"]++;
        const position = positionAt(start);
        printLine(
          isJson
            ? forOutput(JSON.stringify({ file: path, ...position, url, ...finding, fix }))
            : `${placeOf(path, position)}: ${headingOf(STDOUT, shownFinding(finding, url, this.#invocation))}`,
        );
      }
    }
  }

  #failureOf(error: unknown, name: string, text: string): Failure {
    if (error instanceof Failure) return error;
    if (error instanceof FormatError) return formatFailure(error, name, positionsIn(text)(error.index));
    if (!(error instanceof LineError)) throw error;
    return new Failure(
      error.code === "too-large"
        ? `${name}: ${localized(CHECK_NOTICES).tooLarge(MAX_LINE_BYTES / MEBIBYTE)}`
        : faultReport(new BadInput(error, "", name), this.#invocation),
    );
  }
}

export async function run(invocation: Invocation): Promise<void> {
  const check = new Check(invocation);
  const syntax = invocation.choice("syntax", SYNTAX_NAMES);
  const named = [...invocation.texts, ...invocation.all("file")];
  const paths = named.length > 0 ? named : ["-"];
  if (invocation.has("fix") && paths.includes("-"))
    throw new UsageFailure(localized(CHECK_NOTICES).fixNeedsFiles);

  // With --syntax, a folder's other kinds of file would be misread.
  const isWanted = (name: string): boolean => (syntax ? syntaxOfFile(name) === syntax : !!syntaxOfFile(name));
  for (const path of filesUnder(paths, isWanted, (failure) => check.fail(failure)))
    await check.file(path, await loadFormat(syntax ?? syntaxOfFile(path) ?? "text"));
  check.finish();
}
