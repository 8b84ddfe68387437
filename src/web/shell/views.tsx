import { effect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openInConverter, type Example } from "../converter/open.ts";
import { ConverterView } from "../converter/view.tsx";
import { openInInspect } from "../inspect/state.ts";
import { language } from "../language.ts";
import { scrollToPlace, view, viewTitle, visit, type View } from "../route.ts";
import { lazy } from "../ui/lazy.tsx";

/** The guide is not drawn here: see `wireGuides`. */
const COMPONENTS: Partial<Record<View, ComponentType>> = {
  convert: ConverterView,
  inspect: lazy(async () => (await import("../inspect/view.tsx")).InspectView, viewTitle),
  compare: lazy(async () => (await import("../compare/view.tsx")).CompareView, viewTitle),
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
    if (urls) openInInspect(...(JSON.parse(urls) as [string, string?]));
  });
}
