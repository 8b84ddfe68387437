// What a report shows of a curl command, against what real curl sends to a local server.
import { exec } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { UTF8_ONLY } from "../../src/codec/utf8.ts";
import { itemsIn, reportOn } from "../../src/report/report.ts";

const server = createServer((request, response) => {
  const query = [...new URL(request.url, "http://server").searchParams];
  void text(request).then((body) =>
    response.end(JSON.stringify({ query, body: [...new URLSearchParams(body)] })),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close());

const settings = { options: {}, charsets: UTF8_ONLY, hidesSecrets: false };

function shown(command, kind) {
  const items = itemsIn(reportOn(command, settings)).filter((item) => item.kind === kind);
  expect(items.length).toBeLessThan(2);
  const parts = items.flatMap((item) => reportOn(item, settings).parts);
  return parts.filter((part) => part.kind === "param").map(({ name, value }) => [name, value]);
}

test.each([
  "-G URL --data-urlencode 'q=C++ & Rust #1' -d page=2",
  "--data-urlencode 'q=a=b%20 100% 東京' --get 'URL?a=1#top' -d 'b=c+d&e'",
  "-sGd a=1 URL -db=2",
  "-XGET URL -d a=1",
  "URL -d a=1 -H 'Accept: */*' -d flag --data-raw 'c=#1' --data-urlencode \"d=it's+\"",
  "URL --data-urlencode 'a&b' --data-urlencode '=c=d' --data-urlencode 'to=a@b.example'",
  "URL --data-urlencode 'a b'",
  "URL --data-urlencode 'u=https://b.example/?a=1&b=%zz'",
  "'URL?a=1' --url-query 'q=a+b c' --url-query '+r=a+b%26' -d s=1",
  "-G URL --url-query a=1 -d b=2",
  "-G URL -d 'a=1#2' -d b=2",
  "URL -d a=1 | tr -d X=Y",
  "URL \\\n  --data-urlencode 'a=1\n2' \\\n  -G",
])("curl %s", async (words) => {
  const command = `curl ${words.replace("URL", `http://127.0.0.1:${server.address().port}/s`)}`;
  const { stdout } = await promisify(exec)(command, { env: { PATH: process.env.PATH } });
  const received = JSON.parse(stdout);
  expect({ query: shown(command, "url"), body: shown(command, "query") }).toEqual(received);
});
