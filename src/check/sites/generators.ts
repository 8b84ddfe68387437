// Site generators, one to a row. Patterns for settings are tried on the text of the configuration, which is never run.
import {
  PYTHON_MARKDOWN,
  TITLE,
  TYPESET_TITLE,
  VITEPRESS,
  withoutEmoji,
  type IdRule,
} from "./heading-ids.ts";

/** What a path asks for. A route is a published URL, such as `../faq/`. Styles and feeds may be built, so are none. */
export type TargetKind = "markdown" | "media" | "html" | "route";

export interface Generator {
  /** The name of its configuration file, or of a folder of them. */
  readonly config: RegExp;
  /** What that must contain, if other programs use the name too. */
  readonly isConfig?: RegExp;
  /** The folder of its pages, from that of the configuration, and the setting that names another. */
  readonly source: readonly [standard: string, setting?: RegExp];
  /** Whether a file with no front matter is no page. */
  readonly needsFrontMatter?: boolean;
  /** More than one where they depend on the version or on an extension. */
  readonly ids: readonly IdRule[];
  /** Settings that change the ids. */
  readonly ownIds?: RegExp;
  /** Folders published at `/` beside the pages. `$` is the folder of the pages, and `*` any folder. */
  readonly statics: readonly string[];
  /** Whether `a.md` is published as `a/`, so that its links may count from there. */
  readonly hasFolderUrls?: boolean;
  /** A folder from which `a/b.md` is tried too. */
  readonly searches?: string;
  /** The kinds of link that are dead if the source lacks their file: relative ones, and those from `/`. */
  readonly vouchesFor: readonly [relative: readonly TargetKind[], fromRoot: readonly TargetKind[]];
  /** Paths of those kinds that it supplies by itself. */
  readonly supplies?: RegExp;
  /** Settings that move or add files, with the paths that they put in doubt. */
  readonly reroutes?: readonly [setting: RegExp, paths: RegExp];
  /** Settings by which `[text][label]` is defined in another file. */
  readonly sharesDefinitions?: RegExp;
}

const ALL_KINDS: readonly TargetKind[] = ["markdown", "media", "html", "route"];
const ANY_PATH = /^/;

const vitePress: Generator = {
  config: /^\.vitepress$/,
  source: [".", /\bsrcDir:\s*["'`]([^"'`]+)/],
  ids: [VITEPRESS, withoutEmoji(VITEPRESS)],
  ownIds: /\bslugify\b/,
  statics: ["$/public"],
  vouchesFor: [ALL_KINDS, ALL_KINDS],
  reroutes: [/\brewrites\b/, /^(?:\.\/)?\.\.\/|^\//],
};

const mkDocs: Generator = {
  config: /^mkdocs\.ya?ml$/,
  source: ["docs", /^docs_dir:\s*["']?([^\s"']+)/m],
  ids: [PYTHON_MARKDOWN, withoutEmoji(PYTHON_MARKDOWN)],
  ownIds: /^[^#\n]*\b(?:slugify|separator: *["']?_|INHERIT)\b/m,
  statics: [],
  hasFolderUrls: true,
  vouchesFor: [["markdown", "media"], []],
  reroutes: [/^\s*- *(?:i18n|gen-files|m\w+repo|\w+links)\b/m, ANY_PATH],
  sharesDefinitions: /autorefs|mkdocstrings|auto_append/,
};

const hugo: Generator = {
  config: /^(?:hugo|config)\.(?:toml|ya?ml|json)$|^config$/,
  isConfig: /base_?URL|languageCode|\btheme\b|\btitle\b|^$/i,
  source: ["content", /^contentDir\s*[=:]\s*["']?([^\s"'/]+)/im],
  ids: [TYPESET_TITLE, withoutEmoji(TYPESET_TITLE)],
  ownIds: /autoHeadingIDType|autoIDType|base_url/i,
  statics: ["static", "assets", "themes/*/static"],
  hasFolderUrls: true,
  searches: "$",
  vouchesFor: [["markdown", "media"], ["media"]],
  reroutes: [
    /\b(?:mounts|imports|languages|staticDir)\b|baseURL\W+https?:\/\/[^/\s]+\/\w/i,
    /^\/|^\.\.|\.md$/,
  ],
};

const jekyll: Generator = {
  config: /^_config\.(?:ya?ml|toml)$/,
  source: [".", /^source(?:_dir)?:\s*["']?([^\s"']+)/m],
  needsFrontMatter: true,
  ids: [TYPESET_TITLE],
  ownIds: /^\s*input:\s*["']?kramdown|^markdown:\s*(?!["']?kramdown)\S|^source_dir:/im,
  statics: [],
  hasFolderUrls: true,
  vouchesFor: [["markdown", "media"], ["media"]],
  reroutes: [/^baseurl:[ \t]*["']?\/?\w|^remote_theme:/m, /^\//],
};

const docusaurus: Generator = {
  config: /^docusaurus\.config\.[cm]?[jt]s$/,
  source: ["."],
  ids: [TITLE],
  statics: ["static", "docs"],
  searches: "docs",
  vouchesFor: [["markdown", "media"], ["media"]],
  reroutes: [/\bstaticDirectories\b|\blocales:\s*\[[^\]]*,\s*["']/, /^(?!\.\.?\/)|\.mdx?$/],
};

const mdBook: Generator = {
  config: /^book\.toml$/,
  source: ["src", /^src\s*=\s*["']([^"']+)/m],
  ids: [TYPESET_TITLE, TITLE],
  statics: [],
  vouchesFor: [["markdown", "media", "html"], []],
  supplies: /(?:^|\/)(?:index|print|toc|404)\.(?:md|html)$/,
  reroutes: [/output\.html\.redirect/, /\.html$/],
};

/** In a folder with several configurations, the first counts. */
export const GENERATORS: readonly Generator[] = [vitePress, mkDocs, docusaurus, mdBook, hugo, jekyll];
