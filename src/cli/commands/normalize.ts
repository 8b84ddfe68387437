import { namedCharset } from "../../charsets/catalog.ts";
import { isUtf8, utf8 } from "../../codec/utf8.ts";
import { rivalCharset } from "../../inspect/hints.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import { normalizeWith } from "../../query/normalize.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { doubtOfUtf8, readOptionsOf } from "../findings.ts";
import { eachUrl, withinLimit } from "../inputs.ts";
import { localized } from "../language.ts";
import { notifyOnce } from "../status.ts";
import { shorten, showControls } from "../terminal.ts";

export function run(invocation: Invocation): Promise<void> {
  const options = readOptionsOf(invocation);
  const named = namedCharset(options.charset, CHARSETS);
  const [tellLeft, tellDoubt] = [notifyOnce(), notifyOnce()];
  return eachUrl(invocation, (url) => {
    const result = normalizeWith(withinLimit(url), options, CHARSETS);
    if (!isUtf8(result)) tellLeft(localized(NOTICES).bytesKept);
    if (!named) tellDoubt(doubtOfUtf8(url, options));
    else if (isUtf8(url) && rivalCharset(url, () => named, options.hint, CHARSETS) === utf8.name)
      tellDoubt(localized(NOTICES).wasUtf8(named.name, shorten(showControls(url), 100)));
    return result;
  });
}
