// Base64 in a URL. Bytes are kept as `atob` gives them: a string with one unit for each.

/** Takes either alphabet, with or without padding. */
export function base64Bytes(text: string): string | undefined {
  try {
    return atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return undefined;
  }
}

/** None if the bytes are not UTF-8. */
export function textOfBytes(bytes: string): string | undefined {
  try {
    return decodeURIComponent(escape(bytes));
  } catch {
    return undefined;
  }
}
