/** The attributes of a field whose text the browser must not check, complete or capitalize. */
export const VERBATIM = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;
