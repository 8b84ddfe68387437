// The formats that an input can be in, and the extensions that name them.
const EXTENSIONS = {
  text: ["txt"],
  url: [],
  csv: ["csv", "tsv"],
  json: ["json", "jsonc", "jsonl", "ndjson"],
  mail: ["eml", "mbox"],
  markdown: ["md", "markdown"],
  mdx: ["mdx"],
  html: ["html", "htm", "xhtml"],
  xml: ["xml", "rss", "atom", "rdf"],
} satisfies Record<string, string[]>;

export type SyntaxName = keyof typeof EXTENSIONS;

export const SYNTAX_NAMES = Object.keys(EXTENSIONS) as readonly SyntaxName[];

export function syntaxOfFile(name: string): SyntaxName | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
  return SYNTAX_NAMES.find((syntax) => EXTENSIONS[syntax].some((known) => known === extension));
}
