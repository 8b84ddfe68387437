import { defineConfig } from "vite";
import { thirdPartyLicences } from "./scripts/page/licences.js";

// The command is bundled as CommonJS, which Node starts some milliseconds sooner than a module.
export default defineConfig({
  logLevel: "warn",
  plugins: [thirdPartyLicences()],
  // The charset tables load sooner as JSON text than as source.
  json: { namedExports: false, stringify: true },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    // Parsing is a tenth of a short run.
    minify: true,
    rolldownOptions: {
      input: { main: "src/cli/main.ts", legacy: "src/charsets/legacy.ts", width: "string-width" },
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name].cjs",
        dynamicImportInCjs: false,
      },
    },
  },
});
