// The lines in which check reports: for a reader, as JSON, or as annotations for GitHub Actions.
import { dirname, relative, resolve } from "node:path";
import type { LinkFix } from "../check/check.ts";
import { isOwnFinding, type LinkFinding } from "../check/link-findings.ts";
import type { Severity } from "../inspect/types.ts";
import { FINDING_NOTICES } from "../messages/command/findings.ts";
import { withoutSecrets } from "../report/mask.ts";
import { positionsIn, type Position } from "../url/characters.ts";
import type { Invocation } from "./arguments.ts";
import { PipeClosed } from "./failure.ts";
import { headingOf, titleOf } from "./findings.ts";
import { repositoryOf, withSlashes } from "./ignored-files.ts";
import { localized } from "./language.ts";
import { masked } from "./passwords.ts";
import { sourceName } from "./sources.ts";
import { complain } from "./status.ts";
import { print, printError, STDERR, STDOUT } from "./system.ts";
import { forOutput, paint } from "./terminal.ts";

const OUTPUT_FORMATS = ["text", "json", "github"] as const;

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

/** A workflow command ends at a line break, and a property at `,` or `::`. The runner undoes these escapes. */
function annotation(
  severity: Severity,
  properties: Readonly<Record<string, string | number>>,
  message: string,
): string {
  const list = Object.entries(properties).map(
    ([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  const head = `${severity === "note" ? "notice" : severity} ${list.join()}`.trimEnd();
  return forOutput(`::${head}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);
}

/** GitHub finds a file by its path in the repository. */
const pathForGithub = (path: string): string =>
  withSlashes(relative(repositoryOf(dirname(resolve(path))) ?? ".", path));

export class CheckOutput {
  readonly #invocation: Invocation;
  readonly #format: (typeof OUTPUT_FORMATS)[number];

  constructor(invocation: Invocation) {
    this.#invocation = invocation;
    this.#format = invocation.choice("format", OUTPUT_FORMATS) ?? (invocation.has("json") ? "json" : "text");
  }

  /** An annotation marks the link, and the other forms the place in it. */
  get marksLinks(): boolean {
    return this.#format === "github";
  }

  finding(path: string, position: Position, url: string, finding: LinkFinding): void {
    if (this.#format === "json")
      return printLine(
        forOutput(JSON.stringify({ file: path, ...position, url, ...finding, fix: finding.fix ?? null })),
      );
    const shown = this.#shown(finding, url);
    printLine(
      this.#format === "github"
        ? annotation(
            finding.severity,
            { file: pathForGithub(path), line: position.line, col: position.column },
            titleOf(shown),
          )
        : `${placeOf(path, position)}: ${headingOf(STDOUT, shown)}`,
    );
  }

  failure(message: string): void {
    if (this.#format === "github") printLine(annotation("error", {}, message));
    else complain(message);
  }

  fixes(path: string, text: string, fixes: readonly LinkFix[]): void {
    if (this.#invocation.has("quiet")) return;
    const notices = localized(FINDING_NOTICES);
    const positionAt = positionsIn(text);
    for (const { start, end, kinds } of fixes) {
      for (const kind of kinds) {
        const label = paint(STDERR, "green", kind.safe ? notices.fixed : notices.guessed);
        const title = titleOf(this.#shown(kind, text.slice(start, end)));
        printError(`${placeOf(path, positionAt(start))}: ${label}: ${title}\n`);
      }
    }
  }

  /** A title may quote a piece of a password, which a parser took for a parameter's name. */
  #shown(finding: LinkFinding, link: string): LinkFinding {
    return isOwnFinding(finding) && finding.details
      ? withoutSecrets(finding, masked(link, this.#invocation))
      : finding;
  }
}
