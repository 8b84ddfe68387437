// normalize, and the commands that share its way with CSV and JSON.
import { expect, test } from "vitest";
import { urlcodec } from "../../support/command.js";

test.each([
  [["normalize"], "\ufeffHTTP://A.example\r\n\r\n/%7e\r\n", "http://a.example/\r\n\r\n/~\r\n"],
  [
    ["normalize", "-c", "sjis", "--column", "to"],
    "from,to\n/%94L,/%94L\n,\n",
    "from,to\n/%94L,/%E7%8C%AB\n,\n",
  ],
  [["normalize"], "/%7e\r/%41\r", "/~\r/A\r"],
  [["normalize", "--bom"], "題 名,/猫\n", "\ufeff題 名,/%E7%8C%AB\n"],
  [["repair", "--syntax", "json"], '{"a": "/?a=1&amp;b=2", "b": "50%"}', '{"a": "/?a=1&b=2", "b": "50%"}'],
  [
    ["unwrap", "--column", "1"],
    "https://www.google.com/url?q=https://a.example/,x\n",
    "https://a.example/,x\n",
  ],
])("%j converts %j", (args, input, stdout) => {
  expect(urlcodec(args, { input })).toMatchObject({ stdout, exit: 0 });
});

test.each([
  [["repair", "-c", "sjis", "/%94L"], "normalize -c Shift_JIS"],
  [["repair", "/%C7%AD.html"], "normalize -c EUC-JP"],
  [["normalize", "-c", "auto", "/%C7%AD.html"], "normalize -c EUC-JP"],
  [["normalize", "/%94L"], "with -c"],
  [["normalize", "-c", "sjis", "/%E6%9D%B1%E4%BA%AC"], "UTF-8 already"],
  [["compare", "https://a.example/a", "https://a.example/b"], "urlcodec diff"],
  [["query", "--canonical", "/?oauth_signature=a"], "--remove oauth_signature"],
])("%j points to %j, unless it is quiet", (args, advice) => {
  expect(urlcodec(args).stderr).toContain(advice);
  expect(urlcodec([...args, "-q"]).stderr).toBe("");
});

test("sound UTF-8 earns no notice, and -q silences no error", () => {
  expect(urlcodec(["normalize", "/caf%C3%A9", "/%D0%B4%D0%B0.html"]).stderr).toBe("");
  expect(urlcodec(["decode", "-q", "%"]).stderr).toContain("%");
  expect(urlcodec(["repair", "-q", "/%E6%9D%B1%E4"]).stderr).toContain("[truncated]");
});

test.each([["decod"], ["deocde"], ["-d", "%41"], ["%41"]])("%s is taken for decode", (...args) => {
  expect(urlcodec(args)).toMatchObject({ exit: 2, stderr: expect.stringContaining("urlcodec decode?") });
});
