// The inputs that come as arguments.
import { statSync } from "node:fs";
import { NOTICES } from "../messages/command/notices.ts";
import type { Invocation } from "./arguments.ts";
import { localized } from "./language.ts";
import { notify } from "./status.ts";
import { showControls } from "./terminal.ts";

function namesFile(text: string): boolean {
  try {
    return statSync(text, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    // Too long for a path, or the like.
    return false;
  }
}

/** Each with its name in messages. A warning about one comes just before it. */
export function* argumentsOf({ texts }: Invocation): Generator<[text: string, name: string]> {
  const notices = localized(NOTICES);
  for (const [i, text] of texts.entries()) {
    if (namesFile(text)) notify(notices.namesFile(showControls(text)));
    // Node has already put this in the place of bytes that are not UTF-8.
    if (text.includes("\ufffd")) notify(notices.replacementInArgument(i + 1));
    yield [text, notices.argument(i + 1)];
  }
}
