// What a part's value seems to contain: JSON, Base64 and the like, opened as text.
import { Fragment, type JSX } from "preact";
import { CONTENT_NAMES } from "../../messages/contents.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { hasBullets } from "../../report/mask.ts";
import { shownContentsOf, type ShownContent, type Row } from "../../report/parts.ts";
import { localized } from "../language.ts";
import { clip } from "../ui/characters.ts";
import { CopyIcon } from "../ui/copy-button.tsx";
import { hasPassword, useAttempt, type Analysis } from "./analysis.ts";
import { drawLines, useFolding } from "./folding.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";
import { PasswordSwitch } from "./url-box.tsx";

const FOLDED = { length: 1200, lines: 16 };
const PAGE_SIZE = 5;

function Opened({ kind, rows, shown: texts, hasSecret }: ShownContent): JSX.Element {
  const { kinds, labels } = localized(CONTENT_NAMES);
  const { limitOf, foldButton } = useFolding(texts, FOLDED);
  const lines = (text: string = ""): JSX.Element[] => drawLines(clip(text, limitOf(text)), "layout");
  const lone = rows[0]?.label ? undefined : rows[0]?.text;
  return (
    <div class="part-reading" role="group" aria-label={kinds[kind]}>
      <div class="row">
        <small>{kinds[kind]}</small>
        {hasSecret && !hasPassword.value && <PasswordSwitch />}
        {lone && !hasBullets(lone) && <CopyIcon name={localized(INSPECT).copyReading} text={lone} />}
      </div>
      {lone ? (
        <p>{lines(texts[0])}</p>
      ) : (
        <dl class="terms excerpts">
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

export function Contents({ row, analysis }: { row: Row; analysis: Analysis }): JSX.Element {
  const contents = useAttempt(() => shownContentsOf(row, analysis), [row]);
  const { visible, moreButton } = usePaging(typeof contents === "object" ? contents : [], PAGE_SIZE);
  if (typeof contents !== "object") return <Refused reason={contents} />;
  return (
    <>
      {visible.map((content, position) => (
        <Opened key={position} {...content} />
      ))}
      {moreButton}
    </>
  );
}
