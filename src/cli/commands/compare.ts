import { NOTICES } from "../../messages/command/notices.ts";
import { compareEncoders, groupByOutput } from "../../reference/encoders.ts";
import { isNestedUrl } from "../../url/shapes.ts";
import type { Invocation } from "../arguments.ts";
import { eachReport, withinLimit } from "../inputs.ts";
import { localized } from "../language.ts";
import { notify } from "../status.ts";
import { STDOUT } from "../system.ts";
import { columns, paint } from "../terminal.ts";

export function run(invocation: Invocation): Promise<void> {
  const { texts } = invocation;
  if (texts.length === 2 && texts.every(isNestedUrl)) notify(localized(NOTICES).compareIsNotDiff);
  return eachReport(
    invocation,
    (text) => compareEncoders(withinLimit(text)),
    (rows) => {
      const lines = columns(
        rows.map(({ id, call }) => [id, call]),
        "  ",
      );
      return groupByOutput(rows).flatMap(([output, members]) => [
        paint(STDOUT, "bold", output),
        ...members.map((member) => lines[rows.indexOf(member)] ?? ""),
      ]);
    },
  );
}
