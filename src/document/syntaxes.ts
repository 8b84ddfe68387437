// The syntaxes that a file can be in. Each is loaded on first use, with its parser.
import type { Format } from "./format.ts";

export type SyntaxName = "text" | "csv" | "json" | "markdown" | "mdx" | "html" | "xml";

interface Syntax {
  readonly extensions: readonly string[];
  readonly load: () => Promise<{ format: Format }>;
}

const SYNTAXES: Readonly<Record<SyntaxName, Syntax>> = {
  text: { extensions: ["txt"], load: () => import("./text/format.ts") },
  csv: { extensions: ["csv", "tsv"], load: () => import("./csv.ts") },
  json: { extensions: ["json", "jsonc", "jsonl", "ndjson"], load: () => import("./json.ts") },
  markdown: { extensions: ["md", "markdown"], load: () => import("./markdown/markdown.ts") },
  mdx: {
    extensions: ["mdx"],
    load: async () => ({ format: (await import("./markdown/markdown.ts")).mdxFormat }),
  },
  html: { extensions: ["html", "htm", "xhtml"], load: () => import("./html.ts") },
  xml: { extensions: ["xml", "rss", "atom", "rdf"], load: () => import("./xml.ts") },
};

export const SYNTAX_NAMES = Object.keys(SYNTAXES) as readonly SyntaxName[];

export function syntaxOfFile(name: string): SyntaxName | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
  return SYNTAX_NAMES.find((syntax) => SYNTAXES[syntax].extensions.includes(extension));
}

export const loadFormat = async (syntax: SyntaxName): Promise<Format> =>
  (await SYNTAXES[syntax].load()).format;
