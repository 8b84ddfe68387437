// Ties the input's textarea to the state. The box is written to only when it would otherwise differ, so typing
// and IME composition are left alone. Undo is the state's: the browser's knows neither CRLF nor our buttons.
import { batch, effect, signal, type Signal } from "@preact/signals";
import { slice, type Span, type Splice } from "../../url/spans.ts";
import {
  asInTextarea,
  exactSpan,
  foldOf,
  historyKeyOf,
  isLong,
  shownIndex,
  shownText,
  spliceBetween,
  spliced,
  type BoxText,
} from "../ui/box-text.ts";
import { edit, redo, replace, undo } from "./state.ts";
import { dispatch, input } from "./store.ts";

/** Edits that share an undo step when one follows another at the caret. */
const KEYSTROKE = /^(?:insertText|deleteContent)/;

const selectionOf = (box: HTMLTextAreaElement): Span => ({
  start: box.selectionStart,
  end: box.selectionEnd,
});

/** A textarea would hand over LF for CRLF, and the mark for a fold. Says whether anything was selected. */
export function copyExactly(event: ClipboardEvent, box: HTMLTextAreaElement, content: BoxText): boolean {
  const selected = slice(content.text, exactSpan(content, selectionOf(box)));
  if (!selected) return false;
  event.clipboardData?.setData("text/plain", selected);
  event.preventDefault();
  return true;
}

function followUndoKeys(event: KeyboardEvent): void {
  const asked = historyKeyOf(event);
  const hasOwnUndo = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (!asked || hasOwnUndo) return;
  event.preventDefault();
  dispatch(asked === "undo" ? undo : redo);
}

export class Editor {
  readonly content: Signal<BoxText> = signal({ text: "" });
  readonly isComposing: Signal<boolean> = signal(false);
  #box: HTMLTextAreaElement | undefined;
  /** Of the edit that the browser is carrying out. One that no event announced counts as a new text. */
  #selectionStart = 0;
  #pasted: string | undefined;
  /** The kind of the last edit, and where it left the caret. */
  #last: { readonly inputType: string; readonly caret: number } | undefined;

  /** Returns the function that lets go of the box. */
  attach(box: HTMLTextAreaElement): () => void {
    this.#box = box;
    box.value = shownText(this.content.peek());
    box.addEventListener("paste", (event) => {
      this.#pasted = event.clipboardData?.getData("text/plain") || undefined;
      if (isLong(this.#pasted ?? "")) this.#takeOver(box, event, "insertFromPaste", this.#pasted);
    });
    box.addEventListener("beforeinput", (event) => this.#prepare(box, event));
    box.addEventListener("input", (event) => this.#read(box, (event as InputEvent).inputType));
    box.addEventListener("copy", (event) => copyExactly(event, box, this.content.value));
    box.addEventListener("cut", (event) => {
      if (copyExactly(event, box, this.content.value)) this.#takeOver(box, event, "deleteByCut");
    });
    box.addEventListener("compositionstart", () => {
      this.#selectionStart = box.selectionStart;
      this.isComposing.value = true;
    });
    box.addEventListener("compositionend", () => {
      this.isComposing.value = false;
      this.#read(box, "insertCompositionText");
    });
    addEventListener("keydown", followUndoKeys);
    const stopFollowing = effect(() => this.#follow(input.value));
    return () => {
      removeEventListener("keydown", followUndoKeys);
      stopFollowing();
    };
  }

  focus(): void {
    this.#box?.focus();
  }

  unfold(): void {
    this.#show({ text: input.value }, 0);
    this.focus();
  }

  select({ start, end }: Span): void {
    const shown = (index: number): number => shownIndex(this.content.value, index);
    // A box scrolls to its caret on focus, but not to a selection.
    this.#box?.setSelectionRange(shown(start), shown(start));
    this.focus();
    this.#box?.setSelectionRange(shown(start), shown(end));
  }

  #show(content: BoxText, caret: number): void {
    this.content.value = content;
    const box = this.#box;
    const shown = shownText(content);
    if (!box || box.value === shown) return;
    box.value = shown;
    box.setSelectionRange(shownIndex(content, caret), shownIndex(content, caret));
  }

  /** Shows a text that changed elsewhere, with the caret after the change. */
  #follow(text: string): void {
    const before = this.content.peek().text;
    if (text === before) return;
    const change = spliceBetween(before, text, text.length, 0);
    this.#last = undefined;
    this.#show({ text, fold: foldOf(text) }, change.start + change.text.length);
  }

  #prepare(box: HTMLTextAreaElement, event: InputEvent): void {
    if (this.isComposing.value) return;
    const { inputType, data, cancelable } = event;
    // A drop can land anywhere, whatever is selected.
    this.#selectionStart = inputType === "insertFromDrop" ? box.value.length : box.selectionStart;
    if (box.selectionStart !== this.#last?.caret || box.selectionEnd !== box.selectionStart) {
      this.#last = undefined;
    }
    if (inputType.startsWith("history")) {
      event.preventDefault();
      dispatch(inputType === "historyUndo" ? undo : redo);
    } else if (cancelable && data && isLong(data)) {
      this.#takeOver(box, event, inputType, data);
    }
  }

  /** Replaces the selection in the browser's stead. */
  #takeOver(box: HTMLTextAreaElement, event: Event, inputType: string, text: string = ""): void {
    event.preventDefault();
    this.#apply({ ...selectionOf(box), text }, inputType);
    // Even if the box reads the same as before, as after any edit.
    box.selectionStart = box.selectionEnd;
  }

  #read(box: HTMLTextAreaElement, inputType: string = ""): void {
    if (this.isComposing.value) return;
    const before = shownText(this.content.value);
    const pasted = this.#pasted;
    if (before === box.value && pasted === undefined) return;
    const splice = spliceBetween(before, box.value, this.#selectionStart, box.selectionEnd);
    const isThePaste = pasted !== undefined && asInTextarea(pasted) === splice.text;
    this.#apply(isThePaste ? { ...splice, text: pasted } : splice, inputType);
  }

  /** The splice's span counts in the textarea's value. */
  #apply(shown: Splice, inputType: string): void {
    const before = this.content.value;
    const splice = { ...exactSpan(before, shown), text: shown.text };
    const after = spliced(before, splice);
    const continues = KEYSTROKE.test(inputType) && inputType === this.#last?.inputType;
    // A copied cell ends in a line break, which is easily left behind.
    const isNewText = !before.text.slice(0, splice.start).trim() && !before.text.slice(splice.end).trim();
    batch(() => {
      this.#show(after, splice.start + splice.text.length);
      if (!isNewText) dispatch(edit, after.text, continues);
      else dispatch(replace, after.text);
    });
    this.#last = { inputType, caret: shown.start + shown.text.length };
    this.#selectionStart = 0;
    this.#pasted = undefined;
  }
}

export const editor: Editor = new Editor();
