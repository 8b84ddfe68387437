import type { PartKind } from "../../query/parsed-url.ts";
import type { Span } from "../../url/spans.ts";

/**
 * - `spelling`: a server reads the same, but a comparison of bytes or a signature does not.
 * - `order`: the same parameters, in another order.
 * - `value`, `added` (on the right), `removed`: a server reads something else.
 */
export type DifferenceKind = "spelling" | "order" | "value" | "added" | "removed";

/** What a difference is, where it has a name. The list grows from release to release. */
export type DifferenceReason =
  | "hex-case"
  | "plus-or-space"
  | "escaping"
  | "letter-case"
  | "punycode"
  | "default-port"
  | "dot-segments"
  | "notation"
  | "white-space"
  | "order"
  | "order-of-repeats"
  | "http-or-https"
  | "loopback"
  | "www"
  | "trailing-slash"
  | "escaped-slash"
  | "encoding-layer"
  | "charset"
  | "normalization"
  | "width"
  | "invisible"
  | "other";

export interface Difference {
  kind: DifferenceKind;
  reason: DifferenceReason;
  /** `url` for what belongs to no one part. */
  part: PartKind | "url";
  /** A parameter's decoded name, as the left URL has it if both do. */
  name?: string;
  /** For a difference in a nested URL: the names of the parameters around it, outermost first. */
  within?: string[];
  /** In the left input. What only the other side has gets an empty span, where it would be. */
  left: Span;
  right: Span;
}

export interface DiffOptions {
  /** A language tag such as `"ja"`, which breaks near ties when a charset is guessed. */
  hint?: string | undefined;
}

export type Side = "left" | "right";

/** The same thing on each side. */
export type Both<Item> = readonly [left: Item, right: Item];

export const SIDES: Both<Side> = ["left", "right"];

export const mapBoth = <Item, Result>(
  [left, right]: Both<Item>,
  map: (item: Item, side: 0 | 1) => Result,
): Both<Result> => [map(left, 0), map(right, 1)];

export const agree = <Item>([left, right]: Both<Item>, key: (item: Item) => unknown): boolean =>
  key(left) === key(right);

/** Where a difference is, without its spans. */
export type Place = Pick<Difference, "part" | "name">;

export const difference = (
  kind: DifferenceKind,
  reason: DifferenceReason,
  place: Place,
  [left, right]: Both<Span>,
): Difference => ({
  kind,
  reason,
  ...place,
  left: { start: left.start, end: left.end },
  right: { start: right.start, end: right.end },
});
