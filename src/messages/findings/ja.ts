// What each finding means to the person whose URL it is, in Japanese.
import type { Disagreement, FindingDetails } from "../../inspect/types.ts";
import type { FindingText, Wording } from "./names.ts";

const DISAGREEMENTS: Readonly<Record<Disagreement, (name: string) => FindingText>> = {
  duplicate: (name) => ({
    title: `「${name}」が複数あります`,
    explanation:
      "PHP は最後の値だけを残します。JavaScript・Python・Go・Ruby・.NET はすべて残すため、どの値が使われるかはアプリケーション次第です。",
  }),
  "letter-case": (name) => ({
    title: `「${name}」と大文字・小文字だけが違う名前があります`,
    explanation: ".NET は1つのパラメータにまとめます。JavaScript・Python・PHP・Go・Ruby は別々に扱います。",
  }),
  semicolon: () => ({
    title: "パラメータにセミコロンがあります",
    explanation:
      "Go はこのパラメータを丸ごと捨ててエラーを返します。JavaScript・Python・PHP・Ruby・.NET は ; をデータとして読みます。%3B と書けば、どこでもデータになります。",
  }),
  renamed: (name) => ({
    title: `PHP では「${name}」の名前が変わります`,
    explanation:
      "PHP は名前の中の空白や閉じていない [ を _ に置き換え（a+b は a_b になります）、先頭の空白を取り除きます。JavaScript・Python・Go・Ruby・.NET では変わりません。",
  }),
  dropped: (name) => ({
    title: `PHP は「${name}」を無視します`,
    explanation:
      "PHP は、名前が空白だけのパラメータや [ で始まるパラメータを捨てます。JavaScript・Python・Go・Ruby・.NET では残ります。",
  }),
};

const PLUS_PLACES: Readonly<Record<FindingDetails["plus-ambiguous"]["within"], string>> = {
  base64: " Base64 のトークン",
  email: "メールアドレス",
  "time-offset": "時差付きの時刻",
  phone: "電話番号",
  name: " C++ などの名前",
  "escaped-space": "空白を %20 で書いたテキスト",
};

export const JAPANESE: Wording = {
  "not-one-url": {
    title: "1つの URL ではありません",
    explanation: "リンクを含む一覧、コマンド、設定、ログ、または文章です。問題の有無はリンクごとに調べます。",
  },
  "file-name": ({ name }) => ({
    title: `ファイル名「${name}」がブラウザに正しく伝わらないおそれがあります`,
    explanation:
      "filename に書けるのは ASCII 文字だけで、空白や記号を含む場合は引用符が必要です。日本語などの名前は、UTF-8 でパーセントエンコードして filename* に書きます（RFC 6266）。",
  }),
  "cut-mail-line": {
    title: "リンクが行末で切れている可能性があります",
    explanation: "メールの長い行は、末尾に = を付けて折り返されます。次の行も一緒にコピーしてください。",
  },
  "quoted-printable": {
    title: "メールの quoted-printable 形式のままです",
    explanation:
      "メールのソースでは = が =3D になり、長い行は末尾に = を付けて折り返されます。メールソフトは元に戻しますが、サーバーは戻しません。",
  },
  wrapped: {
    title: "URL の前後に括弧・引用符・空白があります",
    explanation:
      "URL と一緒にコピーされたものです。ブラウザは全体をファイル名や検索語として扱うか、そのままサーバーに送ります。",
  },
  "windows-path": {
    title: "URL ではなく Windows のパスです",
    explanation:
      "URL を受け取るプログラムは、ドライブ名をスキームやホスト名として読んでしまいます。ファイルの URL は file:/// で始め、\\ を / に変えて、空白・#・% をエスケープします。",
  },
  "raw-password": {
    title: "ユーザー名かパスワードがエンコードされていません",
    explanation:
      "パスワードに # / ? @ があると、そこで区切られてホスト名が正しく読み取られません。% があると別のパスワードになります。MongoDB では : [ ] も使えません。URL 全体ではなく、ユーザー名とパスワードだけをエンコードします。",
  },
  "json-escaped": {
    title: "JSON のエスケープが残っています",
    explanation:
      "JSON やソースコードからコピーした URL のようです。\\/ は /、\\u0026 は & のことですが、文字列の外では元に戻りません。",
  },
  "shell-escaped": {
    title: "シェルのエスケープが残っています",
    explanation:
      "端末や Markdown エディタが ? & $ ' などの前に付けた \\ です。シェル以外では取り除かれず、URL の一部になってしまいます。",
  },
  "cmd-escaped": {
    title: "コマンドプロンプトのエスケープが残っています",
    explanation:
      "「cURL (cmd) としてコピー」やバッチファイルでは、& の前や % の前後に ^ が付いたり、% が %% になったりします。これを元に戻すのは cmd.exe だけです。",
  },
  "html-entity": {
    title: "HTML の文字参照が残っています",
    explanation:
      "HTML のソースからコピーした URL のようです。HTML の外では &amp; が & に戻らないため、次のパラメータが正しい名前で届きません。",
  },
  "html-eaten-name": {
    title: "パラメータ名の先頭が記号に化けています",
    explanation:
      "HTML では &region= が ®ion=、&timestamp= が ×tamp= と解釈されます。リンクを作ったページで & を &amp; と書く必要があります。",
  },
  "full-width": {
    title: "区切り文字が全角になっています",
    explanation:
      "：／？＆＝％ は半角の記号と似ていますが、URL の区切りとしては働きません。日本語入力をオンにしたまま入力したときに起こります。",
  },
  "mistyped-scheme": {
    title: "スキームが間違っているか、重複しています",
    explanation:
      "Web の URL は http:// か https:// のどちらか1つで始まります。そうでないと、相対パスや別のホストとして扱われることがあります。",
  },
  "pasted-twice": {
    title: "2つの URL がつながっています",
    explanation:
      "URL の途中から別の URL が始まっています。2回貼り付けたときや、完全な URL の前にサイトのアドレスを足したときに起こります。修正すると後ろの URL が残ります。",
  },
  "encoded-address": {
    title: "URL の区切り文字までエンコードされています",
    explanation:
      "/ ? # & = がエスケープされて区切りとして働かないため、目的のページを開けません。この形が正しいのは、別の URL に値として入れるときだけです。",
  },
  "cesu-8": {
    title: "絵文字などが UTF-8 ではなく CESU-8 になっています",
    explanation:
      "サロゲートペアの前半と後半が別々にエンコードされています（Java や Oracle の一部の処理で起こります）。UTF-8 のデコーダはこの6バイトを読めません。",
  },
  "trailing-punctuation": {
    title: "末尾に文章の句読点や括弧が付いています",
    explanation: "リンクの前後の文章から紛れ込んだものなら、別のページへのリンクになってしまいます。",
  },
  "cut-parenthesis": {
    title: "閉じ括弧が欠けています",
    explanation:
      "チャットやメールでは、URL の末尾の ) がリンクから外れることがよくあります。%29 と書けば外れません。",
  },
  "bad-host": {
    title: "ホストが正しくありません",
    explanation:
      "ブラウザはこの URL を開けません。ホストがないか、使えない文字を含んでいるか、IP アドレスや国際化ドメイン名の形式が誤っています。",
  },
  "bad-port": {
    title: "ポートが正しくありません",
    explanation: "ブラウザはこの URL を開けません。ポートは0から65535までの数字で指定します。",
  },
  "mistyped-host": {
    title: "ホスト名にカンマか連続したドットがあります",
    explanation: "ホスト名はドット1つで区切ります。この名前ではサーバーが見つかりません。",
  },
  placeholder: {
    title: "プレースホルダが残っています",
    explanation:
      "テンプレートのようです。実際の値に置き換えるまでは開けません。% を文字として使うなら %25 と書きます。",
  },
  "line-break": {
    title: "URL の途中に改行かタブがあります",
    explanation:
      "ブラウザは無視しますが、curl など多くのプログラムではエラーになるか、URL がそこで切れます。",
  },
  "trailing-line-end": {
    title: "末尾に改行が付いています",
    explanation:
      "ファイルやコマンドの出力から、値と一緒に読み込まれたようです。サーバーには改行も値の一部として届きます。echo -n を使うか、先に前後の空白を取り除いてください。",
  },
  "joined-text": {
    title: "リンクの後ろに文章が続いているようです",
    explanation:
      "リンクの直後に空白がないと、続く文章まで URL としてコピーされることがあります。ページ名の一部であれば、直す必要はありません。",
  },
  backslash: {
    title: "パスの区切りが \\ になっています",
    explanation:
      "URL のパスは / で区切ります。ブラウザは \\ を / に読み替えますが、Markdown や多くのプログラム、サーバーは読み替えません。%5C は区切りとして働きません。",
  },
  "hash-in-path": {
    title: "ファイル名やデータが # で切れています",
    explanation:
      "# から後ろはフラグメントになり、ファイル名やデータには含まれません。文字としての # は %23 と書きます。",
  },
  "missing-question-mark": {
    title: "? のはずの場所が & になっています",
    explanation:
      "クエリは ? で始めます。? がないとパラメータもパスの一部になり、サーバーはその名前のページを探してしまいます。",
  },
  "second-question-mark": {
    title: "クエリに2つ目の ? があります",
    explanation:
      "クエリの始まりを表すのは最初の ? だけです。パラメータを足すときは & でつながないと、直前の値の一部になります。",
  },
  "hash-in-value": ({ name }) => ({
    title: `「${name}」の値が # で切れています`,
    explanation:
      "# から後ろはフラグメントになり、サーバーには送られません。データとしての # は %23 と書きます。",
  }),
  "hash-in-dotenv": {
    title: ".env では、引用符のない値は # で切れます",
    explanation:
      "dotenv と Node の --env-file は、# から後ろをコメントとして扱います。値を引用符で囲んでください。",
  },
  "query-after-fragment": {
    title: "クエリがフラグメントの後ろにあります",
    explanation:
      "# から後ろはサーバーに送られません。ページのスクリプトが読むものでなければ、パラメータは # の前に置きます。",
  },
  "unencoded-url": ({ name }) => ({
    title: `「${name}」の中の URL がエンコードされていません`,
    explanation:
      "最初の & で値が終わり、残りは外側の URL のパラメータとして読まれます。残りも内側の URL のものなら、全体をエンコードします。",
  }),
  "quoted-url": {
    title: "値の URL が引用符で囲まれています",
    explanation:
      "引用符も値の一部になるため、URL が一致しなかったり開けなかったりします。設定ファイルの引用符がそのまま読み込まれたときによく起こります。",
  },
  "split-value": ({ name }) => ({
    title: `「${name}」の値が & で切れています`,
    explanation:
      "この & は値の一部のようですが、サーバーはここで値を区切り、残りを別のパラメータとして読みます。データとしての & は %26 と書きます。",
  }),
  "bad-escape": {
    title: "エスケープになっていない % があります",
    explanation:
      "% の後には16進数が2桁必要です。厳密なデコーダはここで失敗し、サーバーがリクエストを拒否したり値を捨てたりすることがあります。記号の % は %25 と書きます。",
  },
  truncated: ({ survived }) => ({
    title: "URL が途中で切れています",
    explanation: `${survived && `残っているのは「${survived}」までです。`}続きは失われているため、元の場所から URL をコピーし直してください。末尾の % が記号なら %25 と書きます。`,
  }),
  "invalid-bytes": {
    title: "文字として読めないバイト列です",
    explanation:
      "どの文字コードでもテキストとして読めません。ハッシュなどのバイナリなら問題ありませんが、テキストを想定したサーバーでは文字化けやエラーになります。",
  },
  "legacy-charset": ({ charset }) => ({
    title: `UTF-8 ではなく ${charset} のようです`,
    explanation: `UTF-8 を想定したサーバーでは文字化けやエラーになります。文字コードは推定です。サイト自体が ${charset} を使っているなら、直す必要はありません。`,
  }),
  "percent-u": {
    title: "旧式の %u エスケープです",
    explanation:
      "JavaScript の古い escape() の形式で、URL では使えません。多くのサーバーはデコードせずに残すか、エラーにします。",
  },
  "double-encoded": ({ layers }) => ({
    title: layers === 1 ? "二重にエンコードされています" : `${layers + 1}重にエンコードされています`,
    explanation:
      "サーバーは1回しかデコードしないため、%20 のようなエスケープがそのまま届きます。意図してこう書くサイトもあるので、リンクが正しく開けるなら修正は不要です。",
  }),
  "plus-ambiguous": ({ within }) => ({
    title: "+ が空白として届きます",
    explanation: `この値は${PLUS_PLACES[within]}のようですが、サーバーはクエリの + を空白として読みます。記号の + は %2B と書きます。`,
  }),
  "plus-for-space": {
    title: "+ は空白になりません",
    explanation:
      "空白を + と書けるのは Web のフォームだけです。メールソフトには + のまま表示されるため、空白は %20 と書きます。",
  },
  mojibake: ({ charset }) => ({
    title: "エンコードする前に文字化けしています",
    explanation: `UTF-8 の文字列を ${charset} として読んでからエンコードしています。サーバーには文字化けしたままの文字が届きます。`,
  }),
  "replacement-character": {
    title: "文字が失われています（U+FFFD）",
    explanation:
      "途中のプログラムが読めなかった文字を、この記号に置き換えています。この URL からは復元できないため、元のデータを確認してください。",
  },
  "form-reference": {
    title: "文字が &#…; の形で送られています",
    explanation:
      "UTF-8 以外のフォームは、その文字コードで表せない文字を番号で送ります。多くのサーバーは番号のまま保存します。",
  },
  "stringified-value": {
    title: "プログラムの値がそのまま文字列になっています",
    explanation:
      "undefined、NaN、[object Object]、b'…'、文字列の引用符は、未設定の値やオブジェクト、バイト列、JSON から URL を組み立てたときに現れます。URL を作るプログラムを確認してください。",
  },
  invisible: ({ codePoints }) => ({
    title: `見えない文字があります（${codePoints.join("、")}）`,
    explanation:
      "見た目は同じでも、別の URL になります。テキストをコピーしたときに紛れ込むことがよくあります。",
  }),
  "not-nfc": {
    title: "濁点やアクセントが分かれています",
    explanation:
      "macOS のファイル名に多い形式（NFD）です。通常の合成済みの文字と同じに見えますが、検索やファイルの参照で一致しないことがあります。",
  },
  unescaped: {
    title: "エスケープされていない文字があります",
    explanation:
      "ブラウザでは開けますが、メールやチャットではリンクがここで切れることがあり、厳密なパーサではエラーになります。",
  },
  "parsers-disagree": ({ reason, name }) => DISAGREEMENTS[reason](name),
};
