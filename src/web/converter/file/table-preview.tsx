// The first rows of a table as they will be written, under a tick for each column.
import "./table.css";
import type { JSX } from "preact";
import { UrlCodecError } from "../../../codec/errors.ts";
import { converterFor } from "../../../conversion/convert.ts";
import { jobOf } from "../../../conversion/settings.ts";
import { TABLE } from "../../../messages/page/table.ts";
import { leavesValue } from "../../../stream/job.ts";
import { CHARSETS, whenTablesAllow } from "../../charsets.ts";
import { localized } from "../../language.ts";
import { Switch } from "../../ui/switch.tsx";
import { UserText } from "../../ui/user-text.tsx";
import { settings } from "../store.ts";
import { changeTable, openTable } from "./start.ts";

const PREVIEW_ROWS = 6;
const CELL_UNITS = 120;

/** A cell with a fault stays as it is; the conversion of the whole file explains it. */
function previewOf(cell: string): string {
  if (leavesValue(jobOf(settings.value), cell)) return cell;
  try {
    return whenTablesAllow(() => converterFor(settings.value, CHARSETS)(cell)) ?? cell;
  } catch (error) {
    if (error instanceof UrlCodecError) return cell;
    throw error;
  }
}

export function TablePreview(): JSX.Element | null {
  const messages = localized(TABLE);
  if (!openTable.value) return null;
  const { table, hasHeader, ticked } = openTable.value;
  const rows = table.rows.map(({ cells }) => cells);
  const names = (hasHeader && rows[table.headerIndex]) || [];
  const body = rows.slice(hasHeader ? table.headerIndex + 1 : 0).filter((cells) => cells.some(Boolean));
  const width = Math.max(names.length, ...body.map((cells) => cells.length));
  if (width === 0) return null;

  const columns = Array.from({ length: width }, (_, index) => index);
  const toggle = (column: number): void => {
    const next = new Set(ticked);
    if (!next.delete(column)) next.add(column);
    changeTable({ ticked: next });
  };
  const classOf = (column: number): string | undefined => (ticked.has(column) ? "ticked" : undefined);
  return (
    <div class="stack table-preview">
      <div class="row">
        <p class="caption" id="table-caption">
          {messages.caption}
        </p>
        <Switch
          label={messages.hasHeader}
          checked={hasHeader}
          onChange={(is) => changeTable({ hasHeader: is })}
        />
      </div>
      <div class="table-scroll" role="region" aria-labelledby="table-caption" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col" class={classOf(column)}>
                  <label class="choice">
                    <input type="checkbox" checked={ticked.has(column)} onChange={() => toggle(column)} />
                    <UserText
                      text={names[column]?.trim() || messages.column(column + 1)}
                      limit={CELL_UNITS}
                    />
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {body.slice(0, PREVIEW_ROWS).map((cells, row) => (
              <tr key={row}>
                {columns.map((column) => {
                  const cell = cells[column] ?? "";
                  return (
                    <td key={column} class={classOf(column)}>
                      <UserText text={ticked.has(column) ? previewOf(cell) : cell} limit={CELL_UNITS} />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
