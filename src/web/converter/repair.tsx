// Offers to repair a damaged link. It brings all of `inspect` with it, so it is fetched for links alone.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { linkRepairsOf } from "../../conversion/link-repair.ts";
import { groupFindings } from "../../inspect/repair.ts";
import type { Finding, Repair } from "../../inspect/types.ts";
import { REVIEW } from "../../messages/page/hints.ts";
import { describeFinding } from "../../report/describe.ts";
import { CHARSETS, whenTablesAllow } from "../charsets.ts";
import { language, localized } from "../language.ts";
import { isLong } from "../ui/box-text.ts";
import { UserText } from "../ui/user-text.tsx";
import { Action, Notice } from "./notice.tsx";
import { replace } from "./state.ts";
import { dispatch, outcome, state } from "./store.ts";

const PREVIEW_UNITS = 400;

const repairs = computed(() => {
  const { text, settings, result } = outcome.value;
  return isLong(text) ? undefined : whenTablesAllow(() => linkRepairsOf(text, result, settings, CHARSETS));
});

function Step({ finding, badge }: { finding: Finding; badge: string | false }): JSX.Element {
  const { title, explanation } = describeFinding(finding, { lang: language.value });
  return (
    <li title={explanation}>
      {title} {badge && <span class="badge">{badge}</span>}
    </li>
  );
}

export function RepairOffer(): JSX.Element | null {
  if (!repairs.value) return null;
  const { full, certain, changes } = repairs.value;
  const accept = ({ text }: Repair): void =>
    dispatch(replace, text, { ...state.value.typed.overrides, ...changes });
  const messages = localized(REVIEW).repair;
  const left = full.remaining.filter(({ severity }) => severity !== "note");
  const actions = (
    <div class="row">
      <Action run={() => accept(full)}>{messages.apply}</Action>
      {certain && <Action run={() => accept(certain)}>{messages.applyCertain}</Action>}
    </div>
  );
  return (
    <Notice tone="warning" message={messages.message} topic={messages.apply} action={actions}>
      <ul class="marked repair-steps">
        {groupFindings(full.fixed, "all").map((group, index) => (
          <Step key={index} finding={group[0]} badge={group.some(({ safe }) => !safe) && messages.guess} />
        ))}
        {groupFindings(left, "all").map(([finding], index) => (
          <Step key={`left-${index}`} finding={finding} badge={messages.noFix} />
        ))}
      </ul>
      <p class="fact">
        <span class="caption">{messages.after}</span> <UserText text={full.text} limit={PREVIEW_UNITS} />
      </p>
    </Notice>
  );
}
