// Reports for people end up in logs and chats, so they mask passwords unless asked not to.
import type { Masked } from "../inspect/secrets.ts";
import { maskPasswords } from "../secrets/mask.ts";
import type { Invocation } from "./arguments.ts";
import { flagsOf } from "./grammar.ts";

/** A command without --show-passwords converts its input, and has nothing to hide. */
export function masked(url: string, invocation: Invocation): Masked {
  const hides = flagsOf(invocation.command).includes("show-passwords") && !invocation.has("show-passwords");
  return { url, shown: hides ? maskPasswords(url) : url };
}
