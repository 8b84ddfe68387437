// A small site for each generator. scripts/record-sites.js builds them, and records which links work.
const HEADINGS = [
  "Getting Started",
  "1. Install v1.2.3",
  "What's new? Q & A",
  "`foo_bar.json` and `--flag`",
  "Foo -- bar --- baz",
  "--flag option",
  "Input/Output (C++)",
  "Café crème",
  "ガイド",
  "設定（詳細）",
  "🚀 Launch",
  "Setup",
  "Setup",
  "**Bold** and [linked](https://a.example/)",
  "a &amp; b...",
];

const headings = (...more) => ["# Top", ...[...HEADINGS, ...more].map((each) => `## ${each}`)].join("\n\n");
const FRONT = "---\ntitle: T\n---\n";

/** `links` may work or not. `planted` are dead. A link that starts with `<` is an `<img>`, and one with `!` an image. */
const PLAIN = {
  VitePress: {
    build: "vitepress build docs",
    output: "docs/.vitepress/dist",
    files: {
      "docs/.vitepress/config.mjs":
        "export default { ignoreDeadLinks: true, srcDir: 'src', vite: { resolve: { alias: { '@pics': import.meta.dirname } } } }",
      "docs/.vitepress/pic.png": "x",
      "docs/src/index.md": "# Home",
      "docs/src/public/logo.png": "x",
      "docs/src/public/paper.pdf": "x",
      "docs/src/guide/h.md": headings(
        'Badged <Badge type="tip" text="new" />',
        "Own {#mine}",
        "Party :tada:",
      ),
      "docs/src/guide/whole.md": "# Whole\n\n<!--@include: ./h.md-->",
    },
    page: "docs/src/guide/links.md",
    linksPage: "guide/links.html",
    headingsPage: "guide/h.html",
    toHeadings: "h.md",
    links: [
      "./h",
      "h.html#setup-1",
      "/guide/h#mine",
      "../",
      "/",
      "!/logo.png",
      "/paper.pdf",
      "<@pics/pic.png",
      "whole#setup",
      "../paper.pdf",
      "h#カ%E3%82%99イト%E3%82%99",
    ],
    planted: [
      "gone.md",
      "./gone",
      "/guide/gone",
      "/gone.pdf",
      "h.md#gone",
      "h#whats-new-q--a",
      "h#own",
      "h#ガイド",
      "H.md",
    ],
  },
  MkDocs: {
    build: "mkdocs build -q",
    output: "site",
    files: {
      "mkdocs.yml":
        "site_name: T\nmarkdown_extensions: [attr_list, admonition]\ntheme: { name: mkdocs, custom_dir: extra }",
      "extra/brand.png": "x",
      "docs/guide/loose.md": "# Loose\n\n##Tight\n\n!!! note\n\n    ## Inside",
      "docs/index.md": "# Home\n\n## Part",
      "docs/guide/img/a.png": "x",
      "docs/guide/h.md": headings("Own { .wide #mine }", "Classy {: .wide }", 'Named {: id="named" }'),
    },
    page: "docs/guide/links.md",
    linksPage: "guide/links/index.html",
    headingsPage: "guide/h/index.html",
    toHeadings: "h.md",
    links: [
      "../h/",
      "../h/#setup_1",
      "../../#part",
      "../index.md",
      "!img/a.png",
      "!../img/a.png",
      "<../img/a.png",
      "/sitemap.xml",
      "/guide/h/",
      "loose.md#tight",
      "loose.md#inside",
      "!../brand.png",
    ],
    planted: [
      "gone.md",
      "h.md#gone",
      "h.md#setup-2",
      "h.md#ガイド",
      "!img/gone.png",
      "<../img/gone.png",
      "../h/#gone",
    ],
  },
  Hugo: {
    build: "hugo --quiet",
    output: "public",
    files: {
      "hugo.toml": 'baseURL = "/"',
      "layouts/all.html": "{{ .Content }}",
      "static/img/a.png": "x",
      "content/docs/_index.md": `${FRONT}## Part`,
      "content/docs/FAQ.md": `${FRONT}Text`,
      "content/docs/named.md": "---\nslug: other\n---\nText",
      "content/docs/h.md": FRONT + headings("Own {#mine}", "Classy {.wide}"),
    },
    page: "content/docs/links.md",
    linksPage: "docs/links/index.html",
    headingsPage: "docs/h/index.html",
    toHeadings: "../h/",
    links: ["../faq/", "../other/", "../#part", "/docs/h/#mine", "!/img/a.png", "/index.xml"],
    planted: ["gone.md", "../h/#gone", "../h/#foo----bar-----baz", "!/img/gone.png"],
  },
  Jekyll: {
    build: "jekyll build -q",
    output: "_site",
    files: {
      "_config.yml": "title: T",
      "about.markdown": FRONT,
      "contact_us.md": "---\npermalink: /contact-us/\n---\n",
      "_posts/2020-01-02-hello.md": FRONT,
      "assets/main.scss": `${FRONT}a { top: 0 }`,
      "assets/a.png": "x",
      "h.md": FRONT + headings('Named\n{: id="named"}', "Own {#mine}"),
    },
    page: "links.md",
    linksPage: "links.html",
    headingsPage: "h.html",
    toHeadings: "h.html",
    links: ["about.html", "contact-us/", "2020/01/02/hello.html", "assets/main.css", "!/assets/a.png"],
    planted: ["gone.md", "h.html#gone", "!assets/gone.png"],
  },
  mdBook: {
    build: "mdbook build",
    output: "book",
    files: {
      "book.toml": '[book]\ntitle = "T"',
      "src/SUMMARY.md": "- [A](README.md)\n- [H](h.md)\n- [L](links.md)",
      "src/README.md": "# A",
      "src/h.md": headings("Own { .wide #mine }"),
    },
    page: "src/links.md",
    linksPage: "links.html",
    headingsPage: "h.html",
    toHeadings: "h.md",
    links: ["index.md", "index.html", "print.html", "h.html#mine"],
    planted: ["gone.md", "gone.html", "h.md#gone"],
  },
};

/** A site like another, in which the page with the links has another address. */
const moved = (site, files, changes) => ({ ...site, files: { ...site.files, ...files }, ...changes });

export const SITES = {
  ...PLAIN,
  "Jekyll with a permalink": moved(
    PLAIN.Jekyll,
    {},
    {
      page: "pages/misc/links.md",
      front: "---\npermalink: /here/\n---\n",
      linksPage: "here/index.html",
      toHeadings: "../h.html",
      links: ["!../assets/a.png"],
      planted: ["!/assets/gone.png", "#gone"],
    },
  ),
  "Jekyll with permalinks by default": moved(
    PLAIN.Jekyll,
    { "_config.yml": "defaults:\n- scope: { path: pages }\n  values:\n    permalink: /:basename.html" },
    {
      page: "pages/links.md",
      links: ["!assets/a.png"],
      planted: ["/h.html#gone"],
    },
  ),
  "Hugo with a url": moved(
    PLAIN.Hugo,
    { "content/pics/b.png": "x" },
    {
      front: "---\nurl: /pics/here/\n---\n",
      linksPage: "pics/here/index.html",
      toHeadings: "/docs/h/",
      links: ["!../b.png"],
      planted: ["!/img/gone.png"],
    },
  ),
  "Hugo with bundles": moved(
    PLAIN.Hugo,
    { "content/docs/My Trip/index.md": FRONT, "content/docs/My Trip/b.png": "x" },
    {
      page: "content/docs/links/index.md",
      links: ["!../../img/a.png", "!/docs/my-trip/b.png", "!../my-trip/b.png"],
      planted: ["!gone.png"],
    },
  ),
  "VitePress with rewrites": moved(
    PLAIN.VitePress,
    {
      "docs/.vitepress/config.mjs":
        "export default { ignoreDeadLinks: true, srcDir: 'src', rewrites: { 'pkg/links.md': 'guide/links.md' } }",
    },
    { page: "docs/src/pkg/links.md", links: ["./whole"], planted: ["#gone"] },
  ),
};

function written(link, index) {
  const title = `"link ${index}"`;
  if (link.startsWith("<")) return `<img src="${link.slice(1)}" title=${title}>`;
  return link.startsWith("!") ? `![a](${link.slice(1)} ${title})` : `[a](${link} ${title})`;
}

/** The site's files, with the links on line 7 and every second line after it. */
export const sourceOf = (site, links) => ({
  ...site.files,
  [site.page]: `${site.front ?? FRONT}\n# Links\n\n${links.map(written).join("\n\n")}\n`,
});
