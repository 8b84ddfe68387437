// What the parts of a URL and the severities are called, and the shape of a finding's words.
import type { FindingCode, FindingDetails, Severity } from "../../inspect/types.ts";
import type { PartKind } from "../../query/parsed-url.ts";
import type { ItemKind } from "../../document/text/types.ts";
import type { Localized } from "../language.ts";

export interface FindingText {
  title: string;
  explanation: string;
}

/** The user's text in the details is already safe to quote. */
export type Wording = {
  readonly [Code in FindingCode]: FindingDetails[Code] extends undefined
    ? FindingText
    : (details: FindingDetails[Code]) => FindingText;
};

export const PART_NAMES: Localized<Record<PartKind, string>> = {
  en: {
    scheme: "scheme",
    userinfo: "user info",
    host: "host",
    port: "port",
    segment: "path",
    param: "parameter",
    fragment: "fragment",
  },
  ja: {
    scheme: "スキーム",
    userinfo: "ユーザー情報",
    host: "ホスト",
    port: "ポート",
    segment: "パス",
    param: "パラメータ",
    fragment: "フラグメント",
  },
};

export const ITEM_NAMES: Localized<Record<ItemKind, string>> = {
  en: {
    url: "link",
    query: "parameters",
    cookie: "Cookie",
    "set-cookie": "Set-Cookie",
    disposition: "Content-Disposition",
  },
  ja: {
    url: "リンク",
    query: "パラメータ",
    cookie: "Cookie",
    "set-cookie": "Set-Cookie",
    disposition: "Content-Disposition",
  },
};

export const SEVERITY_NAMES: Localized<Record<Severity, string>> = {
  en: { error: "error", warning: "warning", note: "note" },
  ja: { error: "エラー", warning: "警告", note: "参考" },
};
