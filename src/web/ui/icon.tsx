import type { JSX } from "preact";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** Each tone of a notice has an icon of its name. */
const PATHS = {
  chevron: "m6 9 6 6 6-6",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  error: `${CIRCLE}m0 5v5m0 3v.01`,
  file: "M6 3h8l5 5v13H6zm7 0v6h6",
  globe: `${CIRCLE}c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18`,
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  note: `${CIRCLE}m0 5v.01m0 3v5`,
  ok: "m5 12.5 4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-5v1m0 16v1m9-9h-1M4 12H3m2.6-6.4.8.8m11.2 11.2.8.8m0-12.8-.8.8M6.4 17.6l-.8.8",
  swap: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  warning: "M12 4 2.5 20h19zm0 6v4m0 3v.01",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the text beside it carries the meaning. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
