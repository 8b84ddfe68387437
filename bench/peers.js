// The tools that people use now, each as a line filter. Decoders read + as a space where they can.
import { spawnSync } from "node:child_process";

/** Prints an expression of `$line` for each line, after any statements that it needs. */
export const php = (expression, statements = "") => [
  "php",
  "-r",
  `ob_start(null, 65536);
   while (($line = stream_get_line(STDIN, 1 << 26, "\\n")) !== false) { ${statements} echo ${expression}, "\\n"; }`,
];

const python = (call) => [
  "python3",
  "-c",
  `import sys, urllib.parse as p\nfor line in sys.stdin: sys.stdout.write(p.${call} + "\\n")`,
];

export const node = (call) => [
  process.execPath,
  "-e",
  `let rest = "";
   process.stdin.setEncoding("utf8").on("data", (chunk) => {
     const lines = (rest + chunk).split("\\n");
     rest = lines.pop();
     process.stdout.write(lines.map((line) => ${call} + "\\n").join(""));
   });`,
];

const PEERS = {
  PHP: { probe: ["php", "-v"], encode: php("rawurlencode($line)"), decode: php("urldecode($line)") },
  Node: {
    probe: [process.execPath, "-v"],
    encode: node("encodeURIComponent(line)"),
    decode: node('decodeURIComponent(line.replaceAll("+", " "))'),
  },
  // @urid came with jq 1.8.
  jq: {
    probe: ["jq", "-n", '"" | @urid'],
    encode: ["jq", "-rR", "@uri"],
    decode: ["jq", "-rR", "@urid"],
    keepsPlus: true,
  },
  Python: {
    probe: ["python3", "-V"],
    encode: python('quote(line[:-1], safe="")'),
    decode: python("unquote_plus(line[:-1])"),
  },
  nkf: { probe: ["nkf", "-v"], decode: ["nkf", "-W", "-w", "-x", "-m0", "--url-input"], keepsPlus: true },
};

export function installedPeers() {
  return Object.entries(PEERS).filter(([name, { probe }]) => {
    const isThere = spawnSync(probe[0], probe.slice(1)).status === 0;
    if (!isThere) console.log(`${name}: not installed, or too old; skipped`);
    return isThere;
  });
}
