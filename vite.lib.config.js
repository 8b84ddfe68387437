import { defineConfig } from "vite";
import { thirdPartyLicences } from "./scripts/page/licences.js";

// Node takes about a millisecond for each module, so the library is bundled. Bundlers drop unused files far more
// surely than unused statements, so each feature is an entry too, and what features share is split off.
const FEATURES = [
  "codec/errors",
  "codec/modes",
  "reference/classes",
  "reference/encoders",
  "charsets/legacy",
  "document/links",
  "secrets/redact",
  "query/url-template",
  "query/form",
  "query/params",
  "library",
  "inspect/repair",
  "inspect/diff/diff",
  "inspect/unwrap",
  "report/describe",
  "stream/web-streams",
];

export default defineConfig({
  logLevel: "warn",
  plugins: [thirdPartyLicences()],
  // The charset tables load sooner as JSON text than as source.
  json: { namedExports: false, stringify: true },
  // The dependencies are bundled too, in the form that runs on any platform.
  ssr: { target: "webworker", noExternal: true, resolve: { conditions: [], mainFields: ["main"] } },
  build: {
    ssr: true,
    outDir: "dist/lib",
    target: "es2023",
    rolldownOptions: {
      input: ["index", "core", ...FEATURES].map((name) => `src/${name}.ts`),
      preserveEntrySignatures: "allow-extension",
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js", minifyInternalExports: false },
    },
  },
});
