import { unwrap } from "../../inspect/unwrap.ts";
import type { Invocation } from "../arguments.ts";
import { withinLimit } from "../inputs.ts";
import { eachLink } from "../links.ts";

export function run(invocation: Invocation): Promise<void> {
  return eachLink(invocation, (url) => unwrap(withinLimit(url)));
}
