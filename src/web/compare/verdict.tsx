import type { JSX } from "preact";
import { FAULT_CAUSES } from "../../messages/faults.ts";
import { COMPARE } from "../../messages/page/compare.ts";
import { MAX_TEXT, type Comparison, type Refusal } from "../../reference/comparison.ts";
import { functionName, runtimeName, type EncoderOutput } from "../../reference/encoders.ts";
import type { Match } from "../../reference/identify.ts";
import { programIn } from "../../reference/programs.ts";
import { openInConverter } from "../converter/open.ts";
import { language, localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { spellInvisible } from "../ui/characters.ts";
import { CopyIcon } from "../ui/copy-button.tsx";
import { UserText } from "../ui/user-text.tsx";
import { givenText, pasted } from "./state.ts";

const MAX_LISTED = 8;
const MAX_CONTEXT = 60;

export const loneSurrogateCause = (codePoint: string): string =>
  localized(FAULT_CAUSES)["lone-surrogate"]({ codePoint, excerpt: "", charset: "", limit: "" });

const quoted = (piece: string): string => `“${spellInvisible(piece)}”`;

const namesOf = (encoders: EncoderOutput[]): string =>
  encoders.map(({ id }) => `${runtimeName(id)} ${functionName(id)}`).join(", ");

function Matches({ match, compared }: { match: Match; compared: string }): JSX.Element {
  const messages = localized(COMPARE).verdict;
  const { kind, encoders, differences, snippets, probe, lowersHex } = match;
  const count = kind === "match" ? messages.match : messages.hexCase;
  return (
    <>
      <p>
        <b>{kind === "near" ? messages.near(namesOf(encoders)) : count(encoders.length)}</b>{" "}
        {encoders.some(({ id }) => id === "js.escape") && messages.escape}
      </p>
      {differences.length > 0 && (
        <ul class="marked">
          {differences.slice(0, MAX_LISTED).map(({ char, theirs, ours }) => (
            <li key={theirs}>{messages.difference(quoted(char), quoted(theirs), quoted(ours))}</li>
          ))}
          {differences.length > MAX_LISTED && <li>{messages.more(differences.length - MAX_LISTED)}</li>}
        </ul>
      )}
      {snippets.length > 0 && <p>{kind === "near" ? messages.nearSnippets : messages.snippets(lowersHex)}</p>}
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
          <CopyIcon
            text={() => programIn("js", call, compared)}
            name={messages.copySnippet(namesOf(imitated))}
          />
        </div>
      ))}
    </>
  );
}

function Explanation({ verdict, text: compared, fitting = [] }: Comparison): JSX.Element | undefined {
  const messages = localized(COMPARE).verdict;
  const open = (): void => openInConverter({ text: pasted.value.trim(), direction: "decode" });
  switch (verdict?.kind) {
    case "match":
    case "hex-case":
    case "near":
      return <Matches match={verdict} compared={compared} />;
    case "other-text":
      return (
        <>
          <p>{messages.otherText}</p>
          <dl class="terms two-texts">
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
          <Button onClick={() => (givenText.value = verdict.reading)}>{messages.useReading}</Button>
        </>
      );
    case "stray-percent":
      return (
        <p>
          {messages.strayPercent}{" "}
          <UserText text={pasted.value.trim()} mark={verdict.at} limit={MAX_CONTEXT} />
        </p>
      );
    case "charset":
    case "unreadable":
      return (
        <>
          <p>
            {verdict.kind === "charset" ? messages.charset(verdict.charset) : messages.unreadable}{" "}
            {verdict.kind === "charset" && <UserText text={verdict.reading} limit={MAX_CONTEXT} />}
          </p>
          {fitting.length > 0 && <p>{messages.fitting(namesOf(fitting))}</p>}
          <Button onClick={open}>{messages.openInConverter}</Button>
        </>
      );
  }
}

/** What was found out about the pasted string. */
export function VerdictNotice(comparison: Comparison): JSX.Element | null {
  const messages = localized(COMPARE).verdict;
  const { verdict, isQuery, inner } = comparison;
  if (!verdict) return null;
  return (
    <div class={`notice ${verdict.kind === "match" && !inner ? "ok" : "warning"}`}>
      {isQuery && <p>{messages.query}</p>}
      {inner && (
        <p>
          <b>{messages.twice}</b> <Button onClick={() => (pasted.value = inner)}>{messages.useInner}</Button>
        </p>
      )}
      {inner && "encoders" in verdict && <p>{messages.outer}</p>}
      <Explanation {...comparison} />
    </div>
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
