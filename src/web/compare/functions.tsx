import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { COMPARE } from "../../messages/page/compare.ts";
import { compareText, SAMPLE_TEXT, type Comparison } from "../../reference/comparison.ts";
import { MAX_MARKED } from "../../reference/marks.ts";
import { CHARSETS, retryTables, tablesState, whenTablesAllow } from "../charsets.ts";
import { localized } from "../language.ts";
import { LoadFailed } from "../ui/lazy.tsx";
import { UserText } from "../ui/user-text.tsx";
import { OutputGroup } from "./group.tsx";
import { TextBox } from "./text-box.tsx";
import { RefusalNotice, VerdictNotice } from "./verdict.tsx";

// Outside the components, so that a visit to another view loses nothing.
const text = signal("");
const pasted = signal("");
const comparison = computed(() => whenTablesAllow(() => compareText(text.value, pasted.value, CHARSETS)));

function Results({ text: compared, source, groups, isCut }: Comparison): JSX.Element {
  const messages = localized(COMPARE).functions;
  return (
    <>
      <div class="muted">
        {source !== "given" && (
          <p>
            {source === "sample" ? messages.sample : messages.readFromPasted}{" "}
            <UserText text={compared} limit={200} showsSpaces />
          </p>
        )}
        <p>
          {messages.summary(groups.length)} {isCut && messages.cut(MAX_MARKED)}
        </p>
      </div>
      <ol class="output-groups">
        {groups.map((group, index) => (
          <OutputGroup key={index} text={compared} group={group} position={index + 1} />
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
          <TextBox label={messages.text} placeholder={pasted.value ? "" : SAMPLE_TEXT} content={text} />
          <TextBox label={messages.pasted} placeholder={messages.pastedHint} content={pasted} />
        </div>
        <div id="verdict" role="status">
          {result && "groups" in result && <VerdictNotice comparison={result} box={text} pasted={pasted} />}
        </div>
      </div>
      {result && ("refusal" in result ? <RefusalNotice {...result} /> : <Results {...result} />)}
      {!result && tablesState.value === "failed" && <LoadFailed retry={retryTables} />}
    </section>
  );
}
