import { expect, test } from "vitest";
import { folderWith, urlcodec } from "../support/command.js";

const printed = (args, options) => {
  const { stdout, stderr } = urlcodec(args, options);
  return stdout + stderr;
};

test.each([
  "https://u:hunter@a.example/?w=100%",
  "https://a.example/?a=1&amp;password=hunter%zz",
  "postgres://app:k?hunter=1#x@db/shop",
  "u:hunter@ss@tcp(db:3306)/shop",
  `https://a.example/?state=${btoa('{"db":"pg://u:hunter@db/shop"}')}`,
  "https://www.google.com/url?q=https%3A%2F%2Fu%3Ahunter%40a.example%2F",
  "curl 'https://u:hunter@a.example/' -H 'Cookie: pwd=hunter' -d 'password=hunter&a=1'",
])("inspect masks the password of %s until asked", (url) => {
  expect(printed(["inspect", url])).not.toContain("hunter");
  expect(printed(["inspect", "--show-passwords", url])).toContain("hunter");
});

test("diff masks passwords, also in a nested URL that it shows decoded", () => {
  const urls = [1, 2].map((n) => `pg://a:hunter${n}@h/?u=${encodeURIComponent(`https://a:hunter@b/${n}`)}`);
  expect(printed(["diff", ...urls])).not.toContain("hunter");
  expect(printed(["diff", "--show-passwords", ...urls])).toContain("https://a:hunter@b/2");
  expect(printed(["diff", "/?password=https://h/hunter1", "/?password=https://h/hunter2"])).not.toContain(
    "hunter",
  );
});

test("repair masks its report, and neither its result nor JSON", () => {
  const url = "<https://u:hunter@a.example/>";
  const { stdout, stderr } = urlcodec(["repair", url]);
  expect(stdout).toBe("https://u:hunter@a.example/\n");
  expect(stderr).toContain("u:••••••@");
  expect(urlcodec(["repair", "--show-passwords", url]).stderr).toContain("hunter");
  expect(printed(["inspect", "--json", "https://u:hunter@a.example/"])).toContain("hunter");
});

test("check masks the line that it cannot read", () => {
  const cwd = folderWith({ "a.txt": Buffer.from("https://u:hunter@h/\xff\n", "latin1") });
  expect(printed(["check", "a.txt"], { cwd })).not.toContain("hunter");
});

test("inspect marks the fragment, and a parameter with no =", () => {
  const report = printed(["inspect", "/?q=Tom&Jerry&empty=#top"]);
  expect(report.match(/\S+ {2}\(.*\)/g)).toEqual([
    "Jerry  (no =, so only a name)",
    "top  (not sent to the server)",
  ]);
});

test("a command's link is not called sound while its body has a fault", () => {
  expect(printed(["inspect", "curl https://a.example/ -d 'n=50%25'"])).toContain("No problems");
  expect(printed(["inspect", "curl https://a.example/ -d 'a=1&n=50%'"])).not.toContain("No problems");
});

test("a clean result says what was checked", () => {
  expect(printed(["inspect", "https://a.example/"])).toContain("Whether a page is there was not checked");
  expect(printed(["check"], { input: "https://a.example/\n" })).toContain("how they are written");
  expect(printed(["inspect", "Cookie: a=1; b=2"])).not.toContain("No problems");
});

test.each(["inspect", "repair"])("%s names encode -m link where only strict parsers object", (command) => {
  expect(printed([command, "https://a.example/a|b"])).toMatch(/Java.*encode -m link/);
  expect(printed([command, "https://a.example/a|b?q=%E6%9D%B1%E4"])).not.toContain("encode -m link");
});

test("only the damaged characters are underlined", () => {
  expect(printed(["inspect", "/?a=1&amp;b=2&amp;c=3"])).toContain(
    "  /?a=1&amp;b=2&amp;c=3\n       ^^^^^   ^^^^^\n",
  );
});

const REGISTERED = "https://app.example/cb";
const REDIRECT = `redirect_uri=${encodeURIComponent(REGISTERED)}`;

test.each([
  [`client_id=1&amp;${REDIRECT}`, /damaged[^]*Second URL:\n.*html-entity/],
  [`${REDIRECT}&redirect_uri=https%3A%2F%2Fb.example%2F`, /more than once/],
])("diff does not pass %s for a match", (query, report) => {
  expect(urlcodec(["diff", REGISTERED, `https://id.example/auth?${query}`])).toMatchObject({
    stdout: expect.stringMatching(report),
    exit: 1,
  });
});

test("two equal inputs are identical, however damaged", () => {
  expect(urlcodec(["diff", "/?a=1&amp;b=2", "/?a=1&amp;b=2"]).exit).toBe(0);
});
