// Files with legacy charsets in them, and queries, against the loop that one would write in PHP or Node.
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { corpus, ownCorpus } from "./corpus.js";
import { node, php } from "./peers.js";
import { outputHash, race, URLCODEC } from "./processes.js";

const ROUNDS = 7;

const fromSjis = (bytes) => `mb_convert_encoding(${bytes}, "UTF-8", "CP932")`;
const DECODE = php("urldecode($line)");
const DECODE_SJIS = php(fromSjis("urldecode($line)"));
const DECODE_EITHER = php(
  `mb_check_encoding($text, "UTF-8") ? $text : ${fromSjis("$text")}`,
  "$text = urldecode($line);",
);
const GET = php('$params["q"]', "parse_str(parse_url($line, PHP_URL_QUERY), $params);");
const GET_ANYWHERE = php(
  'urldecode(implode("\\n", $found[1]))',
  `if (!preg_match_all('/[?&]q=([^& "]*)/', $line, $found)) continue;`,
);

const REDACT = php(`preg_replace('/([?&][^=& "]*token[^=& "]*=)[^& "]+/i', '$1REDACTED', $line)`);

const REDACT_IN_NODE = node(`line.replace(/([?&][^=& "]*token[^=& "]*=)[^& "]+/gi, "$1REDACTED")`);

const RACES = [
  { command: "readable", kind: "log-dirty", megabytes: 128, peer: DECODE },
  { command: "readable", kind: "log-dirty-unique", megabytes: 128, peer: DECODE },
  { command: "readable", kind: "log-sjis", megabytes: 64, peer: DECODE_EITHER },
  { command: "readable -c utf-8,sjis", kind: "log-sjis", megabytes: 64, peer: DECODE_EITHER },
  { command: "decode -c sjis", kind: "urls-sjis", megabytes: 64, peer: DECODE_SJIS, agrees: true },
  { command: "query --get q", kind: "urls", megabytes: 64, peer: GET, agrees: true },
  { command: "query --get q", kind: "log-dirty", megabytes: 256, peer: GET_ANYWHERE },
  { command: "query --get q", kind: "log", megabytes: 16, peer: GET_ANYWHERE, agrees: true },
  { command: "query --redact *token*", kind: "log-dirty", megabytes: 256, peer: REDACT },
  { command: "redact", kind: "log-dirty", megabytes: 256, peer: REDACT_IN_NODE },
];

export async function benchDirtyFiles() {
  if (spawnSync("php", ["-r", "mb_list_encodings();"]).status !== 0)
    return console.log("PHP with mbstring: not installed; skipped");
  const { BENCH_LOG, BENCH_COMMAND = "" } = process.env;
  const path = BENCH_LOG && ownCorpus(BENCH_LOG, 256);
  const onLogs = path ? RACES.filter(({ kind }) => kind === "log-dirty") : [];
  const own = onLogs.map((row) => ({ ...row, kind: BENCH_LOG, megabytes: 256, agrees: false, path }));
  const table = {};
  const rows = [...own, ...RACES].filter(({ command }) => command.startsWith(BENCH_COMMAND));
  for (const { command, kind, megabytes, peer, agrees, path = corpus(kind, megabytes) } of rows) {
    const ours = [...URLCODEC, ...command.split(" ")];
    if (agrees && (await outputHash(ours, path)) !== (await outputHash(peer, path)))
      throw new Error(`PHP and urlcodec disagree on ${path}`);
    const [seconds, peerSeconds] = race([ours, peer], path, ROUNDS);
    table[`${command}: ${kind}, ${megabytes} MB`] = {
      seconds: +seconds.toFixed(2),
      peer: basename(peer[0]),
      "times as fast": +(peerSeconds / seconds).toFixed(2),
    };
  }
  console.table(table);
}
