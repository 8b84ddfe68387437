import { FAULT_CAUSES } from "../../messages/faults.ts";
import type { Language, Localized } from "../../messages/language.ts";
import { en } from "../../messages/page/guide/en.ts";
import { ja } from "../../messages/page/guide/ja.ts";
import type { Block, ExampleName, Guide, Prose } from "../../messages/page/guide/outline.ts";
import { SHELL } from "../../messages/page/shell.ts";
import { classifyChar } from "../../reference/classes.ts";
import { SYMBOLS } from "../../reference/symbol-table.ts";
import type { Example } from "../converter/open.ts";
import { BROKEN_URL, EXAMPLES, REPAIRED_URL, runExample, URL_PAIR } from "./examples.ts";

const GUIDE: Localized<Guide> = { en, ja };

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Safe between tags and in an attribute with double quotes. */
const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);

/** One pass, so that nothing inside a code span is taken for a mark. */
const MARKS = /`([^`]+)`|\*\*([^*]+)\*\*|\[([^\]]+)\]\(([^)]+)\)/g;

export function renderProse(prose: Prose): string {
  return escapeHtml(prose).replace(
    MARKS,
    (_match, code?: string, strong?: string, label?: string, address?: string) => {
      if (code) return `<code>${code}</code>`;
      return strong ? `<b>${strong}</b>` : `<a href="${address}">${label}</a>`;
    },
  );
}

const each = <Item>(items: readonly Item[], render: (item: Item) => string): string =>
  items.map(render).join("");

const kbd = (input: string): string => `<kbd>${escapeHtml(input)}</kbd>`;
const samp = (output: string): string => `<samp>${escapeHtml(output)}</samp>`;

function renderOutcome(name: ExampleName, language: Language): string {
  const { text, charset = "UTF-8" } = EXAMPLES[name];
  const outcome = runExample(EXAMPLES[name]);
  if (typeof outcome === "string") return samp(outcome);
  const excerpt = text.slice(outcome.index, outcome.index + outcome.length);
  const cause = FAULT_CAUSES[language][outcome.code]({ excerpt, charset, codePoint: "", limit: "" });
  return `<span class="guide-fault"><b class="badge error">${escapeHtml(GUIDE[language].error)}</b> ${escapeHtml(cause)}</span>`;
}

/** What a row's button opens: an example in the converter, or one or two URLs in the Inspect view. */
type Target = readonly ["example", Example] | readonly ["urls", readonly string[]];

function renderRow(caption: Prose, body: string, [kind, data]: Target, language: Language): string {
  const { open } = GUIDE[language];
  const buttonName = `${open}: ${caption.replace(/`|\*\*/g, "")}`;
  return (
    `<li><small>${renderProse(caption)}</small><p>${body}</p>` +
    `<button type="button" class="button small" aria-label="${escapeHtml(buttonName)}" ` +
    `data-${kind}="${escapeHtml(JSON.stringify(data))}">${escapeHtml(open)}</button></li>`
  );
}

function renderExample(name: ExampleName, caption: Prose, language: Language): string {
  const example = EXAMPLES[name];
  const body = `${kbd(example.text)} → ${renderOutcome(name, language)}`;
  return renderRow(caption, body, ["example", example], language);
}

/** The first screen: one example of each main job. */
function renderJobs(language: Language): string {
  const { jobs, sameQuery } = GUIDE[language];
  const rows = [
    renderExample("encode", jobs.encode, language),
    renderExample("decode", jobs.decode, language),
    renderRow(jobs.repair, `${kbd(BROKEN_URL)} → ${samp(REPAIRED_URL)}`, ["urls", [BROKEN_URL]], language),
    renderRow(
      jobs.compare,
      `${URL_PAIR.map(kbd).join(" ⇔ ")} → ${samp(sameQuery)}`,
      ["urls", URL_PAIR],
      language,
    ),
  ];
  return `<ul class="guide-examples">${rows.join("")}</ul>`;
}

function renderClass([name, purpose]: [string, Prose]): string {
  const symbols = SYMBOLS.filter((char) => classifyChar(char).rfc3986 === name);
  const members = name === "unreserved" ? ["A–Z", "a–z", "0–9", ...symbols] : symbols;
  return `<dt>${name}</dt><dd><code>${escapeHtml(members.join(" "))}</code><br>${renderProse(purpose)}</dd>`;
}

function renderBlock(block: Block, language: Language): string {
  if (typeof block === "string") return `<p>${renderProse(block)}</p>`;
  if ("subheading" in block) return `<h3>${renderProse(block.subheading)}</h3>`;
  if ("classes" in block) return `<dl>${each(Object.entries(block.classes), renderClass)}</dl>`;
  if ("terms" in block) {
    return `<dl>${each(block.terms, ([term, text]) => `<dt>${renderProse(term)}</dt><dd>${renderProse(text)}</dd>`)}</dl>`;
  }
  const examples = each(block.examples, ([name, caption]) => renderExample(name, caption, language));
  return `<ul class="guide-examples">${examples}</ul>`;
}

/** Static HTML, made at build time. Its ids start with `guide-`, so that links to them stay in this view. */
export function renderGuide(language: Language): string {
  const { lead, needsScripts, contents, sections } = GUIDE[language];
  const other = language === "ja" ? "en" : "ja";
  const parts = Object.entries(sections).map(([name, [title, ...blocks]]) => ({
    id: `guide-${language}-${name}`,
    title: escapeHtml(title),
    body: each(blocks, (block) => renderBlock(block, language)),
  }));
  return (
    `<div class="view-heading"><h1 id="guide-${language}">${escapeHtml(SHELL[language].titles.guide)}</h1>` +
    `<p>${escapeHtml(lead)}</p>` +
    `<div class="without-scripts"><p class="notice">${escapeHtml(needsScripts)}</p>` +
    `<a href="#guide-${other}" lang="${other}" hreflang="${other}">${escapeHtml(SHELL[other].languageName)}</a></div></div>` +
    renderJobs(language) +
    `<nav aria-label="${escapeHtml(contents)}">${each(parts, ({ id, title }) => `<a href="#${id}">${title}</a>`)}</nav>` +
    `<div class="guide-text">${each(parts, ({ id, title, body }) => `<h2 id="${id}">${title}</h2>${body}`)}</div>`
  );
}
