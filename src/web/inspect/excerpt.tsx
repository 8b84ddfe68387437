import type { JSX } from "preact";
import type { MarkedText } from "../../report/findings.ts";
import { slice } from "../../url/spans.ts";
import { characterStart, clip } from "../ui/characters.ts";
import { UserText } from "../ui/user-text.tsx";

const CONTEXT_LENGTH = 20;
const MAX_MARK_LENGTH = 160;
const MAX_MARKS = 8;
const MAX_URL_LENGTH = 1200;

/** A URL that the view found or worked out. */
export const DerivedUrl = ({ text }: { text: string }): JSX.Element => (
  <p class="derived-url">
    <UserText text={text} limit={MAX_URL_LENGTH} />
  </p>
);

function tailOf(text: string): string {
  const from = characterStart(text, Math.max(0, text.length - CONTEXT_LENGTH));
  return (from > 0 ? "…" : "") + text.slice(from);
}

const endsOf = (gap: string): string =>
  gap.length > 2 * CONTEXT_LENGTH ? gap.slice(0, characterStart(gap, CONTEXT_LENGTH)) + tailOf(gap) : gap;

/** The first few of these spans, marked, with a little of the text around each. */
export function Excerpt({ text, marks }: MarkedText): JSX.Element {
  const shown = marks.slice(0, MAX_MARKS);
  return (
    <>
      {shown.map((mark, position) => {
        const gap = text.slice(shown[position - 1]?.end ?? 0, mark.start);
        const before = position === 0 ? tailOf(gap) : endsOf(gap);
        const after = position === shown.length - 1 ? clip(text.slice(mark.end), CONTEXT_LENGTH) : "";
        return (
          <UserText
            key={position}
            text={before + slice(text, mark) + after}
            mark={{ start: before.length, end: before.length + mark.end - mark.start }}
            limit={MAX_MARK_LENGTH}
          />
        );
      })}
    </>
  );
}
