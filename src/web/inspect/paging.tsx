import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { INSPECT } from "../../messages/page/inspect.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";

interface Paging<Item> {
  readonly visible: readonly Item[];
  /** Those past the visible stretch that are drawn all the same. */
  readonly pinned: readonly Item[];
  readonly moreButton: JSX.Element | false;
}

/** Draws a long list a stretch at a time. */
export function usePaging<Item>(
  items: readonly Item[],
  pageSize: number,
  isPinned: (item: Item, position: number) => boolean = () => false,
): Paging<Item> {
  const count = useSignal(pageSize);
  const pinned = items.filter((item, position) => position >= count.value && isPinned(item, position));
  const left = items.length - count.value - pinned.length;
  return {
    visible: items.slice(0, count.value),
    pinned,
    moreButton: left > 0 && (
      <Button onClick={() => (count.value *= 2)}>{localized(INSPECT).showMore(left)}</Button>
    ),
  };
}
