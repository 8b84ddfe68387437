// `[text][label]`, which stays plain text if the page does not define its label.
import { VERBATIM } from "../../escaping/escaping.ts";
import { NON_ASCII } from "../../url/characters.ts";
import type { FileLink } from "../format.ts";
import type { Node } from "./sections.ts";

/** Anywhere, also in a quote or a list: a label that may be defined is not reported. */
const DEFINITION = /\[((?:[^[\]\\]|\\.){1,999})\]:/g;

const foldLabel = (label: string): string =>
  label
    .replace(/[\s>]+/g, " ")
    .trim()
    .toUpperCase();

export type IsDefined = (label: string) => boolean;

export function definitionsIn(text: string): IsDefined {
  let labels: Set<string> | undefined;
  return (label) => {
    labels ??= new Set(Array.from(text.matchAll(DEFINITION), ({ 1: each = "" }) => foldLabel(each)));
    return labels.has(foldLabel(label));
  };
}

/** An index, a footnote, a range of a pattern, an option of a usage line, or a template's variable. */
const NO_WORDS = /^\W*$|^[a-z]$|^[\^<{:.|,@-]|^(?:\w-\w)+[\W_]*$/i;
/** `pkg.Class` and `a::b`, which tools for API docs resolve. */
const CODE_NAME = /^`?\w+(?:(?:\.|::)[a-z_]\w*)+/i;

export function undefinedLabel(text: string, link: Node, label: Node, isDefined: IsDefined): FileLink[] {
  const words = text.slice(text.indexOf("[", link.from) + 1, label.from - 1);
  // `[text][]` is its own label.
  const [start, end] =
    label.to - label.from > 2
      ? [label.from + 1, label.to - 1]
      : [label.from - 1 - words.length, label.from - 1];
  const name = text.slice(start, end);
  // `m[i][j]`, `[INFO][main][db]`, and citations such as `[1][2]`.
  const isSubscript =
    /[\w\])]/.test(text[link.from - 1] ?? "") || /[[(=]/.test(text[link.to] ?? "") || /^\d+$/.test(words);
  const isWordless = [words, name].some((each) => !NON_ASCII.test(each) && NO_WORDS.test(each));
  if (isSubscript || isWordless || CODE_NAME.test(name) || isDefined(name)) return [];
  const fault = { code: "missing-definition", index: 0, length: name.length } as const;
  return [{ start, end, escaping: VERBATIM, isToFile: false, faultOf: () => fault }];
}
