// The verdict on two URLs, and the name of each difference.
import type { Verdict } from "../inspect/diff/diff.ts";
import type { DifferenceKind, DifferenceReason, Side } from "../inspect/diff/types.ts";
import type { Localized } from "./language.ts";

/** Why a match may not hold for a server. */
export type Caveat = "repeated" | "oauth" | "damaged" | "unescaped";
export type ShownVerdict = Verdict | "doubtful";

export interface DifferenceWords {
  readonly verdicts: Readonly<Record<ShownVerdict, string>>;
  readonly caveats: Readonly<Record<Caveat, string>>;
  readonly urls: Readonly<Record<Side, string>>;
  readonly sides: Readonly<Record<Side, string>>;
  /** The caller makes `name` safe to show. */
  readonly comparedNested: (name: string, side: Side) => string;
  /** The title of a difference whose reason is `other`, and otherwise a label for it. */
  readonly kinds: Readonly<Record<DifferenceKind, string>>;
  readonly reasons: Readonly<Record<Exclude<DifferenceReason, "other">, string>>;
}

export const DIFFERENCES: Localized<DifferenceWords> = {
  en: {
    verdicts: {
      identical: "The URLs compared are identical.",
      doubtful: "The URLs compared match, but they may not on a server.",
      equivalent:
        "The URLs compared are the same to a server, but not to a signature or an exact match such as OAuth's.",
      different: "The URLs compared are different.",
    },
    caveats: {
      repeated:
        "That parameter appears more than once. A server may read another one, or refuse the request.",
      oauth: "OAuth matches a redirect_uri exactly, so even another spelling of it is refused.",
      unescaped: "A strict server, such as Tomcat, refuses the URL that leaves these characters unescaped.",
      damaged: "A URL is damaged, so a server may not receive what was compared. See the findings below.",
    },
    urls: { left: "First URL", right: "Second URL" },
    sides: { left: "first", right: "second" },
    comparedNested: (name, side) =>
      `The URL in the ${name} parameter of the ${side === "left" ? "first" : "second"} URL was compared with the other.`,
    kinds: {
      spelling: "Spelling only",
      order: "Order only",
      value: "Different",
      added: "Only in the second URL",
      removed: "Only in the first URL",
    },
    reasons: {
      "hex-case": "Upper against lower case in escapes",
      "plus-or-space": "+ against a space (%20)",
      escaping: "Escaped on one side only",
      "letter-case": "Upper against lower case",
      punycode: "Punycode against Unicode",
      "default-port": "The default port, written on one side only",
      "dot-segments": ". or .. segments, which browsers resolve",
      notation: "Another notation for the same thing",
      "white-space": "White space or a line break, which browsers ignore",
      order: "Parameters in another order",
      "order-of-repeats": "Values of one name in another order, which a server can tell",
      "http-or-https": "http against https",
      loopback: "localhost against a loopback address: one machine, but two hosts",
      www: "www. on one side only",
      "trailing-slash": "A trailing slash on one side only",
      "escaped-slash": "%2F against a slash",
      "encoding-layer": "One side has another layer of encoding",
      charset: "The same text, probably, in another charset",
      normalization: "Composed against decomposed characters (NFC and NFD)",
      width: "Full-width, half-width or other variant characters",
      invisible: "An invisible character or a space",
    },
  },
  ja: {
    verdicts: {
      identical: "比べた URL は完全に一致します。",
      doubtful: "比べた範囲は同じですが、サーバーでは一致しない可能性があります。",
      equivalent:
        "比べた URL はサーバーにとっては同じですが、署名や OAuth などの完全一致の比較では別物になります。",
      different: "比べた URL は異なります。",
    },
    caveats: {
      repeated:
        "このパラメータは複数あります。サーバーが別の値を使うか、リクエストを拒否する可能性があります。",
      oauth: "OAuth は redirect_uri を完全一致で照合するため、表記が違うだけでも拒否されます。",
      unescaped: "Tomcat などの厳格なサーバーは、この文字をエンコードしていない方の URL を拒否します。",
      damaged: "URL が壊れているため、比べた内容がサーバーに届くとは限りません。下の診断を確認してください。",
    },
    urls: { left: "1つ目の URL", right: "2つ目の URL" },
    sides: { left: "1つ目", right: "2つ目" },
    comparedNested: (name, side) =>
      `${side === "left" ? "1" : "2"}つ目の URL のパラメータ ${name} に入っている URL を、もう一方と比べました。`,
    kinds: {
      spelling: "表記だけの違い",
      order: "順序だけの違い",
      value: "内容の違い",
      added: "2つ目の URL にだけあります",
      removed: "1つ目の URL にだけあります",
    },
    reasons: {
      "hex-case": "エスケープの16進数の大文字と小文字",
      "plus-or-space": "+ と空白（%20）",
      escaping: "片方だけエンコードされています",
      "letter-case": "大文字と小文字",
      punycode: "Punycode 表記と Unicode 表記",
      "default-port": "既定のポートが片方にだけ書かれています",
      "dot-segments": "ブラウザが解決する . や .. があります",
      notation: "同じ意味の別の書き方",
      "white-space": "ブラウザが無視する空白や改行",
      order: "パラメータの順序",
      "order-of-repeats": "同じ名前の値の順序（サーバーの解釈が変わります）",
      "http-or-https": "http と https",
      loopback: "localhost とループバックアドレス（同じマシンでも別のホストです）",
      www: "www. の有無",
      "trailing-slash": "末尾のスラッシュの有無",
      "escaped-slash": "%2F とスラッシュ",
      "encoding-layer": "エンコードの回数",
      charset: "文字コード（同じテキストと推定されます）",
      normalization: "合成済みの文字と分解された文字（NFC と NFD）",
      width: "全角と半角などの字形",
      invisible: "見えない文字や空白",
    },
  },
};
