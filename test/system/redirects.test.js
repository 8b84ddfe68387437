// A site has moved from Shift_JIS to UTF-8, and a real nginx redirects by the map that `normalize` made.
import { once } from "node:events";
import { get } from "node:http";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderWith, urlcodec } from "../support/command.js";
import { HOST, startNginx } from "../support/nginx.js";

/** An old address, the file that it has become, and the parameters that it means. */
const MOVED = [
  ["/%94L.html", "猫.html"],
  ["/%93%FA%96%7B%8C%EA/%83e%83X%83g.html", "日本語/テスト.html"],
  // The second byte of ソ and of 表 is a backslash.
  ["/%83%5C%83t%83g/%95%5c.html", "ソフト/表.html"],
  ["/%8C%A2,%94L%20100%25.html", "犬,猫 100%.html"],
  ["/search.html?q=%93%8C%8B%9E+%89w&tag=%83A%26%83C", "search.html", "q=東京 駅", "tag=ア&イ"],
];

/** Sends the path as it is written, which `fetch` does not promise. */
async function request(port, path) {
  const [response] = await once(get({ host: HOST, port, path, agent: false }), "response");
  const body = String(Buffer.concat(await response.toArray()));
  return { status: response.statusCode, location: response.headers.location, body };
}

test("each old address leads to its page in one redirect", async () => {
  const site = folderWith(Object.fromEntries(MOVED.map(([, file]) => [file, file])));
  const cwd = folderWith({ "map.csv": `from,to\n${MOVED.map(([old]) => `"${old}","${old}"\n`).join("")}` });
  const run = urlcodec("normalize -c sjis --column to -f map.csv".split(" "), { cwd });
  expect(run).toMatchObject({ stderr: "", exit: 0 });

  const entries = parse(run.stdout, { columns: true }).map(({ from, to }) => `"${from}" "${to}";`);
  const { port } = await startNginx({
    http: `access_log off; map_hash_bucket_size 128; map $request_uri $moved { ${entries.join(" ")} }`,
    server: `root ${site}; if ($moved) { return 301 $moved; }`,
  });

  for (const [old, file, ...params] of MOVED) {
    const { status, location } = await request(port, old);
    expect({ old, status }).toEqual({ old, status: 301 });
    const { pathname, search, searchParams } = new URL(location);
    expect(Array.from(searchParams, (pair) => pair.join("="))).toEqual(params);
    expect(await request(port, pathname + search)).toMatchObject({ status: 200, body: file });
  }
});
