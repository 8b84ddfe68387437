import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { COMPARE } from "../../messages/page/compare.ts";
import { compareText, SAMPLE_TEXT, type Comparison } from "../../reference/comparison.ts";
import { MAX_MARKED } from "../../reference/marks.ts";
import { CHARSETS, retryTables, tablesState, whenTablesAllow } from "../charsets.ts";
import { localized } from "../language.ts";
import { LoadFailed } from "../ui/lazy.tsx";
import { UserText } from "../ui/user-text.tsx";
import { OutputGroup } from "./group.tsx";
import { givenText, pasted } from "./state.ts";
import { TextBox } from "./text-box.tsx";
import { RefusalNotice, VerdictNotice } from "./verdict.tsx";

const comparison = computed(() =>
  whenTablesAllow(() => compareText(givenText.value, pasted.value, CHARSETS)),
);

function Results({ text, source, groups, isCut }: Comparison): JSX.Element {
  const messages = localized(COMPARE).functions;
  return (
    <>
      <div class="muted">
        {source !== "given" && (
          <p>
            {source === "sample" ? messages.sample : messages.readFromPasted}{" "}
            <UserText text={text} limit={200} showsSpaces />
          </p>
        )}
        <p>
          {messages.summary(groups.length)} {isCut && messages.cut(MAX_MARKED)}
        </p>
      </div>
      <ol class="output-groups">
        {groups.map((group, index) => (
          <OutputGroup key={index} text={text} group={group} position={index + 1} />
        ))}
      </ol>
      <p class="muted">{messages.footnote}</p>
    </>
  );
}

export function FunctionsSection(): JSX.Element {
  const messages = localized(COMPARE).functions;
  const result = comparison.value;
  return (
    <section class="card stack" id="compare-functions">
      <h2>{messages.title}</h2>
      <div>
        <div class="compare-boxes">
          <TextBox label={messages.text} placeholder={pasted.value ? "" : SAMPLE_TEXT} content={givenText} />
          <TextBox label={messages.pasted} placeholder={messages.pastedHint} content={pasted} />
        </div>
        <div id="verdict" role="status">
          {result && "groups" in result && <VerdictNotice {...result} />}
        </div>
      </div>
      {result && ("refusal" in result ? <RefusalNotice {...result} /> : <Results {...result} />)}
      {!result && tablesState.value === "failed" && <LoadFailed retry={retryTables} />}
    </section>
  );
}
