import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SHELL } from "../../messages/page/shell.ts";
import { localized } from "../language.ts";
import { Button } from "./button.tsx";

/** How to ask again for each thing on the screen that failed to load. */
const retries = signal<readonly (() => void)[]>([]);

export const retryAll = (): void => retries.peek().forEach((retry) => retry());

/** For code that did not arrive. One outage fails several parts, so the first notice stands for them all. */
export function LoadFailed({ retry }: { retry: () => void }): JSX.Element | null {
  useLayoutEffect(() => {
    retries.value = [...retries.peek(), retry];
    return () => {
      retries.value = retries.peek().filter((other) => other !== retry);
    };
  }, [retry]);
  if (retries.value[0] !== retry) return null;
  const messages = localized(SHELL);
  return (
    <div class="notice error row" role="alert">
      {messages.loadFailed}
      <Button onClick={retryAll}>{messages.retry}</Button>
    </div>
  );
}

// Vite asks for a chunk's stylesheet only once, so a second `import()` would give the view without it.
const failedStyles: Element[] = [];
document.head.addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === "stylesheet") failedStyles.push(target);
  },
  { capture: true },
);

const reload = (link: Element): Promise<unknown> =>
  new Promise((onload, onerror) => link.replaceWith(Object.assign(link.cloneNode(), { onload, onerror })));

/**
 * A component whose code is fetched when it is first drawn. After a failure, each new use tries again,
 * though Firefox and WebKit repeat the failure of an `import()` until a reload.
 * A whole view has a `title`, which heads its failure; it also says that it is loading.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  title?: () => string,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  const hasFailed = signal(false);
  const request = (): void => {
    hasFailed.value = false;
    Promise.all(failedStyles.splice(0).map(reload))
      .then(load)
      .then(
        (component) => (loaded.value = component),
        () => (hasFailed.value = true),
      );
  };
  return (props) => {
    useLayoutEffect(request, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    if (!hasFailed.value) return title ? <p role="status">{localized(SHELL).loading}</p> : null;
    return (
      <>
        {title && <h1>{title()}</h1>}
        <LoadFailed retry={request} />
      </>
    );
  };
}
