// A command may write one query or body in several words. They are shown as one, and edited where they stand.
import { splitUrlOrQuery } from "../url/query.ts";
import type { Request } from "./records.ts";
import { isLink, type Item } from "./text/types.ts";

function joined(first: Item, data: readonly Item[]): Item {
  const [address = "", fragment = ""] = isLink(first) ? first.text.split(/(#.*)/s) : [];
  const params = data.map(({ text }) => text).join("&");
  const needsMark = address ? !address.includes("?") : !splitUrlOrQuery(params).query;
  const start = address + (needsMark ? "?" : /[^?&]$/.test(address) ? "&" : "");
  let end = start.length - 1;
  const pieces = data.map((item) => ({ item, start: end + 1, end: (end += item.text.length + 1) }));
  if (address) pieces.unshift({ item: first, start: 0, end: address.length });
  return { ...first, text: start + params + fragment, pieces };
}

/** The items, with each request's query in its link, and its body in one piece. */
export function joinRequests(items: readonly Item[]): readonly Item[] {
  if (!items.some(({ request }) => request)) return items;
  const requests = new Map<Request | undefined, Item[]>();
  for (const item of items)
    if (item.request) requests.set(item.request, [...(requests.get(item.request) ?? []), item]);
  return items.flatMap((item) => {
    const own = requests.get(item.request)?.filter(({ role }) => role === item.role) ?? [];
    const data = own.filter((other) => !isLink(other));
    if (data.length === 0) return item;
    return isLink(item) || (item === data[0] && !own.some(isLink)) ? joined(item, data) : [];
  });
}

/** Whether curl encodes the character at this index itself, so that it is text whatever it is. */
export const isPlainAt = (item: Item | undefined, index: number, url: string): boolean =>
  item?.pieces?.some(({ item: { isPlain, text } }) => {
    // A repair may have moved the piece.
    const start = isPlain ? url.lastIndexOf(text, index) : -1;
    return start >= 0 && index < start + text.length;
  }) ?? false;

const paramsIn = (text: string): string[] => text.split(/(?=[?&])/);

/** Each piece's share of a new text. The first one that differs takes what was added or removed. */
export function sharesOf(whole: Item, meaning: string): (readonly [Item, string])[] {
  const params = paramsIn(meaning);
  let surplus = params.length - paramsIn(whole.text).length;
  const shares = whole.pieces?.map(({ item, start, end }, position, { length }) => {
    const old = paramsIn(whole.text.slice(Math.max(0, start - 1), end));
    const takesSurplus = position === length - 1 || old.some((param, at) => param !== params[at]);
    const share = params.splice(0, old.length + (takesSurplus ? surplus : 0)).join("");
    if (takesSurplus) surplus = 0;
    return [item, start > 0 ? share.slice(1) : share] as const;
  });
  return shares ?? [[whole, meaning]];
}
