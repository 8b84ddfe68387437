// A part as it arrives. Each +, & and # in it is a button that switches it between delimiter and text.
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { PART_MARKS } from "../../messages/contents.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import type { Delimiter } from "../../query/edit-part.ts";
import { delimitersOf, type Row } from "../../report/parts.ts";
import { localized } from "../language.ts";
import { clip } from "../ui/characters.ts";
import { UserText } from "../ui/user-text.tsx";
import { commitUrl, type Analysis } from "./analysis.ts";
import { drawLines, useFolding } from "./folding.tsx";
import { charset as chosenCharset } from "./state.ts";

const FOLDED = { length: 400, lines: 8 };

interface Props {
  row: Row;
  label: string;
  analysis: Analysis;
}

export function PartText({ row, label, analysis }: Props): JSX.Element {
  const { shown, host, isWord, mark } = row;
  const { name, value, charset } = shown;
  const messages = localized(INSPECT);
  const { limitOf, foldButton } = useFolding([name ?? "", value], FOLDED);
  const delimiters = useMemo(() => delimitersOf(row, analysis, analysis.editor), [row]);
  const id = useId();

  const button = (delimiter: Delimiter): JSX.Element => {
    const { char, isText, toggled } = delimiter;
    const ownId = `${id}-${delimiters.indexOf(delimiter)}`;
    const action = messages.delimiters[isText ? "text" : "bare"][char];
    const toggle = (): void => {
      commitUrl(analysis, "changed", toggled());
      // An & or a # moves into the value or out of it, and is drawn anew.
      requestAnimationFrame(() => document.getElementById(ownId)?.focus({ preventScroll: true }));
    };
    return (
      <button
        id={ownId}
        type="button"
        class={isText ? "delimiter" : "delimiter bare"}
        title={action}
        aria-label={`${label}: ${action}`}
        onClick={toggle}
      >
        {drawLines(char === "+" && !isText ? " " : char)}
      </button>
    );
  };
  const field = (place: "name" | "value", whole: string): JSX.Element => {
    if (!whole) return <span class="muted">({messages.empty})</span>;
    const limit = limitOf(whole);
    const inside = delimiters.filter((delimiter) => delimiter.place === place && delimiter.index < limit);
    const after = (position: number): number => (inside[position]?.index ?? -1) + 1;
    return (
      <span class={place === "name" ? "part-name" : "part-data"}>
        {inside.map((delimiter, position) => [
          drawLines(whole.slice(after(position - 1), delimiter.index)),
          button(delimiter),
        ])}
        {drawLines(clip(whole, limit).slice(after(inside.length - 1)))}
      </span>
    );
  };
  return (
    <span class="part-value">
      {name !== undefined && field("name", name)}
      {name !== undefined && !isWord && <span class="muted"> = </span>}
      {!isWord && field("value", value)}
      {delimiters.filter(({ place }) => place === "end").map(button)}
      {host && <UserText class="punycode muted" text={host.punycode} />}
      {charset &&
        (chosenCharset.value === "auto" ? (
          <span class="badge warning">{messages.guessed(charset)}</span>
        ) : (
          <span class="badge">{charset}</span>
        ))}
      {host?.isMixed && <span class="badge warning">{messages.mixedScripts}</span>}
      {mark && <span class="badge">{localized(PART_MARKS)[mark]}</span>}
      {foldButton}
    </span>
  );
}
