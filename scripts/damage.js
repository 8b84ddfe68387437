// Damages sound URLs through real programs, singly and in pairs, and prints how many `repair` gives back exactly,
// and of the rest how many a note's fix would.
// Usage, after a build: node scripts/damage.js [FILE of sound URLs, one a line]. Needs php, python3 and bash.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inspect, repair } from "../dist/lib/index.js";

const run = (program, args, input) =>
  execFileSync(program, args, {
    input,
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  }).toString();

/** Each takes and gives a list of texts. The code changes one text, `u`. */
const php = (code) => (texts) => {
  const program = `echo json_encode(array_map(fn($u) => ${code}, json_decode(file_get_contents("php://stdin"))));`;
  return JSON.parse(run("php", ["-r", program], JSON.stringify(texts)));
};
const python = (code) => (texts) => {
  const program = `import html, json, quopri, sys, urllib.parse\nprint(json.dumps([${code} for u in json.load(sys.stdin)]))`;
  return JSON.parse(run("python3", ["-c", program], JSON.stringify(texts)));
};
const bash = (texts) =>
  run("bash", ["-c", `while IFS= read -r -d '' u; do printf '%q\\0' "$u"; done`], `${texts.join("\0")}\0`)
    .split("\0")
    .slice(0, -1);
const each = (change) => (texts) => texts.map(change);

/** These carry any text, so they stack. */
const CARRIERS = {
  "PHP json_encode": php("json_encode($u)"),
  "PHP json_encode, HEX_AMP": php("substr(json_encode($u, JSON_HEX_AMP | JSON_UNESCAPED_SLASHES), 1, -1)"),
  "PHP htmlentities": php("htmlentities($u, ENT_QUOTES | ENT_HTML5)"),
  "PHP quoted_printable_encode": php("quoted_printable_encode($u)"),
  "Python html.escape": python("html.escape(u)"),
  "Python quopri": python("quopri.encodestring(u.encode()).decode()"),
  "bash printf %q": bash,
  "In <…>": each((url) => `<${url}>`),
  "In 「…」。": each((url) => `「${url}」。`),
};
const OTHERS = {
  "Python html.unescape": python("html.unescape(u)"),
  "Python quote": python("urllib.parse.quote(u, safe='')"),
  "Before ).": each((url) => `${url}).`),
  "Before 。": each((url) => `${url}。`),
  "Full-width ？＆＝": each((url) =>
    url.replace(/[?&=]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
  ),
};

const file = process.argv[2] ?? new URL("../test/fixtures/sound-urls.txt", import.meta.url);
const urls = readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
const total = { damaged: 0, restored: 0, offered: 0 };
const misses = [];

function outcomeOf(damaged, url) {
  const { text } = repair(damaged, { unsafe: true });
  if (text === url) return "restored";
  const isOffered = inspect(text).findings.some(({ index, length, fix }) => {
    const fixed = fix !== undefined && text.slice(0, index) + fix + text.slice(index + length);
    return fixed && repair(fixed, { unsafe: true }).text === url;
  });
  return isOffered ? "offered" : "missed";
}

/** Only the URLs that the damage changed count. */
function score(kind, texts) {
  const counts = { damaged: 0, restored: 0, offered: 0 };
  for (const [index, text] of texts.entries()) {
    if (text === urls[index]) continue;
    const outcome = outcomeOf(text, urls[index]);
    if (outcome === "missed") misses.push(`${kind}: ${JSON.stringify(text)}`);
    else counts[outcome]++;
    counts.damaged++;
  }
  for (const key of Object.keys(total)) total[key] += counts[key];
  return counts;
}

function print(kind, { damaged, restored, offered }) {
  const share = (count) => (damaged ? `${((100 * count) / damaged).toFixed(1)}%` : "-").padStart(8);
  console.log(`${share(restored)} ${share(offered)} ${String(damaged).padStart(8)}  ${kind}`);
}

console.log("restored  offered       of");
const once = Object.entries({ ...CARRIERS, ...OTHERS }).map(([kind, damage]) => [kind, damage(urls)]);
for (const [kind, texts] of once) print(kind, score(kind, texts));
for (const [outer, damage] of Object.entries(CARRIERS)) {
  const scores = once.map(([inner, texts]) => score(`${inner}, then ${outer}`, damage(texts)));
  const sum = (key) => scores.reduce((count, scored) => count + scored[key], 0);
  print(`Any of those, then ${outer}`, {
    damaged: sum("damaged"),
    restored: sum("restored"),
    offered: sum("offered"),
  });
}
print("All", total);
if (process.env.MISSES) console.log(misses.join("\n"));
