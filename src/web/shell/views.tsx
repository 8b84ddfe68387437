import { effect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SHELL } from "../../messages/page/shell.ts";
import { openInConverter, type Example } from "../converter/open.ts";
import { ConverterView } from "../converter/view.tsx";
import { enterUrl } from "../inspect/state.ts";
import { language, localized } from "../language.ts";
import { scrollToPlace, showView, view, visit, type View } from "../route.ts";
import { lazy } from "../ui/lazy.tsx";

const title = (): string => localized(SHELL).titles[view.value];

/** The guide is not drawn here: see `wireGuides`. */
const COMPONENTS: Partial<Record<View, ComponentType>> = {
  convert: ConverterView,
  inspect: lazy(async () => (await import("../inspect/view.tsx")).InspectView, title),
  compare: lazy(async () => (await import("../compare/view.tsx")).CompareView, title),
};

export function CurrentView(): JSX.Element | null {
  useLayoutEffect(scrollToPlace, [visit.value]);
  const Component = COMPONENTS[view.value];
  return Component ? <Component /> : null;
}

/** The guide is static HTML in both languages, so that it reads without scripts. */
export function wireGuides(container: HTMLElement): void {
  effect(() => {
    container.hidden = view.value !== "guide";
    for (const guide of container.querySelectorAll<HTMLElement>(":scope > [lang]")) {
      guide.hidden = guide.lang !== language.value;
    }
  });

  container.addEventListener("click", ({ target }) => {
    const { example, urls } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (example) openInConverter(JSON.parse(example) as Example);
    if (urls) {
      enterUrl(...(JSON.parse(urls) as [string, string?]));
      showView("inspect");
    }
  });
}
