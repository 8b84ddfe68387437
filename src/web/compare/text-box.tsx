// A textarea has LF for every line end, so the text is kept apart from it, with the ones that were pasted. So is
// Undo: the browser's knows only what the box showed, and Chromium's garbles a paste of lines over lines.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { asInTextarea, followEdit, historyKeyOf, replaceShown, spliceBetween } from "../ui/box-text.ts";
import { VERBATIM } from "../ui/verbatim.ts";

/** Edits that share an undo step with the one before, if it was of the same kind. */
const KEYSTROKE = /^(?:insertText|insertCompositionText|deleteContent)/;
const MAX_STEPS = 100;

type Step = "undo" | "redo";

class Edits {
  #texts: string[] = [];
  #index = -1;
  #lastInputType = "";

  record(text: string, inputType: string = ""): void {
    if (text === this.#texts[this.#index]) return;
    const continues = KEYSTROKE.test(inputType) && inputType === this.#lastInputType;
    this.#texts = [...this.#texts.slice(0, this.#index + (continues ? 0 : 1)).slice(-MAX_STEPS), text];
    this.#index = this.#texts.length - 1;
    this.#lastInputType = inputType;
  }

  move(step: Step): string | undefined {
    const index = this.#index + (step === "undo" ? -1 : 1);
    const text = this.#texts[index];
    if (text !== undefined) this.#index = index;
    this.#lastInputType = "";
    return text;
  }
}

/** Undo and Redo from a menu or a gesture. */
const STEP_OF_INPUT: Readonly<Record<string, Step>> = { historyUndo: "undo", historyRedo: "redo" };

interface Props {
  label: string;
  placeholder: string;
  content: Signal<string>;
}

export function TextBox({ label, placeholder, content }: Props): JSX.Element {
  const id = useId();
  const afterPaste = useRef<string | undefined>(undefined);
  const [edits] = useState(() => new Edits());
  // The first text, and one that a button put there, are steps too.
  edits.record(content.value);

  const travel = (event: Event & { currentTarget: HTMLTextAreaElement }, step: Step | undefined): void => {
    if (!step) return;
    event.preventDefault();
    const text = edits.move(step);
    if (text === undefined) return;
    const box = event.currentTarget;
    const change = spliceBetween(box.value, asInTextarea(text), box.value.length, 0);
    box.setRangeText(change.text, change.start, change.end, "end");
    content.value = text;
  };
  return (
    <div>
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="field data"
        rows={2}
        {...VERBATIM}
        placeholder={placeholder}
        value={asInTextarea(content.value)}
        onKeyDown={(event) => travel(event, historyKeyOf(event))}
        onBeforeInput={(event) => travel(event, STEP_OF_INPUT[event.inputType])}
        onPaste={({ currentTarget: { selectionStart: start, selectionEnd: end }, clipboardData }) => {
          const inserted = clipboardData?.getData("text/plain");
          if (inserted) afterPaste.current = replaceShown(content.value, { start, end, text: inserted });
        }}
        onInput={({ currentTarget, inputType }) => {
          const text = followEdit(afterPaste.current ?? content.value, currentTarget.value);
          afterPaste.current = undefined;
          edits.record(text, inputType);
          content.value = text;
        }}
      />
    </div>
  );
}
