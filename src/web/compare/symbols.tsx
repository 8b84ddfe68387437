import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { COMPARE } from "../../messages/page/compare.ts";
import {
  builtInsDiffer,
  codeOf,
  markdownTable,
  MAX_ADDED,
  symbolTable,
} from "../../reference/symbol-table.ts";
import { localized } from "../language.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { Switch } from "../ui/switch.tsx";
import { VERBATIM } from "../ui/verbatim.ts";
import { BrowserCheck } from "./browser-check.tsx";
import { SymbolGrid } from "./symbol-grid.tsx";
import { loneSurrogateCause } from "./verdict.tsx";

// Outside the components, so that a visit to another view loses nothing.
const addedChars = signal("");
const onlyDiffering = signal(false);
const table = computed(() => symbolTable(addedChars.value));

export function SymbolsSection(): JSX.Element {
  const messages = localized(COMPARE).symbols;
  const { rows, added, loneSurrogate, overflows } = table.value;
  const shown = onlyDiffering.value ? rows.filter(builtInsDiffer) : rows;
  return (
    <section class="card stack" id="compare-symbols">
      <h2 id="symbols-title">{messages.title}</h2>
      <div class="row symbol-tools">
        <label class="row">
          {messages.add}
          <input
            class="field data"
            size={10}
            {...VERBATIM}
            placeholder="é😀"
            value={addedChars.value}
            onInput={({ currentTarget }) => (addedChars.value = currentTarget.value)}
          />
        </label>
        <Switch
          label={messages.onlyDiffering}
          checked={onlyDiffering.value}
          onChange={(checked) => (onlyDiffering.value = checked)}
        />
        <CopyButton text={() => markdownTable(shown, messages)} label={messages.copyMarkdown} />
      </div>
      {(loneSurrogate || overflows) && (
        <div class="notice warning" role="alert">
          {loneSurrogate && (
            <p>
              {loneSurrogateCause(codeOf(loneSurrogate))} {messages.loneSurrogate}
            </p>
          )}
          {overflows && <p>{messages.overflows(MAX_ADDED)}</p>}
        </div>
      )}
      <p class="row muted symbol-legend">
        <span aria-live="polite">{messages.rowCount(shown.length, rows.length)}</span>
        <span>
          <code class="escaped">%XX</code> {messages.escaped}
        </span>
        <span>
          <code>x</code> {messages.kept}
        </span>
      </p>
      <SymbolGrid rows={shown} added={added} />
      <div id="compare-check">
        <BrowserCheck />
      </div>
    </section>
  );
}
