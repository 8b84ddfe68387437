// The names of what a value contains, and the marks beside a part.
import type { ContentKind, ContentLabel } from "../inspect/contents.ts";
import type { Localized } from "./language.ts";

export const PART_MARKS: Localized<Record<"not-sent" | "no-equals", string>> = {
  en: { "not-sent": "not sent to the server", "no-equals": "no =, so only a name" },
  ja: { "not-sent": "サーバーには送られません", "no-equals": "= がないため名前だけ" },
};

export const UNREAD_DATA: Localized<(options: string) => string> = {
  en: (options) => `The data of ${options} is sent too, but is not shown or checked here.`,
  ja: (options) => `${options} のデータも送信されますが、ここでは表示も検査もしていません。`,
};

export interface ContentNames {
  /** Each says that this is a reading. */
  readonly kinds: Readonly<Record<ContentKind, string>>;
  readonly labels: Readonly<Record<ContentLabel, string>>;
}

export const CONTENT_NAMES: Localized<ContentNames> = {
  en: {
    kinds: {
      json: "Read as JSON",
      base64: "Read as Base64",
      jwt: "Read as a JWT (signature not verified)",
      data: "Read as a data: URL",
      file: "Read as a file's path",
      "text-fragment": "Read as a text fragment",
    },
    labels: {
      type: "type",
      text: "text",
      bytes: "bytes (not text)",
      header: "header",
      payload: "payload",
      prefix: "prefix",
      start: "start",
      end: "end",
      suffix: "suffix",
    },
  },
  ja: {
    kinds: {
      json: "JSON として解釈",
      base64: "Base64 として解釈",
      jwt: "JWT として解釈（署名は未検証）",
      data: "data: URL として解釈",
      file: "ファイルのパスとして解釈",
      "text-fragment": "テキストフラグメントとして解釈",
    },
    labels: {
      type: "種類",
      text: "テキスト",
      bytes: "バイト数（テキスト以外）",
      header: "ヘッダー",
      payload: "ペイロード",
      prefix: "直前",
      start: "開始",
      end: "終了",
      suffix: "直後",
    },
  },
};
