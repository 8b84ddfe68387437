// The ids that GitHub and site generators give to headings.
import { slug } from "github-slugger";
import type { Heading } from "../../document/format.ts";

export interface IdRule {
  readonly slug: (heading: Heading) => string;
  /** Whether the second "Setup" is `setup_1` and not `setup-1`, and a heading that leaves no slug `_1`. */
  readonly hasUnderscores?: boolean;
}

const OWN_ID = /\s*\{:?(?:[^{}]*\s)?#[^{}]+\}$/;
const ATTRIBUTES = /\s*\{(?::| *[.#]|[^{}=]*=)[^{}]*\}$/;

/** A generator takes `{ .wide }` for attributes, where GitHub shows it. */
const titleOf = (text: string): string => text.replace(ATTRIBUTES, "").trim();

export const GITHUB: IdRule = { slug: ({ text }) => slug(text) };

export const TITLE: IdRule = { slug: ({ text }) => slug(titleOf(text)) };

export const TYPESET_TITLE: IdRule = { slug: ({ text, typeset = text }) => slug(titleOf(typeset)) };

export const VITEPRESS: IdRule = {
  slug: ({ text, escaped = text }) =>
    titleOf(escaped)
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]|[\0-\x1f]/g, "")
      .replace(/[\s!-/:-@[-`{-~“”‘’]+/g, "-")
      .replace(/^-|-$/g, "")
      .replace(/^\d/, "_$&")
      .toLowerCase(),
};

export const PYTHON_MARKDOWN: IdRule = {
  slug: ({ text }) =>
    titleOf(text)
      .normalize("NFKD")
      .replace(/[^\w\t-\r -]/g, "")
      .trim()
      .replace(/[\s-]+/g, "-")
      .toLowerCase(),
  hasUnderscores: true,
};

const KRAMDOWN: IdRule = {
  slug: ({ text }) =>
    titleOf(text)
      .replace(/^[^a-z]+|[^a-z\d -]/gi, "")
      .replaceAll(" ", "-")
      .toLowerCase() || "section",
};

const dropEmoji = (text: string): string => text.replace(/(?<![\w:]):[a-z][\w+-]*:(?![\w:])/g, "");

/** `:tada:` is an image, and no part of the id, if the site has an extension for it. */
export const withoutEmoji = (rule: IdRule): IdRule => ({
  ...rule,
  slug: ({ text, typeset = text }) => rule.slug({ text: dropEmoji(text), typeset: dropEmoji(typeset) }),
});

/** For a site whose rule is not known. */
export const ALL_RULES: readonly IdRule[] = [GITHUB, TITLE, VITEPRESS, PYTHON_MARKDOWN, KRAMDOWN];

/** The id of each heading. It is empty where a generator makes none: for `<h2>`, and beside `{#id}`. */
export function idsOf(headings: readonly Heading[], rule: IdRule): string[] {
  const repeats = new Map<string, number>(rule.hasUnderscores ? [["", 0]] : []);
  return headings.map((heading) => {
    if (rule !== GITHUB && (heading.isHtml || OWN_ID.test(heading.text))) return "";
    const base = rule.slug(heading);
    let id = base;
    while (repeats.has(id)) {
      const count = (repeats.get(base) ?? 0) + 1;
      repeats.set(base, count);
      id = base + (rule.hasUnderscores ? "_" : "-") + count;
    }
    repeats.set(id, 0);
    return id;
  });
}
