// A download's file name in a header: https://www.rfc-editor.org/rfc/rfc6266
import { checkChoice, checkOptions, checkText, NO_OPTIONS } from "../codec/options.ts";
import { encodeValue } from "../codec/value.ts";

export interface ContentDispositionOptions {
  /** Default `"attachment"`, which saves the file. `"inline"` shows it. */
  type?: "attachment" | "inline" | undefined;
}

/** An ASCII name for old clients, and the real one for the rest. Browsers decode `%41` and `=?…?=` in the first. */
export function fileNameParams(name: string): string {
  const fallback = name.replace(/[^ -~]|["\\]|%(?=[\da-f]{2})|(?<==)\?/giu, "_");
  const extended = fallback === name ? "" : `; filename*=UTF-8''${encodeValue(name, "rfc3986")}`;
  return `filename="${fallback}"${extended}`;
}

/**
 * The value of a `Content-Disposition` header, in printable ASCII, that names a download.
 * @throws {UrlCodecError} for half of a surrogate pair.
 */
export function contentDisposition(
  fileName: string,
  options: ContentDispositionOptions = NO_OPTIONS,
): string {
  checkText(fileName, "fileName");
  checkOptions(options);
  const { type = "attachment" } = options;
  checkChoice(type, "type", ["attachment", "inline"]);
  return fileName ? `${type}; ${fileNameParams(fileName)}` : type;
}
