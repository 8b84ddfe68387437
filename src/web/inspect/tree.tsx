import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Part } from "../../inspect/types.ts";
import { PART_NAMES } from "../../messages/findings/names.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { isEditable, type PartPath } from "../../query/edit-part.ts";
import { localized } from "../language.ts";
import { clip, spellInvisible } from "../ui/characters.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Icon } from "../ui/icon.tsx";
import { commitUrl, type Analysis } from "./analysis.ts";
import { closeDrafts, draftAt, draftsWithin, openDraft, type Draft } from "./drafts.ts";
import { usePaging } from "./paging.tsx";
import { PartForm } from "./part-form.tsx";
import { PartText } from "./part-text.tsx";
import { Readings } from "./readings.tsx";

const TOP_PAGE_SIZE = 50;
const INNER_PAGE_SIZE = 20;
/** The end of a long list is always drawn, because that is where a new parameter goes. */
const LAST_ROWS = 5;
/** Inner levels start open while the tree is small enough to take in, and to draw at once. */
const MAX_ROWS_OPEN_AT_FIRST = 200;
const MAX_LABEL_LENGTH = 40;

interface Tree {
  analysis: Analysis;
  startsOpen: boolean;
  isReadOnly: boolean;
}

/** A part as it is shown, and the real part in the same place, which is what gets copied and edited. */
interface Entry {
  readonly shown: Part;
  readonly siblings: readonly Part[];
  /** None if the mask hides delimiters, so that the real text divides in another way. */
  readonly real: { readonly part: Part; readonly path: PartPath } | undefined;
}

function entriesOf(shownParts: readonly Part[], parts: readonly Part[] = [], path: PartPath = []): Entry[] {
  let position = 0;
  return shownParts.map((shown) => {
    while ((parts[position]?.start ?? Infinity) < shown.start) position++;
    const part = parts[position];
    const isSame = part?.kind === shown.kind && part.start === shown.start && part.end === shown.end;
    return { shown, siblings: shownParts, real: isSame ? { part, path: [...path, position] } : undefined };
  });
}

function labelOf({ name, kind, value }: Part): string {
  const label = kind === "segment" ? value : name;
  return label ? spellInvisible(clip(label, MAX_LABEL_LENGTH)) : localized(PART_NAMES)[kind];
}

interface Editing {
  /** The attributes of the button that opens and closes the form. */
  readonly toggle: { id: string; "aria-expanded": boolean; onClick: () => void };
  readonly form: { id: string; draft: Draft; onClose: () => void } | undefined;
}

const focus = (id: string): void => document.getElementById(id)?.focus();

/** A form also appears when its row moves or the view returns, and must not take the focus then. */
function useEditing(action: Draft["action"], path: PartPath | undefined): Editing {
  const id = useId();
  const draft = path && draftAt(action, path);
  const wasAskedFor = useRef(false);
  useLayoutEffect(() => {
    if (wasAskedFor.current) focus(id + (action === "added" ? "name" : "value"));
    wasAskedFor.current = false;
  });
  const onClick = (): void => {
    wasAskedFor.current = !draft;
    if (draft) closeDrafts(draft);
    else if (path) openDraft(action, path);
    focus(id);
  };
  return {
    toggle: { id, "aria-expanded": Boolean(draft), onClick },
    form: draft && { id, draft, onClose: onClick },
  };
}

function InnerLevel({ owner, ...tree }: Tree & { owner: Entry }): JSX.Element {
  const messages = localized(INSPECT);
  const { shown, real } = owner;
  const chosen = useSignal<boolean>();
  const isOpen =
    chosen.value ?? (tree.startsOpen || (real !== undefined && draftsWithin(real.path).length > 0));
  const entries = useMemo(() => entriesOf(shown.parts ?? [], real?.part.parts, real?.path), [owner]);
  const isFragmentQuery = shown.kind === "fragment" && shown.parts?.[0]?.kind === "param";
  return (
    <details
      class="inner-level"
      open={isOpen}
      onToggle={({ currentTarget }) => (chosen.value = currentTarget.open)}
    >
      <summary>{isFragmentQuery ? messages.innerParams : messages.innerUrl}</summary>
      {isOpen && (
        <Level
          {...tree}
          entries={entries}
          path={real?.path}
          pageSize={INNER_PAGE_SIZE}
          addLabel={messages.addTo(labelOf(shown))}
        />
      )}
    </details>
  );
}

function Row({ entry, onRemove, ...tree }: Tree & { entry: Entry; onRemove: () => void }): JSX.Element {
  const messages = localized(INSPECT);
  const { shown, real } = entry;
  const { toggle, form } = useEditing("changed", tree.isReadOnly ? undefined : real?.path);
  const label = labelOf(shown);
  return (
    <li>
      <div class={`part-row ${shown.kind}`}>
        <span class="part-kind">{localized(PART_NAMES)[shown.kind]}</span>
        <PartText
          part={shown}
          isInHeader={tree.analysis.header !== undefined}
          isOutermost={entry.siblings === tree.analysis.shownParts}
        />
        <span class="part-actions">
          {real && (
            <CopyButton
              class="quiet small"
              label=""
              name={messages.copyNamed(label)}
              text={real.part.value}
            />
          )}
          {real && !tree.isReadOnly && isEditable(shown.kind) && (
            <>
              <button
                {...toggle}
                type="button"
                class="button quiet small"
                aria-label={messages.editNamed(label)}
              >
                {messages.edit}
              </button>
              <button
                type="button"
                class="button quiet small"
                aria-label={messages.removeNamed(label)}
                title={messages.removeNamed(label)}
                onClick={onRemove}
              >
                <Icon name="close" />
              </button>
            </>
          )}
        </span>
        <Readings part={shown} siblings={entry.siblings} />
      </div>
      {form && <PartForm {...form} analysis={tree.analysis} part={real?.part} shownPart={shown} />}
      {shown.parts && <InnerLevel {...tree} owner={entry} />}
    </li>
  );
}

interface LevelProps extends Tree {
  entries: readonly Entry[];
  path: PartPath | undefined;
  pageSize: number;
  addLabel: string;
}

function Level({ entries, path, pageSize, addLabel, ...tree }: LevelProps): JSX.Element {
  const { analysis } = tree;
  const editedPositions = new Set(path && draftsWithin(path).map((draft) => draft.path[path.length]));
  const { visible, pinned, moreButton } = usePaging(
    entries,
    pageSize,
    ({ real }, position) =>
      position >= entries.length - LAST_ROWS || (real !== undefined && editedPositions.has(real.path.at(-1))),
  );
  const first = entries[0]?.shown;
  // A data: URL has no query.
  const isData = first?.kind === "scheme" && first.raw.toLowerCase() === "data";
  const addPath = isData || tree.isReadOnly ? undefined : path;
  const { toggle, form } = useEditing("added", addPath);

  const remove = ({ real }: Entry, next: Entry | undefined): void => {
    if (!real || !commitUrl(analysis, "removed", analysis.editor.remove(real.path))) return;
    closeDrafts(...draftsWithin(real.path));
    // Rows are keyed by position, so the focus passes to the next one if that can be removed too.
    if (!next || !isEditable(next.shown.kind))
      document.getElementById(toggle.id)?.focus({ preventScroll: true });
  };
  const list = (rows: readonly Entry[]): JSX.Element | false =>
    rows.length > 0 && (
      <ul>
        {rows.map((entry, position) => (
          <Row
            key={position}
            {...tree}
            entry={entry}
            onRemove={() => batch(() => remove(entry, rows[position + 1]))}
          />
        ))}
      </ul>
    );
  return (
    <div class="level">
      {list(visible)}
      {moreButton}
      {list(pinned)}
      {addPath && (
        <div class="row">
          <button {...toggle} type="button" class="button quiet small">
            <Icon name="plus" />
            {addLabel}
          </button>
        </div>
      )}
      {form && <PartForm {...form} analysis={analysis} />}
    </div>
  );
}

const countRows = (parts: readonly Part[] = []): number =>
  parts.reduce((sum, part) => sum + 1 + countRows(part.parts), 0);

export function PartTree({ analysis, isReadOnly }: Omit<Tree, "startsOpen">): JSX.Element {
  const messages = localized(INSPECT);
  const entries = useMemo(() => entriesOf(analysis.shownParts, analysis.parts), [analysis]);
  return (
    <div class="part-tree">
      {entries.length > 0 && (
        <div class="part-row column-names" aria-hidden="true">
          <span />
          <span>{messages.written}</span>
          <span>{messages.decoded}</span>
        </div>
      )}
      <Level
        analysis={analysis}
        startsOpen={countRows(analysis.parts) <= MAX_ROWS_OPEN_AT_FIRST}
        isReadOnly={isReadOnly}
        entries={entries}
        path={[]}
        pageSize={TOP_PAGE_SIZE}
        addLabel={messages.add}
      />
    </div>
  );
}
