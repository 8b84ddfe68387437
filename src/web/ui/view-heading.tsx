import type { JSX } from "preact";
import { viewTitle } from "../route.ts";

/** The top of a view: its one `h1`, and a line on what it is for. */
export function ViewHeading({ lead }: { lead: string }): JSX.Element {
  return (
    <div class="view-heading">
      <h1>{viewTitle()}</h1>
      <p>{lead}</p>
    </div>
  );
}
