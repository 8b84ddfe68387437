import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For a button that opens a box: gives the function that focuses it once it is drawn. A box that opens for
 * another reason, such as a paste or an Undo, must not take the focus.
 */
export function useFocusOnceDrawn(): (id: string) => void {
  const wanted = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (wanted.current) document.getElementById(wanted.current)?.focus();
    wanted.current = undefined;
  });
  return (id) => (wanted.current = id);
}
