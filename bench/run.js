// npm run bench [-- PART...]
import { cpus } from "node:os";
import { benchDirtyFiles } from "./dirty.js";
import { benchFiles, benchStartUp } from "./files.js";
import { benchLibrary } from "./library.js";
import { benchLocalLinks } from "./local-links.js";
import { benchScaling } from "./scaling.js";

const PARTS = {
  files: benchFiles,
  dirty: benchDirtyFiles,
  "start-up": benchStartUp,
  library: benchLibrary,
  links: benchLocalLinks,
  scaling: benchScaling,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => name in PARTS))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n# ${name}`);
  await PARTS[name]();
}
