import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { INSPECT } from "../../messages/page/inspect.ts";
import { localized } from "../language.ts";
import { historyKeyOf } from "../ui/box-text.ts";
import { Button } from "../ui/button.tsx";
import { steps, undo } from "./state.ts";

/** A part's form has an undo of its own. So have the URLs' boxes, but typing there leaves no steps. */
function undoByKey(event: KeyboardEvent): void {
  const isInEditor = event.target instanceof HTMLTextAreaElement && !event.target.closest(".url-box");
  if (historyKeyOf(event) !== "undo" || isInEditor || steps.value.length === 0) return;
  event.preventDefault();
  undo();
}

function undoByButton(): void {
  // With the last step, the button goes too.
  if (steps.value.length === 1)
    document.querySelector<HTMLElement>(".inspect h2[tabindex]")?.focus({ preventScroll: true });
  undo();
}

export function UndoBar(): JSX.Element {
  const messages = localized(INSPECT);
  const step = steps.value.at(-1);
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  return (
    <div class={step ? "undo-bar" : "visually-hidden"}>
      <span aria-live="polite">{step && messages.done[step.action]}</span>
      {step && (
        <Button icon="undo" aria-keyshortcuts="Control+Z Meta+Z" onClick={undoByButton}>
          {messages.undo}
        </Button>
      )}
    </div>
  );
}
