// Checks and fixes a file's text, without the command.
import { checkLinks, fixLinks } from "../../src/check/check.ts";
import { chooseFormat } from "../../src/document/choose.ts";
import { formatOf } from "../../src/document/formats.ts";
import { SYNTAX_NAMES } from "../../src/document/syntaxes.ts";
import { CHARSETS } from "./charsets.js";

export const FORMATS = Object.fromEntries(
  SYNTAX_NAMES.map((name) => [name, formatOf(chooseFormat(name, "", ""))]),
);

const fileOf = (syntax, text, { ignore = [], unsafe = true } = {}) => ({
  text,
  format: FORMATS[syntax],
  options: { unsafe },
  charsets: CHARSETS,
  ignore,
  isIgnoredUrl: () => false,
});

export const reports = (syntax, text) =>
  Array.from(checkLinks(fileOf(syntax, text)), ({ link, findings }) => ({ url: link.url, findings }));

export const fixesOf = (syntax, text, options) => fixLinks(fileOf(syntax, text, options), () => true).fixes;
