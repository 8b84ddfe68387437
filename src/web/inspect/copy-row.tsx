import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  canonicalQuery,
  encodedLink,
  linkHost,
  linkObstacle,
  listParams,
  markdownLink,
  readableLink,
} from "../../inspect/copy-forms.ts";
import { INSPECT } from "../../messages/page/inspect.ts";
import { Params } from "../../query/params.ts";
import { findPasswords } from "../../secrets/mask.ts";
import { applySplices } from "../../url/spans.ts";
import { CHARSETS } from "../charsets.ts";
import { localized } from "../language.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import type { Analysis } from "./analysis.ts";

export function CopyRow({
  analysis: { url, options, parts, findings },
}: {
  analysis: Analysis;
}): JSX.Element {
  const messages = localized(INSPECT);
  const obstacle = useMemo(() => linkObstacle(url, findings), [url, findings]);
  const params = useMemo(() => listParams(parts), [parts]);
  const query = useMemo(() => new Params(url, options, CHARSETS), [url, options]);
  const canonical = useMemo(() => canonicalQuery(query), [query]);
  const hasPassword = useMemo(() => findPasswords(url).length > 0, [url]);
  const button = (
    label: string,
    text: () => string,
    isPossible: boolean,
    look: string = "quiet small",
  ): JSX.Element => (
    <CopyButton
      class={look}
      label={label}
      name={messages.copyNamed(label)}
      text={text}
      disabled={!isPossible}
    />
  );
  return (
    <div class="copy-row" role="group" aria-labelledby="copy-heading">
      <h3 id="copy-heading">{messages.copyAs}</h3>
      <div class="row">
        {button(messages.forms.link, () => encodedLink(url), !obstacle, obstacle ? "" : "primary")}
        <small>{obstacle ? messages.noValidLink[obstacle] : messages.linkUse}</small>
      </div>
      <div class="row other-forms">
        <small>{messages.otherForms}</small>
        {button(messages.forms.readable, () => readableLink(url), true)}
        {button(
          messages.forms.markdown,
          () => markdownLink(encodedLink(url)),
          !obstacle || obstacle === "relative",
        )}
        {button(messages.forms.json, () => JSON.stringify(params, undefined, 2), params.length > 0)}
        {button(messages.forms.sorted, () => applySplices(url, query.sort()), query.size > 0)}
        {button(messages.forms.canonical, () => canonical ?? "", canonical !== undefined)}
      </div>
      {linkHost(url)?.isMixed && <small>{messages.copiesPunycode}</small>}
      {hasPassword && <small>{messages.copiesPassword}</small>}
    </div>
  );
}
