// Words written for these tests, by the charset that they are sent in.
export const WORDS = {
  Shift_JIS: ["日本", "テスト", "外装不良", "渋谷 ラーメン", "USBメモリ", "ｹｰﾀｲ小説", "ﾀﾞｳﾝﾛｰﾄﾞ", "髙橋さん"],
  "EUC-JP": ["日本語", "東京", "ねこ", "天気予報", "プログラミング入門", "2008年12月", "山田太郎"],
  "EUC-KR": ["한국어", "서울", "맛집 추천", "김민수", "MP3 다운로드", "자유게시판"],
  GBK: ["中国", "你好", "天气预报", "北京大学", "MP3下载", "王小明"],
  Big5: ["中文", "台北", "天氣預報", "周杰倫", "12月", "線上遊戲"],
  "windows-1251": ["мир", "Москва", "ПОГОДА", "купить iPhone", "Україна", "«Война и мир»"],
  "windows-1252": ["café", "été", "Müller", "São Paulo", "año", "it’s", "£100", "20°C", "smörgåsbord"],
  "windows-874": ["สวัสดี", "ประเทศไทย"],
  "KOI8-R": ["привет", "погода в Москве"],
  "windows-1253": ["καλημέρα", "Αθήνα"],
  "windows-1255": ["ירושלים", "מזג האוויר"],
  "windows-1256": ["القاهرة", "أخبار اليوم"],
  "windows-1254": ["İstanbul ışığı", "öğrenci"],
  "windows-1250": ["książka", "počítač šťastný"],
  "ISO-8859-2": ["środowisko", "źródło"],
};

export const CASES = Object.entries(WORDS).flatMap(([charset, words]) =>
  words.map((text) => [charset, text]),
);
