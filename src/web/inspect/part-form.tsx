import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encodeWith } from "../../codec/encode.ts";
import { UrlCodecError, type ErrorCode } from "../../codec/errors.ts";
import { factsOf, type FaultFacts } from "../../codec/fault-facts.ts";
import { utf8 } from "../../codec/utf8.ts";
import type { Part } from "../../inspect/types.ts";
import { FAULT_CAUSES } from "../../messages/faults.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import type { NameAndValue } from "../../query/edit-part.ts";
import { maskOfField, type Mask } from "../../report/mask.ts";
import { CHARSETS } from "../charsets.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { spellInvisible } from "../ui/characters.ts";
import { commitUrl, type Analysis } from "./analysis.ts";
import type { Draft } from "./drafts.ts";
import { TextBox } from "./text-box.tsx";

type Key = keyof NameAndValue;

interface Props {
  /** Starts the ids of the boxes, which end in `name` and `value`. */
  id: string;
  analysis: Analysis;
  draft: Draft;
  /** The part to change, and the same part as it is shown. None for a new parameter. */
  part?: Part;
  shownPart?: Part;
  onClose: () => void;
}

/** Safari ends a composition before the key that confirms it, which then has only this code to tell by. */
const IME_KEY_CODE = 229;

type Unencodable = FaultFacts & { readonly code: ErrorCode };

function unencodable(text: string, charset: string): Unencodable | undefined {
  try {
    encodeWith(text, { charset }, CHARSETS);
    return undefined;
  } catch (error) {
    if (!(error instanceof UrlCodecError)) throw error;
    return { code: error.code, ...factsOf(error, text, charset, spellInvisible) };
  }
}

function maskOfBox(key: Key, part: Part | undefined, shownPart: Part | undefined): Mask | undefined {
  // The user and the password have a box each, but make one value in the tree.
  if (part?.kind === "userinfo" && key === "name") return undefined;
  return maskOfField(part?.[key] ?? "", shownPart?.[key] ?? "");
}

export function PartForm({ id, analysis, draft, part, shownPart, onClose }: Props): JSX.Element {
  const messages = localized(INSPECT);
  const { editor } = analysis;
  const { action, path, typed } = draft;
  const current = useMemo(
    () => (action === "added" ? editor.readNew(path) : editor.read(path)),
    [editor, draft],
  );
  const refusal = useSignal<Unencodable>();
  const labels = messages.boxes[part?.kind === "userinfo" ? "userinfo" : "other"];

  const save = (): void => {
    const { name = "", value = "" } = typed.value;
    refusal.value = unencodable(name, current.charset) ?? unencodable(value, current.charset);
    if (refusal.value) return;
    if (action === "added" && !name && !value) return onClose();
    const edited = action === "added" ? editor.add(path, typed.value) : editor.change(path, typed.value);
    // The draft must be gone by the time that the open ones follow their parts.
    batch(() => commitUrl(analysis, action, edited) && onClose());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (event.key === "Escape") onClose();
    if (event.key === "Enter" && !event.shiftKey && event.target instanceof HTMLTextAreaElement) {
      event.preventDefault();
      save();
    }
  };
  const box = (key: Key, text: string): JSX.Element => (
    <div class={`${key}-box`}>
      <label class="muted" for={id + key}>
        {labels[key]}
      </label>
      <TextBox
        id={id + key}
        rows={1}
        aria-describedby={`${id}note`}
        text={typed.value[key] ?? text}
        mask={maskOfBox(key, part, shownPart)}
        onEdit={(edited) => (typed.value = { ...typed.value, [key]: edited })}
      />
    </div>
  );
  return (
    <div class="part-form" onKeyDown={onKeyDown}>
      {current.name !== undefined && box("name", current.name)}
      {box("value", current.value)}
      {refusal.value && (
        <p class="notice error" role="alert">
          {localized(FAULT_CAUSES)[refusal.value.code](refusal.value)}
        </p>
      )}
      <div class="row">
        <Button look="small primary" onClick={save}>
          {messages.save}
        </Button>
        <Button onClick={onClose}>{messages.cancel}</Button>
        <small id={`${id}note`}>
          {messages.editorNote}
          {current.charset !== utf8.name && messages.writtenIn(current.charset)}
          {current.keepsEscapes && messages.keepsEscapes}
        </small>
      </div>
    </div>
  );
}
