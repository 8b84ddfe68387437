import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { MEBIBYTE } from "../../codec/fault-facts.ts";
import { checkLinks, fixLinks, type CheckedFile } from "../../check/check.ts";
import { FormatError, type Format } from "../../document/format.ts";
import { CHECK_CODES } from "../../check/link-findings.ts";
import { chooseFormat } from "../../document/choose.ts";
import { formatOf, MARKUP } from "../../document/formats.ts";
import { SYNTAX_NAMES, syntaxOfFile, type SyntaxName } from "../../document/syntaxes.ts";
import type { Severity } from "../../inspect/types.ts";
import { CHECK_NOTICES, EMPTY_TALLY } from "../../messages/command/check.ts";
import { globMatcher } from "../../url/glob.ts";
import { LineError, MAX_LINE_BYTES } from "../../stream/line-error.ts";
import { declaredCharset, TextFile } from "../../stream/text-file.ts";
import { positionsIn } from "../../url/characters.ts";
import { applySplices } from "../../url/spans.ts";
import { wrongValue, type Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { CheckOutput } from "../check-output.ts";
import { BadInput, Failure, UsageFailure } from "../failure.ts";
import { faultReport } from "../fault-report.ts";
import { readAll } from "../files.ts";
import { readOptionsOf } from "../findings.ts";
import { filesUnder, type FoundFile } from "../folders.ts";
import { localized } from "../language.ts";
import { LocalFiles } from "../local-files.ts";
import { formatFailure, headOf } from "../documents.ts";
import { heedSignals, notFixed, replaceFile } from "../replace-file.ts";
import { sourceName, sourceOf } from "../sources.ts";
import { notify } from "../status.ts";

const GRAVEST_FIRST: readonly Severity[] = ["error", "warning", "note"];

/** Documents that have links, in a syntax that a folder's check passes over. */
const OTHER_DOCUMENT = /^\.(?:rst|adoc|asciidoc|org|textile|re|tex|typ|ipynb|qmd|rmd)$/;
const MAX_EXTENSIONS = 5;

function ignoredCodes(invocation: Invocation): string[] {
  return invocation.all("ignore").map((name) => {
    const code = CHECK_CODES.find((known) => known === name.toLowerCase());
    if (!code) throw wrongValue("ignore", name, CHECK_CODES.toSorted().join(", "));
    return code;
  });
}

const rootsOf = (invocation: Invocation): string[] =>
  invocation.all("root").map((root) => {
    if (!existsSync(root) || !statSync(root).isDirectory())
      throw new UsageFailure(localized(CHECK_NOTICES).rootIsNoFolder(sourceName(root)));
    return realpathSync.native(root);
  });

const textFileOf = (bytes: Uint8Array, charset: string | undefined, format: Format): TextFile =>
  new TextFile(
    bytes,
    charset ?? declaredCharset(bytes, format.charsetDeclarations ?? [], CHARSETS),
    CHARSETS,
  );

/** One run of the command, over any number of files. */
class Check {
  readonly #invocation: Invocation;
  readonly #output: CheckOutput;
  readonly #settings: Pick<CheckedFile, "options" | "charsets" | "ignore" | "isIgnoredUrl">;
  readonly #failing: readonly Severity[];
  /** By extension. */
  readonly #passedOver = new Map<string, { count: number; example: string }>();
  readonly #unfollowed: Record<string, number> = {};
  readonly #tally = { ...EMPTY_TALLY };

  constructor(invocation: Invocation) {
    const failOn = invocation.choice("fail-on", GRAVEST_FIRST) ?? "warning";
    const ignoredUrls = invocation.all("ignore-url").map(globMatcher);
    this.#invocation = invocation;
    this.#output = new CheckOutput(invocation);
    this.#settings = {
      options: { ...readOptionsOf(invocation), unsafe: invocation.has("unsafe") },
      charsets: CHARSETS,
      ignore: ignoredCodes(invocation),
      isIgnoredUrl: (url) => ignoredUrls.some((matches) => matches(url)),
    };
    this.#failing = GRAVEST_FIRST.slice(0, GRAVEST_FIRST.indexOf(failOn) + 1);
  }

  async file(
    { path, realPath, under }: FoundFile,
    named: SyntaxName | undefined,
    local: LocalFiles | undefined,
  ): Promise<void> {
    let text = "";
    const open = (format: Format): CheckedFile => ({
      ...this.#settings,
      text,
      format,
      ...local?.open(realPath, under, text, format),
    });
    try {
      const { charset, chunks } = sourceOf(path, this.#invocation);
      const bytes = await readAll(chunks);
      // Markup needs no look at its first lines, which would decode every page once more.
      const format =
        MARKUP[named ?? syntaxOfFile(path) ?? "text"] ??
        formatOf(chooseFormat(named, path, headOf(bytes, charset)));
      const file = textFileOf(bytes, charset, format);
      text = file.text;
      const checked = open(format);
      const fixed = this.#invocation.has("fix") ? this.#fix(path, checked, file, bytes) : undefined;
      text = fixed?.text ?? text;
      const links = this.#report(path, fixed ? open(format) : checked);
      // A fix may leave something that is no longer judged, such as a template.
      this.#tally.links += fixed?.links ?? links;
      this.#tally.files++;
    } catch (error) {
      this.fail(this.#failureOf(error, sourceName(path), text));
    }
  }

  fail({ message }: Failure): void {
    this.#output.failure(message);
    this.#tally.failures++;
  }

  passOver(path: string): void {
    const extension = extname(path).toLowerCase();
    const { count = 0, example = join(dirname(path), `*${extname(path)}`) } =
      this.#passedOver.get(extension) ?? {};
    if (extension) this.#passedOver.set(extension, { count: count + 1, example });
  }

  finish(isLocal: boolean): void {
    const notices = localized(CHECK_NOTICES);
    const [tally, unfollowed] = [this.#tally, this.#unfollowed];
    const isFixing = this.#invocation.has("fix");
    const passedOver = [...this.#passedOver]
      .filter(([extension]) => tally.links === 0 || OTHER_DOCUMENT.test(extension))
      .sort(
        ([a, left], [b, right]) =>
          +OTHER_DOCUMENT.test(b) - +OTHER_DOCUMENT.test(a) || right.count - left.count,
      )
      .slice(0, MAX_EXTENSIONS);
    const kinds = passedOver.map(([extension, { count }]) => [sourceName(extension), count] as const);
    const lines = [
      notices.summary(tally, isLocal),
      tally.safe > 0 && !isFixing && notices.tryFix(tally.safe),
      tally.unsafe > 0 && !(isFixing && this.#invocation.has("unsafe")) && notices.tryUnsafe(tally.unsafe),
      ...Object.entries(notices.unfollowed).map(([why, say]) => unfollowed[why] && say(unfollowed[why])),
      passedOver[0] && notices.passedOver(kinds, sourceName(passedOver[0][1].example)),
    ];
    notify(lines.filter(Boolean).join("\n  "));
    if (tally.failures > 0 || this.#failing.some((severity) => tally[severity] > 0)) process.exitCode = 1;
  }

  /** Gives the file's new text, if it has one, and how many links it had. */
  #fix(
    path: string,
    checked: CheckedFile,
    file: TextFile,
    bytes: Uint8Array,
  ): { text: string; links: number } | undefined {
    const { fixes, links } = fixLinks(checked, (text) => file.encode(text) !== undefined);
    if (fixes.length === 0) return undefined;
    try {
      const fixed = file.spliced(fixes);
      if (!fixed) throw notFixed(path, localized(CHECK_NOTICES).notInCharset);
      replaceFile(path, bytes, fixed);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.fail(error);
      return undefined;
    }
    this.#output.fixes(path, file.text, fixes);
    for (const { link } of fixes) this.#tally[link ? "fixedLinks" : "fixedWords"]++;
    return { text: applySplices(file.text, fixes), links };
  }

  /** Gives the number of links. */
  #report(path: string, file: CheckedFile): number {
    const positionAt = positionsIn(file.text);
    let links = 0;
    for (const { link, findings, unfollowed } of checkLinks(file)) {
      if (!link.isWord) links++;
      if (unfollowed) this.#unfollowed[unfollowed] = (this.#unfollowed[unfollowed] ?? 0) + 1;
      for (const [finding, start] of findings) {
        const { severity, safe, fix } = finding;
        if (severity === "note" && !this.#failing.includes("note")) continue;
        this.#tally[severity]++;
        if (severity !== "note" && fix !== undefined) this.#tally[safe ? "safe" : "unsafe"]++;
        this.#output.finding(
          path,
          positionAt(this.#output.marksLinks ? link.start : start),
          link.url,
          finding,
        );
      }
    }
    return links;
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
  const roots = rootsOf(invocation);
  const named = [...invocation.texts, ...invocation.all("file")];
  const paths = named.length > 0 ? named : ["-"];
  if (invocation.has("fix") && paths.includes("-"))
    throw new UsageFailure(localized(CHECK_NOTICES).fixNeedsFiles);

  const files = filesUnder(paths, {
    // With --syntax, a folder's other kinds of file would be misread.
    // A mailbox is nobody's to correct, unless it is asked for.
    isWanted: (name) => (syntax ? syntaxOfFile(name) === syntax : (syntaxOfFile(name) ?? "mail") !== "mail"),
    excluded: invocation.all("exclude"),
    onPassedOver: (path) => check.passOver(path),
    onFailure: (failure) => check.fail(failure),
  });
  const isLocal = roots.length > 0 || invocation.has("local");
  // Left to itself, V8 lets the heap grow to four times what is alive, and here every page's anchors are.
  if (isLocal) setFlagsFromString("--heap-growing-percent=20");
  const local = isLocal
    ? new LocalFiles(
        (bytes, format) => textFileOf(bytes, invocation.last("input-charset"), format).text,
        roots,
        files.map(({ realPath }) => realPath),
      )
    : undefined;
  for (const file of files) {
    await check.file(file, syntax, local);
    await heedSignals();
  }
  check.finish(isLocal);
}
