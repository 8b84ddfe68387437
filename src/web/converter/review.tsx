// Shows the review of a result: its notices, and whether it converts back.
import { computed, type ReadonlySignal } from "@preact/signals";
import { Fragment, type ComponentChildren, type JSX } from "preact";
import type { Hint, Offer } from "../../conversion/hints.ts";
import { reviewOf, type Review as ResultReview, type Skipped } from "../../conversion/review.ts";
import { charsetOf, picksCharsets, UTF_8, withoutLastReading } from "../../conversion/settings.ts";
import { respellingAt, tokenAt } from "../../inspect/hints.ts";
import { CONVERTER } from "../../messages/page/converter.ts";
import { FAILURE } from "../../messages/page/failure.ts";
import { HINTS, REVIEW } from "../../messages/page/hints.ts";
import { positionOf } from "../../url/characters.ts";
import { CHARSETS, whenTablesAllow } from "../charsets.ts";
import { localized } from "../language.ts";
import { commonPrefixLength } from "../ui/box-text.ts";
import { characterStart, spellInvisible } from "../ui/characters.ts";
import { Icon } from "../ui/icon.tsx";
import { UserText } from "../ui/user-text.tsx";
import { causeOf, Excerpt, Readings } from "./fault-notice.tsx";
import { Action, hasWarning, Notice } from "./notice.tsx";
import { edit, override } from "./state.ts";
import { dispatch, outcome, settings, settled } from "./store.ts";

const CONTEXT_UNITS = 24;

/** These offer another way to do it; the others say that the result is probably wrong. */
const MERE_NOTES: readonly Hint["code"][] = ["many-lines", "not-encoded", "delimiters-left", "symbols-left"];

function HintNotice({ offer }: { offer: Offer }): JSX.Element {
  const { message, action } = localized(HINTS)(offer);
  const accept = (): void =>
    "text" in offer ? dispatch(edit, offer.text) : dispatch(override, offer.changes);
  const tone = MERE_NOTES.includes(offer.code) ? "note" : "warning";
  return (
    <Notice tone={tone} message={message} topic={action} action={<Action run={accept}>{action}</Action>} />
  );
}

function SkippedNotice({ count, rows }: Skipped): JSX.Element {
  const { direction } = settings.value;
  const mayDetect = direction === "readable" && charsetOf(settings.value) !== "auto";
  const detect = (
    <Action run={() => dispatch(override, { charset: "auto" })}>{localized(FAILURE).waysOut.auto}</Action>
  );
  return (
    <Notice tone="warning" message={localized(REVIEW).skipped(count)} action={mayDetect && detect}>
      {rows.map(({ problem, readings }, index) => (
        <Fragment key={index}>
          <div>
            <Excerpt problem={problem} />
            <small>{causeOf(problem)}</small>
          </div>
          <Readings readings={readings} />
        </Fragment>
      ))}
    </Notice>
  );
}

/** Says what the readings in use did. */
function FallbackNotice({ charsets }: { charsets: readonly string[] }): JSX.Element | null {
  const current = settings.value;
  const legacy = charsets.filter((charset) => charset !== UTF_8);
  if (charsetOf(current) === "auto" || !picksCharsets(current) || legacy.length === 0) return null;
  const { fallback, otherReadings } = localized(REVIEW);
  const drop = (): void => dispatch(override, withoutLastReading(current));
  return (
    <Notice tone="note" message={fallback(legacy)} action={<Action run={drop}>{otherReadings}</Action>} />
  );
}

/** Of a text, once it has settled and if it was converted. */
export const review: ReadonlySignal<ResultReview | undefined> = computed(() => {
  const current = settled.value;
  const result = current?.text && current.result;
  if (!current?.text || typeof result !== "string") return undefined;
  return whenTablesAllow(() => reviewOf(current.text, result, current.settings, CHARSETS));
});

/** For a text or a file. */
export function ReviewNotices({
  hints,
  skipped,
  used,
}: Pick<ResultReview, "hints" | "skipped" | "used">): JSX.Element {
  return (
    <>
      {skipped && <SkippedNotice {...skipped} />}
      <FallbackNotice charsets={used} />
      {hints.map((offer) => (
        <HintNotice key={offer.code} offer={offer} />
      ))}
    </>
  );
}

export function Review(): JSX.Element | null {
  if (!review.value) return null;
  const { guess } = review.value;
  return (
    <>
      {guess && (
        <Notice tone="note" message={localized(REVIEW).guessed(guess.legacy)}>
          {guess.readings.length > 1 && <Readings readings={guess.readings} />}
        </Notice>
      )}
      <ReviewNotices {...review.value} />
    </>
  );
}

const ICONS = { ok: "check", warning: "warning", neutral: "info" } as const;

function Mark({
  tone,
  title,
  children,
}: {
  tone: keyof typeof ICONS;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class={`round-trip ${tone}`}>
      <summary>
        <Icon name={ICONS[tone]} />
        {title}
      </summary>
      {children}
    </details>
  );
}

/** Says whether converting the result back gives the input, and when asked, why not. */
export function RoundTripMark(): JSX.Element | null {
  const back = review.value?.back;
  if (back === undefined || hasWarning.value) return null;
  const {
    text,
    settings: { direction },
  } = outcome.value;
  const messages = localized(REVIEW).roundTrip;
  if (back === text)
    return (
      <Mark tone="ok" title={messages.same}>
        {messages.sameMeaning}
      </Mark>
    );
  if (typeof back !== "string")
    return (
      <Mark tone="warning" title={messages.fails}>
        {messages.failsMeaning}
      </Mark>
    );

  const index = characterStart(text, commonPrefixLength(text, back));
  // A text has many spellings as a URL, so after decoding a difference is no fault.
  if (direction !== "encode") {
    const { kind, from, to } = respellingAt(text, back, index);
    return (
      <Mark tone="neutral" title={messages.decoded}>
        {messages.respelled[kind](spellInvisible(from), to)}
      </Mark>
    );
  }
  const position = localized(CONVERTER).position(positionOf(text, index));
  const isPlus = text[index] === "+" && back[index] === " ";
  const rows = [
    [messages.original, text],
    [messages.back, back],
  ] as const;
  return (
    <Mark tone="warning" title={isPlus ? messages.plus(position) : messages.differs(position)}>
      <dl class="difference">
        {rows.map(([label, shown]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <UserText text={shown} mark={tokenAt(shown, index)} limit={CONTEXT_UNITS} showsSpaces />
            </dd>
          </div>
        ))}
      </dl>
    </Mark>
  );
}
