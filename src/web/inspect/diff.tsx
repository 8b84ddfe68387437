// How the two URLs differ.
import { Fragment, type JSX } from "preact";
import { mapBoth, SIDES } from "../../inspect/diff/types.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { differenceRows, diffOf, type DifferenceRow } from "../../report/diff.ts";
import { language, localized } from "../language.ts";
import { shortName } from "../ui/characters.ts";
import { Icon } from "../ui/icon.tsx";
import { secondAnalysis, useAttempt, type Analysis } from "./analysis.ts";
import { DerivedUrl, Excerpt } from "./excerpt.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";

const PAGE_SIZE = 20;

const TONES = { identical: "ok", doubtful: "warning", equivalent: "warning", different: "error" } as const;

function Item({ difference, title, place, isMild, excerpts }: DifferenceRow): JSX.Element {
  const { kinds, sides } = localized(DIFFERENCES);
  return (
    <li class={`stack tight finding ${isMild ? "warning" : "error"}`}>
      <div class="row finding-title">
        <h3>{title}</h3>
        <small>{place.join(" › ")}</small>
        {isMild && <span class="badge">{kinds[difference.kind]}</span>}
      </div>
      <dl class="terms excerpts">
        {mapBoth(excerpts, (excerpt, index) => (
          <Fragment key={index}>
            <dt>{sides[SIDES[index]]}</dt>
            <dd>
              <Excerpt text={excerpt.text} marks={[excerpt]} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </li>
  );
}

function Differences({ first, second }: { first: Analysis; second: Analysis }): JSX.Element {
  const { verdicts, caveats, comparedNested } = localized(DIFFERENCES);
  const diff = useAttempt(() => diffOf([first, second]), [first, second]);
  const { visible, moreButton } = usePaging(typeof diff === "object" ? diff.differences : [], PAGE_SIZE);
  if (typeof diff !== "object") return <Refused reason={diff} />;
  const { verdict, caveat, nested } = diff;
  return (
    <>
      <div class={`notice diff-verdict ${TONES[verdict]}`} role="status">
        <Icon name={TONES[verdict]} />
        <p>
          <b>{verdicts[verdict]}</b>
          {nested && comparedNested(shortName(nested.name), nested.side)}
        </p>
        {nested && <DerivedUrl text={nested.shown} />}
        {caveat && <p class="caveat">{caveats[caveat]}</p>}
      </div>
      {visible.length > 0 && (
        <ul class="findings">
          {differenceRows(diff, visible.length, language.value, shortName).map((row, position) => (
            <Item key={position} {...row} />
          ))}
        </ul>
      )}
      {moreButton}
    </>
  );
}

export function Diff({ first }: { first: Analysis }): JSX.Element {
  const second = secondAnalysis.value;
  const messages = localized(INSPECT).diff;
  return (
    <section class="card stack" aria-labelledby="diff-heading">
      <h2 id="diff-heading">{messages.title}</h2>
      {typeof second !== "object" ? (
        <Refused reason={second} />
      ) : first.url && second.url ? (
        <Differences first={first} second={second} />
      ) : (
        <p class="muted">{messages.waiting}</p>
      )}
    </section>
  );
}
