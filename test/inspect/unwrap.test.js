import { expect, test } from "vitest";
import { unwrap } from "../../src/index.ts";

const base64url = (text) => Buffer.from(text).toString("base64url");

const link = "https://example.com/a-b_c/%E7%8C%AB?q=1+2&r=%26#top";
const encoded = encodeURIComponent(link);
const v2 = encoded.replaceAll("-", "-2D").replaceAll("_", "-5F").replaceAll("%2F", "_").replaceAll("%", "-");
const WRAPPED = [
  `https://jpn01.safelinks.protection.outlook.com/?url=${encoded}&data=05`,
  `https://urldefense.proofpoint.com/v1/url?u=${encoded}&k=x`,
  `https://urldefense.proofpoint.com/v2/url?u=${v2}&d=Dw`,
  `https://urldefense.com/v3/__${link.replace(/[%+#]/g, "*")}__;${base64url("%%%+%#")}!!AbC!dEf$`,
  `https://WWW.google.co.jp/url?sa=t&q=&url=${encoded}`,
  `https://www.google.com/url?q=some+words&url=${encoded}`,
  `https://eu-west-1.protection.sophos.com?d=example.com&u=${encodeURIComponent(btoa(link))}&i=x`,
  `https://protect2.fireeye.com/v1/url?k=1&q=1&u=${encoded}`,
  `https://www.pixiv.net/jump.php?url=${encoded}`,
  `https://l.facebook.com/l.php?u=${encoded}&h=AT`,
  `https://secure-web.cisco.com/1abc/${encoded}`,
  `https://www.bing.com/ck/a?!&&p=1&u=a1${base64url(link)}&ntb=1`,
  `https://teams.public.onecdn.static.microsoft/evergreen-assets/safelinks/2/atp-safelinks.html?url=${encoded}`,
  `https://protect.checkpoint.com/v2/r01/___${link}___.YzJ1OnJh`,
  `https://url.avanan.click/v2/___${link.replace("//", "/")}___.YXAzOnNh`,
  `https://r.search.yahoo.co.jp/_ylt=A/RU=${encoded}/RK=2/RS=x`,
  `https://rdsig.yahoo.co.jp/_ylt=A/RV=2/RU=${base64url(`${link}\0`)}-/RK=0/RS=x`,
  `https://ord.yahoo.co.jp/o/news/RV=1/RU=${base64url(link)};_ylt=A`,
  `https://href.li/?${link}`,
  `https://www.pixiv.net/jump.php?${encoded}`,
];

test.each(WRAPPED)("%s, alone and inside another", (wrapped) => {
  expect(unwrap(wrapped)).toBe(link);
  expect(unwrap(`https://www.google.com/url?q=${encodeURIComponent(wrapped)}`)).toBe(link);
});

test.each(["**E", "**A"])("a run of Proofpoint's, counted in bytes or in characters: %s", (run) => {
  expect(unwrap(`https://urldefense.com/v3/__https://a.jp/${run}__;${base64url("東京")}!!x$`)).toBe(
    "https://a.jp/東京",
  );
});

test.each([
  `https://google.com.evil.example/url?q=${encoded}`,
  `https://www.google.com@evil.example/url?q=${encoded}`,
  `https://notgoogle.com/url?q=${encoded}`,
  `https://www.google.com/search?q=${encoded}`,
  "https://www.google.com/url?q=javascript:alert(1)",
  "https://urldefense.com/v3/__https://a.jp/*/*__;Kw!!x$",
  " no link ",
])("leaves %s", (url) => expect(unwrap(url)).toBe(url));

test("a parameter of the destination is not the redirector's", () => {
  const share = "https://a.jp/share?a=1&url=https://b.jp/";
  expect(unwrap(`https://href.li/?${share}`)).toBe(share);
});

test("controls and bytes that are no UTF-8 stay escaped", () => {
  expect(unwrap("https://www.google.com/url?q=https://a.jp/%0A%1B%93%FA")).toBe("https://a.jp/%0A%1B%93%FA");
});

test("a run of Proofpoint's ends inside a character, beside text that was not moved", () => {
  const cats = "猫".repeat(22);
  expect(unwrap(`https://urldefense.com/v3/__https://a.jp/é/**_*__;${base64url(cats)}!!x$`)).toBe(
    `https://a.jp/é/${cats}`,
  );
});

test("the wrapper's fragment is carried over, but never as a second one", () => {
  expect(unwrap("https://www.google.com/url?q=https://a.jp/#outer")).toBe("https://a.jp/#outer");
  expect(unwrap("https://www.google.com/url?q=https://a.jp/%23inner#outer")).toBe("https://a.jp/#inner");
  expect(unwrap("https://urldefense.com/v3/__https://a.jp/#inner__;!!x$")).toBe("https://a.jp/#inner");
});

test.each(WRAPPED.filter((wrapped) => !wrapped.includes("#")))("%s#outer gives one fragment", (wrapped) => {
  expect(unwrap(`${wrapped}#outer`)).toBe(link);
});

test.each([
  "https://jpn01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.co",
  "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.co",
  "https://urldefense.com/v3/__https://example.co",
  "https://urldefense.com/v3/__https://a.jp/**E__;5p2x",
  "https://protect.checkpoint.com/v2/r01/___https://example.co",
  "https://secure-web.cisco.com/1abc/https%3A%2F%2Fa.jp%2",
  "https://www.google.com/url?q=https%3A%2F%2Fa.jp%2",
  "https://www.google.com/url?q=https%3A%2F%2Fa.jp%2F%25E6%259",
  "https://www.google.com/url?q=https://a.jp/%E6%9D",
  "https://href.li/?https://a.jp/very/lo...",
])("%s was cut off, and has no destination", (url) => expect(unwrap(url)).toBe(url));

test("a wrapper that was cut off after the link still has it", () => {
  expect(unwrap("https://jpn01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.jp%2F&data=05%7")).toBe(
    "https://a.jp/",
  );
});

test.each([
  "https://urldefense.proofpoint.com/v1/url?u=https%3A%2F%2Fa.example%2F%3Fa%3D1%26amp%3Bb%3D2%26region%3D3&k=x",
  "https://urldefense.proofpoint.com/v2/url?u=https-3A__a.example_-3Fa-3D1-26amp-3Bb-3D2-26region-3D3&d=Dw",
])("Proofpoint's &amp; comes off, and &region stays a name: %s", (wrapped) => {
  expect(unwrap(wrapped)).toBe("https://a.example/?a=1&b=2&region=3");
});
