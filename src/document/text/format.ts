// Plain text: prose, logs and lists of URLs.
import { eachRecord } from "./reader.ts";
import { linksToCheck, withSoundStarts, type Format } from "../format.ts";

export const format: Format = {
  *links(text) {
    for (const { items } of eachRecord(withSoundStarts(text), { isFirstLine: true }))
      yield* linksToCheck(text, items);
  },
};
