import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { FAULT_CAUSES } from "../../messages/faults.ts";
import { COMPARE } from "../../messages/page/compare.ts";
import { MAX_TEXT, type Comparison, type Refusal } from "../../reference/comparison.ts";
import { functionName, runtimeName, type EncoderOutput } from "../../reference/encoders.ts";
import type { Difference, Match } from "../../reference/identify.ts";
import { programIn } from "../../reference/programs.ts";
import { openInConverter } from "../converter/open.ts";
import { language, localized } from "../language.ts";
import { spellInvisible, standIn } from "../ui/characters.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { UserText } from "../ui/user-text.tsx";

const MAX_LISTED = 8;
const MAX_CONTEXT = 60;

export const loneSurrogateCause = (codePoint: string): string =>
  localized(FAULT_CAUSES)["lone-surrogate"]({ codePoint, excerpt: "", charset: "", limit: "" });

const visible = (piece: string): string => (piece === " " ? `⟨${standIn(piece)}⟩` : spellInvisible(piece));

const namesOf = (encoders: EncoderOutput[]): string =>
  encoders.map(({ id }) => `${runtimeName(id)} ${functionName(id)}`).join(", ");

function Matches({ match, compared }: { match: Match; compared: string }): JSX.Element {
  const messages = localized(COMPARE).verdict;
  const { kind, encoders, snippets, probe, lowersHex } = match;
  return (
    <>
      <p>
        <b>{(kind === "match" ? messages.match : messages.hexCase)(encoders.length)}</b>{" "}
        {encoders.some(({ id }) => id === "js.escape") && messages.escape}{" "}
        {snippets.length > 0 && messages.snippets(lowersHex)}
      </p>
      {probe && (
        <p>
          {messages.probe} <UserText text={probe} showsSpaces />
        </p>
      )}
      {snippets.map(({ encoders: imitated, call, probeOutput }) => (
        <div class="snippet" key={call}>
          <p>
            <b>{namesOf(imitated)}</b>{" "}
            {probe && (
              <code class="snippet-output">
                <UserText text={probe} showsSpaces /> → {probeOutput}
              </code>
            )}
          </p>
          <code>{call}</code>
          <CopyButton
            text={() => programIn("js", call, compared)}
            label=""
            name={messages.copySnippet(namesOf(imitated))}
            class="quiet small"
          />
        </div>
      ))}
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

interface Props {
  comparison: Comparison;
  /** The content of the text box. */
  box: Signal<string>;
  pasted: string;
}

function Explanation({
  comparison: { verdict, text: compared },
  box,
  pasted,
}: Props): JSX.Element | undefined {
  const messages = localized(COMPARE).verdict;
  switch (verdict?.kind) {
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
              <UserText text={compared} mark={verdict.inText} limit={MAX_CONTEXT} showsSpaces />
            </dd>
            <dt>{messages.reading}</dt>
            <dd>
              <UserText text={verdict.reading} mark={verdict.inReading} limit={MAX_CONTEXT} showsSpaces />
            </dd>
          </dl>
          {verdict.looksAlike && <p>{messages.looksAlike}</p>}
          <button type="button" class="button small" onClick={() => (box.value = verdict.reading)}>
            {messages.useReading}
          </button>
        </>
      );
    case "stray-percent":
      return (
        <p>
          {messages.strayPercent} <UserText text={pasted} mark={verdict.at} limit={MAX_CONTEXT} />
        </p>
      );
    case "charset":
      return (
        <p>
          {messages.charset(verdict.charset)} <UserText text={verdict.reading} limit={MAX_CONTEXT} />
        </p>
      );
    case "unreadable":
      return <p>{messages.unreadable}</p>;
  }
}

/** What was found out about the pasted string. */
export function VerdictNotice(props: Props): JSX.Element | undefined {
  const messages = localized(COMPARE).verdict;
  const { verdict, isQuery } = props.comparison;
  const open = (): void => openInConverter({ text: props.pasted, direction: "decode" });
  return (
    verdict && (
      <div class={`notice ${verdict.kind === "match" ? "ok" : "warning"}`}>
        {isQuery && <p>{messages.query}</p>}
        <Explanation {...props} />
        {(verdict.kind === "charset" || verdict.kind === "unreadable") && (
          <button type="button" class="button small" onClick={open}>
            {messages.openInConverter}
          </button>
        )}
      </div>
    )
  );
}

export function RefusalNotice(props: Refusal): JSX.Element {
  const { tooLarge } = localized(COMPARE).functions;
  return (
    <div class="notice error" role="alert">
      {props.refusal === "too-large"
        ? tooLarge(MAX_TEXT.toLocaleString(language.value))
        : loneSurrogateCause(props.codePoint)}
    </div>
  );
}
