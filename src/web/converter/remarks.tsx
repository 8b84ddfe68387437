// Everything that the page has to say about the text. It is fetched with the first one.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { adviceOn, mayNeedRepair, type Advice } from "../../conversion/advice.ts";
import { problemOf, type Problem } from "../../conversion/convert.ts";
import { FAILURE } from "../../messages/page/failure.ts";
import { isAddress, urlForm } from "../../url/shapes.ts";
import { applySplices } from "../../url/spans.ts";
import { CHARSETS, whenTablesAllow } from "../charsets.ts";
import { openInInspect } from "../inspect/state.ts";
import { localized } from "../language.ts";
import { lazy } from "../ui/lazy.tsx";
import { editor } from "./editor.ts";
import { causeOf, FaultNotice } from "./fault-notice.tsx";
import { Action, Notice, NoticeList } from "./notice.tsx";
import { review, ReviewNotices } from "./review.tsx";
import { edit, openFile } from "./state.ts";
import { dispatch, outcome, settled, state } from "./store.ts";

const RepairOffer = lazy(async () => (await import("./repair.tsx")).RepairOffer);

const NO_ADVICE: Advice = { readings: [], waysOut: [] };

const currentProblem = computed(() => {
  const { text, settings, result } = outcome.value;
  return typeof result === "object"
    ? whenTablesAllow(() => problemOf(text, result, settings, CHARSETS))
    : undefined;
});

/** Ranking a long text's readings takes a second, so it is done once for each outcome and not for each drawing. */
const currentAdvice = computed(() =>
  settled.value && currentProblem.value
    ? adviceOn(currentProblem.value, settled.value.settings, CHARSETS, whenTablesAllow)
    : NO_ADVICE,
);

/** For a URL in the input, or else one that decoding gave. */
function InspectOffer(): JSX.Element | null {
  const { text, result } = outcome.value;
  // Damage may leave little of a URL's form, so less is asked of a text that failed.
  const isUrl = (found: string): boolean =>
    isAddress(found) && (typeof result === "object" || urlForm(found.trim()) !== undefined);
  const url = [text, typeof result === "string" ? result : ""].find(isUrl);
  if (!url) return null;
  return (
    <Action class="button small" run={() => openInInspect(url.trim())}>
      {localized(FAILURE).inspect}
    </Action>
  );
}

function Failure({ problem }: { problem: Problem }): JSX.Element {
  const { join, remove, goTo, asFile } = localized(FAILURE);
  const { text, fault } = problem;
  if (fault.code === "too-large") {
    const open = (): void => dispatch(openFile, new File([text], "text.txt"), state.value.typed.overrides);
    return <Notice tone="error" message={causeOf(problem)} action={<Action run={open}>{asFile}</Action>} />;
  }

  const advice = currentAdvice.value;
  const span = { start: fault.index, end: fault.index + fault.length };
  const { fold } = editor.content.value;
  const isInBox = !fold || span.start < fold.start || span.start >= fold.end;
  return (
    <FaultNotice problem={problem} advice={advice}>
      {fault.code === "lone-surrogate" && (
        <Action run={() => dispatch(edit, applySplices(text, [{ ...span, text: "" }]))}>{remove}</Action>
      )}
      {advice.joined && <Action run={() => dispatch(edit, advice.joined ?? text)}>{join}</Action>}
      {isInBox && <Action run={() => editor.select(span)}>{goTo}</Action>}
    </FaultNotice>
  );
}

export function Remarks(): JSX.Element {
  const { text, settings, result } = outcome.value;
  const problem = currentProblem.value;
  // Text that someone chose to encode is not a link yet, so nothing in it is damage.
  const isUnchosen = state.value.choice === "auto" && (settings.mode ?? "link") === "link";
  const mayBeLink = mayNeedRepair(text, result) && (settings.direction !== "encode" || isUnchosen);
  return (
    <>
      <NoticeList input={text}>
        {problem && <Failure problem={problem} />}
        <ReviewNotices {...review.value} />
        {mayBeLink && <RepairOffer />}
      </NoticeList>
      <InspectOffer />
    </>
  );
}
