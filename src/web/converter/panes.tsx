// The input, the result, and the button between them.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Fault } from "../../codec/errors.ts";
import { charsetsUsed, countBytes } from "../../conversion/convert.ts";
import { reversal, UTF_8 } from "../../conversion/settings.ts";
import { CONVERTER } from "../../messages/page/converter.ts";
import { countCharacters } from "../../url/characters.ts";
import { CHARSETS } from "../charsets.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { asInTextarea, foldOf, isLong } from "../ui/box-text.ts";
import { VERBATIM } from "../ui/verbatim.ts";
import { AutoNote, PlusSwitch } from "./controls.tsx";
import { copyExactly, editor } from "./editor.ts";
import { FilePicker } from "./file/open.tsx";
import { redo, replace, undo } from "./state.ts";
import { dispatch, outcome, state } from "./store.ts";

const RoundTripMark = lazy(async () => (await import("./review.tsx")).RoundTripMark);

function Counts({ text }: { text: string }): JSX.Element {
  const [characters, bytes] = useMemo(() => [countCharacters(text), countBytes(text)], [text]);
  const { counts, countsNote } = localized(CONVERTER);
  return (
    <small class="counts" title={countsNote}>
      {counts(characters, bytes)}
    </small>
  );
}

function FoldNote({ note, onUnfold }: { note: string; onUnfold: () => void }): JSX.Element {
  return (
    <p class="fold-note">
      <small>{note}</small>
      <Button onClick={onUnfold}>{localized(CONVERTER).unfold}</Button>
    </p>
  );
}

/** A textarea cannot hold a mark, so an invisible copy of its text lies behind it and carries one. */
function MarkedCopy({ text, fault }: { text: string; fault: Fault }): JSX.Element {
  const end = fault.index + fault.length;
  return (
    <>
      {asInTextarea(text.slice(0, fault.index))}
      <mark>{asInTextarea(text.slice(fault.index, end))}</mark>
      {asInTextarea(text.slice(end))}
      {"\n"}
    </>
  );
}

function clear(): void {
  dispatch(replace, "", {});
  editor.focus();
}

function InputPane(): JSX.Element {
  const messages = localized(CONVERTER);
  const { text, result } = outcome.value;
  const { choice, past, future } = state.value;
  const fault = typeof result === "object" ? result : undefined;
  const { fold } = editor.content.value;
  const isMarked = fault && !isLong(text) && !fold && !editor.isComposing.value;

  const box = useRef<HTMLTextAreaElement>(null);
  const backdrop = useRef<HTMLDivElement>(null);
  const followScroll = (): void => backdrop.current?.scrollTo(0, box.current?.scrollTop ?? 0);
  useLayoutEffect(() => (box.current ? editor.attach(box.current) : undefined), []);
  useLayoutEffect(followScroll);
  // On a phone, the keyboard would cover the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && matchMedia("(hover: hover)").matches)
      box.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="pane input-pane">
      <div class="pane-head">
        <label for="input">{messages.input}</label>
        <FilePicker />
        <Button look="quiet small" icon="undo" disabled={past.length === 0} onClick={() => dispatch(undo)}>
          {messages.undo}
        </Button>
        <Button look="quiet small" icon="close" disabled={!text} onClick={clear}>
          {messages.clear}
        </Button>
      </div>
      <div class="text-box">
        {isMarked && (
          <div ref={backdrop} class="text-layer backdrop" aria-hidden="true">
            <MarkedCopy text={text} fault={fault} />
          </div>
        )}
        <textarea
          ref={box}
          id="input"
          class="text-layer"
          placeholder={messages.placeholders[choice]}
          aria-invalid={Boolean(fault)}
          {...VERBATIM}
          onScroll={followScroll}
        />
      </div>
      {fold && <FoldNote note={messages.foldedInput} onUnfold={() => editor.unfold()} />}
      <div class="pane-foot">
        <Counts text={text} />
        {future.length > 0 && (
          <Button look="quiet small" onClick={() => dispatch(redo)}>
            {messages.redo}
          </Button>
        )}
        <AutoNote />
      </div>
    </div>
  );
}

function SwapButton({ output }: { output: string }): JSX.Element {
  const messages = localized(CONVERTER);
  const run = (): void => {
    const { text, settings } = outcome.value;
    const [only = UTF_8, another] = charsetsUsed(text, settings, CHARSETS);
    const charset = another || settings.direction === "readable" ? UTF_8 : only;
    dispatch(replace, output, reversal(settings, charset));
  };
  return (
    <Button look="swap" icon="swap" title={messages.swapNote} disabled={!output} onClick={run}>
      <span>{messages.swap}</span>
    </Button>
  );
}

function ResultPane({ output }: { output: string }): JSX.Element {
  const messages = localized(CONVERTER);
  const { text, result } = outcome.value;
  const unfolded = useSignal<string>();
  const fold = unfolded.value === output ? undefined : foldOf(output);

  // A folded box still holds the whole result; the style sheet only stops it from being laid out.
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = output;
  }, [output]);
  const copy = (event: ClipboardEvent): void => {
    if (!box.current) return;
    if (fold) box.current.select();
    copyExactly(event, box.current, { text: output });
  };
  const status = result === undefined ? "loading" : typeof result === "string" ? "empty" : "failed";

  return (
    <div class={status === "failed" ? "pane result-pane failed" : "pane result-pane"}>
      <div class="pane-head">
        <label for="result">{messages.result}</label>
        <CopyButton text={output} look="primary small" disabled={!output} />
      </div>
      <div class="text-box">
        {fold && (
          <div class="text-layer preview" aria-hidden="true">
            {output.slice(0, fold.start)}
          </div>
        )}
        <textarea
          ref={box}
          id="result"
          class={fold ? "text-layer folded" : "text-layer"}
          placeholder={messages.noResult[status]}
          readOnly
          {...VERBATIM}
          onCopy={copy}
        />
      </div>
      {fold && <FoldNote note={messages.foldedResult} onUnfold={() => (unfolded.value = output)} />}
      <div class="pane-foot">
        <Counts text={output} />
        {text && <RoundTripMark />}
        <PlusSwitch />
      </div>
    </div>
  );
}

/** Where a box was last scrolled to keep up. Its event for that must not move the other back. */
let followed: { readonly box: Element; readonly top: number } | undefined;

const scrollRange = (box: Element): number => box.scrollHeight - box.clientHeight;

function scrollTogether({ target }: Event): void {
  if (!(target instanceof HTMLTextAreaElement)) return;
  if (target === followed?.box && target.scrollTop === followed.top) return;
  const other = document.getElementById(target.id === "input" ? "result" : "input");
  if (!other || scrollRange(target) === 0) return;
  other.scrollTop = (target.scrollTop / scrollRange(target)) * scrollRange(other);
  followed = { box: other, top: other.scrollTop };
}

export function Panes(): JSX.Element {
  const { result } = outcome.value;
  const output = typeof result === "string" ? result : "";
  return (
    <div class="panes" onScrollCapture={scrollTogether}>
      <InputPane />
      <SwapButton output={output} />
      <ResultPane output={output} />
    </div>
  );
}
