import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SHELL } from "../../messages/page/shell.ts";
import { localized } from "../language.ts";
import { Button } from "./button.tsx";

/** Pages served over plain HTTP have no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}

async function writeClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

const FEEDBACK_MS = 2000;

interface Props {
  /** A function is called on the click, for text that is costly to make. */
  text: string | (() => string);
  /** Default "Copy". */
  label?: string;
  /** A fuller name for screen readers, which should contain the label. */
  name?: string;
  /** As for `Button`, but of full size by default. */
  look?: string;
  disabled?: boolean;
}

export function CopyButton({ text, label, name, look = "", disabled }: Props): JSX.Element {
  const messages = localized(SHELL);
  const feedback = useSignal<"copied" | "copyFailed">();
  useEffect(() => {
    if (!feedback.value) return undefined;
    const timer = setTimeout(() => (feedback.value = undefined), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback.value]);

  // "Copied" must not stand beside another text.
  const shown = typeof text === "string" ? text : undefined;
  useEffect(() => void (feedback.value = undefined), [shown]);

  const copy = async (): Promise<void> => {
    const isCopied = await writeClipboard(typeof text === "string" ? text : text());
    feedback.value = isCopied ? "copied" : "copyFailed";
  };
  const icon = feedback.value === "copied" ? "ok" : "copy";
  return (
    <span class="copy">
      <Button look={look} icon={icon} aria-label={name} disabled={disabled} onClick={() => void copy()}>
        {label ?? messages.copy}
      </Button>
      <span class="copy-feedback" aria-live="polite">
        {feedback.value && messages[feedback.value]}
      </span>
    </span>
  );
}

/** A copy button that is only its icon, for the end of a row. */
export const CopyIcon = ({ text, name }: { text: Props["text"]; name: string }): JSX.Element => (
  <CopyButton text={text} label="" name={name} look="quiet small" />
);
