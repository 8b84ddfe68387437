// Made-up secrets, and the requests that carry them. Each place has its own secret, so that hiding
// one does not hide another as its copy.
import { createHash } from "node:crypto";

const digest = (text) => createHash("sha256").update(text).digest("base64").replace(/\W/g, "");
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

const WORDS = {
  query: "walnut",
  nested: "cherry",
  userinfo: "damson",
  bearer: "almond",
  basic: "quince",
  cookie: "papaya",
  secondCookie: "lychee",
  setCookie: "banana",
  form: "tomato",
  json: "radish",
};
const PASSWORDS = new Set(["userinfo", "basic", "form", "json"]);

const wordHalves = (place) => [`ripe${WORDS[place]}`, `${WORDS[place]}jam`];
const randomHalves = (place) => [digest(place).slice(0, 16), digest(place).slice(16, 32)];
// Headers and cookies allow a token little punctuation. A password may have any.
const punctuation = (place) => (PASSWORDS.has(place) ? `@ &#"'\\;,=%/?:)}` : "+/.~-_");

export const KINDS = {
  "word-like": { halvesOf: wordHalves, between: () => "" },
  random: { halvesOf: randomHalves, between: () => "" },
  "punctuated word-like": { halvesOf: wordHalves, between: punctuation },
  "punctuated random": { halvesOf: randomHalves, between: punctuation },
};

/**
 * `secrets` has a secret for each place. `traces` has its runs of letters and digits, which no escaping
 * changes: they show it in any spelling, and show half of it too.
 */
export function plant(kind) {
  const { halvesOf, between } = KINDS[kind];
  const [secrets, traces] = [{}, {}];
  for (const place of Object.keys(WORDS)) {
    traces[place] = halvesOf(place);
    secrets[place] = traces[place].join(between(place));
  }
  // No name marks these two, so they can only be known by their looks.
  traces.path = randomHalves("path");
  secrets.path = traces.path.join("");
  traces.jwt = [base64url({ alg: "HS256" }), base64url({ sub: "hanako" }), digest("jwt")];
  secrets.jwt = traces.jwt.join(".");

  const basicOf = (place) => btoa(`hanako:${secrets[place]}`);
  for (const place of ["basic", "userinfo"]) traces[`${place}Header`] = basicOf(place).match(/\w{8,}/g);
  return { secrets: { ...secrets, basicHeader: basicOf("basic") }, traces };
}

export const withUserinfo = (url, { userinfo }) =>
  url.replace("//", `//hanako:${encodeURIComponent(userinfo)}@`);

export const cookiesOf = ({ cookie, secondCookie }) => ({ remember: cookie, cart: secondCookie });

/** Requests in a form that both axios and `fetch` take. */
export function requestsWith(secrets) {
  const query = (params) => new URLSearchParams(params).toString();
  const post = (url, type, body) => ({ url, method: "POST", headers: { "Content-Type": type }, body });
  const callback = `https://app.example/callback?${query({ access_token: secrets.nested, lang: "ja" })}`;
  return [
    { url: `/items?${query({ page: "2", api_token: secrets.query, sort: "price" })}` },
    { url: `/login?${query({ next: callback, theme: "dark" })}` },
    { url: `/reset/${secrets.path}/confirm` },
    { url: `/welcome?${query({ hint: secrets.jwt, view: "list" })}` },
    { url: "/profile", headers: { Authorization: `Bearer ${secrets.bearer}` } },
    { url: "/admin", headers: { Authorization: `Basic ${secrets.basicHeader}` } },
    post(
      "/signin",
      "application/x-www-form-urlencoded",
      query({ user: "hanako", password: secrets.form, stay: "yes" }),
    ),
    post(
      "/signup",
      "application/json",
      JSON.stringify({ user: { name: "hanako", password: secrets.json }, plan: "free" }),
    ),
  ];
}
