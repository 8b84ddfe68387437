// An open file: its name and charset, and how its conversion stands.
import "./file.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { fromDifference } from "../../../charsets/presentation.ts";
import type { BadLine, Converted } from "../../../conversion/file-result.ts";
import { UTF_8 } from "../../../conversion/settings.ts";
import { describeFormatFault } from "../../../messages/formats.ts";
import { FILE } from "../../../messages/page/file.ts";
import { TABLE } from "../../../messages/page/table.ts";
import { language, localized } from "../../language.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { UserText } from "../../ui/user-text.tsx";
import { CharsetSelect } from "../../ui/charset-select.tsx";
import { AutoNote, PlusSwitch } from "../controls.tsx";
import { causeOf, FaultNotice } from "../fault-notice.tsx";
import { Action, Notice, NoticeList } from "../notice.tsx";
import { ReviewNotices } from "../review.tsx";
import { changeFile, closeFile, isTable, type FileInput } from "../state.ts";
import { dispatch, file, settings } from "../store.ts";
import { FilePicker } from "./open.tsx";
import { likelyCharset, openTable, tableFileName } from "./start.ts";
import { TablePreview } from "./table-preview.tsx";
import { cancel, isWorkbook, start, status } from "./task.ts";

const SUFFIXES = { encode: "encoded", decode: "decoded", readable: "readable" } as const;
const PREVIEW_LINES = 8;
const PREVIEW_UNITS = 160;

/** `access.log` gives `access.decoded.log`. */
function outputName(name: string, suffix: string): string {
  const dot = name.lastIndexOf(".");
  return dot > 0 ? `${name.slice(0, dot)}.${suffix}${name.slice(dot)}` : `${name}.${suffix}.txt`;
}

function Result({ name, output, preview }: Converted & { name: string }): JSX.Element {
  const messages = localized(FILE);
  const address = useMemo(() => URL.createObjectURL(output), [output]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const download = outputName(tableFileName(name), SUFFIXES[settings.value.direction]);
  return (
    <>
      <div class="row">
        <a class="button primary" href={address} download={download}>
          <Icon name="download" />
          {messages.download}
        </a>
        <small>{messages.done(messages.size(output.size))}</small>
      </div>
      {preview && (
        <figure class="file-preview">
          <figcaption class="caption">{messages.preview}</figcaption>
          {preview.split(/\r?\n/, PREVIEW_LINES).map((line, index) => (
            <UserText key={index} text={line} />
          ))}
        </figure>
      )}
    </>
  );
}

/** For bytes that are not in the file's charset. */
function CharsetNotice({ tone, message }: { tone: "error" | "warning"; message: string }): JSX.Element {
  const { savedAs, readAs } = localized(FILE);
  if (!likelyCharset.value) return <Notice tone={tone} message={message} />;
  const { charset, preview } = likelyCharset.value;
  const action = <Action run={() => dispatch(changeFile, { charset })}>{readAs(charset)}</Action>;
  return (
    <Notice tone={tone} message={savedAs(charset)} action={action}>
      <UserText text={fromDifference(preview, PREVIEW_UNITS)} limit={PREVIEW_UNITS} />
    </Notice>
  );
}

function ResultNotices({ hasForeignBytes, formulaLine, ...review }: Converted): JSX.Element {
  return (
    <>
      {hasForeignBytes && <CharsetNotice tone="warning" message={localized(FILE).foreignBytes} />}
      {openTable.value?.ticked.size === 0 && <Notice tone="note" message={localized(TABLE).noColumns} />}
      {formulaLine && <Notice tone="note" message={localized(TABLE).formula(formulaLine)} />}
      <ReviewNotices {...review} />
    </>
  );
}

function BadLineNotice({ badLine, charset }: { badLine: BadLine; charset: string }): JSX.Element {
  const { wrongCharset, atLine } = localized(FILE);
  const { problem, isFileCharset, advice } = badLine;
  const { fault, position } = problem;
  if (isFileCharset) return <CharsetNotice tone="error" message={wrongCharset(position.line, charset)} />;
  if (fault.code === "too-large")
    return <Notice tone="error" message={atLine(position.line, causeOf(problem))} />;
  return <FaultNotice problem={problem} advice={advice} />;
}

function Status({ source, charset }: FileInput): JSX.Element {
  const messages = localized(FILE);
  const current = status.value;
  if (isWorkbook(source)) return <Notice tone="error" message={messages.workbook} />;
  if (current.state === "done") return <ResultNotices {...current} />;
  if (current.state === "bad-line") return <BadLineNotice badLine={current} charset={charset} />;
  if (current.state === "bad-table") {
    const cause = describeFormatFault(current.fault, language.value);
    return <Notice tone="error" message={messages.atLine(current.line, cause)} />;
  }
  if (current.state === "running") {
    return (
      <div class="row file-progress">
        <progress max={100} value={current.percent} aria-label={messages.running} />
        <small aria-hidden="true">{current.percent}%</small>
        <Action run={cancel}>{messages.cancel}</Action>
      </div>
    );
  }
  const tone = current.state === "broken" ? "error" : "note";
  const retry = <Action run={start}>{messages.retry}</Action>;
  return <Notice tone={tone} message={messages[current.state]} action={retry} />;
}

export function FilePanel(): JSX.Element | null {
  const messages = localized(FILE);
  if (!file.value) return null;
  const { source, charset } = file.value;
  const current = status.value;
  const isMisread = current.state === "bad-line" && current.isFileCharset;
  return (
    <div class="stack tight file-panel">
      <div class="row file-head">
        <p>
          <UserText text={source.name} /> <small>{messages.size(source.size)}</small>
        </p>
        <FilePicker />
        <Button look="quiet small" icon="close" onClick={() => dispatch(closeFile)}>
          {messages.close}
        </Button>
      </div>
      <div class="row options" hidden={isWorkbook(source)}>
        <CharsetSelect
          label={messages.charset}
          value={charset}
          leading={[UTF_8, "UTF-16LE", "UTF-16BE"]}
          onChange={(chosen) => dispatch(changeFile, { charset: chosen })}
        />
        <small>{isTable(source) ? localized(TABLE).note : messages.note}</small>
        <AutoNote />
      </div>
      {!isMisread && <TablePreview />}
      <PlusSwitch />
      <NoticeList input={source}>
        <Status {...file.value} />
      </NoticeList>
      {current.state === "done" && <Result name={source.name} {...current} />}
    </div>
  );
}
