// It comes last, so that a repaired URL is offered before any copy of the broken one.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isProblem } from "../../inspect/gravity.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { copyFormsOf, type CopyForm } from "../../report/copy-forms.ts";
import { redact } from "../../secrets/redact.ts";
import { localized } from "../language.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { boxName, type Analysis } from "./analysis.ts";
import { secondUrl } from "./state.ts";

const OTHER_FORMS: readonly CopyForm[] = ["readable", "markdown", "json", "sorted", "canonical"];

function UrlForms({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { forms, copiesPunycode, copiesSecret } = useMemo(() => copyFormsOf(analysis), [analysis]);
  const button = (form: CopyForm, look: string, label: string = messages.forms[form]): JSX.Element | false =>
    forms[form] && <CopyButton key={form} look={look} label={label} text={forms[form]} />;
  return (
    <>
      {button("link", "", messages.forms[analysis.findings.some(isProblem) ? "unrepaired" : "link"])}
      <details>
        <summary>{messages.otherForms}</summary>
        <div class="row">
          {OTHER_FORMS.map((form) => button(form, "small"))}
          {analysis.item && <CopyButton look="small" label={messages.forms.found} text={analysis.url} />}
        </div>
        {copiesPunycode && <small>{messages.copiesPunycode}</small>}
      </details>
      {copiesSecret && <small>{messages.copiesPassword}</small>}
    </>
  );
}

export function CopyRow({ analysis }: { analysis: Analysis }): JSX.Element {
  const { source, url, header, isList } = analysis;
  // Tokens and cookies count here, though no mask covers them.
  const redacted = useMemo(() => redact(source), [source]);
  return (
    <div class="card stack tight copy-row">
      {url && secondUrl.value && <small>{boxName(analysis)}</small>}
      {redacted !== source && <CopyButton label={localized(INSPECT).copyRedacted} text={redacted} />}
      {url && !header && !isList && <UrlForms analysis={analysis} />}
    </div>
  );
}
