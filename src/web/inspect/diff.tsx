// How the two URLs differ.
import { Fragment, type JSX } from "preact";
import { mapBoth, SIDES } from "../../inspect/diff/types.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { differenceRows, diffOf, type DifferenceRow, type DiffReport } from "../../report/diff.ts";
import { language, localized } from "../language.ts";
import { shortName } from "../ui/characters.ts";
import { Icon } from "../ui/icon.tsx";
import { useAttempt, type Analysis, type Refusal } from "./analysis.ts";
import { DerivedUrl, Excerpt } from "./excerpt.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";

const PAGE_SIZE = 20;

const VERDICT_LOOKS = {
  identical: { tone: "ok", icon: "check" },
  doubtful: { tone: "warning", icon: "warning" },
  equivalent: { tone: "warning", icon: "warning" },
  different: { tone: "error", icon: "error" },
} as const;

function Item({ difference, title, place, isMild, excerpts }: DifferenceRow): JSX.Element {
  const { kinds, sides } = localized(DIFFERENCES);
  return (
    <li class={`stack finding ${isMild ? "warning" : "error"}`}>
      <div class="row finding-title">
        <h3>{title}</h3>
        <small>{place.join(" › ")}</small>
        {isMild && <span class="badge">{kinds[difference.kind]}</span>}
      </div>
      <dl class="excerpts">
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

function Differences({ diff }: { diff: DiffReport }): JSX.Element {
  const { verdicts, caveats, comparedNested } = localized(DIFFERENCES);
  const { verdict, caveat, nested } = diff;
  const { visible, moreButton } = usePaging(diff.differences, PAGE_SIZE);
  const { tone, icon } = VERDICT_LOOKS[verdict];
  return (
    <>
      <div class={`notice diff-verdict ${tone}`} role="status">
        <Icon name={icon} />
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

function Compared({ first, second }: { first: Analysis; second: Analysis }): JSX.Element {
  const diff = useAttempt(() => diffOf([first, second]), [first, second]);
  return typeof diff === "object" ? <Differences diff={diff} /> : <Refused reason={diff} />;
}

export function Diff({
  first,
  second,
}: {
  first: Analysis;
  second: Analysis | Refusal | undefined;
}): JSX.Element {
  const messages = localized(INSPECT).diff;
  return (
    <section class="card stack" aria-labelledby="diff-heading">
      <h2 id="diff-heading">{messages.title}</h2>
      {typeof second !== "object" ? (
        <Refused reason={second} />
      ) : first.url && second.url ? (
        <Compared first={first} second={second} />
      ) : (
        <p class="muted">{messages.waiting}</p>
      )}
    </section>
  );
}
