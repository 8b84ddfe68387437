// unescaped: characters that the link mode would escape. A stray % is a finding of its own.
import { MODES } from "../../codec/modes.ts";
import type { Field } from "../../query/field.ts";
import type { ParsedUrl } from "../../query/parsed-url.ts";
import { spliceMatches } from "../../url/spans.ts";
import { repairing, type Draft } from "../draft.ts";

/** Half of a surrogate pair has no escape. */
function runsOutside(allowed: string): RegExp {
  const listed = allowed.replace(/[\\\][-]/g, "\\$&");
  return new RegExp(String.raw`[^${listed}%\p{Cs}]{1,1024}`, "gu");
}

const { keeps } = MODES.link;
const ANYWHERE = runsOutside(keeps);
const IN_USERINFO = runsOutside(keeps.replace("@", ""));

export function findUnescaped({ raw, start }: Field, { authority, path }: ParsedUrl): Draft[] {
  const isUserinfo = start === authority?.userinfo?.start;
  // No escape makes a host or a port valid.
  if (start < path.start && !isUserinfo) return [];
  const pattern = isUserinfo ? IN_USERINFO : ANYWHERE;
  const escapes = spliceMatches(raw, start, pattern, ([run]) => encodeURIComponent(run));
  return repairing({ code: "unescaped" }, escapes);
}
