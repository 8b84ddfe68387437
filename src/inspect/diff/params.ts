// How two queries differ: which parameters belong together, which are alone, and their order.
import type { Param } from "../../query/parsed-url.ts";
import type { Span } from "../../url/spans.ts";
import { bytesOf, compareFields, folded, type Context } from "./fields.ts";
import { difference, mapBoth, type Both, type Difference } from "./types.ts";

/** From the surest likeness down. Each pairs off what the ones before it left. */
const LIKENESSES: readonly ((param: Param) => string)[] = [
  ({ name, value }) => JSON.stringify([bytesOf(name), bytesOf(value)]),
  ({ name }) => bytesOf(name),
  ({ name }) => folded(name.decoded),
];

function pairOff(params: Both<readonly Param[]>): { pairs: Both<Param>[]; alone: Both<readonly Param[]> } {
  const pairs: Both<Param>[] = [];
  let alone = params;
  for (const keyOf of LIKENESSES) {
    const waiting = new Map<string, Param[]>();
    for (const right of alone[1].toReversed()) {
      const key = keyOf(right);
      if (!waiting.get(key)?.push(right)) waiting.set(key, [right]);
    }
    const paired = new Set<Param>();
    for (const left of alone[0]) {
      const right = waiting.get(keyOf(left))?.pop();
      if (!right) continue;
      pairs.push([left, right]);
      paired.add(left).add(right);
    }
    alone = mapBoth(alone, (side) => side.filter((param) => !paired.has(param)));
  }
  return { pairs, alone };
}

/** Servers take the first or the last value of a name, or list them all, so they can tell this order. */
function reordersRepeats(inLeftOrder: readonly Both<Param>[]): boolean {
  const lastStarts = new Map<string, number>();
  return inLeftOrder.some(([left, { name, start }]) => {
    const key = bytesOf(name);
    if (key !== bytesOf(left.name)) return false;
    const isBehind = (lastStarts.get(key) ?? 0) > start;
    lastStarts.set(key, start);
    return isBehind;
  });
}

/** One difference for the whole query, from the first parameter that moved to the last. */
function reordering(pairs: readonly Both<Param>[]): Difference[] {
  const orders = mapBoth([pairs, pairs], (all, side) =>
    all.toSorted((a, b) => a[side].start - b[side].start),
  );
  const hasMoved = (pair: Both<Param>, index: number): boolean => pair !== orders[1][index];
  const [first, last] = [orders[0].findIndex(hasMoved), orders[0].findLastIndex(hasMoved)];
  if (first < 0) return [];
  const spans = mapBoth(orders, (order, side) => ({
    start: order[first]?.[side].start ?? 0,
    end: order[last]?.[side].end ?? 0,
  }));
  return [
    difference("order", reordersRepeats(orders[0]) ? "order-of-repeats" : "order", { part: "param" }, spans),
  ];
}

function comparePair(pair: Both<Param>, context: Context): Difference[] {
  const [left, right] = pair;
  const place = { part: "param", name: left.name.decoded } as const;
  const found = compareFields([left.name, right.name], place, context).concat(
    compareFields([left.value, right.value], place, context),
  );
  const isEqualsAlone = left.hasEquals !== right.hasEquals && !left.value.raw && !right.value.raw;
  const equalsSigns = mapBoth(pair, ({ name, end }) => ({ start: name.end, end }));
  return isEqualsAlone ? found.concat(difference("spelling", "notation", place, equalsSigns)) : found;
}

/** `ends` are the empty spans at which each side would get a new parameter. */
export function compareParams(
  params: Both<readonly Param[]>,
  ends: Both<Span>,
  context: Context,
): Difference[] {
  const { pairs, alone } = pairOff(params);
  const placeOf = ({ name }: Param) => ({ part: "param", name: name.decoded }) as const;
  return [
    ...pairs.flatMap((pair) => comparePair(pair, context)),
    ...alone[0].map((param) => difference("removed", "other", placeOf(param), [param, ends[1]])),
    ...alone[1].map((param) => difference("added", "other", placeOf(param), [ends[0], param])),
    ...reordering(pairs),
  ];
}
