import type { ComponentChildren, JSX } from "preact";
import { slice, type Span } from "../../url/spans.ts";
import { characterStart, clip, splitAtInvisible, standIn } from "./characters.ts";

interface Props {
  text: string;
  /** The span to highlight. An empty one is drawn as a caret. */
  mark?: Span | undefined;
  /** How much to show, in UTF-16 units: of the text, or of the mark and of each side of it. */
  limit?: number;
  /** Draws ordinary spaces too. */
  showsSpaces?: boolean;
  class?: string;
}

function withStandIns(text: string, showsSpaces: boolean): ComponentChildren {
  return splitAtInvisible(text).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece === " ") return showsSpaces ? <span class="space"> </span> : piece;
    return <span class="stand-in">{standIn(piece)}</span>;
  });
}

/** Text from the user, as text only, with its invisible characters made visible. */
export function UserText({
  text,
  mark,
  limit = 2000,
  showsSpaces = false,
  class: classes = "",
}: Props): JSX.Element {
  const show = (piece: string): ComponentChildren => withStandIns(clip(piece, limit), showsSpaces);
  if (!mark) return <code class={`user-text ${classes}`}>{show(text)}</code>;

  const start = characterStart(text, Math.max(0, mark.start - limit));
  return (
    <code class={`user-text ${classes}`}>
      {start > 0 && "…"}
      {withStandIns(text.slice(start, mark.start), showsSpaces)}
      <mark>{withStandIns(clip(slice(text, mark), limit), true)}</mark>
      {show(text.slice(mark.end))}
    </code>
  );
}
