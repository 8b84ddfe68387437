import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { INSPECT } from "../../messages/page/inspect.ts";
import { copyFormsOf, type CopyForm } from "../../report/copy-forms.ts";
import { localized } from "../language.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import type { Analysis } from "./analysis.ts";

const OTHER_FORMS: readonly CopyForm[] = ["readable", "markdown", "json", "sorted", "canonical"];

export function CopyRow({ analysis }: { analysis: Analysis }): JSX.Element {
  const messages = localized(INSPECT);
  const { forms, obstacle, copiesPunycode, copiesSecret } = useMemo(() => copyFormsOf(analysis), [analysis]);
  const button = (form: CopyForm, look: string): JSX.Element => (
    <CopyButton
      key={form}
      class={look}
      label={messages.forms[form]}
      name={messages.copyNamed(messages.forms[form])}
      text={forms[form] || ""}
      disabled={!forms[form]}
    />
  );
  return (
    <div class="copy-row" role="group" aria-labelledby="copy-heading">
      <h3 id="copy-heading">{messages.copyAs}</h3>
      <div class="row">
        {button("link", obstacle ? "" : "primary")}
        <small>{obstacle ? messages.noValidLink[obstacle] : messages.linkUse}</small>
      </div>
      <div class="row other-forms">
        <small>{messages.otherForms}</small>
        {OTHER_FORMS.map((form) => button(form, "quiet small"))}
      </div>
      {copiesPunycode && <small>{messages.copiesPunycode}</small>}
      {copiesSecret && <small>{messages.copiesPassword}</small>}
    </div>
  );
}
