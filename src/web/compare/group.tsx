import type { JSX } from "preact";
import { COMPARE } from "../../messages/page/compare.ts";
import { runtimeName } from "../../reference/encoders.ts";
import type { MarkedGroup } from "../../reference/marks.ts";
import { programFor } from "../../reference/programs.ts";
import { localized } from "../language.ts";
import { CopyIcon } from "../ui/copy-button.tsx";
import { breakable } from "./symbol-grid.tsx";

interface Props {
  text: string;
  group: MarkedGroup;
  position: number;
}

/** One output, and the calls that give it. */
export function OutputGroup({ text: compared, group, position }: Props): JSX.Element {
  const { functions } = localized(COMPARE);
  return (
    <li class="stack">
      <div class="group-output">
        <code class="user-text">
          {group.stretches.map(({ text, differs }) => (differs ? <mark>{text}</mark> : text))}
        </code>
        <CopyIcon text={group.output} name={functions.copyOutput(position)} />
      </div>
      <ul class="group-calls">
        {group.encoders.map((encoder) => (
          <li key={encoder.id}>
            <span class="muted">{runtimeName(encoder.id)}</span>
            <code>{breakable(encoder.call, /(?<=[._])/)}</code>
            <CopyIcon
              text={() => programFor(encoder, compared)}
              name={functions.copyCall(runtimeName(encoder.id), encoder.call)}
            />
          </li>
        ))}
      </ul>
    </li>
  );
}
