// `.` and `..` in a path, as browsers resolve them: https://url.spec.whatwg.org/#path-state

const DOT_SEGMENT = /^(?:\.|%2e){1,2}$/i;
const DOUBLE_DOT_SEGMENT = /^(?:\.|%2e){2}$/i;
const DRIVE_LETTER = /^[a-z][:|]$/i;

export const isDotSegment = (segment: string): boolean => DOT_SEGMENT.test(segment);

export interface Resolved {
  /** The indexes of the segments that are left. `a/.` is `a/`, whose empty segment has the index past the end. */
  readonly kept: readonly number[];
  /** How many `..` lead above the folder that the path starts in. */
  readonly climbs: number;
}

/** Takes the segments as written, with the empty ones, from after any leading `/`. */
export function resolveDots(segments: readonly string[], scheme: string = ""): Resolved {
  const kept: number[] = [];
  let climbs = 0;
  const isAtDrive = (): boolean =>
    scheme === "file" && kept.length === 1 && DRIVE_LETTER.test(segments[kept[0] ?? 0] ?? "");
  for (const [index, segment] of segments.entries()) {
    if (!isDotSegment(segment)) kept.push(index);
    else if (DOUBLE_DOT_SEGMENT.test(segment) && (isAtDrive() || kept.pop() === undefined)) climbs++;
  }
  if (isDotSegment(segments.at(-1) ?? "")) kept.push(segments.length);
  return { kept, climbs };
}
