import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { convert } from "../../conversion/convert.ts";
import { charsetOf, DEFAULT_SETTINGS, UTF_8, type Settings } from "../../conversion/settings.ts";
import { REVIEW } from "../../messages/page/hints.ts";
import { codePointLabel } from "../../url/characters.ts";
import { CHARSETS, whenTablesAllow } from "../charsets.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { characterStart, splitAtInvisible, standIn } from "../ui/characters.ts";
import { review } from "./review.tsx";
import { outcome } from "./store.ts";

const FIRST_UNITS = 60;
const MORE_UNITS = 400;

/** `E6 9D B1` for 東. The escape mode writes UTF-16 units, not bytes. */
function bytesOf(char: string, { mode, charset }: Settings): string {
  const spellsUnits = mode === "escape" && char > "\x7f";
  const escaped = convert(char, { ...DEFAULT_SETTINGS, mode: spellsUnits ? mode : "all", charset }, CHARSETS);
  return typeof escaped === "string" ? escaped.replace(/%u?/g, " ").trim() : "—";
}

function Cell({ char, settings }: { char: string; settings: Settings }): JSX.Element {
  const isInvisible = splitAtInvisible(char).length > 1;
  return (
    <li title={codePointLabel(char)}>
      <bdi>{isInvisible ? <span class="stand-in">{standIn(char)}</span> : char}</bdi>{" "}
      <code>{whenTablesAllow(() => bytesOf(char, settings))}</code>
    </li>
  );
}

/** Lines each character of the unescaped side up with its bytes. */
export function Breakdown(): JSX.Element | null {
  const shownUnits = useSignal(FIRST_UNITS);
  const { text, settings, result } = outcome.value;
  const isEncoding = settings.direction === "encode";
  const plain = isEncoding ? text : review.value && result;
  const [charset = UTF_8, another] = isEncoding ? [charsetOf(settings)] : (review.value?.used ?? []);
  if (!plain || typeof plain !== "string" || another || settings.direction === "readable") return null;

  const { title, legend, more } = localized(REVIEW).breakdown;
  const shown = Array.from(plain.slice(0, characterStart(plain, shownUnits.value)));
  return (
    <details class="breakdown" open={plain.length <= FIRST_UNITS}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <small>{legend(settings.mode === "escape" ? "UTF-16" : charset)}</small>
      <ol>
        {shown.map((char, index) => (
          <Cell key={index} char={char} settings={{ ...settings, charset }} />
        ))}
      </ol>
      {plain.length > shownUnits.value && (
        <Button onClick={() => (shownUnits.value += MORE_UNITS)}>{more}</Button>
      )}
    </details>
  );
}
