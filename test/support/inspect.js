import { inspect } from "../../src/index.ts";

export const nest = (url, depth = 1) =>
  depth === 0 ? url : nest(`https://o.example/?u=${encodeURIComponent(url)}`, depth - 1);

export const applyFix = (text, { index, length, fix }) =>
  text.slice(0, index) + fix + text.slice(index + length);

export const alarmsOf = (text) => inspect(text).findings.filter(({ severity }) => severity !== "note");

export const pairsOf = (parts) =>
  parts.filter(({ kind }) => kind === "param").map(({ name, value }) => [name, value]);
