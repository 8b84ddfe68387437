import { isAutoLabel } from "../../codec/charset.ts";
import { isUtf8 } from "../../codec/utf8.ts";
import { NOTICES } from "../../messages/command/notices.ts";
import { normalizeWith } from "../../query/normalize.ts";
import type { Invocation } from "../arguments.ts";
import { CHARSETS } from "../charsets.ts";
import { doubtOfUtf8, readOptionsOf } from "../findings.ts";
import { eachUrl, withinLimit } from "../inputs.ts";
import { localized } from "../language.ts";
import { notifyOnce } from "../status.ts";

export function run(invocation: Invocation): Promise<void> {
  const options = readOptionsOf(invocation);
  const isNamed = options.charset !== undefined && !isAutoLabel(options.charset);
  const [tellLeft, tellDoubt] = [notifyOnce(), notifyOnce()];
  return eachUrl(invocation, (url) => {
    const result = normalizeWith(withinLimit(url), options, CHARSETS);
    if (!isUtf8(result)) tellLeft(localized(NOTICES).bytesKept);
    if (!isNamed) tellDoubt(doubtOfUtf8(url, options));
    return result;
  });
}
