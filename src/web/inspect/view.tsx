import "./inspect.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { INSPECT } from "../../messages/page/inspect.ts";
import { localized } from "../language.ts";
import { ViewHeading } from "../ui/view-heading.tsx";
import { analysis, secondAnalysis } from "./analysis.ts";
import { CopyRow } from "./copy-row.tsx";
import { Diff } from "./diff.tsx";
import { Findings } from "./findings.tsx";
import { Received } from "./received.tsx";
import { Refused } from "./refused.tsx";
import { secondUrl } from "./state.ts";
import { UndoBar } from "./undo-bar.tsx";
import { UrlBox } from "./url-box.tsx";

function Results(): JSX.Element | null {
  const current = analysis.value;
  if (typeof current !== "object") return <Refused reason={current} />;
  const second = secondAnalysis.value;
  return (
    <>
      <Received analyses={typeof second === "object" && second.url ? [current, second] : [current]} />
      {secondUrl.value !== undefined && <Diff first={current} />}
      <Findings analysis={current} />
      {typeof second === "object" && <Findings analysis={second} />}
      <CopyRow analysis={current} />
    </>
  );
}

/**
 * The first click of a double click changes the page, and the second would land on whatever has moved under the
 * pointer. Only Undo, which stays where it is, may be pressed in quick succession.
 */
function useSingleClicks(): (event: MouseEvent) => void {
  const first = useRef<Element | null>(null);
  return (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) first.current = button;
    else if (button && !(button === first.current && button.closest(".undo-bar"))) event.stopPropagation();
  };
}

export function InspectView(): JSX.Element {
  return (
    <div class="stack inspect" onClickCapture={useSingleClicks()}>
      <ViewHeading lead={localized(INSPECT).lead} />
      <UrlBox />
      <Results />
      <UndoBar />
    </div>
  );
}
