import "./compare.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { COMPARE } from "../../messages/page/compare.ts";
import { localized } from "../language.ts";
import { scrollToPlace } from "../route.ts";
import { ViewHeading } from "../ui/view-heading.tsx";
import { FunctionsSection } from "./functions.tsx";
import { SymbolsSection } from "./symbols.tsx";

export function CompareView(): JSX.Element {
  const { lead, jumps } = localized(COMPARE);
  // The shell looked for the address's section before this view was loaded.
  useLayoutEffect(scrollToPlace, []);
  return (
    <div class="stack compare">
      <ViewHeading lead={lead} />
      <p class="row">
        {Object.entries(jumps).map(([name, label]) => (
          <a key={name} class="button chip" href={`#compare-${name}`}>
            {label}
          </a>
        ))}
      </p>
      <FunctionsSection />
      <SymbolsSection />
    </div>
  );
}
