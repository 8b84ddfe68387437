// Which names are secret. The stems are printed in docs/redact.md.
import { globMatcher } from "../url/glob.ts";

/** A word that ends in one of these counts, as `csrftoken` and `PHPSESSID` do. */
const ENDINGS =
  /(?:pass(?:word|wd|phrase|code)|secret|token|apikey|credential|authorization|signature|sess(?:ion)?id)s?$/;
/** These are parts of too many other words, such as `author` and `bypass`. */
const WORDS = /^(?:pass|pwd|pw|auth|session|csrf|xsrf|jwt|otp|verifier)$/;
/** Alone they count only as parameters, since an error has a `code` and a map a `key`. */
const PARAMETERS = /^(?:code|key|sig|sid)$/;
const AFTER_ANOTHER_WORD = /^(?:key|sig|sid)$/;
/** `token_type` and `xsrfCookieName` only speak of a secret. */
const ABOUT = /^(?:name|type|count|url|uri|endpoint)$/;
/** People type these, so they may contain any delimiter. */
const PASSWORDS = /pass(?:word|wd|phrase|code)s?$|^(?:pass|pwd|pw)$/;

/** Japanese parts no words, so these count at a name's end: `アクセストークン`, but not `パスワード再設定`. */
const JAPANESE_PASSWORDS = /(?:パス(?:ワード|フレーズ|コード)|暗証番号)$/;
const JAPANESE_ENDINGS = /(?:トークン|シークレット|APIキー|秘密鍵)$/i;

/** `XSRFToken2` has `xsrf` and `token`. */
const wordsOf = (name: string): string[] =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());

export const isPasswordName = (name: string): boolean =>
  JAPANESE_PASSWORDS.test(name) || wordsOf(name).some((word) => PASSWORDS.test(word));

function isSecretName(name: string, isParameter: boolean): boolean {
  if (JAPANESE_PASSWORDS.test(name) || JAPANESE_ENDINGS.test(name)) return true;
  const words = wordsOf(name);
  const last = words.at(-1) ?? "";
  if (ABOUT.test(last)) return false;
  if (ENDINGS.test(words.join("")) || words.some((word) => ENDINGS.test(word) || WORDS.test(word)))
    return true;
  return words.length > 1 ? AFTER_ANOTHER_WORD.test(last) : isParameter && PARAMETERS.test(last);
}

/** Of the cookies in a value under this name: `all` for `Cookie`, and the `first` for `Set-Cookie`. */
export function cookiesUnder(name: string): "all" | "first" | undefined {
  const [, set] = /(?:^|[^a-z])(set[-_]?)?cookies?\W*$/i.exec(name) ?? [undefined, null];
  return set === null ? undefined : set ? "first" : "all";
}

export type Verdict = "hide" | "keep" | undefined;

/** What to look for. */
export interface Rules {
  /** Takes a name with its UTF-8 escapes decoded. A password before `@` or after `-u` is named `password`. */
  readonly judge: (name: string, isParameter: boolean) => Verdict;
  /** Whether cookies, JWTs and random text are secret under any name. */
  readonly hidesUnnamed: boolean;
  /** The delimiter of a table, which no value runs over. */
  readonly delimiter?: string | undefined;
}

/** In any letter case. `filename*` answers for `filename`. */
export function matchesAny(globs: readonly string[]): (name: string) => boolean {
  const matchers = globs.map((glob) => globMatcher(glob.toLowerCase()));
  return (name) => matchers.some((matches) => matches(name.toLowerCase().replace(/\*$/, "")));
}

export function defaultRules(also: readonly string[], keep: readonly string[]): Rules {
  const [isAdded, isKept] = [matchesAny(also), matchesAny(keep)];
  const judge = (name: string, isParameter: boolean): Verdict =>
    isKept(name) ? "keep" : isAdded(name) || isSecretName(name, isParameter) ? "hide" : undefined;
  return { judge, hidesUnnamed: true };
}

export const onlyNames = (isSecret: (name: string) => boolean): Rules => ({
  judge: (name) => (isSecret(name) ? "hide" : undefined),
  hidesUnnamed: false,
});
