// Where the functions' outputs differ, lined up character by character of the input.
import { compareEncoders, encodeByRules, groupByOutput, rulesOf, type EncoderOutput } from "./encoders.ts";

export interface Stretch {
  text: string;
  differs: boolean;
}

export interface MarkedGroup {
  output: string;
  encoders: EncoderOutput[];
  /** The output for the first `MAX_MARKED` characters, marked where it differs from the first group's. */
  stretches: Stretch[];
}

/** More than anyone reads, and few enough to draw at every keystroke. */
export const MAX_MARKED = 500;

function stretchesOf(spellings: readonly string[], baseline: readonly string[]): Stretch[] {
  const stretches: Stretch[] = [];
  spellings.forEach((text, index) => {
    const differs = text !== baseline[index];
    const last = stretches.at(-1);
    if (last?.differs === differs) last.text += text;
    else stretches.push({ text, differs });
  });
  return stretches;
}

/** The functions grouped by output, the largest group first unless `leadingOutput` names another. */
export function markedGroups(text: string, leadingOutput?: string): MarkedGroup[] {
  const chars = Array.from(text.slice(0, 2 * MAX_MARKED)).slice(0, MAX_MARKED);
  const groups = groupByOutput(compareEncoders(text))
    .sort(([a], [b]) => Number(b === leadingOutput) - Number(a === leadingOutput))
    .map(([output, encoders]) => ({
      output,
      encoders,
      spellings: chars.map((char) => encodeByRules(char, rulesOf(encoders[0]?.id ?? ""))),
    }));
  const baseline = groups[0]?.spellings ?? [];
  return groups.map(({ spellings, ...group }) => ({ ...group, stretches: stretchesOf(spellings, baseline) }));
}
