// Outside the components, so that a visit to another view loses nothing. It is light, so that any view can set it.
import { batch, signal, type Signal } from "@preact/signals";
import type { InspectAction } from "../../messages/page/inspect.ts";
import { showView } from "../route.ts";
import { commonPrefixLength } from "../ui/box-text.ts";

export interface Boxes {
  readonly url: string;
  readonly secondUrl: string | undefined;
}

interface Step {
  readonly action: InspectAction;
  readonly before: Boxes;
  readonly charset: string;
}

const MAX_STEPS = 100;

export const url: Signal<string> = signal("");
/** The URL to compare with. Its box is closed while this is undefined. */
export const secondUrl: Signal<string | undefined> = signal();
export const showsPassword: Signal<boolean> = signal(false);
/** A WHATWG name, or "auto". It is chosen for one URL, and would garble the next. */
export const charset: Signal<string> = signal("auto");
export const steps: Signal<readonly Step[]> = signal([]);

/** After these, the first box holds another URL. */
const REPLACING: readonly InspectAction[] = ["opened", "chosen", "swapped", "cleared"];

/** Typing in a text, or pasting into it, leaves it the same URL. A key over a selection of all of it does not. */
function isReplaced(before: string, after: string, isKeystroke: boolean): boolean {
  if (isKeystroke) return before !== "" && after.length <= 1;
  return after.length < before.length || !after.endsWith(before.slice(commonPrefixLength(before, after)));
}

/** Undoing an earlier step would now throw the typed text away. */
export function typeInto(box: keyof Boxes, text: string, isKeystroke: boolean): void {
  batch(() => {
    // Asking to see one password is not asking to see the next one that is pasted.
    if (!isKeystroke) showsPassword.value = false;
    if (box === "url" && isReplaced(url.value, text, isKeystroke)) charset.value = "auto";
    (box === "url" ? url : secondUrl).value = text;
    steps.value = [];
  });
}

/** For an example, or text from another view. Undo brings back what it replaces. */
export function openInInspect(text: string, second?: string): void {
  batch(() => {
    showsPassword.value = false;
    commit("opened", { url: text, secondUrl: second });
    showView("inspect");
  });
}

function restore(boxes: Boxes, chosenCharset: string, history: readonly Step[]): void {
  batch(() => {
    charset.value = chosenCharset;
    steps.value = history;
    url.value = boxes.url;
    secondUrl.value = boxes.secondUrl;
  });
}

/** A change that can be undone. A box that it does not name stays as it is. */
export function commit(action: InspectAction, change: Partial<Boxes>): void {
  const before = { url: url.value, secondUrl: secondUrl.value };
  const after = { ...before, ...change };
  if (after.url === before.url && after.secondUrl === before.secondUrl) return;
  const step = { action, before, charset: charset.value };
  const replacesNothing = action === "opened" && !before.url && !before.secondUrl;
  const history = replacesNothing ? steps.value : [...steps.value.slice(1 - MAX_STEPS), step];
  restore(after, REPLACING.includes(action) ? "auto" : charset.value, history);
}

export function undo(): void {
  const step = steps.value.at(-1);
  if (!step) return;
  restore(
    step.before,
    REPLACING.includes(step.action) ? step.charset : charset.value,
    steps.value.slice(0, -1),
  );
}
