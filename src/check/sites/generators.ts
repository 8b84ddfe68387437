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

/** Links about which the source and the build may disagree, if every condition that is given holds. */
export interface Routing {
  /** The build may have a file that the source lacks, lack one that it has, or lead somewhere else altogether. */
  readonly effect: "adds" | "drops" | "moves";
  readonly paths: RegExp;
  readonly setting?: RegExp;
  readonly frontMatter?: RegExp;
  /** The path of the link's page, from the source folder. */
  readonly page?: RegExp;
  readonly isRawHtml?: true;
}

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
  /** Headings that its Markdown has and CommonMark lacks. */
  readonly ownHeadings?: RegExp;
  /** A directive that takes in content here, and means something else elsewhere. */
  readonly ownIncludes?: RegExp;
  /** Folders published at `/` beside the pages, or settings that name one. `$` is the source, and `*` any folder. */
  readonly statics?: readonly (string | RegExp)[];
  /** The settings under which `a.md` is published as `a/`, so that its links count from there. */
  readonly folderUrls?: RegExp;
  /** Whether it converts a Markdown link to a file, which thus counts from the page's own file. */
  readonly resolvesFiles?: boolean;
  /** Whether a folder of media may be published under another name, as a page bundle or a collection is. */
  readonly renamesFolders?: boolean;
  /** Folders from which `a/b.md` is tried too. */
  readonly searches?: readonly string[];
  /** The file that lists every page that is published. */
  readonly contents?: string;
  /** The kinds of link that are dead if the source lacks their file: relative ones, and those from `/`. */
  readonly vouchesFor: readonly [relative: readonly TargetKind[], fromRoot: readonly TargetKind[]];
  readonly routing: readonly Routing[];
  /** Settings by which `[text][label]` is defined in another file. */
  readonly sharesDefinitions?: RegExp;
}

const ALL_KINDS: readonly TargetKind[] = ["markdown", "media", "html", "route"];
export const ANY = /^/;
const RELATIVE = /^[^/]/;
const MARKDOWN = /\.(?:md|markdown)$/;
/** From `a.ja.md`, `b.md` is `b.ja.md`. */
const TRANSLATION = /\.[a-z]{2}(?:-\w+)?\.md$/;
/** Its links, `#a` too, count from the page that includes it. */
const PARTIAL = /(?:^|\/)(?:_?(?:includes?|partials?|parts|snippets)\/|_(?!index\.)[^/]*$)/;

export const COMMON_ROUTING: readonly Routing[] = [
  // `@theme/a.png` and `~/a.png` are a bundler's aliases.
  { effect: "adds", paths: /^[@~]/ },
  { effect: "moves", page: PARTIAL, paths: /^(?!\/)/ },
];

const vitePress: Generator = {
  config: /^\.vitepress$/,
  source: [".", /\bsrcDir:\s*["'`]([^"'`]+)/],
  ids: [VITEPRESS, withoutEmoji(VITEPRESS)],
  ownIds: /\bslugify\b/,
  statics: ["$/public"],
  vouchesFor: [ALL_KINDS, ALL_KINDS],
  routing: [
    { effect: "adds", setting: /\brewrites\b/, paths: /(?<!^\.)\// },
    // Only a rule for a whole folder, as `"en/:rest*": ":rest*"` is, keeps neighbours together.
    { effect: "moves", setting: /\brewrites\b(?!:\s*\{(?:[^{}*.]*:\w+\*["'])*[\s,]*\})/, paths: /./ },
    { effect: "adds", setting: /\bpublicDir\b|\bsrcDir\b(?!:\s*["'`])/, paths: /^\// },
    { effect: "adds", setting: /\bbase\b/, isRawHtml: true, paths: /^\// },
  ],
};

const mkDocs: Generator = {
  config: /^mkdocs\.ya?ml$/,
  source: ["docs", /^docs_dir:\s*["']?([^\s"']+)/m],
  ids: [PYTHON_MARKDOWN, withoutEmoji(PYTHON_MARKDOWN)],
  ownIds: /\b(?:slugify|separator: *["']?_|INHERIT)\b/,
  // Indented in an admonition or a tab, or with no space.
  ownHeadings: /(?<=^ {4,16}#{1,6} |^#{1,6}(?![#\s])).+/gm,
  ownIncludes: /^::: \w|^\{!/m,
  statics: [/\bcustom_dir:\s*["']?([^\s"']+)/],
  folderUrls: /^(?![^]*use_directory_urls: *false)/i,
  resolvesFiles: true,
  vouchesFor: [["markdown", "media"], []],
  routing: [
    { effect: "adds", setting: /^\s*- *(?:i18n|gen-files|m\w+repo|\w+links)\b|^INHERIT/m, paths: ANY },
    { effect: "moves", setting: /\bi18n\b/, page: TRANSLATION, paths: RELATIVE },
    { effect: "moves", setting: /\bblog\b/, page: /(?:^|\/)posts\//, isRawHtml: true, paths: RELATIVE },
  ],
  sharesDefinitions: /autorefs|mkdocstrings|auto_append/,
};

const hugo: Generator = {
  config: /^(?:hugo|config)\.(?:toml|ya?ml|json)$|^config$/,
  isConfig: /base_?URL|languageCode|\btheme\b|\btitle\b|^$/i,
  source: ["content", /^contentDir\s*[=:]\s*["']?([^\s"'/]+)/im],
  ids: [TYPESET_TITLE, withoutEmoji(TYPESET_TITLE)],
  ownIds: /autoHeadingIDType|autoIDType|base_url/i,
  statics: ["static", "assets", "themes/*/static"],
  folderUrls: ANY,
  renamesFolders: true,
  searches: ["$", "assets", "static"],
  vouchesFor: [["markdown", "media"], ["media"]],
  routing: [
    { effect: "adds", setting: /\b(?:mounts|imports|languages|staticDir)\b/i, paths: /^\/|^\.\.|\.md$/ },
    { effect: "adds", setting: /baseURL\W+https?:\/\/[^/\s]+\/\w/i, paths: /^\// },
    // These work only through a render hook.
    { effect: "drops", paths: MARKDOWN },
    { effect: "moves", frontMatter: /^["']?(?:url|slug|path)["']? *[:=]/im, paths: RELATIVE },
    { effect: "moves", setting: /\bpermalinks\b/i, paths: RELATIVE },
    { effect: "moves", page: TRANSLATION, paths: /./ },
  ],
};

const jekyll: Generator = {
  config: /^_config\.(?:ya?ml|toml)$/,
  source: [".", /^source(?:_dir)?:\s*["']?([^\s"']+)/m],
  needsFrontMatter: true,
  ids: [TYPESET_TITLE],
  ownIds: /^\s*input:\s*["']?kramdown|^markdown:\s*(?!["']?kramdown)\S|^source_dir:/im,
  folderUrls: /^permalink:.*(?:pretty|\/["']?\s*(?:#|$))/m,
  renamesFolders: true,
  vouchesFor: [["markdown", "media"], ["media"]],
  routing: [
    { effect: "adds", setting: /^baseurl:[ \t]*["']?\/?\w|^remote_theme:/m, paths: /^\// },
    // These work only through jekyll-relative-links.
    { effect: "drops", paths: MARKDOWN },
    { effect: "moves", frontMatter: /^["']?permalink["']? *:/m, paths: RELATIVE },
    // Under `defaults`; and posts and collections.
    { effect: "moves", setting: /[ {]permalink:/, paths: RELATIVE },
    { effect: "moves", page: /(?:^|\/)_/, paths: RELATIVE },
  ],
};

const docusaurus: Generator = {
  config: /^docusaurus\.config\.[cm]?[jt]s$/,
  source: ["."],
  ids: [TITLE],
  statics: ["static", "docs"],
  resolvesFiles: true,
  searches: ["docs"],
  vouchesFor: [["markdown", "media"], ["media"]],
  routing: [
    { effect: "adds", setting: /\bstaticDirectories\b/, paths: /^\// },
    { effect: "adds", setting: /\blocales:\s*\[[^\]]*,\s*["']/, paths: /^(?!\.\.?\/)|\.mdx?$/ },
    { effect: "moves", frontMatter: /^slug:/m, paths: /^[^/].*(?<!\.mdx?)$/ },
    { effect: "moves", isRawHtml: true, paths: RELATIVE },
  ],
};

const mdBook: Generator = {
  config: /^book\.toml$/,
  source: ["src", /^src\s*=\s*["']([^"']+)/m],
  ids: [TYPESET_TITLE, TITLE],
  vouchesFor: [["markdown", "media", "html"], []],
  contents: "SUMMARY.md",
  routing: [
    { effect: "adds", paths: /(?:^|\/)(?:index|print|toc|404)\.(?:md|html)$/ },
    { effect: "adds", setting: /output\.html\.redirect/, paths: /\.(?:md|html)$/ },
    // It is published as `index.html`, and linked to as `README.html`.
    { effect: "drops", page: /^(?!SUMMARY\.md)/, paths: /(?:^|\/)readme\.(?:md|html)$/i },
  ],
};

/** In a folder with several configurations, the first counts. */
export const GENERATORS: readonly Generator[] = [vitePress, mkDocs, docusaurus, mdBook, hugo, jekyll];
