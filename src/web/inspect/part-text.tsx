import { Fragment, type JSX } from "preact";
import { INSPECT } from "../../messages/page/inspect.ts";
import type { Row } from "../../report/parts.ts";
import { localized } from "../language.ts";
import { clip } from "../ui/characters.ts";
import { UserText } from "../ui/user-text.tsx";
import { linesOf, useFolding } from "./folding.tsx";
import { charset as chosenCharset } from "./state.ts";

const FOLDED = { length: 400, lines: 8 };

function Decoded({
  text,
  limit,
  class: classes,
}: {
  text: string;
  limit: number;
  class: string;
}): JSX.Element {
  if (!text) return <span class="muted">({localized(INSPECT).empty})</span>;
  return (
    <span class={classes}>
      {linesOf(clip(text, limit)).map((line, position) => (
        <Fragment key={position}>
          {position > 0 && <br />}
          <UserText text={line} limit={Infinity} showsSpaces />
        </Fragment>
      ))}
    </span>
  );
}

/** Two cells, a part as written and decoded, or one if decoding leaves it the same. */
export function PartText({ shown, host, isWord, isSent }: Row): JSX.Element {
  const { raw, charset } = shown;
  const { name, value } = isWord ? { name: undefined, value: raw } : shown;
  const messages = localized(INSPECT);
  const { limitOf, foldButton } = useFolding([raw, name ?? "", value], FOLDED);
  const isPlain = raw === (name === undefined ? value : `${name}=${value}`) && !host;
  return (
    <>
      {!isPlain && (
        <span class="part-raw">
          <span class="visually-hidden">{messages.written}: </span>
          <UserText text={raw} limit={limitOf(raw)} />
          {host && host.punycode !== raw && <UserText class="punycode" text={host.punycode} />}
        </span>
      )}
      <span class={`part-value ${isPlain ? "plain" : ""}`}>
        {!isPlain && <span class="visually-hidden">{messages.decoded}: </span>}
        {name !== undefined && (
          <>
            <Decoded class="part-name" text={name} limit={limitOf(name)} />
            <span class="muted"> = </span>
          </>
        )}
        <Decoded class="part-data" text={value} limit={limitOf(value)} />
        {charset &&
          (chosenCharset.value === "auto" ? (
            <span class="badge warning">{messages.guessed(charset)}</span>
          ) : (
            <span class="badge">{charset}</span>
          ))}
        {host?.isMixed && <span class="badge warning">{messages.mixedScripts}</span>}
        {!isSent && <span class="badge">{messages.notSent}</span>}
        {foldButton}
      </span>
    </>
  );
}
