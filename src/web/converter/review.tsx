// Shows the review of a result: its notices, and whether it converts back.
import { computed, type ReadonlySignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import type { Candidate } from "../../codec/errors.ts";
import type { Guess } from "../../conversion/guesses.ts";
import type { Hint, Offer } from "../../conversion/hints.ts";
import { reviewOf, type Review, type Skipped } from "../../conversion/review.ts";
import { charsetOf, withReading } from "../../conversion/settings.ts";
import { CONVERTER } from "../../messages/page/converter.ts";
import { FAILURE } from "../../messages/page/failure.ts";
import { HINTS, REVIEW } from "../../messages/page/hints.ts";
import { positionOf } from "../../url/characters.ts";
import { isByteFault } from "../../url/escapes.ts";
import { CHARSETS, whenTablesAllow } from "../charsets.ts";
import { localized } from "../language.ts";
import { commonPrefixLength } from "../ui/box-text.ts";
import { characterStart } from "../ui/characters.ts";
import { Icon } from "../ui/icon.tsx";
import { causeOf, Excerpt, Readings } from "./fault-notice.tsx";
import { Action, Notice } from "./notice.tsx";
import { edit, override } from "./state.ts";
import { dispatch, file, outcome, settings, settled } from "./store.ts";

/** These offer another way to do it; the others say that the result is probably wrong. */
const MERE_NOTES: readonly Hint["code"][] = ["many-lines", "delimiters-left", "symbols-left"];

const toneOf = ({ code }: Hint): "note" | "warning" => (MERE_NOTES.includes(code) ? "note" : "warning");

function HintNotice({ offer }: { offer: Offer }): JSX.Element {
  const { message, action: label } = localized(HINTS)(offer);
  const accept = (): void =>
    "text" in offer ? dispatch(edit, offer.text) : dispatch(override, offer.changes);
  const action = <Action run={accept}>{label}</Action>;
  return <Notice tone={toneOf(offer)} message={message} topic={label} action={action} />;
}

function SkippedNotice({ count, rows }: Skipped): JSX.Element {
  const mayDetect = settings.value.direction === "readable" && charsetOf(settings.value) !== "auto";
  const detect = (
    <Action run={() => dispatch(override, { charset: "auto" })}>{localized(FAILURE).waysOut.auto}</Action>
  );
  // Lost characters come before stray % signs.
  const kinds = [...new Set(rows.map(({ problem }) => problem.fault.code))]
    .sort((left, right) => Number(isByteFault(right)) - Number(isByteFault(left)))
    .map((code) => rows.filter(({ problem }) => problem.fault.code === code));
  return (
    <Notice tone="warning" message={localized(REVIEW).skipped(count)} action={mayDetect && detect}>
      {kinds.map((kind, index) => (
        <Fragment key={index}>
          <div>
            <small>{kind[0] && causeOf(kind[0].problem)}</small>
            {kind.map(({ problem }, row) => (
              <Excerpt key={row} problem={problem} />
            ))}
          </div>
          <Readings readings={kind.find(({ readings }) => readings.length > 0)?.readings ?? []} />
        </Fragment>
      ))}
    </Notice>
  );
}

/** For an input of several lines it says where, and offers a list in place of the guess. */
function GuessNotice({ guess, readings }: { guess: Guess; readings: readonly Candidate[] }): JSX.Element {
  const { guessed, guessedLines, readAsList } = localized(REVIEW);
  const [likeliest = ""] = guess.charsets;
  const hasLines = file.value !== undefined || outcome.value.text.trim().includes("\n");
  const where = hasLines ? guessedLines(guess.firstLines, guess.hasMoreLines) : "";
  const useList = (): void => dispatch(override, withReading(settings.value, likeliest));
  const action = hasLines && <Action run={useList}>{readAsList(likeliest)}</Action>;
  return (
    <Notice tone="note" message={guessed(guess.charsets, where)} action={action}>
      {readings.length > 1 && <Readings readings={readings} />}
    </Notice>
  );
}

/** Of a text, once it has settled and if it was converted. */
export const review: ReadonlySignal<Review | undefined> = computed(() => {
  const current = settled.value;
  const result = current?.text && current.result;
  if (!current?.text || typeof result !== "string") return undefined;
  return whenTablesAllow(() => reviewOf(current.text, result, current.settings, CHARSETS));
});

/** For a text or a file. Only a text has `readings` to choose from. */
export function ReviewNotices({ guess, readings = [], skipped, hints = [] }: Partial<Review>): JSX.Element {
  return (
    <>
      {guess && <GuessNotice guess={guess} readings={readings} />}
      {skipped && <SkippedNotice {...skipped} />}
      {hints.map((offer) => (
        <HintNotice key={offer.code} offer={offer} />
      ))}
    </>
  );
}

/** Says that converting the result back gives the input, or where an encoding lost a character. */
export function RoundTripMark(): JSX.Element | null {
  const { back, hints = [] } = review.value ?? {};
  const { text } = outcome.value;
  const isSame = back === text;
  if (back === undefined || (isSame && hints.some((hint) => toneOf(hint) === "warning"))) return null;
  const tone = isSame ? "ok" : "warning";
  const { same, differs } = localized(REVIEW).roundTrip;
  const index = isSame ? 0 : characterStart(text, commonPrefixLength(text, back));
  return (
    <small class={`round-trip ${tone}`}>
      <Icon name={tone} />
      {isSame ? same : differs(localized(CONVERTER).position(positionOf(text, index)))}
    </small>
  );
}
