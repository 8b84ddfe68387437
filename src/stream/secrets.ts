// The scanner over a document's lines and values, for `query`.
import { locatorIn, unescaped } from "../escaping/escaping.ts";
import type { Rules } from "../secrets/names.ts";
import { partsOfValue } from "../secrets/pairs.ts";
import { findSecrets, merged, scanText, type Secret } from "../secrets/scanner.ts";
import type { Unit } from "./links.ts";

/** Takes the units of a document in order, and gives the secrets of each as it is written. */
export function secretsOf(rules: Rules): (unit: Unit) => Secret[] {
  /** The last `name`, which the next `value` belongs to where no object says so, as in a table. */
  let owner: string | undefined;
  return ({ text, field, isUrl }) => {
    if (!field) return findSecrets(text, rules, isUrl ? "url" : "line");
    const value = unescaped(text, field.escaping);
    const name = field.name === "value" ? (field.owner?.() ?? owner ?? field.name) : field.name;
    if (field.name) owner = field.name === "name" ? value : undefined;
    // A table's header is its own name.
    const named = name && name !== value ? partsOfValue(name, rules.judge(name, true), value, rules, 0) : [];
    const inside = scanText(
      value,
      rules,
      isUrl ? "url" : field.holds && field.holds !== "link" ? "line" : "string",
    ).secrets;
    const locate = locatorIn(text, { start: 0, end: text.length, escaping: field.escaping });
    const secrets = merged([...named.map((part): Secret => ({ ...part, kind: "named", value })), ...inside]);
    return secrets.map((secret) => ({ ...secret, ...locate(secret) }));
  };
}
