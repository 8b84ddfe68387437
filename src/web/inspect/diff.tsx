// How the two URLs differ. The real texts are compared, and the masked ones are drawn.
import { Fragment, type JSX } from "preact";
import { compareUrls, isMild, type Comparison, type Excerpt as Decoded } from "../../inspect/diff/diff.ts";
import { caveatOn, shownExcerpt, shownVerdict } from "../../inspect/diff/report.ts";
import { mapBoth, SIDES, type Both, type Difference } from "../../inspect/diff/types.ts";
import { shownName } from "../../inspect/secrets.ts";
import { DIFFERENCES } from "../../messages/differences.ts";
import { PART_NAMES } from "../../messages/findings/names.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { CHARSETS } from "../charsets.ts";
import { localized } from "../language.ts";
import { clip, spellInvisible } from "../ui/characters.ts";
import { Icon } from "../ui/icon.tsx";
import { UserText } from "../ui/user-text.tsx";
import { mask, useAttempt, type Analysis, type Refusal } from "./analysis.ts";
import { Excerpt } from "./excerpt.tsx";
import { usePaging } from "./paging.tsx";
import { Refused } from "./refused.tsx";

type Urls = Both<Analysis>;

const PAGE_SIZE = 20;
const MAX_NAME_LENGTH = 40;
const MAX_URL_LENGTH = 400;

const VERDICT_LOOKS = {
  identical: { tone: "ok", icon: "check" },
  doubtful: { tone: "warning", icon: "warning" },
  equivalent: { tone: "warning", icon: "warning" },
  different: { tone: "error", icon: "error" },
} as const;

const quotable = (name: string, urls: Urls): string =>
  spellInvisible(clip(urls.reduce(shownName, name), MAX_NAME_LENGTH));

/** `redirect_uri › parameter state` */
function placeOf({ part, name, within = [] }: Difference, urls: Urls): string {
  const partName = part === "url" ? "URL" : localized(PART_NAMES)[part];
  const own = name === undefined ? partName : `${partName} ${quotable(name, urls)}`;
  return [...within.map((outer) => quotable(outer, urls)), own].join(" › ");
}

interface ItemProps {
  difference: Difference;
  decoded: Both<Decoded> | undefined;
  urls: Urls;
}

function Item({ difference, decoded, urls }: ItemProps): JSX.Element {
  const { kinds, reasons, sides } = localized(DIFFERENCES);
  const { kind, reason } = difference;
  return (
    <li class={`finding ${isMild(difference) ? "warning" : "error"}`}>
      <div class="row difference-title">
        <h3>{reason === "other" ? kinds[kind] : reasons[reason]}</h3>
        <small>{placeOf(difference, urls)}</small>
        {isMild(difference) && <span class="badge">{kinds[kind]}</span>}
      </div>
      <dl class="excerpts">
        {mapBoth(SIDES, (side, index) => {
          const excerpt = shownExcerpt(decoded?.[index], difference[side], urls[index]);
          return (
            <Fragment key={side}>
              <dt>{sides[side]}</dt>
              <dd>
                <Excerpt text={excerpt.text} marks={[excerpt]} />
              </dd>
            </Fragment>
          );
        })}
      </dl>
    </li>
  );
}

function Report({ comparison, urls }: { comparison: Comparison; urls: Urls }): JSX.Element {
  const { verdicts, caveats, comparedNested } = localized(DIFFERENCES);
  const { differences, excerpts, nested } = comparison;
  const { visible, moreButton } = usePaging(differences, PAGE_SIZE);
  const caveat = caveatOn(comparison, urls[0].findings.concat(urls[1].findings));
  const verdict = shownVerdict(comparison.verdict, caveat);
  const { tone, icon } = VERDICT_LOOKS[verdict];
  return (
    <>
      <div class={`notice diff-verdict ${tone}`} role="status">
        <Icon name={icon} />
        <p>
          <b>{verdicts[verdict]}</b>
          {nested && comparedNested(quotable(nested.name, urls), nested.side)}
        </p>
        {nested && (
          <p class="derived-url">
            <UserText text={mask.value?.(nested.text) ?? nested.text} limit={MAX_URL_LENGTH} />
          </p>
        )}
        {caveat && <p class="caveat">{caveats[caveat]}</p>}
      </div>
      {visible.length > 0 && (
        <ul class="findings">
          {visible.map((difference, position) => (
            <Item key={position} difference={difference} decoded={excerpts[position]} urls={urls} />
          ))}
        </ul>
      )}
      {moreButton}
    </>
  );
}

function Compared({ urls }: { urls: Urls }): JSX.Element {
  const [left, right] = urls;
  const comparison = useAttempt(
    () => compareUrls(left.url, right.url, { hint: left.options.hint }, CHARSETS),
    [left.url, right.url],
  );
  if (typeof comparison !== "object") return <Refused reason={comparison} />;
  return <Report comparison={comparison} urls={urls} />;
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
        <Compared urls={[first, second]} />
      ) : (
        <p class="muted">{messages.waiting}</p>
      )}
    </section>
  );
}
