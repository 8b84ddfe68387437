import type { JSX } from "preact";
import { CONVERTER } from "../../messages/page/converter.ts";
import { isByteFault } from "../../url/escapes.ts";
import { retryTables, tablesState } from "../charsets.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { lazy, LoadFailed } from "../ui/lazy.tsx";
import { ViewHeading } from "../ui/view-heading.tsx";
import { Controls } from "./controls.tsx";
import { DropTarget } from "./file/open.tsx";
import { openInConverter, type Example } from "./open.ts";
import { Panes } from "./panes.tsx";
import { file, outcome } from "./store.ts";

const Remarks = lazy(async () => (await import("./remarks.tsx")).Remarks);
const FilePanel = lazy(async () => (await import("./file/panel.tsx")).FilePanel);
const Breakdown = lazy(async () => (await import("./breakdown.tsx")).Breakdown);

type Topic = keyof typeof CONVERTER.en.examples.topics;

/** Each is named by its `label` or its text, and by a topic. */
const EXAMPLES: readonly (readonly [topic: Topic, example: Example, label?: string])[] = [
  ["japanese", { text: "東京" }],
  ["delimiter", { text: "a&b" }],
  ["component", { text: "C++ & Java" }],
  ["uri", { text: "https://example.com/?q=C++ & Java", mode: "uri" }, "C++ & Java"],
  ["stray", { text: "100%", direction: "decode" }],
  ["legacy", { text: "https://example.jp/search?q=%93%FA%96%7B%8C%EA", direction: "decode" }, "%93%FA…"],
  ["double", { text: "%25E6%259D%25B1%25E4%25BA%25AC", direction: "decode" }, "%25E6…"],
  ["oauth", { text: "Hi! It's (almost) 5*", mode: "rfc3986" }, "!'()*"],
];

function openExample(example: Example): void {
  openInConverter(example);
  document.getElementById("input")?.scrollIntoView({ block: "nearest" });
}

function Examples(): JSX.Element {
  const { title, topics } = localized(CONVERTER).examples;
  return (
    <section class="examples">
      <h2>{title}</h2>
      <div class="example-list">
        {EXAMPLES.map(([topic, example, label = example.text]) => (
          <Button key={topic} look="example" onClick={() => openExample(example)}>
            <code>{label}</code> <small>{topics[topic]}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}

export function ConverterView(): JSX.Element {
  const { text, result } = outcome.value;
  const needsTables = result === undefined || (typeof result === "object" && isByteFault(result.code));
  return (
    <div class="stack converter">
      <ViewHeading lead={localized(CONVERTER).lead} />
      <div class="card workbench">
        <Controls />
        {file.value ? (
          <FilePanel />
        ) : (
          <>
            <Panes />
            {needsTables && tablesState.value === "failed" && <LoadFailed retry={retryTables} />}
            <div aria-live="polite">{text && <Remarks />}</div>
          </>
        )}
        <DropTarget />
      </div>
      <Examples />
      {text && <Breakdown />}
    </div>
  );
}
