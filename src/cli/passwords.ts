// Reports for people end up in logs and chats, so they mask passwords unless asked not to.
import { maskUrl, type Masked } from "../report/mask.ts";
import type { Invocation } from "./arguments.ts";
import { flagsOf } from "./grammar.ts";

/** A command without --show-passwords converts its input, and has nothing to hide. */
export const hidesSecrets = (invocation: Invocation): boolean =>
  flagsOf(invocation.command).includes("show-passwords") && !invocation.has("show-passwords");

export const masked = (url: string, invocation: Invocation): Masked => maskUrl(url, hidesSecrets(invocation));
