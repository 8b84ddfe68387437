import fc from "fast-check";
import { expect, test } from "vitest";
import * as core from "../../src/core.ts";
import { getParam, removeParam, setParam, url } from "../../src/index.ts";

const value = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc
    .array(fc.constantFrom(..."./\\?#&=+%@: \t\n", "%2e", "a"), { maxLength: 3 })
    .map((parts) => parts.join("")),
  fc.integer(),
  fc.boolean(),
);

test("URL reads each value back from its place, or the call threw", () => {
  fc.assert(
    fc.property(
      fc.tuple(value, value, value, value, value, value),
      ([user, password, segment, name, text, anchor]) => {
        const build = () =>
          url`https://${user}:${password}@a.example/p/${segment}/x?${name}=${text}&z=1#${anchor}`;
        if (["", ".", ".."].includes(segment)) {
          expect(build).toThrow(RangeError);
          return;
        }
        const read = new URL(build());
        const parts = [read.username, read.password, ...read.pathname.split("/"), read.hash.slice(1)];
        expect(parts.map(decodeURIComponent)).toEqual(
          [user, password, "", "p", segment, "x", anchor].map(String),
        );
        expect([...read.searchParams]).toEqual([
          [String(name), String(text)],
          ["z", "1"],
        ]);
      },
    ),
  );
});

test("no value leads out of its host", () => {
  fc.assert(
    fc.property(value, (label) => {
      let built;
      try {
        built = url`https://${label}.a.example/x`;
      } catch (error) {
        expect(error.message).toMatch(/^Value 1 .* host/);
        return;
      }
      expect(new URL(built)).toMatchObject({
        host: expect.stringMatching(/\.a\.example$/),
        pathname: "/x",
        username: "",
      });
    }),
  );
});

test.each([
  [() => url`${new URL("https://a.example")}/${1}`, "https://a.example/1"],
  [() => url`${"/"}/a`, "/a"],
  [() => url`http://${"[::1]"}:${80}/`, "http://[::1]:80/"],
  [() => url`https://${"ねこ"}.example/`, "https://xn--28j8b.example/"],
  [() => url`localhost:${3000}/${"a b"}.${"txt"}`, "localhost:3000/a%20b.txt"],
  [() => url`mailto:${"a+b@c.example"}?subject=${"a b"}`, "mailto:a%2Bb@c.example?subject=a%20b"],
  [() => url`http://[${"::1"}]/`, "http://[::1]/"],
  [() => url`/a/${10n ** 20n}?t=${new Date(0)}`, "/a/100000000000000000000?t=1970-01-01T00%3A00%3A00.000Z"],
  [() => url`/in?next=${new URL("https://a.example/?a=1")}`, "/in?next=https%3A%2F%2Fa.example%2F%3Fa%3D1"],
  [() => url`/s?${new URLSearchParams("a=b+c")}&${{ d: { e: [1] } }}`, "/s?a=b%20c&d%5Be%5D=1"],
  [() => url`/s?${{}}&a=1&${{ b: null }}#top`, "/s?a=1#top"],
  [() => url`/s?${{}}&${new URLSearchParams()}`, "/s"],
  [() => url`/s?${"flag"}&a=${""}`, "/s?flag&a="],
  [() => url`/#/users/${"a/b"}?${{ q: "?" }}`, "/#/users/a%2Fb?q=%3F"],
  [() => url`/#/users?${{}}`, "/#/users"],
  [() => url`/cb#${{ state: "a b" }}`, "/cb#state=a%20b"],
  [() => url`/a#${"x=1"}`, "/a#x%3D1"],
  [() => url`/a#:~:text=${"a-b"}-,${"why?"}&text=${"-"}`, "/a#:~:text=a%2Db-,why%3F&text=%2D"],
  [() => url`mailto:${'"a@b"@c.example'},${"d@e"}@f.example`, "mailto:%22a%40b%22@c.example,d%40e@f.example"],
  [() => url`mailto:${""}?${{ body: "a\nb\r\nc" }}`, "mailto:?body=a%0D%0Ab%0D%0Ac"],
  [() => url`data:${"image/svg+xml; charset=utf-8"},${"a/b#"}`, "data:image/svg+xml;charset=utf-8,a%2Fb%23"],
  [() => url`data:${"text/html,<p>"},${""}`, "data:text/html%2C%3Cp%3E,"],
  [() => url`\n /a/${"b"}\n?${{ c: 1 }}\n`, "\n /a/b\n?c=1\n"],
  [() => url`mailto:${"a@b.example,c@d.example"}`, "mailto:a@b.example%2Cc@d.example"],
  [() => url`${""}/api/${1}`, "/api/1"],
  [() => url`${"/a?b=1"}#:~:text=${"c"}`, "/a?b=1#:~:text=c"],
  [() => url`/wiki/User:${"/dev"}/v${"?"}/${"?a=1"}`, "/wiki/User:%2Fdev/v%3F/%3Fa%3D1"],
  [() => url`data:image/${"svg+xml"};name=${"a;base64"},`, "data:image/svg+xml;name=a%3Bbase64,"],
  [() => url`tel:${"+81 3"}`, "tel:+81%203"],
])("%s is built", (build, expected) => expect(build()).toBe(expected));

test.each([
  [() => url`/a/${undefined}`, "Value 1 of the url template, in the path, is undefined"],
  [() => url`/a?${1}=${["x"]}`, "Value 2 of the url template, in the query, is [object Array]"],
  [() => url`/a/${NaN}`, "is NaN"],
  [() => url`/a/.${"."}/b`, 'makes the segment ".."'],
  [() => url`/${""}${""}/b`, 'makes the segment ""'],
  [() => url`https://a.example:${"80/x"}`, "would end the port"],
  [() => url`https://${""}/x`, "no valid host"],
  [() => url`${"https://a.example"}${".b.example"}`, "run on from the base"],
  [() => url`https://a.example${".b.example"}/x`, "run on from the domain"],
  [() => url`/users/${".."}\n/posts`, "makes the segment"],
  [() => url`file:///C:\users/${"x"}`, "backslash"],
  [() => url`${"a.example"}/x`, "in the base"],
  [() => url`${"/a?b"}/x`, "no query"],
  [() => url`/?p=100%${"41"}`, "complete an escape"],
  [() => url`/${"\ud83c"}`, "half of a character"],
  [() => url`https://a.example${""}${".b.example"}/x`, "run on from the domain"],
  [() => url`https://${"a.example:80"}/x`, 'has a ":"'],
  [() => url`${"/a\0"}/${"b"}`, "NUL"],
  [() => url`file:///C:\0/${"x"}`, "backslash"],
  [() => url`/s?${null}`, "is null"],
  [() => url`/s?${"a=1"}`, "pass an object"],
  [() => url`/#/s?${"a=1"}`, "pass an object"],
  [() => url`/s?q=${{ a: 1 }}`, "is [object Object]"],
  [() => url`/s?next=/t?${{ a: 1 }}`, "is [object Object]"],
  [() => url`/s?${{ a: 1 }}b=2`, "is [object Object]"],
  [() => url`/s/${{ a: 1 }}`, "is [object Object]"],
  [() => url`/s?a=${1}&${{ b: { c: NaN } }}`, 'Value 2 of the url template, in the query, "b[c]" is NaN'],
  [() => url`/items${"?page=2"}`, "would have its ? escaped"],
  [() => url`${"https://a.example/v1"}${"/users"}`, "would have its / escaped"],
  [() => url`${""}${"/users"}`, "in the base"],
  [() => url`/s?a=1&${false}`, "pass an object"],
  [() => url`tel:${""}`, "makes the segment"],
  [() => url`/a/${".."} ?${{}}`, "makes the segment"],
  [() => url`/s?x=1\n&${"a=1"}\n&y=2`, "pass an object"],
])("%s is refused", (build, message) => expect(build).toThrow(message));

test.each([{ getParam, setParam, removeParam }, core])(
  "a parameter is set, read and removed in a URL object",
  (entry) => {
    const set = entry.setParam(new URL("https://a.example/?s=%93%FA#f"), "頁", 2);
    expect([set, entry.getParam(new URL(set), "頁"), entry.getParam(set, "x")]).toEqual([
      "https://a.example/?s=%93%FA&%E9%A0%81=2#f",
      "2",
      undefined,
    ]);
    expect(entry.removeParam(new URL(set), "頁")).toBe("https://a.example/?s=%93%FA#f");
  },
);

test("the core leaves other charsets as written, and refuses to name one", () => {
  expect(core.getParam("?q=%93%FA", "q")).toBe("%93%FA");
  expect(() => core.setParam("?q=%93%FA", "r", "猫", { charset: "auto" })).toThrow(RangeError);
});
