import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { CHARSET_GROUPS, CHARSETS } from "../../messages/page/charsets.ts";
import { localized } from "../language.ts";

export const charsetLabel = (name: string): string =>
  name === "auto" ? localized(CHARSETS).auto : name.replaceAll(",", " + ");

interface Props {
  label: string;
  value: string;
  /** The choices that come before the legacy charsets. The first is the default. */
  leading: readonly string[];
  disabled?: boolean;
  onChange: (charset: string) => void;
}

export function CharsetSelect({ label, value, leading, disabled, onChange }: Props): JSX.Element {
  const id = useId();
  const options = (names: readonly string[]): JSX.Element[] =>
    names.map((name) => (
      <option key={name} value={name}>
        {charsetLabel(name)}
      </option>
    ));
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select
        id={id}
        class={value === leading[0] ? "field" : "field changed"}
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {options(value.includes(",") && !leading.includes(value) ? [...leading, value] : leading)}
        {CHARSET_GROUPS.map(([group, names]) => (
          <optgroup key={group} label={localized(CHARSETS).groups[group]}>
            {options(names)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
