import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MODE_NAMES, type Mode } from "../../codec/modes.ts";
import { MOST_PLUSES } from "../../conversion/plus.ts";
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
import { Button } from "../ui/button.tsx";
import { charsetLabel, CharsetSelect } from "../ui/charset-select.tsx";
import { Icon } from "../ui/icon.tsx";
import { Switch } from "../ui/switch.tsx";
import { VERBATIM } from "../ui/verbatim.ts";
import { choose, turn, untouchedSettings } from "./state.ts";
import { dispatch, file, input, pluses, settings, state } from "./store.ts";

const CHOICES = ["auto", "encode", "decode", "readable"] as const;
const MAIN_MODES: readonly Mode[] = ["component", "uri"];
const MORE_MODES = MODE_NAMES.filter((mode) => !MAIN_MODES.includes(mode));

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

/** Says which way Auto went. */
export function AutoNote(): JSX.Element {
  const isShown = state.value.choice === "auto" && !isUndecided();
  return (
    <small class="auto-note" aria-live="polite">
      {isShown && localized(CONTROLS).went[settings.value.direction]}
    </small>
  );
}

/** Decoding has a choice of its own for no mode. */
type ModeOption = Mode | "standard";

/** None is at work before Auto has an input. */
function modeAtWork(): ModeOption | undefined {
  const { direction, mode } = settings.value;
  return mode ?? (isUndecided() ? undefined : direction === "decode" ? "standard" : "component");
}

function wordsFor(mode: ModeOption): { name: string; use: string } {
  const { modes, standard } = localized(CONTROLS);
  if (mode === "standard") return standard;
  const { name, encode, decode } = modes[mode];
  return { name, use: settings.value.direction === "decode" ? decode : encode };
}

function ModeChoice({ modes, isMore }: { modes: readonly ModeOption[]; isMore?: boolean }): JSX.Element {
  return (
    <div class="modes" role="radiogroup" aria-label={localized(CONTROLS)[isMore ? "moreModes" : "mode"]}>
      {modes.map((mode) => (
        <div key={mode}>
          <label class="choice" title={wordsFor(mode).use}>
            <input
              type="radio"
              name="mode"
              checked={modeAtWork() === mode}
              onClick={() => dispatch(choose, { mode: mode === "standard" ? undefined : mode })}
            />
            {wordsFor(mode).name}
          </label>
          {isMore && <small>{wordsFor(mode).use}</small>}
        </div>
      ))}
    </div>
  );
}

const MIXED = "UTF-8,Shift_JIS";
const LEADING_CHARSETS = {
  encode: [UTF_8],
  decode: [UTF_8, "auto", MIXED],
  readable: ["auto", UTF_8, MIXED],
} as const;

type Flag = keyof typeof CONTROLS.en.switches;

/** The switches that have a say, apart from one that is beside the result. */
function flagsOf(current: Settings): Flag[] {
  const plus: Flag[] = pluses.value > 0 ? [] : ["plusAsSpace"];
  if (current.direction === "readable") return ["full", ...(current.full ? plus : []), "repeat"];
  const flags: Flag[] = takesDecodeOptions(current) || isUndecided() ? [...plus, "lenient", "repeat"] : [];
  if (current.direction === "encode" && charsetOf(current) !== UTF_8) flags.push("ncr");
  if (!file.value) flags.push("perLine");
  // Only a hint turns this one on.
  if (current.keepsRows && takesDecodeOptions(current)) flags.push("keepsRows");
  return flags;
}

const isOn = (flag: Flag, current: Settings): boolean =>
  flag === "plusAsSpace" ? readsPlusAsSpace(current) : current[flag];

function FlagSwitch({ flag, note }: { flag: Flag; note?: string }): JSX.Element {
  const current = settings.value;
  // Turned on again, a + is a space where it was at first, and not everywhere.
  const isDefault = flag === "plusAsSpace" && readsPlusAsSpace({ ...current, plusAsSpace: undefined });
  return (
    <Switch
      {...localized(CONTROLS).switches[flag]}
      {...(note && { note })}
      checked={isOn(flag, current)}
      onChange={(on) => dispatch(choose, { [flag]: on && isDefault ? undefined : on })}
    />
  );
}

/** It moves beside the result whenever it would change that. */
export function PlusSwitch(): JSX.Element | null {
  const flag = settings.value.direction === "encode" ? "escapesPlus" : "plusAsSpace";
  if (pluses.value === 0) return null;
  const { count, over, [flag]: note } = localized(CONTROLS).pluses;
  const amount = pluses.value > MOST_PLUSES ? over(MOST_PLUSES) : count(pluses.value);
  return <FlagSwitch flag={flag} note={note(amount)} />;
}

/** The names of the settings out of sight that differ from the defaults. */
function changedSettings(current: Settings): string[] {
  const { modes, switches, keep, off } = localized(CONTROLS);
  const { direction, mode } = current;
  const untouched = untouchedSettings(state.value);
  const defaults = { ...untouched, direction, mode };
  const isOtherMode = mode && mode !== untouched.mode && MORE_MODES.includes(mode);
  return [
    direction !== "readable" && isOtherMode && modes[mode].name,
    charsetOf(current) !== charsetOf(defaults) && charsetLabel(charsetOf(current)),
    direction === "encode" && current.keep !== "" && `${keep.label} ${current.keep}`,
    ...flagsOf(current)
      .filter((flag) => isOn(flag, current) !== isOn(flag, defaults))
      .map((flag) => switches[flag].label + (isOn(flag, current) ? "" : off)),
  ].filter((name) => typeof name === "string");
}

function Options(): JSX.Element {
  const messages = localized(CONTROLS);
  const current = settings.value;
  return (
    <div class="row options">
      <CharsetSelect
        label={messages.charset}
        value={charsetOf(current)}
        leading={LEADING_CHARSETS[current.direction]}
        disabled={!takesCharset(current)}
        onChange={(charset) => dispatch(choose, { charset })}
      />
      {flagsOf(current).map((flag) => (
        <FlagSwitch key={flag} flag={flag} />
      ))}
      {current.direction === "encode" && (
        <label class="labelled" title={messages.keep.note}>
          {messages.keep.label}
          <input
            class="field data keep"
            value={current.keep}
            {...VERBATIM}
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
  const mode = modeAtWork();
  const isOpen = useSignal(false);
  const isReadable = current.direction === "readable";
  return (
    <div class="row controls">
      <DirectionChoice />
      {!isReadable && (
        <ModeChoice modes={current.direction === "decode" ? ["standard", ...MAIN_MODES] : MAIN_MODES} />
      )}
      <Button
        look="quiet small settings-toggle"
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
      </Button>
      <small class="use">
        {isReadable ? messages.readableUse : mode && !isUndecided() ? wordsFor(mode).use : messages.autoUse}
      </small>
      {isOpen.value && (
        <div class="stack settings">
          {!isReadable && <ModeChoice modes={MORE_MODES} isMore />}
          <Options />
        </div>
      )}
    </div>
  );
}
