import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  /** A line under the label, which is no part of the accessible name. */
  note?: string;
  /** A tooltip, where there is no room for a note. */
  title?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox that looks like a switch. */
export function Switch({ label, note, title, checked, onChange }: Props): JSX.Element {
  const noteId = useId();
  return (
    <div class="switch">
      <label class="choice" title={title}>
        <input
          type="checkbox"
          checked={checked}
          aria-describedby={note && noteId}
          aria-description={title}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        {label}
      </label>
      {note && <small id={noteId}>{note}</small>}
    </div>
  );
}
