import { batch } from "@preact/signals";
import { showView } from "../route.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../conversion/settings.ts";
import { replace } from "./state.ts";
import { dispatch } from "./store.ts";

/** A text, and the settings that differ from the defaults. */
export interface Example extends Partial<Settings> {
  readonly text: string;
}

/** Undo takes it back. The text is handed over in memory, so it never reaches the address bar or the history. */
export function openInConverter({ text, ...settings }: Example): void {
  batch(() => {
    dispatch(replace, text, { ...DEFAULT_SETTINGS, ...settings });
    showView("convert");
  });
}
