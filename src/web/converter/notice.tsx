// What the converter says about a text or a file: the most useful notice, and the others folded behind it.
import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CONVERTER } from "../../messages/page/converter.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";

const GRAVEST_FIRST = ["error", "warning", "note"] as const;

/** Longer than the gap in a double tap. */
const HOLD_MS = 600;

interface NoticeProps {
  tone: (typeof GRAVEST_FIRST)[number];
  message: string;
  /** Names it while it is folded. */
  topic?: string;
  /** Shown beside the message, where there is room. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

interface Listed extends Pick<NoticeProps, "tone"> {
  readonly topic: string | undefined;
  readonly element: Element;
}

/** Notices come from several chunks of code, so each lists itself. Gravest first, and then as on the page. */
const listed = signal<readonly Listed[]>([]);

const byUse = (left: Listed, right: Listed): number =>
  GRAVEST_FIRST.indexOf(left.tone) - GRAVEST_FIRST.indexOf(right.tone) ||
  (left.element.compareDocumentPosition(right.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);

/** `input` is what the notices are about. Those of the next start folded again. */
export function NoticeList({ input, children }: RenderableProps<{ input: unknown }>): JSX.Element {
  const unfolded = useSignal<unknown>();
  const [, ...others] = listed.value;
  const isOpen = unfolded.value === input;
  return (
    <div class={`stack tight remarks${isOpen ? " open" : ""}`} tabIndex={-1} aria-live="polite">
      {children}
      {others.length > 0 && (
        <Button
          look="quiet small more-notices"
          aria-expanded={isOpen}
          onClick={() => (unfolded.value = isOpen ? undefined : input)}
        >
          {localized(CONVERTER).moreNotices(others.length, others.find(({ topic }) => topic)?.topic)}
          <Icon name="chevron" />
        </Button>
      )}
    </div>
  );
}

export function Notice({ tone, message, topic, action, children }: NoticeProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return undefined;
    const own = { tone, topic, element: box.current };
    listed.value = [...listed.peek(), own].sort(byUse);
    return () => {
      listed.value = listed.peek().filter((other) => other !== own);
    };
  }, [tone, topic]);
  const isFolded = listed.value.findIndex(({ element }) => element === box.current) > 0;
  return (
    <div
      ref={box}
      class={`notice stack tight remark ${tone}${isFolded ? " folded" : ""}`}
      role={tone === "error" ? "alert" : undefined}
    >
      <div class="row remark-head">
        <p>
          <Icon name={tone} />
          {message}
        </p>
        {action}
      </div>
      {children}
    </div>
  );
}

interface ActionProps {
  run: () => void;
  class?: string;
  children: ComponentChildren;
}

/**
 * A button whose notice goes away when it is pressed. The list takes over the focus. For a moment it keeps
 * its height and takes no clicks, so that the second half of a double tap presses nothing.
 */
export function Action({ run, class: classes = "button", children }: ActionProps): JSX.Element {
  const act = (): void => {
    const list = document.querySelector<HTMLElement>(".remarks");
    list?.focus({ preventScroll: true });
    const held = { minHeight: `${list?.offsetHeight}px`, pointerEvents: "none" };
    list?.animate([held, held], HOLD_MS);
    run();
  };
  return (
    <button type="button" class={classes} onClick={act}>
      {children}
    </button>
  );
}
