// A fault in a text or in a file's line: its cause, its place, other readings and the ways out.
import type { ComponentChildren, JSX } from "preact";
import { certaintyOf, fromDifference } from "../../charsets/presentation.ts";
import type { Candidate } from "../../codec/errors.ts";
import { factsOf } from "../../codec/fault-facts.ts";
import { changesForReading, WAYS_OUT, type Advice } from "../../conversion/advice.ts";
import type { Problem } from "../../conversion/convert.ts";
import { withReading, type Changes } from "../../conversion/settings.ts";
import { FAULT_CAUSES } from "../../messages/faults.ts";
import { CONVERTER } from "../../messages/page/converter.ts";
import { FAILURE } from "../../messages/page/failure.ts";
import { lineAround } from "../../url/spans.ts";
import { CHARSETS } from "../charsets.ts";
import { localized } from "../language.ts";
import { shortName } from "../ui/characters.ts";
import { UserText } from "../ui/user-text.tsx";
import { Action, Notice } from "./notice.tsx";
import { override } from "./state.ts";
import { dispatch, file, outcome, settings } from "./store.ts";

const CONTEXT_UNITS = 40;
const READING_UNITS = 160;

export function causeOf({ fault, text, charset }: Problem): string {
  const facts = factsOf(fault, text, charset, (span) => shortName(span, CONTEXT_UNITS));
  return localized(FAULT_CAUSES)[fault.code](facts);
}

function CandidateButton(reading: Candidate): JSX.Element {
  const { charset, text, confidence } = reading;
  const { certainty, use } = localized(FAILURE);
  const level = certaintyOf(confidence);
  const changes = (): Changes =>
    file.value
      ? withReading(settings.value, charset)
      : changesForReading(reading, outcome.value.text, settings.value, CHARSETS);
  const accept = (): void => dispatch(override, changes());
  return (
    <li>
      <Action class={`reading ${level}`} run={accept}>
        <b>{charset}</b> <UserText text={fromDifference(text, READING_UNITS)} limit={READING_UNITS} />{" "}
        <span class={level === "likely" ? "badge ok" : "badge"}>{certainty[level]}</span>{" "}
        <span class="reading-use">{use}</span>
      </Action>
    </li>
  );
}

const ReadingList = ({ readings }: { readings: readonly Candidate[] }): JSX.Element => (
  <ol class="readings">
    {readings.map((reading) => (
      <CandidateButton key={reading.charset} {...reading} />
    ))}
  </ol>
);

/** Best first, and the unlikely ones folded. A click uses that charset for the values that could not be read. */
export function Readings({ readings }: { readings: readonly Candidate[] }): JSX.Element | null {
  if (readings.length === 0) return null;
  const messages = localized(FAILURE);
  const unlikely = readings.slice(1).filter(({ confidence }) => certaintyOf(confidence) === "doubtful");
  return (
    <div>
      <p class="caption">{messages.readings}</p>
      <ReadingList readings={readings.slice(0, readings.length - unlikely.length)} />
      {unlikely.length > 0 && (
        <details>
          <summary class="caption">{messages.unlikely(unlikely.length)}</summary>
          <ReadingList readings={unlikely} />
        </details>
      )}
    </div>
  );
}

export function Excerpt({ problem: { fault, text, position } }: { problem: Problem }): JSX.Element {
  const line = lineAround(text, fault.index);
  const mark = { start: fault.index - line.start, end: fault.index - line.start + fault.length };
  return (
    <p class="fact">
      <span class="caption">{localized(CONVERTER).position(position)}</span>{" "}
      <UserText
        text={text.slice(line.start, Math.max(line.end, fault.index + fault.length))}
        mark={mark}
        limit={CONTEXT_UNITS}
      />
    </p>
  );
}

interface Props {
  problem: Problem;
  advice: Advice;
  /** More actions. */
  children?: ComponentChildren;
}

export function FaultNotice({ problem, advice, children }: Props): JSX.Element {
  const { readings, waysOut, partial } = advice;
  const messages = localized(FAILURE);
  return (
    <Notice tone="error" message={causeOf(problem)}>
      <Excerpt problem={problem} />
      <Readings readings={readings} />
      {partial !== undefined && (
        <p class="fact">
          <span class="caption">{messages.partial}</span> <UserText text={partial} limit={READING_UNITS} />
        </p>
      )}
      <div class="row">
        {waysOut.map((way) => (
          <Action key={way} run={() => dispatch(override, WAYS_OUT[way])}>
            {messages.waysOut[way]}
          </Action>
        ))}
        {children}
      </div>
    </Notice>
  );
}
