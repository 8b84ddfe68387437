// Outside the components, so that a visit to another view loses nothing.
import { signal, type Signal } from "@preact/signals";

export const givenText: Signal<string> = signal("");
export const pasted: Signal<string> = signal("");
