import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { FAULT_CAUSES } from "../../messages/faults.ts";
import { COMPARE } from "../../messages/page/compare.ts";
import { MAX_TEXT, type Refusal } from "../../reference/comparison.ts";
import { functionName, runtimeName } from "../../reference/encoders.ts";
import type { Difference, Match, Verdict } from "../../reference/identify.ts";
import { programIn } from "../../reference/programs.ts";
import { openInConverter } from "../converter/open.ts";
import { language, localized } from "../language.ts";
import { spellInvisible, standIn } from "../ui/characters.ts";
import { UserText } from "../ui/user-text.tsx";
import { Call } from "./group.tsx";

const MAX_LISTED = 8;
const MAX_CONTEXT = 60;

export const loneSurrogateCause = (codePoint: string): string =>
  localized(FAULT_CAUSES)["lone-surrogate"]({ codePoint, excerpt: "", charset: "", limit: "" });

const visible = (piece: string): string => (piece === " " ? `⟨${standIn(piece)}⟩` : spellInvisible(piece));

function Matches({ match, compared }: { match: Match; compared: string }): JSX.Element {
  const messages = localized(COMPARE).verdict;
  const { kind, encoders, javaScriptCall: call } = match;
  return (
    <>
      <p>
        <b>{(kind === "match" ? messages.match : messages.hexCase)(encoders.length)}</b>{" "}
        {encoders.map(({ id }) => `${runtimeName(id)} ${functionName(id)}`).join(", ")}
      </p>
      {call && (
        <>
          <p>{messages.javaScriptCall}</p>
          <ul class="group-calls">
            <Call runtime="JavaScript" call={call} program={() => programIn("js", call, compared)} />
          </ul>
        </>
      )}
    </>
  );
}

function Differences({ differences }: { differences: Difference[] }): JSX.Element {
  const messages = localized(COMPARE).verdict;
  return (
    <ul>
      {differences.slice(0, MAX_LISTED).map(({ char, theirs, ours }) => (
        <li key={char}>
          <code>
            {visible(char)} → {visible(theirs)}
          </code>{" "}
          ({messages.nearestWrites} <code>{ours}</code>)
        </li>
      ))}
      {differences.length > MAX_LISTED && <li>{messages.more(differences.length - MAX_LISTED)}</li>}
    </ul>
  );
}

function Unreadable({ pasted }: { pasted: string }): JSX.Element {
  const messages = localized(COMPARE).verdict;
  const open = (): void => openInConverter({ text: pasted.trim(), direction: "decode" });
  return (
    <>
      <p>{messages.unreadable}</p>
      <button type="button" class="button small" onClick={open}>
        {messages.openInConverter}
      </button>
    </>
  );
}

interface Props {
  verdict: Verdict;
  /** The text that was compared: the one in the box, or else the one read from `pasted`. */
  compared: string;
  text: Signal<string>;
  pasted: string;
}

function Explanation({ verdict, compared, text, pasted }: Props): JSX.Element {
  const messages = localized(COMPARE).verdict;
  switch (verdict.kind) {
    case "match":
    case "hex-case":
      return <Matches match={verdict} compared={compared} />;
    case "twice":
      return <p>{messages.twice}</p>;
    case "near":
      return (
        <>
          <p>{messages.near}</p>
          <Differences differences={verdict.differences} />
        </>
      );
    case "other-text":
      return (
        <>
          <p>{messages.otherText}</p>
          <dl class="two-texts">
            <dt>{messages.yourText}</dt>
            <dd>
              <UserText text={compared} mark={verdict.differing.inText} limit={MAX_CONTEXT} showsSpaces />
            </dd>
            <dt>{messages.reading}</dt>
            <dd>
              <UserText
                text={verdict.reading}
                mark={verdict.differing.inReading}
                limit={MAX_CONTEXT}
                showsSpaces
              />
            </dd>
          </dl>
          {verdict.looksAlike && <p>{messages.looksAlike}</p>}
          <button type="button" class="button small" onClick={() => (text.value = verdict.reading)}>
            {messages.useReading}
          </button>
        </>
      );
    case "unreadable":
      return <Unreadable pasted={pasted} />;
  }
}

/** What was found out about the pasted string. */
export function VerdictNotice({ verdict, ...inputs }: Props): JSX.Element {
  return (
    <div class={`notice ${verdict.kind === "match" ? "ok" : "warning"}`}>
      <Explanation verdict={verdict} {...inputs} />
    </div>
  );
}

export function RefusalNotice({ refusal, pasted }: { refusal: Refusal; pasted: string }): JSX.Element {
  const { tooLarge } = localized(COMPARE).functions;
  return (
    <div class="notice error" role="alert">
      {refusal.refusal === "unreadable" && <Unreadable pasted={pasted} />}
      {refusal.refusal === "too-large" && tooLarge(MAX_TEXT.toLocaleString(language.value))}
      {refusal.refusal === "lone-surrogate" && loneSurrogateCause(refusal.codePoint)}
    </div>
  );
}
