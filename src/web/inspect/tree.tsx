import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Part } from "../../inspect/types.ts";
import { PART_NAMES } from "../../messages/findings/names.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { isEditable, type PartPath } from "../../query/edit-part.ts";
import { countParts, receivedRows, rowsOf, takesParams, type Row } from "../../report/parts.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { shortName } from "../ui/characters.ts";
import { CopyIcon } from "../ui/copy-button.tsx";
import { commitUrl, type Analysis } from "./analysis.ts";
import { Contents } from "./contents.tsx";
import { closeDrafts, draftAt, draftsWithin, openDraft, type Draft } from "./drafts.ts";
import { useFocusOnceDrawn } from "./focus.ts";
import { usePaging } from "./paging.tsx";
import { PartForm } from "./part-form.tsx";
import { PartText } from "./part-text.tsx";

const TOP_PAGE_SIZE = 50;
const INNER_PAGE_SIZE = 20;
/** The end of a long list is always drawn, because that is where a new parameter goes. */
const LAST_ROWS = 5;
/** Inner levels start open while the tree is small enough to take in, and to draw at once. */
const MAX_ROWS_OPEN_AT_FIRST = 200;

interface RowProps {
  row: Row;
  analysis: Analysis;
}

function labelOf({ name, kind, value }: Part): string {
  const label = kind === "segment" ? value : name;
  return label ? shortName(label) : localized(PART_NAMES)[kind];
}

interface Editing {
  /** The attributes of the button that opens and closes the form. */
  readonly toggle: { id: string; "aria-expanded": boolean; onClick: () => void };
  readonly form: { id: string; draft: Draft; onClose: () => void } | undefined;
}

function useEditing(action: Draft["action"], path: PartPath | undefined): Editing {
  const id = useId();
  const draft = path && draftAt(action, path);
  const focusOnceDrawn = useFocusOnceDrawn();
  const onClick = (): void => {
    if (draft) closeDrafts(draft);
    else if (path) openDraft(action, path);
    document.getElementById(id)?.focus();
    if (!draft) focusOnceDrawn(id + (action === "added" ? "name" : "value"));
  };
  return {
    toggle: { id, "aria-expanded": Boolean(draft), onClick },
    form: draft && { id, draft, onClose: onClick },
  };
}

const isBeingEdited = ({ real }: Row): boolean => real !== undefined && draftsWithin(real.path).length > 0;

function InnerLevel({ row, analysis }: RowProps): JSX.Element {
  const messages = localized(INSPECT);
  const { shown, real } = row;
  const chosen = useSignal<boolean>();
  const startsOpen = useMemo(() => countParts(analysis.parts) <= MAX_ROWS_OPEN_AT_FIRST, [analysis]);
  const isOpen = chosen.value ?? (startsOpen || isBeingEdited(row));
  const rows = useMemo(() => rowsOf(analysis, row), [row]);
  const isFragmentQuery = shown.kind === "fragment" && shown.parts?.[0]?.kind === "param";
  return (
    <details
      class="inner-level"
      open={isOpen}
      onToggle={({ currentTarget }) => (chosen.value = currentTarget.open)}
    >
      <summary>{isFragmentQuery ? messages.innerParams : messages.innerUrl}</summary>
      {isOpen && (
        <Level analysis={analysis} rows={rows} path={real?.path} addLabel={messages.addTo(labelOf(shown))} />
      )}
    </details>
  );
}

function PartRow({ row, onRemove, analysis }: RowProps & { onRemove: () => void }): JSX.Element {
  const messages = localized(INSPECT);
  const { shown, real } = row;
  const { toggle, form } = useEditing("changed", analysis.isReadOnly ? undefined : real?.path);
  const label = labelOf(shown);
  return (
    <li>
      <div class={`part-row ${shown.kind}`}>
        <span class="muted">{localized(PART_NAMES)[shown.kind]}</span>
        <PartText row={row} label={label} analysis={analysis} />
        <span class="part-actions">
          {real && <CopyIcon name={messages.copyNamed(label)} text={real.part.value} />}
          {real && !analysis.isReadOnly && isEditable(shown.kind) && (
            <>
              <Button {...toggle} look="quiet small" aria-label={messages.editNamed(label)}>
                {messages.edit}
              </Button>
              <Button
                look="quiet small"
                icon="close"
                aria-label={messages.removeNamed(label)}
                title={messages.removeNamed(label)}
                onClick={onRemove}
              />
            </>
          )}
        </span>
        <Contents row={row} analysis={analysis} />
      </div>
      {form && <PartForm {...form} analysis={analysis} part={real?.part} shownPart={shown} />}
      {shown.parts && <InnerLevel analysis={analysis} row={row} />}
    </li>
  );
}

/** A nested URL, or a `#` that may have been meant to start the fragment. */
const holdsMore = ({ shown }: Row): boolean => shown.parts !== undefined || shown.value.includes("#");

/** The path in one row. Its Edit button opens a row for each segment. */
function PathRow({ row, segments, analysis }: RowProps & { segments: readonly Row[] }): JSX.Element {
  const messages = localized(INSPECT);
  const label = localized(PART_NAMES).segment;
  const chosen = useSignal<boolean>();
  const isOpen = chosen.value ?? segments.some((segment) => holdsMore(segment) || isBeingEdited(segment));
  return (
    <li>
      <div class="part-row path">
        <span class="muted">{label}</span>
        <PartText row={row} label={label} analysis={analysis} />
        <span class="part-actions">
          {segments.length > 0 && (
            <Button
              look="quiet small"
              aria-label={messages.editNamed(label)}
              aria-expanded={isOpen}
              onClick={() => (chosen.value = !isOpen)}
            >
              {messages.edit}
            </Button>
          )}
        </span>
        {!isOpen &&
          segments
            .slice(0, INNER_PAGE_SIZE)
            .map((segment, position) => <Contents key={position} row={segment} analysis={analysis} />)}
      </div>
      {isOpen && (
        <div class="inner-level">
          <Level analysis={analysis} rows={segments} path={[]} />
        </div>
      )}
    </li>
  );
}

interface LevelProps {
  analysis: Analysis;
  rows: readonly Row[];
  path: PartPath | undefined;
  addLabel?: string;
}

function Level({ rows, path, addLabel, analysis }: LevelProps): JSX.Element {
  const editedPositions = new Set(path && draftsWithin(path).map((draft) => draft.path[path.length]));
  const { visible, pinned, moreButton } = usePaging(
    rows,
    path?.length === 0 ? TOP_PAGE_SIZE : INNER_PAGE_SIZE,
    ({ real }, position) =>
      position >= rows.length - LAST_ROWS || (real !== undefined && editedPositions.has(real.path.at(-1))),
  );
  const addPath = addLabel && takesParams(rows) && !analysis.isReadOnly ? path : undefined;
  const { toggle, form } = useEditing("added", addPath);

  const remove = ({ real }: Row, next: Row | undefined): void => {
    if (!real || !commitUrl(analysis, "removed", analysis.editor.remove(real.path))) return;
    closeDrafts(...draftsWithin(real.path));
    // Rows are keyed by position, so the focus passes to the next one if that can be removed too.
    if (!next?.real || !isEditable(next.shown.kind))
      (document.getElementById(toggle.id) ?? document.getElementById("received"))?.focus({
        preventScroll: true,
      });
  };
  const list = (stretch: readonly Row[]): JSX.Element | false =>
    stretch.length > 0 && (
      <ul>
        {stretch.map((row, position) =>
          row.segments ? (
            <PathRow key={position} analysis={analysis} row={row} segments={row.segments} />
          ) : (
            <PartRow
              key={position}
              analysis={analysis}
              row={row}
              onRemove={() => batch(() => remove(row, stretch[position + 1]))}
            />
          ),
        )}
      </ul>
    );
  return (
    <div class="level">
      {list(visible)}
      {moreButton}
      {list(pinned)}
      {addPath && (
        <Button {...toggle} look="quiet small" icon="plus">
          {addLabel}
        </Button>
      )}
      {form && <PartForm {...form} analysis={analysis} />}
    </div>
  );
}

export function PartTree({ analysis }: { analysis: Analysis }): JSX.Element {
  const rows = useMemo(() => receivedRows(analysis), [analysis]);
  return (
    <div class="part-tree">
      <Level analysis={analysis} rows={rows} path={[]} addLabel={localized(INSPECT).add} />
    </div>
  );
}
