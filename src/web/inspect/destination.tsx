import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { INSPECT } from "../../messages/page/inspect.ts";
import { destinationOf } from "../../report/report.ts";
import { localized } from "../language.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { UserText } from "../ui/user-text.tsx";
import { commitFrom, focusResults, type Analysis } from "./analysis.ts";

const MAX_LENGTH = 1200;

export function Destination({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const messages = localized(INSPECT);
  const destination = useMemo(() => destinationOf(analysis), [analysis]);
  if (!destination || destination.awaitsRepair) return null;
  const { url: link, shown } = destination;
  const choose = (): void => {
    commitFrom(analysis, "chosen", { url: link });
    focusResults(analysis);
  };
  return (
    <section class="notice note stack destination" aria-labelledby="destination-heading">
      <h3 id="destination-heading">{messages.destination}</h3>
      <p class="derived-url">
        <UserText text={shown} limit={MAX_LENGTH} />
      </p>
      <div class="row">
        <CopyButton class="small" name={messages.copyNamed(messages.destination)} text={link} />
        <button
          type="button"
          class="button small"
          aria-label={messages.chooseNamed(messages.destination)}
          onClick={choose}
        >
          {messages.choose}
        </button>
        <small>{messages.destinationNote}</small>
      </div>
    </section>
  );
}
