// What a part's value seems to contain: JSON, Base64 and the like, opened as text.
import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { contentsOf, type Content } from "../../inspect/contents.ts";
import type { Part } from "../../inspect/types.ts";
import { CONTENT_NAMES } from "../../messages/contents.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { BULLET, maskPasswords } from "../../secrets/mask.ts";
import { CHARSETS } from "../charsets.ts";
import { localized } from "../language.ts";
import { clip } from "../ui/characters.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { UserText } from "../ui/user-text.tsx";
import { hasPassword, useAttempt } from "./analysis.ts";
import { linesOf, useFolding } from "./folding.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";
import { showsPassword } from "./state.ts";
import { PasswordSwitch } from "./url-box.tsx";

const FOLDED = { length: 1200, lines: 16 };
const PAGE_SIZE = 5;

const Lines = ({ text }: { text: string }): JSX.Element => (
  <>
    {text.split(/\r?\n/).map((line, position) => (
      <Fragment key={position}>
        {position > 0 && <br />}
        <UserText text={line} limit={Infinity} />
      </Fragment>
    ))}
  </>
);

function Reading({ content: { kind, rows } }: { content: Content }): JSX.Element {
  const { kinds, labels } = localized(CONTENT_NAMES);
  // Base64 can contain a password that the URL does not show.
  const masked = useMemo(() => rows.map(({ text }) => linesOf(text).map(maskPasswords).join("")), [rows]);
  const hasOwnPassword = rows.some(({ text }, position) => text !== masked[position]);
  const texts = showsPassword.value ? rows.map(({ text }) => text) : masked;
  const { limitOf, foldButton } = useFolding(texts, FOLDED);
  const lines = (text: string = ""): JSX.Element => <Lines text={clip(text, limitOf(text))} />;
  const lone = rows[0]?.label ? undefined : rows[0]?.text;
  return (
    <div class="part-reading" role="group" aria-label={kinds[kind]}>
      <div class="row">
        <small>{kinds[kind]}</small>
        {hasOwnPassword && !hasPassword.value && <PasswordSwitch />}
        {lone && !lone.includes(BULLET) && (
          <CopyButton class="quiet small" label="" name={localized(INSPECT).copyReading} text={lone} />
        )}
      </div>
      {lone ? (
        <p>{lines(texts[0])}</p>
      ) : (
        <dl class="excerpts">
          {rows.map(({ label }, position) => (
            <Fragment key={position}>
              <dt>{label && labels[label]}</dt>
              <dd>{lines(texts[position])}</dd>
            </Fragment>
          ))}
        </dl>
      )}
      {foldButton}
    </div>
  );
}

/** Takes the parts as they are shown, so that a masked value is not opened. */
export function Readings({ part, siblings }: { part: Part; siblings: readonly Part[] }): JSX.Element {
  const contents = useAttempt(() => contentsOf(part, siblings, CHARSETS), [part]);
  const { visible, moreButton } = usePaging(typeof contents === "object" ? contents : [], PAGE_SIZE);
  if (typeof contents !== "object") return <Refused reason={contents} />;
  return (
    <>
      {visible.map((content, position) => (
        <Reading key={position} content={content} />
      ))}
      {moreButton}
    </>
  );
}
