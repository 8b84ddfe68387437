import type { JSX } from "preact";
import { COMPARE } from "../../messages/page/compare.ts";
import type { Rfc2396Class, Rfc3986Class } from "../../reference/classes.ts";
import { BUILT_INS, classLabel, glyphOf, type SymbolRow } from "../../reference/symbol-table.ts";
import { localized } from "../language.ts";

/** A long word that a narrow screen may break, but only where `places` matches. */
export const breakable = (word: string, places: RegExp): JSX.Element[] =>
  word.split(places).map((piece) => (
    <>
      <wbr />
      {piece}
    </>
  ));

function ClassCell({ name, rfc }: { name: Rfc2396Class | Rfc3986Class; rfc: string }): JSX.Element {
  const [group, detail] = classLabel(name, localized(COMPARE).symbols);
  return (
    <td role="cell" class="symbol-class" data-rfc={rfc}>
      {group} {detail && <small>{detail}</small>}
    </td>
  );
}

function Row({ row, isAdded }: { row: SymbolRow; isAdded: boolean }): JSX.Element {
  const messages = localized(COMPARE).symbols;
  const glyph = glyphOf(row.char);
  return (
    <tr role="row" class={isAdded ? "added" : undefined}>
      <th role="rowheader" scope="row">
        {glyph ? (
          <code>{glyph}</code>
        ) : (
          <small>{row.char === " " ? messages.space : messages.invisible}</small>
        )}
      </th>
      <td role="cell" class="symbol-code data muted">
        {row.code}
      </td>
      <ClassCell name={row.rfc2396} rfc="2396" />
      <ClassCell name={row.rfc3986} rfc="3986" />
      {BUILT_INS.map((name) => (
        <td role="cell" key={name} class="symbol-output">
          {row[name] === row.char ? (
            <code>{row.char}</code>
          ) : (
            <code class="escaped">{breakable(row[name], /(?=%)/)}</code>
          )}
        </td>
      ))}
    </tr>
  );
}

/** The roles are spelled out because some browsers drop them once the phone layout makes rows grids. */
export function SymbolGrid({ rows, added }: { rows: SymbolRow[]; added: ReadonlySet<string> }): JSX.Element {
  const messages = localized(COMPARE).symbols;
  return (
    <table role="table" class="symbol-table" aria-labelledby="symbols-title">
      <thead>
        <tr role="row">
          {[messages.char, messages.code, "RFC 2396", "RFC 3986"].map((label) => (
            <th role="columnheader" scope="col" key={label} class="symbol-fact">
              {label}
            </th>
          ))}
          {BUILT_INS.map((name) => (
            <th role="columnheader" scope="col" key={name} class="symbol-output">
              {breakable(name, /(?=Component)/)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.char} row={row} isAdded={added.has(row.char)} />
        ))}
      </tbody>
    </table>
  );
}
