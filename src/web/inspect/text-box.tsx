import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Mask } from "../../report/mask.ts";
import { asInTextarea, editBehindMask } from "../ui/box-text.ts";
import { VERBATIM } from "../ui/verbatim.ts";

interface Props extends Pick<ComponentProps<"textarea">, "id" | "rows" | "placeholder" | "aria-describedby"> {
  text: string;
  mask: Mask | undefined;
  onEdit: (text: string, event: Partial<InputEvent>) => void;
}

/** Writing to the box moves the caret and empties its undo history, so it is done only when needed. */
function display(box: HTMLTextAreaElement, text: string): boolean {
  if (box.value === text) return false;
  const { selectionStart, selectionEnd, value } = box;
  box.value = text;
  if (value.length === text.length) box.setSelectionRange(selectionStart, selectionEnd);
  return true;
}

/** A text box that may show bullets. Typing, the clipboard and undo all work on the text behind them. */
export function TextBox({ text, mask, onEdit, ...attributes }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const isComposing = useRef(false);
  // The browser's undo brings back what the box showed. This has what each of those texts stood for.
  const history = useRef(new Map<string, string>()).current;
  // An edit must be masked even if it leaves the text as it was.
  const [, countEdit] = useState(0);
  const real = asInTextarea(text);
  const shown = useMemo(() => mask?.(real) ?? real, [mask, real]);
  const isMasked = shown !== real;

  useLayoutEffect(() => {
    if (box.current && !isComposing.current && display(box.current, shown)) history.clear();
  });

  const read = ({ value, selectionEnd }: HTMLTextAreaElement, event: Partial<InputEvent>): void => {
    if (isMasked) history.set(shown, real);
    const restored = event.inputType?.startsWith("history") ? history.get(value) : undefined;
    onEdit(restored ?? (isMasked ? editBehindMask(real, shown, value, selectionEnd) : value), event);
    countEdit((count) => count + 1);
  };
  const copyReal = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (!isMasked || selectionStart === selectionEnd) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", real.slice(selectionStart, selectionEnd));
    // Unlike a change of the value, this leaves the cut in the undo history.
    if (event.type === "cut") document.execCommand("delete");
  };
  return (
    <textarea
      {...attributes}
      ref={box}
      class="field data"
      {...VERBATIM}
      onInput={(event) => isComposing.current || read(event.currentTarget, event)}
      onCompositionStart={() => (isComposing.current = true)}
      onCompositionEnd={(event) => {
        isComposing.current = false;
        read(event.currentTarget, event);
      }}
      onCopy={copyReal}
      onCut={copyReal}
      // A dragged selection would be dropped as bullets.
      onDragStart={(event) => isMasked && event.preventDefault()}
    />
  );
}
