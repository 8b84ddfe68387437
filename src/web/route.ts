// Which view the address names, and where in it the reader belongs. A browser would scroll before the view is
// drawn, or to the fragment's heading after it, so the page restores places itself.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { SHELL } from "../messages/page/shell.ts";
import { language, localized } from "./language.ts";

export const VIEWS = ["convert", "inspect", "compare", "guide"] as const;
export type View = (typeof VIEWS)[number];

interface Place {
  readonly top: number;
  readonly focus?: Element | null;
}

/** A stay at one entry of the history. */
interface Visit {
  readonly key: string;
  readonly hash: string;
  /** Where the reader left this entry, if they have been here before. */
  readonly place: Place | null;
}

/** Safari throws if the history is written to more than 100 times in 10 seconds. */
const SAVE_DELAY_MS = 150;

const places = new Map<string, Place>();
let saveTimer: number | undefined;

/** Without the Navigation API, entries with the same fragment share a place. */
const entryKey = (): string => (window.navigation?.currentEntry?.key ?? "") + location.hash;

function visitHere(): Visit {
  const key = entryKey();
  // A reload empties `places`, but the entry still has its scroll position.
  return { key, hash: location.hash, place: places.get(key) ?? (history.state as Place | null) };
}

const current = signal(visitHere());
export const visit: ReadonlySignal<Visit> = current;

/** `#guide` names a view, and `#guide-anything` a section of it. */
export const view: ReadonlySignal<View> = computed(
  () => VIEWS.find((name) => `#${name}` === visit.value.hash.split("-")[0]) ?? "convert",
);

export const viewTitle = (): string => localized(SHELL).titles[view.value];

function rememberPlace(): void {
  const { key } = visit.peek();
  if (key !== entryKey()) return;
  const top = scrollY;
  places.set(key, { top, focus: document.activeElement });
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => key === entryKey() && history.replaceState({ top }, ""), SAVE_DELAY_MS);
}

function arrive(): void {
  if (entryKey() === visit.peek().key) return;
  const before = view.peek();
  const main = document.querySelector("main");
  const holdsFocus = main?.contains(document.activeElement);
  current.value = visitHere();
  // Whatever had the focus is about to disappear.
  if (holdsFocus && view.peek() !== before) main?.focus({ preventScroll: true });
}

history.scrollRestoration = "manual";
addEventListener("popstate", arrive);
addEventListener("scroll", rememberPlace);
addEventListener("click", ({ target }) => {
  rememberPlace();
  // A link leads to a new entry, even if an old one has its fragment.
  if (target instanceof Element) places.delete(target.closest("a")?.hash ?? "#");
});

export function showView(name: View): void {
  if (view.peek() === name) return;
  rememberPlace();
  places.delete(`#${name}`);
  location.hash = name;
  arrive();
}

/** To be called once the view is drawn: goes back to the reader's place, or to the section, or to the top. */
export function scrollToPlace(): void {
  const { hash, place } = visit.peek();
  // The guide has each section once for each language, and a link to either leads to the one that is shown.
  const id = hash.slice(1).replace(/^guide-(ja-|en-)?/, `guide-${language.peek()}-`);
  const section = document.getElementById(id);
  if (section && !place) section.scrollIntoView();
  else scrollTo(0, place?.top ?? 0);
  if (place?.focus instanceof HTMLElement) place.focus.focus({ preventScroll: true });
}
