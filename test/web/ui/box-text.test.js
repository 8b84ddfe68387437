import fc from "fast-check";
import { expect, test } from "vitest";
import { exactSpan, shownIndex, shownText, spliceBetween, spliced } from "../../../src/web/ui/box-text.ts";

const characters = fc.array(fc.constantFrom("a", "b", "\r\n", "\n", "🍙"), { maxLength: 6 });

test("an edit in the box is the same edit of the text, whatever its line ends and its fold", () => {
  const places = fc.tuple(fc.nat(), fc.nat());
  fc.assert(
    fc.property(
      characters,
      characters,
      places,
      fc.constantFrom("", "a", "b\n"),
      fc.boolean(),
      (head, tail, picks, typed, isFolded) => {
        const units = [...head, ...(isFolded ? ["hidden\r\ntext"] : []), ...tail];
        const indexOf = (count) => units.slice(0, count).join("").length;
        const fold = isFolded ? { start: indexOf(head.length), end: indexOf(head.length + 1) } : undefined;
        const box = { text: units.join(""), fold };
        const [from, to] = picks.map((pick) => indexOf(pick % (units.length + 1))).sort((a, b) => a - b);

        const before = shownText(box);
        const start = shownIndex(box, from);
        const after = before.slice(0, start) + typed + before.slice(shownIndex(box, to));
        const splice = spliceBetween(before, after, start, start + typed.length);
        const edited = spliced(box, { ...exactSpan(box, splice), text: splice.text });
        expect(edited.text).toBe(box.text.slice(0, from) + typed + box.text.slice(to));
        expect(shownText(edited)).toBe(after);
      },
    ),
  );
});

test("deleting part of the mark deletes nothing", () => {
  const box = { text: "a-hidden-b", fold: { start: 1, end: 9 } };
  for (let start = 1; start < shownText(box).length - 1; start++) {
    expect(spliced(box, { ...exactSpan(box, { start, end: start + 1 }), text: "" })).toEqual(box);
  }
});
