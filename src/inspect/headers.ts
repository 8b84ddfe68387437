// Takes a Cookie or a Content-Disposition header apart, and checks the file name of a download.
//
// RFC 6266 allows two forms: `filename` in ASCII, quoted unless it is a token, and `filename*` with a charset and
// escapes. Browsers each guess at anything else, so anything else is a finding.
import type { Charsets } from "../charsets/catalog.ts";
import { utf8 } from "../codec/utf8.ts";
import { fileNameParams } from "../query/disposition.ts";
import {
  headerParams,
  isFileName,
  isFormPart,
  preferredForm,
  replacingEdits,
  type HeaderKind,
  type HeaderParam,
} from "../query/header.ts";
import type { ReadOptions } from "../query/parsed-url.ts";
import { applySplices, byStart, locatorFrom, slice } from "../url/spans.ts";
import { relocated, repairing, withoutRepair, type Draft } from "./draft.ts";
import { misreadingOf } from "./findings/mojibake.ts";
import type { Examined } from "./nesting.ts";
import type { Part } from "./types.ts";

const PLAIN_NAME = /^(?:[\w!#$%&'*+.^`|~-]*|"[ -~]*")$/;
const EXTENDED_NAME = /^(?:utf-8|iso-8859-1)'[\w-]*'(?:[\w!#$&+.^`|~-]|%[\da-f]{2})+$/i;
/** Some browsers decode escapes and mail's encoded words in `filename`, and some do not. */
const ENCODED = /%[\da-f]{2}|=\?[\w-]+\?[bq]\?/i;

function checkFileName(text: string, params: readonly HeaderParam[], charsets: Charsets): Draft[] {
  const names = params.filter((param) => param.hasEquals && isFileName(param));
  const [used] = preferredForm(names);
  // In a form's part, the HTML Standard has the name in raw UTF-8.
  if (!used || isFormPart(params)) return [];
  const [, mojibake = []] = misreadingOf(used.decoded, charsets);
  const name = applySplices(used.decoded, mojibake);
  const written = slice(text, used.written);
  const isWellWritten = used.name.includes("*")
    ? !used.section && EXTENDED_NAME.test(written)
    : PLAIN_NAME.test(written) && !ENCODED.test(written);
  if (isWellWritten && used.isWhole && name === used.decoded) return [];
  const isKnown = used.isWhole && name.isWellFormed();
  const edits = replacingEdits(params, names, isKnown ? fileNameParams(name) : "").sort(byStart);
  const drafts = repairing({ code: "file-name", details: { name } }, edits);
  return isKnown ? drafts : drafts.map(withoutRepair);
}

/** `offset` is where the header's value starts in the input. */
export function examineHeader(
  text: string,
  offset: number,
  kind: HeaderKind,
  options: ReadOptions,
  charsets: Charsets,
): Examined {
  const params = headerParams(text, kind, options, charsets);
  const locate = locatorFrom(offset);
  const parts = params
    .filter(({ section }) => section !== "later")
    .map((param): Part => {
      const { start, end } = locate(param);
      const { name, decoded: value, charset = utf8 } = param;
      const part: Part = { kind: "param", index: start, start, end, raw: slice(text, param), name, value };
      return charset === utf8 ? part : { ...part, charset: charset.name };
    });
  const drafts = kind === "disposition" ? checkFileName(text, params, charsets) : [];
  return { parts, drafts: drafts.map((draft) => relocated(draft, locate)) };
}
