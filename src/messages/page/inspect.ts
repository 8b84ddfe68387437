import type { Localized } from "../language.ts";

const en = {
  lead: "Repair a URL that does not work, or see how two differ. No URL is opened.",
  url: "URL",
  placeholder: "Paste a URL, a query string, a curl command, a header or a mail's source",
  clear: "Clear",
  showPassword: "Show password",
  copyRedacted: "Copy without secrets",
  charset: "Charset",
  examples: "Try one:",
  exampleNames: {
    split: "A search that gets cut off",
    nested: "A login with nested redirects",
    garbled: "Garbled text",
    mismatch: "A redirect_uri mismatch",
  },

  findings: "Findings",
  findingsOf: (url: string): string => `${url}: findings`,
  toFindings: (count: number): string => (count === 1 ? "See why" : `See all ${count.toLocaleString("en")}`),
  sound: {
    url: "No problems found in how it is written. Check below that it says what you meant.",
    header: "No problems found in how the file name is written.",
  },
  onlyUnescaped:
    "Browsers accept this URL, but strict parsers such as Java's refuse it, and mail or chat may cut it short. Use the fix below, or urlcodec encode -m link.",
  now: "Now",
  afterFix: "After fix",
  fix: "Fix",
  fixAll: (count: number): string => `Fix all ${count.toLocaleString("en")} like this`,
  places: (count: number): string => `${count.toLocaleString("en")} places`,
  morePlaces: (count: number): string => `and ${count.toLocaleString("en")} more`,

  repair: {
    subjects: { url: "URL", header: "header", body: "parameters" },
    title: (subject: string): string => `Repaired ${subject}`,
    copy: (subject: string): string => `Copy repaired ${subject}`,
    steps: "It also fixes these, which other damage hides:",
    guess: "guess",
    withGuesses: "Include guesses",
    guessNote: "A guess can be wrong: a URL that works could look the same.",
    left: (count: number): string =>
      count === 1 ? "1 problem will remain." : `${count.toLocaleString("en")} problems will remain.`,
    preview: "Preview the repair",
    apply: "Repair all",
    fileNameNote: "Check that this is the file name you meant.",
  },

  diff: {
    open: "Compare with another URL",
    compareThese: "Compare these two",
    secondUrl: "Second URL",
    placeholder: "Paste the URL to compare with",
    swap: "Swap",
    close: "Close",
    title: "Differences",
    waiting:
      "Fill in both boxes. For a redirect_uri mismatch, paste the registered URI and the whole authorize URL.",
  },

  destination: "Real destination",
  destinationNote: "Read from the link itself, with no request.",

  copyAsFound: "Copy as found",
  choose: "Inspect",
  chooseNamed: (link: string): string => `Inspect ${link}`,

  titles: { received: "What the server receives", parts: "Parts", list: "Found in this text" },
  noParts: "Paste a URL to see its path and parameters here, or build a query from scratch.",
  delimiters: {
    legend:
      "Press a boxed character to switch it. Dashed: a + that became a space, or an & or # that ends a value. Shaded: one that arrives as text.",
    bare: {
      "+": "This + became a space. Send it as text",
      "&": "This & ends the value. Send it as text",
      "#": "This # ends the value. Send it as text",
    },
    text: {
      "+": "This + is text. Make it a space",
      "&": "This & is text. Make it start the next parameter",
      "#": "This # is text. Make it start the fragment",
    },
  },
  empty: "empty",
  guessed: (charset: string): string => `${charset} (guess)`,
  mixedScripts: "mixed scripts",
  innerUrl: "Nested URL",
  innerParams: "Parameters in the fragment",
  showMore: (count: number): string => `Show more (${count.toLocaleString("en")} left)`,
  fold: { all: "Show all", more: "Show more", less: "Show less" },

  add: "Add a parameter",
  addTo: (owner: string): string => `Add a parameter to ${owner}`,
  edit: "Edit",
  editNamed: (name: string): string => `Edit ${name}`,
  removeNamed: (name: string): string => `Remove ${name}`,
  boxes: { userinfo: { name: "User name", value: "Password" }, other: { name: "Name", value: "Value" } },
  editorNote: "Type the text before encoding. It is encoded to suit its place in the URL.",
  writtenIn: (charset: string): string => ` The charset is ${charset}.`,
  keepsEscapes: " The %XX escapes shown here stay as they are.",
  save: "Apply",
  cancel: "Cancel",

  copyReading: "Copy this reading",
  otherForms: "Copy in another form",
  copyNamed: (name: string): string => `Copy: ${name}`,
  forms: {
    link: "Copy valid link",
    unrepaired: "Copy link without repairs",
    readable: "Copy readable link",
    markdown: "Copy as Markdown",
    json: "Copy parameters as JSON",
    sorted: "Copy sorted by name",
    canonical: "Copy canonical query",
    found: "Copy the link as found",
  },
  copiesPassword: "Copies include the password.",
  copiesPunycode:
    "The host mixes scripts or contains symbols, so it could pass for another. It is copied as Punycode.",

  done: {
    opened: "URL replaced.",
    fixed: "Fixed.",
    repaired: "Repaired.",
    chosen: "Link chosen.",
    split: "Split into two boxes.",
    swapped: "Swapped.",
    closed: "Second URL removed.",
    changed: "Changed.",
    added: "Parameter added.",
    removed: "Removed.",
    cleared: "Cleared.",
  },
  undo: "Undo",
};

export type InspectAction = keyof typeof en.done;
export type InspectExample = keyof typeof en.exampleNames;

/** A particle follows a Latin word or code after a space, and a Japanese word directly. */
const spaced = (name: string): string => (/[!-~]$/.test(name) ? `${name} ` : name);

export const INSPECT: Localized<typeof en> = {
  en,
  ja: {
    lead: "URL が動かない原因や2つの URL の違いを調べ、修復します。URL は開きません。",
    url: "URL",
    placeholder: "URL、クエリ文字列、curl コマンド、ヘッダー、メールのソースなどを貼り付け",
    clear: "クリア",
    showPassword: "パスワードを表示",
    copyRedacted: "機密情報を伏せてコピー",
    charset: "文字コード",
    examples: "例:",
    exampleNames: {
      split: "途中で切れる検索語",
      nested: "入れ子のリダイレクト",
      garbled: "文字化け",
      mismatch: "redirect_uri の不一致",
    },

    findings: "診断",
    findingsOf: (url) => `${spaced(url)}の診断`,
    toFindings: (count) => (count === 1 ? "理由を見る" : `${count.toLocaleString("ja")}件すべて見る`),
    sound: {
      url: "書き方に問題は見つかりませんでした。意図どおりの内容か、下で確認してください。",
      header: "ファイル名の書き方に問題は見つかりませんでした。",
    },
    onlyUnescaped:
      "ブラウザでは開けますが、Java などの厳密なパーサではエラーになり、メールやチャットでは途中で切れることがあります。下の修正を適用するか、urlcodec encode -m link を使ってください。",
    now: "現在",
    afterFix: "修正後",
    fix: "修正する",
    fixAll: (count) => `同じ種類の${count.toLocaleString("ja")}件をまとめて修正`,
    places: (count) => `${count.toLocaleString("ja")}か所`,
    morePlaces: (count) => `ほか${count.toLocaleString("ja")}か所`,

    repair: {
      subjects: { url: " URL", header: "ヘッダー", body: "パラメータ" },
      title: (subject) => `修復後の${subject}`,
      copy: (subject) => `修復後の${spaced(subject)}をコピー`,
      steps: "ほかの問題に隠れていた次の問題も修正します。",
      guess: "推定",
      withGuesses: "推定に基づく修正も含める",
      guessNote: "推定は外れることがあります。正常な URL でも同じ形になる場合があるためです。",
      left: (count) => `修復後も${count.toLocaleString("ja")}件の問題が残ります。`,
      preview: "修復結果を確認",
      apply: "すべて修復",
      fileNameNote: "意図したファイル名になっているか確認してください。",
    },

    diff: {
      open: "別の URL と比べる",
      compareThese: "この2つを比べる",
      secondUrl: "2つ目の URL",
      placeholder: "比べる URL を貼り付け",
      swap: "入れ替え",
      close: "閉じる",
      title: "違い",
      waiting:
        "両方の欄に URL を入力してください。redirect_uri の不一致を調べるには、登録した URI と認可 URL の全体を貼り付けます。",
    },

    destination: "実際のリンク先",
    destinationNote: "URL の文字列から読み取りました。アクセスはしていません。",

    copyAsFound: "そのままコピー",
    choose: "解析",
    chooseNamed: (link) => `${spaced(link)}を解析`,

    titles: { received: "サーバーに届く内容", parts: "構成", list: "テキストから見つかったもの" },
    noParts:
      "URL を貼り付けると、パスとパラメータをここに表示します。クエリ文字列を一から作ることもできます。",
    delimiters: {
      legend:
        "点線の枠は空白になった + や値を区切る & と #、色付きの枠は文字のまま届く記号です。押すと切り替わります。",
      bare: {
        "+": "空白になった + を文字として送る",
        "&": "値を区切っている & を文字として送る",
        "#": "値を区切っている # を文字として送る",
      },
      text: {
        "+": "文字の + を空白にする",
        "&": "文字の & をパラメータの区切りにする",
        "#": "文字の # をフラグメントの始まりにする",
      },
    },
    empty: "空",
    guessed: (charset) => `${charset}（推定）`,
    mixedScripts: "文字体系が混在",
    innerUrl: "入れ子の URL",
    innerParams: "フラグメント内のパラメータ",
    showMore: (count) => `さらに表示（残り${count.toLocaleString("ja")}件）`,
    fold: { all: "すべて表示", more: "続きを表示", less: "折りたたむ" },

    add: "パラメータを追加",
    addTo: (owner) => `${spaced(owner)}にパラメータを追加`,
    edit: "編集",
    editNamed: (name) => `${spaced(name)}を編集`,
    removeNamed: (name) => `${spaced(name)}を削除`,
    boxes: { userinfo: { name: "ユーザー名", value: "パスワード" }, other: { name: "名前", value: "値" } },
    editorNote: "エンコード前の文字列を入力してください。入れ子の深さに応じてエンコードします。",
    writtenIn: (charset) => `文字コードは ${charset} です。`,
    keepsEscapes: "ここに表示されている %XX は、そのまま残します。",
    save: "適用",
    cancel: "キャンセル",

    copyReading: "解釈した内容をコピー",
    otherForms: "ほかの形式でコピー",
    copyNamed: (name) => `${spaced(name)}をコピー`,
    forms: {
      link: "エンコード済み URL をコピー",
      unrepaired: "修復せずに URL をコピー",
      readable: "読みやすい URL をコピー",
      markdown: "Markdown をコピー",
      json: "パラメータの JSON をコピー",
      sorted: "名前順の URL をコピー",
      canonical: "正規クエリ文字列をコピー",
      found: "テキスト内のリンクをコピー",
    },
    copiesPassword: "コピーにはパスワードが含まれます。",
    copiesPunycode:
      "ホスト名に複数の文字体系か記号が混在していて、別のホストと見間違えるおそれがあるため、Punycode でコピーします。",

    done: {
      opened: "URL を置き換えました。",
      fixed: "修正しました。",
      repaired: "修復しました。",
      chosen: "リンクを選びました。",
      split: "2つの欄に分けました。",
      swapped: "入れ替えました。",
      closed: "2つ目の URL を閉じました。",
      changed: "変更しました。",
      added: "パラメータを追加しました。",
      removed: "削除しました。",
      cleared: "クリアしました。",
    },
    undo: "元に戻す",
  },
};
