import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MODE_NAMES, type Mode } from "../../codec/modes.ts";
import {
  charsetOf,
  readsPlusAsSpace,
  takesCharset,
  takesDecodeOptions,
  UTF_8,
  type Settings,
} from "../../conversion/settings.ts";
import { CONTROLS } from "../../messages/page/controls.ts";
import { localized } from "../language.ts";
import { charsetLabel, CharsetSelect } from "../ui/charset-select.tsx";
import { Icon } from "../ui/icon.tsx";
import { Switch } from "../ui/switch.tsx";
import { choose, defaultsFor, override, turn } from "./state.ts";
import { dispatch, file, input, settings, state } from "./store.ts";

const CHOICES = ["auto", "encode", "decode", "readable"] as const;
const MAIN_MODES: readonly Mode[] = ["component", "uri"];

/** In Auto, until there is something to judge. */
const isUndecided = (): boolean => state.value.choice === "auto" && !input.value && !file.value;

function DirectionChoice(): JSX.Element {
  const { direction: label, directions } = localized(CONTROLS);
  const shown = state.value.choice === "auto" ? "auto" : settings.value.direction;
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {CHOICES.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name="direction"
            checked={shown === choice}
            onClick={() => dispatch(turn, choice)}
          />
          {directions[choice]}
        </label>
      ))}
    </div>
  );
}

/** Says which way Auto went, and offers the other for this input. */
export function AutoNote(): JSX.Element {
  const { went, instead } = localized(CONTROLS);
  const { direction } = settings.value;
  const other = direction === "decode" ? "encode" : "decode";
  return (
    <small class="auto-note" aria-live="polite">
      {state.value.choice === "auto" && !isUndecided() && (
        <>
          <b>{went[direction]}</b>{" "}
          <button type="button" class="text-button" onClick={() => dispatch(override, { direction: other })}>
            {instead[other]}
          </button>
        </>
      )}
    </small>
  );
}

function useOf(mode: Mode): string {
  const { direction } = settings.value;
  return localized(CONTROLS).modes[mode][direction === "decode" ? "decode" : "encode"];
}

function ModeChoice({
  label,
  modes,
  isDescribed,
}: {
  label: string;
  modes: readonly Mode[];
  isDescribed?: boolean;
}): JSX.Element {
  return (
    <div class="modes" role="radiogroup" aria-label={label}>
      {modes.map((mode) => (
        <div key={mode}>
          <label title={useOf(mode)}>
            <input
              type="radio"
              name="mode"
              checked={settings.value.mode === mode}
              onClick={() => dispatch(choose, { mode })}
            />
            {localized(CONTROLS).modes[mode].name}
          </label>
          {isDescribed && <small>{useOf(mode)}</small>}
        </div>
      ))}
    </div>
  );
}

const LEADING_CHARSETS = { encode: [UTF_8], decode: [UTF_8, "auto"], readable: ["auto", UTF_8] } as const;

type Flag = keyof typeof CONTROLS.en.switches;

/** The switches that have a say. */
function flagsOf(current: Settings): Flag[] {
  if (current.direction === "readable")
    return current.full ? ["full", "plusAsSpace", "repeat"] : ["full", "repeat"];
  const flags: Flag[] = [];
  if (takesDecodeOptions(current) || isUndecided()) flags.push("plusAsSpace", "lenient", "repeat");
  if (current.direction === "encode" && charsetOf(current) !== UTF_8) flags.push("ncr");
  if (!file.value) flags.push("perLine");
  // Only a hint turns this one on.
  if (current.keepsRows && takesDecodeOptions(current)) flags.push("keepsRows");
  return flags;
}

const isOn = (flag: Flag, current: Settings): boolean =>
  flag === "plusAsSpace" ? readsPlusAsSpace(current) : current[flag];

/** The names of the settings out of sight that differ from the defaults. */
function changedSettings(current: Settings): string[] {
  const { modes, switches, keep, off } = localized(CONTROLS);
  const { direction, mode } = current;
  const defaults = { ...defaultsFor(file.value), direction, mode };
  return [
    direction !== "readable" && !MAIN_MODES.includes(mode) && modes[mode].name,
    charsetOf(current) !== charsetOf(defaults) && charsetLabel(charsetOf(current)),
    direction === "encode" && current.keep !== "" && `${keep.label} ${current.keep}`,
    ...flagsOf(current)
      .filter((flag) => isOn(flag, current) !== isOn(flag, defaults))
      .map((flag) => switches[flag].label + (isOn(flag, current) ? "" : off)),
  ].filter((name) => name !== false);
}

function Options(): JSX.Element {
  const messages = localized(CONTROLS);
  const current = settings.value;
  return (
    <div class="options">
      <CharsetSelect
        label={messages.charset}
        value={charsetOf(current)}
        leading={LEADING_CHARSETS[current.direction]}
        disabled={!takesCharset(current)}
        onChange={(charset) => dispatch(choose, { charset })}
      />
      {flagsOf(current).map((flag) => (
        <Switch
          key={flag}
          {...messages.switches[flag]}
          checked={isOn(flag, current)}
          onChange={(on) => dispatch(choose, { [flag]: on })}
        />
      ))}
      {current.direction === "encode" && (
        <label class="labelled" title={messages.keep.note}>
          {messages.keep.label}
          <input
            class="field data keep"
            value={current.keep}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => dispatch(choose, { keep: currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}

/** All but the direction and the two main modes is behind one button, which names whatever has been changed. */
export function Controls(): JSX.Element {
  const messages = localized(CONTROLS);
  const current = settings.value;
  const isOpen = useSignal(false);
  const isReadable = current.direction === "readable";
  return (
    <div class="controls">
      <DirectionChoice />
      {!isReadable && <ModeChoice label={messages.mode} modes={MAIN_MODES} />}
      <button
        type="button"
        class="button quiet small settings-toggle"
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        {messages.settings}{" "}
        {changedSettings(current).map((name) => (
          <span key={name} class="badge note">
            {name}
          </span>
        ))}
        <Icon name="chevron" />
      </button>
      <small class="use">
        {isUndecided() ? messages.autoUse : isReadable ? messages.readableUse : useOf(current.mode)}
      </small>
      {isOpen.value && (
        <div class="stack settings">
          {!isReadable && (
            <ModeChoice
              label={messages.moreModes}
              modes={MODE_NAMES.filter((mode) => !MAIN_MODES.includes(mode))}
              isDescribed
            />
          )}
          <Options />
        </div>
      )}
    </div>
  );
}
