// A link is seldom broken by a wrong escape. It is broken on the way, by whatever carried it, and carriers stack.
//
// Each carrier has a rule that looks at the whole text. The first in the order of repair that finds confirmed
// damage is the outermost; its damage is undone, and the rules run again on what lies under it. A lone sign is no
// carrier: it is noted on the innermost text, and hides nothing.
import { splitUrlOrQuery } from "../../url/query.ts";
import { urlForm } from "../../url/shapes.ts";
import { applySplices, byStart, locatorFrom } from "../../url/spans.ts";
import { REPAIR_ORDER } from "../codes.ts";
import { asGuess, relocated, repairing, withoutRepair, type Damage, type Draft } from "../draft.ts";
import { isRisky, redirects, weighInJson } from "../redirects.ts";
import type { Diagnosis, FindingCode } from "../types.ts";
import { undoEncoding } from "./encoded-address.ts";
import {
  findCutMailLine,
  undoCesu8,
  undoCmd,
  undoHtml,
  undoJson,
  undoQuotedPrintable,
  undoReferencesInNames,
  undoShell,
} from "./escaping.ts";
import { undoRawPassword } from "./passwords.ts";
import { undoCutParenthesis, undoTrailingMarks, undoWrapping } from "./surroundings.ts";
import { undoFullWidth, undoMistypedScheme, undoPastedTwice, undoWindowsPath } from "./typing.ts";

const CARRIERS: Readonly<Partial<Record<FindingCode, (text: string) => Damage | undefined>>> = {
  "cut-mail-line": findCutMailLine,
  "quoted-printable": undoQuotedPrintable,
  wrapped: undoWrapping,
  "windows-path": undoWindowsPath,
  "raw-password": undoRawPassword,
  "json-escaped": undoJson,
  "shell-escaped": undoShell,
  "cmd-escaped": undoCmd,
  "html-entity": undoHtml,
  "html-eaten-name": undoReferencesInNames,
  "full-width": undoFullWidth,
  "mistyped-scheme": undoMistypedScheme,
  "pasted-twice": undoPastedTwice,
  "encoded-address": undoEncoding,
  "cesu-8": undoCesu8,
  "trailing-punctuation": undoTrailingMarks,
  "cut-parenthesis": undoCutParenthesis,
};
const CARRIER_CODES = REPAIR_ORDER.filter((code) => code in CARRIERS);
/** These are looked for in a nested URL too. */
const IN_VALUES: readonly FindingCode[] = ["json-escaped", "html-entity", "html-eaten-name", "cesu-8"];

/** Past this many, the outermost has no fix. */
const MAX_CARRIERS = 16;

/** One carrier's finding, and the text under it. */
export interface Carried {
  readonly draft: Draft;
  readonly undone: string;
}

/** Markup or code, in which anything may be meant. */
export const PAYLOAD: RegExp = /^\s*(?:data|javascript):/i;

function carriedBy(code: FindingCode, text: string, { repair, evidence }: Damage): Carried | undefined {
  const inJson = evidence === "certain" ? weighInJson(text, repair) : undefined;
  const [draft] = repairing({ code } as Diagnosis, repair, inJson ?? evidence);
  if (!draft) return undefined;
  const undone = applySplices(text, repair);
  if (undone === text || redirects(text, undone) || (text.isWellFormed() && !undone.isWellFormed()))
    return { draft: withoutRepair(draft), undone: text };
  return { draft: isRisky(text, undone) ? asGuess(draft) : draft, undone };
}

/** The outermost carrier whose damage the text shows, or else the lone signs of any. */
export function outerCarrier(text: string, isNested: boolean = false): { outer?: Carried; notes: Draft[] } {
  const notes: Draft[] = [];
  if (PAYLOAD.test(text)) return { notes };
  for (const code of isNested ? IN_VALUES : CARRIER_CODES) {
    const found = CARRIERS[code]?.(text);
    const outer = found && carriedBy(code, text, found);
    if (outer?.draft.evidence === "lone") notes.push(outer.draft);
    else if (outer) return { outer, notes: [] };
  }
  return { notes };
}

const isUrlLike = (text: string): boolean =>
  urlForm(text) !== undefined ||
  splitUrlOrQuery(text).query !== undefined ||
  /^[\w-]+(?:\.[\w-]+)+(?:\/|$)/.test(text);

/** The carriers of a text, from the outside in, and the notes on the text under them. None unless that is a URL. */
export function carriersOf(text: string): { carriers: Carried[]; notes: Draft[] } {
  const carriers: Carried[] = [];
  for (let core = text; carriers.length <= MAX_CARRIERS;) {
    const { outer, notes } = outerCarrier(core);
    if (outer) carriers.push(outer);
    if (outer?.draft.repair) core = outer.undone;
    else if (carriers.length + notes.length > 0 && isUrlLike(core)) return { carriers, notes };
    else return { carriers: [], notes: [] };
  }
  const unrepaired = carriers.slice(0, 1).map(({ draft }) => ({ draft: withoutRepair(draft), undone: text }));
  return { carriers: unrepaired, notes: [] };
}

/** Of the drafts of the text under a carrier, those that lie clear of its damage, moved to the text over it. */
export function seenThrough({ draft: { repair = [] } }: Carried, drafts: Draft[]): Draft[] {
  let next = 0;
  let shift = 0;
  return drafts.sort(byStart).flatMap((draft) => {
    let splice;
    while ((splice = repair[next]) && splice.start + splice.text.length <= draft.start + shift) {
      shift += splice.end - splice.start - splice.text.length;
      next++;
    }
    return splice && splice.start < draft.end + shift ? [] : [relocated(draft, locatorFrom(shift))];
  });
}
