/** Tells the names that a glob matches: `*` is any text, and `?` one character. Brackets are common in names. */
export function globMatcher(glob: string): (name: string) => boolean {
  const [first, ...rest] = glob
    .split("*")
    .map((part) => part.replace(/[\\^$.+()[\]{}|]/g, "\\$&").replaceAll("?", "."));
  const last = rest.pop();
  // A lookahead is atomic, so each part in the middle takes its first place and is not tried again.
  const middle = rest.map((part, i) => `(?=(.*?${part}))(?:\\${i + 1})`).join("");
  const pattern = new RegExp(`^${first}${middle}${last === undefined ? "" : `.*${last}`}$`, "su");
  return (name) => pattern.test(name);
}
