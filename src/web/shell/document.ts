import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { language } from "../language.ts";
import { preference } from "../preference.ts";
import { view, viewTitle } from "../route.ts";

export type Theme = "light" | "dark";

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));

const systemTheme = computed<Theme>(() => (systemIsDark.value ? "dark" : "light"));
const chosen = preference<Theme | "system">("theme", ["light", "dark", "system"], "system");

export const theme: ReadonlySignal<Theme> = computed(() =>
  chosen.value === "system" ? systemTheme.value : chosen.value,
);

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const other = theme.value === "dark" ? "light" : "dark";
  chosen.value = other === systemTheme.value ? "system" : other;
}

/** Keeps the root element and the title in step with the language, the theme and the view. */
export function syncDocument(): void {
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.dataset["theme"] = theme.value;
    root.dataset["view"] = view.value;
    document.title = `${viewTitle()} | urlcodec`;
  });
}
