// What redact says on standard error.
import type { Localized } from "../language.ts";

const ENGLISH = {
  hidden: (count: number): string => `Redacted ${count} ${count === 1 ? "value" : "values"}.`,
  kinds: { jwt: "(JWT)", random: "(random text)", copy: "(copy of a secret)", other: "(other names)" },
};

export const REDACT_NOTICES: Localized<typeof ENGLISH> = {
  en: ENGLISH,
  ja: {
    hidden: (count) => `${count}個の値を REDACTED に置き換えました。`,
    kinds: {
      jwt: "（JWT）",
      random: "（ランダムな文字列）",
      copy: "（既出の値）",
      other: "（その他の名前）",
    },
  },
};
