import { useSignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { INSPECT } from "../../messages/page/inspect.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { UserText } from "../ui/user-text.tsx";

/** A browser takes seconds to lay out a megabyte, so a longer text unfolds this much at a time. */
const UNFOLD_LENGTH = 100_000;

interface Folding {
  /** How much of a text to draw. */
  readonly limitOf: (text: string) => number;
  readonly foldButton: JSX.Element | false;
}

/** Each keeps its line end. */
const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

/** A value's spaces and line ends are drawn. In a reading they are only `layout`. */
export const drawLines = (text: string, spaces: "drawn" | "layout" = "drawn"): JSX.Element[] =>
  linesOf(text).map((line, position) => (
    <Fragment key={position}>
      {line && (
        <UserText
          text={spaces === "drawn" ? line : line.replace(/\r?\n/, "")}
          limit={Infinity}
          showsSpaces={spaces === "drawn"}
        />
      )}
      {line.endsWith("\n") && <br />}
    </Fragment>
  ));

/** Draws the start of each long text, with one button for the rest of them all. */
export function useFolding(texts: readonly string[], folded: { length: number; lines: number }): Folding {
  const unfolded = useSignal(0);
  const limitOf = (text: string): number =>
    unfolded.value || linesOf(text.slice(0, folded.length)).slice(0, folded.lines).join("").length;
  const hidden = Math.max(...texts.map((text) => text.length - limitOf(text)));
  const label = hidden <= 0 ? "less" : hidden < UNFOLD_LENGTH - folded.length ? "all" : "more";
  return {
    limitOf,
    foldButton: (hidden > 0 || unfolded.value > 0) && (
      <Button
        look="small unfold"
        onClick={() => (unfolded.value = hidden > 0 ? unfolded.value + UNFOLD_LENGTH : 0)}
      >
        {localized(INSPECT).fold[label]}
      </Button>
    ),
  };
}
