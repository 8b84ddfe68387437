// What each language is trained on. `corpora` pairs a share of the training text with a list of words.
// Each of `groups` is a set of characters whose neighbours are counted apart from the rest of their kind:
// the letters of an alphabet, kana by vowel, counters that follow digits, surnames and Korean word endings.
import { sourceModule } from "./source-module.js";
import { cldrKeywords, cldrNames, ipadicWords, jiebaWords, traditionalVariants } from "./sources.js";
import { tesseractWords } from "./tesseract.js";
import {
  alsoIn,
  besideFullWidthLatin,
  besideLatin,
  halfWidthKatakana,
  inPatterns,
  inTraditionalCharacters,
  matching,
} from "./variations.js";

const { charactersOf } = await sourceModule("repertoire.ts");

const NON_ASCII = /[^\0-\x7f]/;
const CJK_PATTERNS = [
  "* *",
  "*　*",
  "*-*",
  "*_*",
  "*(*)",
  "*（*）",
  "*、*",
  "*，*",
  "*。",
  "*！",
  "*？",
  "*：*",
];
const CJK_ORNAMENTS = [..."★☆○●■◆※→…～×℃①Ⅱ♪"].flatMap((mark) => [`${mark}*`, `*${mark}`]);
const CJK_BRACKETS = ["「*」", "『*』", "【*】", "《*》", "“*”", "*·*", "*・*"];
const WESTERN_PATTERNS = [
  "l’*",
  "*’s",
  "“*”",
  "« * »",
  "„*“",
  "* – *",
  "*…",
  "*®",
  "*™",
  "© *",
  "¿*?",
  "¡*!",
];
const WESTERN_FIGURES = [
  "£5",
  "5 €",
  "10€",
  "€20",
  "20°C",
  "n° 1",
  "1º",
  "2ª",
  "5 m²",
  "§ 3",
  "2×4",
  "½",
  "5 µm",
];
const ALPHABET_PATTERNS = ["* *", "*-*", "*_*", "*, *", "*.", "*?", "(*)"];
const RUSSIAN_PATTERNS = ["* *", "*-*", "*_*", "*, *", "*.", "«*»", "* — *", "* №1", "*?", "(*)"];

/** Each character of the rows that a standard sets aside for those in common use. */
function commonCharacters(charset, firstLead, lastLead) {
  return [...charactersOf({ charset, leads: [firstLead, lastLead] })].map((character) => [character, 1]);
}

/** Dates and amounts, such as `12月`. */
function counted(counters) {
  return [...counters].flatMap((counter) => [`1${counter}`, `20${counter}`]).map((text) => [text, 1]);
}

function typedShapes(words) {
  return [
    [3, besideLatin(words, "")],
    [1, besideLatin(words, " ")],
    [0.3, besideFullWidthLatin(words)],
    [3, inPatterns(words, CJK_PATTERNS)],
    [1, inPatterns(words, [...CJK_BRACKETS, ...CJK_ORNAMENTS])],
  ];
}

function japanese() {
  const web = matching(tesseractWords("jpn"), NON_ASCII);
  const nouns = ipadicWords("Noun", "Noun.verbal", "Noun.adjv", "Noun.adverbal", "Suffix");
  return {
    repertoire: { charset: "euc-jp", leads: [0xb0, 0xf4] },
    groups: [
      "年月日時円",
      ..."あかさたなはまやらわがざだばぱ きしちにひみりぎじびぴ くすつぬふむゆぐずぶぷ".split(" "),
      ..."えけせてねへめれげぜでべぺ おこそとほもよろごぞどぼぽ ぁぃぅぇぉゎ ゃゅょ".split(" "),
      ..."いうのるっんを",
      ..."アカサタナハマヤラワガザダバパ キシチニヒミリギジビピ クスツヌムユルグズブプ".split(" "),
      ..."エケセネヘメレゲゼベペ オコソトノホモヨロゴゾドボポ ァェォ ャュョ テデ ウフヴ".split(" "),
      ..."ィイッンー々",
      ..."ｧｨｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ",
    ],
    corpora: [
      [24, web],
      [12, nouns],
      [25, alsoIn(nouns, web)],
      [8, ipadicWords("Noun.name")],
      [6, ipadicWords("Noun.place", "Noun.org", "Noun.proper")],
      [3, ipadicWords("Verb", "Adj", "Adverb")],
      [15, cldrKeywords("ja")],
      [4, cldrNames("ja")],
      [4, halfWidthKatakana(web)],
      [0.1, commonCharacters("euc-jp", 0xb0, 0xcf)],
      [1, counted("年月日時円")],
      ...typedShapes(web),
    ],
  };
}

function korean() {
  const web = matching(tesseractWords("kor"), NON_ASCII);
  return {
    repertoire: { charset: "euc-kr", leads: [0xb0, 0xc8] },
    groups: ["년월일시원", "김박최윤임", "는를을은의에다요된한할"],
    corpora: [
      [60, web],
      [25, cldrKeywords("ko")],
      [8, cldrNames("ko")],
      [0.1, commonCharacters("euc-kr", 0xb0, 0xc8)],
      [1, counted("년월일시원")],
      // Hanja are so rare in links that they share one cost; one word teaches how they follow each other.
      [0.1, [["\u{f900}\u{f901}\u{f902}", 1]]],
      [0.1, inPatterns(web, ["*ㅋㅋ", "*ㅎㅎ", "*ㅠㅠ"])],
      ...typedShapes(web),
    ],
  };
}

function simplifiedChinese() {
  const web = matching(tesseractWords("chi_sim"), NON_ASCII);
  return {
    repertoire: { charset: "gbk", leads: [0xb0, 0xf7] },
    groups: ["年月日号点元", "王李张刘陈杨黄赵吴周徐孙朱胡郭何郑谢宋唐韩冯邓曹彭曾肖董袁潘蒋蔡"],
    corpora: [
      [45, jiebaWords()],
      [25, web],
      [15, cldrKeywords("zh")],
      [6, cldrNames("zh")],
      [8, jiebaWords("nr")],
      [0.1, commonCharacters("gbk", 0xb0, 0xd7)],
      [1, counted("年月日号点元")],
      ...typedShapes(web),
    ],
  };
}

function traditionalChinese() {
  const web = matching(tesseractWords("chi_tra"), NON_ASCII);
  const common = commonCharacters("big5", 0xa4, 0xc5);
  const variants = traditionalVariants();
  const converted = (words) => inTraditionalCharacters(words, variants, common);
  return {
    repertoire: { charset: "big5", leads: [0xa4, 0xf9] },
    groups: ["年月日號點元", "王李張劉陳楊黃趙吳周徐孫朱胡郭何鄭謝宋唐韓馮鄧曹彭曾蕭董袁潘蔣蔡"],
    corpora: [
      [35, converted(jiebaWords())],
      [35, web],
      [15, cldrKeywords("zh_Hant")],
      [6, cldrNames("zh_Hant")],
      [8, converted(jiebaWords("nr"))],
      [0.1, common],
      [1, counted("年月日號點元")],
      ...typedShapes(web),
    ],
  };
}

function cyrillic() {
  const web = tesseractWords("rus");
  return {
    groups: [..."абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє"],
    corpora: [
      [40, web],
      [25, cldrKeywords("ru")],
      [15, cldrNames("ru")],
      [3, matching(web, /^.{1,3}$/)],
      [6, tesseractWords("ukr")],
      [3, ["bg", "be", "sr", "mk"].flatMap(cldrKeywords)],
      [3, besideLatin(web, " ")],
      [0.2, besideLatin(web, "")],
      [5, inPatterns(web, RUSSIAN_PATTERNS)],
    ],
  };
}

function western() {
  const accented = (words) => matching(words, /^(?=.*[À-ÿŒœŠšŽž])[ -ÿŒœŠšŽž’]+$/);
  const major = ["fr", "de", "es", "pt"];
  const minor = ["it", "sv", "da", "no", "fi", "nl", "ca", "is", "et"];
  const keywords = major.flatMap(cldrKeywords);
  return {
    groups: [..."abcdefghijklmnopqrstuvwxyzßàáâãäåæçèéêëìíîïðñòóôõöøùúûü"],
    corpora: [
      ...["fra", "deu", "spa", "por"].map((language) => [8, accented(tesseractWords(language))]),
      ...["ita", "swe"].map((language) => [3, accented(tesseractWords(language))]),
      [25, accented(keywords)],
      [12, accented(major.flatMap(cldrNames))],
      [12, accented(minor.flatMap(cldrKeywords))],
      [4, inPatterns(keywords, WESTERN_PATTERNS)],
      [1.5, WESTERN_FIGURES.map((text) => [text, 1])],
    ],
  };
}

/** A language with its own script, each of whose characters is a group unless `groups` joins it with others. */
function inOwnScript(letters, groups, [tesseract, cldr], others = []) {
  const own = (words) => matching(words, new RegExp(`^[${letters} -]+$`, "i"));
  const web = own(tesseractWords(tesseract));
  return {
    groups,
    corpora: [
      [40, web],
      [30, own(cldrKeywords(cldr))],
      [12, own(cldrNames(cldr))],
      [3, matching(web, /^.{1,3}$/)],
      ...others.map((locale) => [5, own(cldrKeywords(locale))]),
      [3, besideLatin(web, " ")],
      [0.2, besideLatin(web, "")],
      [5, inPatterns(web, ALPHABET_PATTERNS)],
    ],
  };
}

const THAI_GROUPS = [..."กขคงจชดตทนบปพมยรลวสหอะัาำิีึืุูเแโใไ็่้์", ..."ฉถผฝฟซฮ ฆฌญฎฏฐฑฒณธภศษฬฤ ๊๋ ๆฯ".split(" ")];
const GREEK = "αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώ";
const HEBREW = "אבגדהוזחטיךכלםמןנסעףפץצקרשת";
const ARABIC = "ءأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي";

const thai = () => inOwnScript("ก-๎", THAI_GROUPS, ["tha", "th"]);
const greek = () => inOwnScript(`${GREEK}ϊϋΐ`, [...GREEK, "ϊϋΐ"], ["ell", "el"]);
const hebrew = () => inOwnScript(HEBREW, [...HEBREW], ["heb", "he"]);
const arabic = () => inOwnScript("ء-ْپچژگک", [...ARABIC, "آ", "پچژگک", "ًٌٍَُِّْ"], ["ara", "ar"], ["fa"]);

/** Each source is a share, and the language's name in Tesseract and in CLDR. */
function inLatinScript(accents, sources) {
  // The lower case of İ is two characters, of which the guesser reads the first. The charsets have ş for ș.
  const accented = (words) =>
    matching(words, new RegExp(`^(?=.*[${accents}İ])[a-z ${accents}İșț-]+$`, "i")).map(([text, weight]) => [
      text.replaceAll("İ", "I").replaceAll("ș", "ş").replaceAll("ț", "ţ"),
      weight,
    ]);
  return {
    groups: [..."abcdefghijklmnoprstuvwyz", ...accents],
    corpora: sources.flatMap(([share, tesseract, cldr]) => [
      [share * 5, accented(tesseractWords(tesseract))],
      [share * 4, accented(cldrKeywords(cldr))],
      [share, accented(cldrNames(cldr))],
    ]),
  };
}

const turkish = () => inLatinScript("âçğıîöşü", [[1, "tur", "tr"]]);
const centralEuropean = () =>
  inLatinScript("áäăąâćčďéęěíîľłńňóôöőřśşšţťúüůűýźżž", [
    [4, "pol", "pl"],
    [4, "ces", "cs"],
    [3, "hun", "hu"],
    [1, "slk", "sk"],
    [1, "hrv", "hr"],
    [0.5, "slv", "sl"],
    [1, "ron", "ro"],
  ]);

export const LANGUAGES = {
  japanese,
  korean,
  simplifiedChinese,
  traditionalChinese,
  cyrillic,
  western,
  thai,
  greek,
  hebrew,
  arabic,
  turkish,
  centralEuropean,
};
