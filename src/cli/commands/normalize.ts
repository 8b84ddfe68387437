import { namedCharset } from "../../charsets/catalog.ts";
import { isUtf8, utf8 } from "../../codec/utf8.ts";
import { rivalCharset } from "../../inspect/hints.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import { normalizeWith } from "../../query/normalize.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { doubtOfUtf8, readOptionsOf } from "../findings.ts";
import { withinLimit } from "../inputs.ts";
import { eachLink } from "../links.ts";
import { localized } from "../language.ts";
import { notifyOnce } from "../status.ts";
import { shorten, showControls } from "../terminal.ts";

export function run(invocation: Invocation): Promise<void> {
  const options = readOptionsOf(invocation);
  const named = namedCharset(options.charset, CHARSETS);
  const doubtOf = (url: string): string | undefined => {
    if (!named) return doubtOfUtf8(url, options);
    const wasUtf8 = isUtf8(url) && rivalCharset(url, () => named, options.hint, CHARSETS) === utf8.name;
    return wasUtf8 ? localized(NOTICES).wasUtf8(named.name, shorten(showControls(url), 100)) : undefined;
  };
  return eachLink(invocation, (url, place) => {
    const result = normalizeWith(withinLimit(url), options, CHARSETS);
    notifyOnce("bytes-kept", () => (isUtf8(result) ? undefined : localized(NOTICES).bytesKept), place);
    notifyOnce("charset", () => doubtOf(url), place);
    return result;
  });
}
