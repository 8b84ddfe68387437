// Compiles the stream kernel and embeds it in a module, so that no entry point has a file to fetch.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = "src/stream/kernel";
const output = `${folder}/binary.generated.ts`;
const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--outFile", "kernel.wasm"];

async function compile() {
  const { default: asc } = await import("assemblyscript/asc");
  let binary;
  const { error } = await asc.main([`${folder}/assembly/index.ts`, ...flags], {
    stderr: process.stderr,
    writeFile: (_name, contents) => void (binary = Buffer.from(contents)),
  });
  if (error) throw error;
  return binary;
}

/** Of all that the binary depends on. Compiling takes seconds, so it is skipped while this stays the same. */
function fingerprint() {
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name}`)
    .filter((path) => path.endsWith(".ts") && path !== output);
  const files = [...sources.sort(), "scripts/build-kernel.js", "node_modules/assemblyscript/package.json"];
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
}

const header = `// Built from ${fingerprint()}\n`;
if (!existsSync(output) || !readFileSync(output, "utf8").startsWith(header)) {
  const binary = await compile();
  writeFileSync(output, `${header}export const KERNEL_BASE64: string = "${binary.toString("base64")}";\n`);
  console.log(`kernel: ${binary.length} bytes`);
}
