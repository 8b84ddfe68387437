import { unwrap } from "../../inspect/unwrap.ts";
import type { Invocation } from "../arguments.ts";
import { eachUrl, withinLimit } from "../inputs.ts";

export function run(invocation: Invocation): Promise<void> {
  return eachUrl(invocation, (url) => unwrap(withinLimit(url)));
}
