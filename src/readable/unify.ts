// Logs spell an escape in several ways. They are all read as `%HH`, and what is not shown stays as it was spelled.
import { surplusLayers } from "../codec/layers.ts";
import { TextBuilder, type Splice } from "../url/spans.ts";
import { loggedBytesAsEscapes } from "../escaping/backslashes.ts";

export type Unified = [text: string, originalIndex: (index: number) => number];

function respell(text: string, splices: Iterable<Splice>): Unified {
  const output = new TextBuilder();
  // Of each splice: where it starts in the result, and how much longer the text is after it.
  const starts: number[] = [];
  const surpluses: number[] = [];
  let copied = 0;
  for (const { start, end, text: spelling } of splices) {
    output.add(text.slice(copied, start) + spelling);
    const surplus = surpluses.at(-1) ?? 0;
    starts.push(start - surplus);
    surpluses.push(surplus + end - start - spelling.length);
    copied = end;
  }
  // Questions come in nearly ascending order, so a cursor answers them in linear time overall.
  let before = 0;
  const originalIndex = (index: number): number => {
    while (before > 0 && (starts[before - 1] ?? 0) >= index) before--;
    while ((starts[before] ?? Infinity) < index) before++;
    return index + (surpluses[before - 1] ?? 0);
  };
  return [output.finish(text.slice(copied)), originalIndex];
}

const sameIndex = (index: number): number => index;

/** With `repeat`, `%25HH` is one more spelling of `%HH`. */
export function unifyEscapes(text: string, repeat: boolean): Unified {
  const logged: Unified = text.includes("\\") ? respell(text, loggedBytesAsEscapes(text)) : [text, sameIndex];
  if (!repeat) return logged;
  const [once, inText] = logged;
  const [unified, inOnce] = respell(once, surplusLayers(once));
  return [unified, (index) => inText(inOnce(index))];
}
