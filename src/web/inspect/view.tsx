import "./inspect.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { INSPECT } from "../../messages/page/inspect.ts";
import { SHELL } from "../../messages/page/shell.ts";
import { conclusionOf } from "../../report/report.ts";
import { localized } from "../language.ts";
import { ViewHeading } from "../ui/view-heading.tsx";
import { ColouredUrl } from "./coloured-url.tsx";
import { analysis as latest, secondAnalysis, type Analysis } from "./analysis.ts";
import { CopyRow } from "./copy-row.tsx";
import { Destination } from "./destination.tsx";
import { Diff } from "./diff.tsx";
import { Findings } from "./findings.tsx";
import { ItemList, OnlyLink } from "./items.tsx";
import { Refused } from "./refused.tsx";
import { secondUrl } from "./state.ts";
import { PartTree } from "./tree.tsx";
import { UndoBar } from "./undo-bar.tsx";
import { UrlBox } from "./url-box.tsx";

function Parts({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  return (
    <section class="card stack" aria-labelledby="parts-heading">
      <h2 id="parts-heading" tabIndex={-1}>
        {messages.parts}
      </h2>
      {!analysis.url && <p class="muted">{messages.noParts}</p>}
      {analysis.url && !analysis.header && (
        <>
          <ColouredUrl analysis={analysis} />
          <CopyRow analysis={analysis} />
        </>
      )}
      <PartTree analysis={analysis} isReadOnly={analysis.header !== undefined} />
    </section>
  );
}

const isChecked = (analysis: Analysis): boolean =>
  analysis.url !== "" && conclusionOf(analysis) !== "unchecked";

function Results(): JSX.Element | null {
  const current = latest.value;
  if (typeof current !== "object") return <Refused reason={current} />;
  const { item, others, header } = current;
  const isListOnly = !item && others.length > 0;
  const second = secondAnalysis.value;
  return (
    <>
      {secondUrl.value !== undefined && <Diff first={current} second={second} />}
      {item && <OnlyLink analysis={current} />}
      {!isListOnly && !header && <Destination analysis={current} />}
      {!isListOnly && isChecked(current) && <Findings analysis={current} />}
      {typeof second === "object" && isChecked(second) && <Findings analysis={second} />}
      {!isListOnly && <Parts analysis={current} />}
      {others.length > 0 && <ItemList analysis={current} />}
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
      <ViewHeading title={localized(SHELL).titles.inspect} lead={localized(INSPECT).lead} />
      <UrlBox />
      <Results />
      <UndoBar />
    </div>
  );
}
