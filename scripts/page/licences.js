import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PROJECT = join(import.meta.dirname, "../..");
const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Copied from the Debian packages in scripts/model/packages.js. Each licence asks for its full text. */
const MODEL_NOTICES = readFileSync(join(PROJECT, "scripts/model/NOTICES.txt"), "utf8").trim();

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|third.party)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version}`, ...texts].join("\n\n");
}

const asHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Ships the notices of this project and of each bundled package: beside the site, or inside the single file. */
export const licences = ({ isSingleFile }) => ({
  name: "urlcodec:licences",
  enforce: "post",
  generateBundle(_, { "index.html": page }) {
    const folders = new Set([...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
    const sorted = [...folders].sort((left, right) => left.localeCompare(right));
    const notices = `${[noticeOf(PROJECT), ...sorted.map(noticeOf), MODEL_NOTICES].join(`\n\n${"-".repeat(72)}\n\n`)}\n`;
    // A host may not say that a text file is UTF-8; the BOM does.
    if (!isSingleFile) this.emitFile({ type: "asset", fileName: "licenses.txt", source: `\ufeff${notices}` });
    else
      page.source = page.source.replace(
        "</body>",
        () => `<pre id="licences" hidden>${asHtml(notices)}</pre></body>`,
      );
  },
});

/** For the library and the command. Vite lists the bundled packages, and this adds the model's sources. */
export function thirdPartyLicences() {
  const fileName = "THIRD-PARTY-LICENSES.md";
  return {
    name: "urlcodec:third-party-licences",
    config: () => ({ build: { license: { fileName } } }),
    writeBundle({ dir }) {
      const section = ["## The charset guesser's sources", "", "```text", MODEL_NOTICES, "```"];
      appendFileSync(join(dir, fileName), `\n${section.join("\n")}\n`);
    },
  };
}
