// Fails when the page's first load, or what an application pays for an import, outgrows its budget. Build first.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { DIST, SITE } from "./page/dist.js";

const gzipped = (content) => gzipSync(content).length;

/** index.html, and all that it makes the browser fetch. Vite lists each statically imported chunk there. */
function firstLoad() {
  const read = (file) => readFileSync(join(SITE, file));
  const tags = String(read("index.html")).match(/<(?:script|link) [^>]*>/g);
  const files = tags
    .filter((tag) => !tag.includes("apple-touch-icon"))
    .map((tag) => /"\.\/(.+?)"/.exec(tag)[1]);
  return ["index.html", ...files].reduce((sum, file) => sum + gzipped(read(file)), 0);
}

/** As an application's bundler would ship these names of the built package, minified. */
async function imported(names, entry) {
  const program = `export { ${names} } from ${JSON.stringify(join(DIST, "lib", entry))};`;
  const app = {
    name: "app",
    resolveId: (id) => (id === "app" ? "\0app" : undefined),
    load: (id) => (id === "\0app" ? program : undefined),
  };
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [app],
    build: {
      write: false,
      target: "es2023",
      rolldownOptions: { input: "app", preserveEntrySignatures: "strict" },
    },
  });
  return gzipped(output[0].code);
}

for (const [name, bytes, budget] of [
  ["The page's first load", firstLoad(), 52_000],
  ["encode and decode from urlcodec/core", await imported("encode, decode", "core.js"), 6000],
  ["url and buildQuery", await imported("url, buildQuery", "core.js"), 4000],
  [
    "with parseQuery, getParam and setParam",
    await imported("url, buildQuery, parseQuery, getParam, setParam", "core.js"),
    8000,
  ],
  ["redact", await imported("redact", "index.js"), 17_000],
  ["classifyChar and UrlCodecError", await imported("classifyChar, UrlCodecError", "index.js"), 3000],
]) {
  console.log(`${name}: ${bytes} of ${budget} bytes gzipped${bytes > budget ? ", OVER BUDGET" : ""}`);
  if (bytes > budget) process.exitCode = 1;
}
