import type { Localized } from "../language.ts";

const en = {
  direction: "Direction",
  directions: { auto: "Auto", encode: "Encode", decode: "Decode", readable: "Readable" },
  went: { encode: "Auto chose Encode.", decode: "Auto chose Decode.", readable: "Auto chose Readable." },
  autoUse: "Encodes text, decodes escapes such as %E6, and makes a log readable. Each input starts fresh.",
  standard: {
    name: "Default",
    use: "Decodes every escape. A + becomes a space only in a query or a lone value.",
  },
  readableUse:
    "For logs and CSV. Shows the characters in their URLs, keeps lines and fields, and never fails.",
  settings: "Options",
  off: ": off",
  mode: "Mode",
  modes: {
    component: {
      name: "Component",
      encode: "For a query value or path segment. Escapes /\u00a0?\u00a0&\u00a0= too.",
      decode: "Decodes every escape, and reads every + as a space.",
    },
    uri: {
      name: "Whole URL",
      encode: "For a complete URL. Leaves /\u00a0?\u00a0&\u00a0= as they are.",
      decode: "Decodes a complete URL, but leaves escaped delimiters such as %2F and %26.",
    },
    rfc3986: {
      name: "Strict (RFC 3986)",
      encode: "For OAuth 1.0 and AWS signatures. Escapes !'()* too.",
      decode: "Decodes every escape, and keeps + signs.",
    },
    form: {
      name: "Form",
      encode: "As an HTML form sends it. A space becomes +.",
      decode: "As a server reads a form. A + becomes a space.",
    },
    escape: {
      name: "escape (obsolete)",
      encode: "For old JavaScript data, written as %u6F22.",
      decode: "Reads old JavaScript's %u6F22.",
    },
    all: {
      name: "Every character",
      encode: "Escapes everything, even letters and digits.",
      decode: "Decodes every escape, and keeps + signs.",
    },
    link: {
      name: "Link",
      encode: "Makes a valid link to the same place. To put it in a parameter, choose Component.",
      decode: "Makes a URL readable. It leads to the same place.",
    },
  },
  moreModes: "More modes",
  charset: "Charset",
  switches: {
    plusAsSpace: { label: "+ as space", title: "Read + as a space, as forms do. %2B is always a +." },
    escapesPlus: { label: "+ as %2B", title: "Escape each + in the query, and keep the rest of the URL." },
    lenient: { label: "Lenient", title: "Leave what cannot be decoded as written, and decode the rest." },
    repeat: { label: "Repeat", title: "Decode each value again while escapes remain in it." },
    full: { label: "Symbols and spaces too", title: "Also decode %2F, %20 and the like. Fields may move." },
    perLine: { label: "Line by line", title: "Convert each line by itself, and keep the line ends." },
    keepsRows: { label: "Keep %0A", title: "Leave %0A and %0D escaped, so that no line moves." },
    ncr: {
      label: "Missing characters as &#…;",
      title: "Write what the charset cannot represent as browsers do.",
    },
  },
  pluses: {
    count: (count: number): string => `${count} ${count === 1 ? "sign" : "signs"}`,
    over: (count: number): string => `over ${count} signs`,
    plusAsSpace: (amount: string): string => `Affects ${amount}.`,
    escapesPlus: (amount: string): string => `Servers read + as a space (${amount}).`,
  },
  keep: { label: "Also keep", note: "ASCII characters to leave unescaped, such as / for an S3 key." },
};

export const CONTROLS: Localized<typeof en> = {
  en,
  ja: {
    direction: "変換の向き",
    directions: { auto: "自動", encode: "エンコード", decode: "デコード", readable: "読みやすく" },
    went: { encode: "自動判定: エンコード", decode: "自動判定: デコード", readable: "自動判定: 読みやすく" },
    autoUse: "文字はエンコード、%E6… はデコード、ログは読みやすくします。入力ごとに判定し直します。",
    standard: {
      name: "標準",
      use: "すべてのエスケープを文字に戻します。+ を空白にするのは、クエリと単独の値だけです。",
    },
    readableUse: "ログや CSV 向け。行や列はそのままに URL の日本語を戻し、エラーでも止まりません。",
    settings: "設定",
    off: ": オフ",
    mode: "方式",
    modes: {
      component: {
        name: "部分エンコード",
        encode: "クエリの値やパスの一部に。/\u00a0?\u00a0&\u00a0= もエンコードします。",
        decode: "すべてのエスケープを文字に戻し、+ はどこにあっても空白にします。",
      },
      uri: {
        name: "URL全体",
        encode: "組み立て済みの URL に。/\u00a0?\u00a0&\u00a0= はそのまま残します。",
        decode: "URL を文字に戻します。%2F や %26 など、区切り文字のエスケープは残します。",
      },
      rfc3986: {
        name: "厳密 (RFC 3986)",
        encode: "OAuth 1.0 や AWS の署名に。!'()* もエンコードします。",
        decode: "すべて文字に戻します。+ は + のままです。",
      },
      form: {
        name: "フォーム",
        encode: "HTML フォームの送信形式。空白は + になります。",
        decode: "フォームの送信内容を読みます。+ は空白になります。",
      },
      escape: {
        name: "escape (旧式)",
        encode: "%u6F22 の形で書かれた、古い JavaScript のデータに。",
        decode: "古い JavaScript の %u6F22 の形を読みます。",
      },
      all: {
        name: "すべての文字",
        encode: "英数字も含めて、すべてエンコードします。",
        decode: "すべて文字に戻します。+ は + のままです。",
      },
      link: {
        name: "リンク",
        encode: "行き先の同じリンクにします。パラメータの値にするなら「部分エンコード」を選びます。",
        decode: "行き先を変えずに、読みやすい URL にします。",
      },
    },
    moreModes: "ほかの方式",
    charset: "文字コード",
    switches: {
      plusAsSpace: {
        label: "+を空白に",
        title: "フォームと同じく + を空白として読みます。%2B は常に + です。",
      },
      escapesPlus: { label: "+を%2Bに", title: "URL の構造は変えずに、クエリの + をエンコードします。" },
      lenient: { label: "読めない部分は残す", title: "読めない部分はそのまま残し、ほかをデコードします。" },
      repeat: {
        label: "繰り返す",
        title: "エスケープが残っている値は、デコードを繰り返します。",
      },
      full: { label: "記号と空白も戻す", title: "%2F や %20 なども戻します。列がずれることがあります。" },
      perLine: { label: "1行ずつ", title: "改行はそのまま残し、行ごとに変換します。" },
      keepsRows: { label: "%0A を残す", title: "行がずれないよう、%0A と %0D はデコードしません。" },
      ncr: {
        label: "表せない文字を &#…; にする",
        title: "この文字コードで表せない文字を、ブラウザと同じ形式で出力します。",
      },
    },
    pluses: {
      count: (count) => `${count}個`,
      over: (count) => `${count + 1}個以上`,
      plusAsSpace: (amount) => `対象の + は${amount}です。`,
      escapesPlus: (amount) => `サーバーは + を空白と読みます（${amount}）。`,
    },
    keep: {
      label: "エンコードしない記号",
      note: "エンコードせずに残す ASCII 文字です（例: S3 のキーの /）。",
    },
  },
};
