import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COMPARE } from "../../messages/page/compare.ts";
import { checkBuiltIns } from "../../reference/built-in-check.ts";
import { localized } from "../language.ts";
import { spellInvisible } from "../ui/characters.ts";

const MAX_LISTED = 8;

export function BrowserCheck(): JSX.Element {
  const { check, verdict } = localized(COMPARE);
  const { charCount, disagreements } = useMemo(() => checkBuiltIns(globalThis), []);
  const agrees = disagreements.length === 0;
  return (
    <div
      id="browser-check"
      class={`notice ${agrees ? "ok" : "warning"}`}
      data-result={agrees ? "agrees" : "differs"}
    >
      <p>{agrees ? check.agrees(charCount) : check.differs}</p>
      {!agrees && (
        <ul class="marked">
          {disagreements.slice(0, MAX_LISTED).map(({ name, char, expected, actual }) => (
            <li key={name + char}>
              <code>{spellInvisible(`${name}(${JSON.stringify(char)}) → ${actual}`)}</code> (
              {check.expected(expected)})
            </li>
          ))}
          {disagreements.length > MAX_LISTED && <li>{verdict.more(disagreements.length - MAX_LISTED)}</li>}
        </ul>
      )}
    </div>
  );
}
