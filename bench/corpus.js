// Seeded sample data. The same seed gives the same bytes on every machine.
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { encode } from "../dist/lib/index.js";

export const FOLDER = ".cache/bench";

let state = 1;
export const reseed = () => void (state = 3986);

/** A whole number below `limit`, by xorshift. */
export function below(limit) {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) % limit;
}

export const pick = (items) => items[below(items.length)];
export const several = (least, most, make) => Array.from({ length: least + below(most - least + 1) }, make);

const WORDS =
  `東京 大阪 天気予報 検索結果 ラーメン 新幹線 時刻表 おすすめ 使い方 ニュース 株式会社 お問い合わせ 文字化け
  プログラミング 日本語 観光地 ランキング 料理 レシピ 図書館 申し込み 設定 方法 写真 ホテル 予約`.split(
    /\s+/,
  );
const KANJI = `日本人大年出中子見国言上分生手自行者二間事思時気会十家女三前的方入小地合後目長場代私下立部学物月田何来彼話体動社知理山内同心発高実作当新世今書度明五戦力名金性対意用男主通関文屋感郎業定政持道外取所現最化先民身不口川東相多法全聞情野考向平成軍開教経信近以語面連問原顔正機九次数美回食表八声水報真味界無少要海変結切重天神記木集和員引公画死安兵親六治決太氏衛強使込朝受島解市期様村活頭題万組仕白指説七能京葉第流然初足円在門調笑品電議直着保別音選権元特義父利制続風北石車進夫加母助点産務件命番落付得半戸好空有違吉殺起運置料士返藤論楽際歳色帰歩井悪広店反町形百光首勝必土係由愛都住江西売待認計検`;
const GLUE = [
  "の",
  "を",
  "は",
  "と",
  "で",
  "から",
  "について",
  "、",
  "。",
  " ",
  "2024",
  "Web",
  "API",
  " & ",
  "/",
  "50%",
];
const SLUGS = ["news", "blog", "products", "static/img", "api/v2/items", "docs/guide", "search", "users"];
const AGENTS = [
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/124.0.0.0 Safari/537.36",
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148",
  "curl/8.5.0",
];

export const phrase = () => several(1, 3, () => pick(WORDS)).join(" ");
/** Common words and made-up compounds, so that a cache of whole values seldom helps. */
export const rarePhrase = () =>
  several(1, 3, () => (below(2) ? pick(WORDS) : pick(KANJI) + pick(KANJI))).join(" ");
export const textLine = () => several(4, 16, () => pick(WORDS) + pick(GLUE)).join("");
const query = (charset) => `?q=${encode(rarePhrase(), { mode: "form", charset })}&page=${below(50)}`;

function urlLine(charset) {
  const segments = [rarePhrase(), pick(WORDS)].map((text) => encode(text, { charset }));
  return `https://example.jp/wiki/${segments.join("/")}${query(charset)}`;
}

const page = () => `/${pick(SLUGS)}/${below(100_000)}`;

function logLine(target, referrer) {
  const time = `01/Apr/2024:${10 + below(14)}:${10 + below(50)}:${10 + below(50)} +0900`;
  return `192.0.2.${below(256)} - - [${time}] "GET ${target} HTTP/1.1" 200 ${below(90_000)} "${referrer}" "${pick(AGENTS)}"`;
}

const cleanLogLine = () =>
  logLine(page() + (below(3) ? "" : query()), below(4) ? "-" : `https://www.example.com/search${query()}`);

const RUSSIAN = "ошибка форма отправки сообщение найдена успех регистрация вход страница купить".split(" ");
const russian = () => encode(pick(RUSSIAN), { charset: "windows-1251" });
const spam = () =>
  `${page()}/+++Result:+${several(4, 8, () => several(2, 4, russian).join("+")).join(";+")};`;
const spamHost = () => `http://${russian()}-${russian()}.example/`.replaceAll("%", "\\x");

/** A bot sends the same link each time. */
function repeated(make) {
  let made;
  return () => (made ??= make());
}

/** Each kind of line with how many there are in 2,000, much as in the log of a small public site. */
function dirtyLog(botTarget, botHost) {
  const kinds = [
    [2, (target = botTarget()) => logLine(target, `http://www.example.com${target}`)],
    [3, () => logLine(page(), botHost())],
    [1, () => logLine("/sale?off=50%&q=%E6%9D%B1%E4%BA", "-")],
    [
      80,
      () =>
        logLine(page(), `http://search.example/url?sa=t&url=${encode(`http://www.example.com${page()}`)}`),
    ],
    [240, () => logLine(`${page()}?flav=rss20`, "-")],
    [1674, () => logLine(page(), below(3) ? `http://www.example.com${page()}/` : "-")],
  ].flatMap(([count, make]) => Array(count).fill(make));
  return () => pick(kinds)();
}

const LINES = {
  text: textLine,
  urls: () => urlLine(),
  "urls-sjis": () => urlLine("shift_jis"),
  log: cleanLogLine,
  "log-dirty": dirtyLog(repeated(spam), repeated(spamHost)),
  "log-dirty-unique": dirtyLog(spam, spamHost),
  "log-sjis": () => (below(10) ? cleanLogLine() : logLine(`/search${query("shift_jis")}`, "-")),
};

/** The path of a file of this kind and size, which is written once. */
export function corpus(kind, megabytes) {
  const path = `${FOLDER}/${kind}-${megabytes}MB.txt`;
  if (existsSync(path)) return path;
  mkdirSync(FOLDER, { recursive: true });
  reseed();
  const file = openSync(`${path}.part`, "w");
  for (let size = 0; size < megabytes * 1e6;) {
    size += writeSync(file, `${Array.from({ length: 500 }, () => LINES[kind]()).join("\n")}\n`);
  }
  closeSync(file);
  renameSync(`${path}.part`, path);
  return path;
}

/** The path of a copy of the user's own log, repeated or cut to whole lines of this size. */
export function ownCorpus(log, megabytes) {
  const path = `${FOLDER}/own.txt`;
  const bytes = Buffer.alloc(megabytes * 1e6, readFileSync(log));
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, bytes.subarray(0, bytes.lastIndexOf("\n") + 1));
  return path;
}
