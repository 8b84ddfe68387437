import type { Localized } from "../language.ts";

const en = {
  languageName: "English",
  navigation: "Views",
  views: { convert: "Convert", inspect: "Inspect & repair", compare: "Encoders", guide: "Guide" },
  titles: {
    convert: "URL encoder and decoder",
    inspect: "Inspect and repair a URL",
    compare: "URL encoders compared",
    guide: "Guide to URL encoding",
  },
  toLight: "Switch to the light theme",
  toDark: "Switch to the dark theme",
  privacy: "Everything runs in your browser. What you type is never sent or stored.",
  licences: "Licences",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Could not copy",
  loading: "Loading…",
  loadFailed: "Part of the page could not be loaded. Check your connection, then try again or reload.",
  retry: "Try again",
};

export const SHELL: Localized<typeof en> = {
  en,
  ja: {
    languageName: "日本語",
    navigation: "メニュー",
    views: { convert: "変換", inspect: "URL解析・修復", compare: "関数比較", guide: "ガイド" },
    titles: {
      convert: "URLエンコード・デコード",
      inspect: "URL解析・修復",
      compare: "エンコード関数比較",
      guide: "URLエンコードのガイド",
    },
    toLight: "ライトテーマにする",
    toDark: "ダークテーマにする",
    privacy: "処理はすべてブラウザ内で行います。入力したテキストを送信したり保存したりすることはありません。",
    licences: "ライセンス",
    copy: "コピー",
    copied: "コピーしました",
    copyFailed: "コピーできませんでした",
    loading: "読み込み中…",
    loadFailed: "ページの一部を読み込めませんでした。接続を確認して、再試行するか再読み込みしてください。",
    retry: "再試行",
  },
};
