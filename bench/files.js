// The command against its peers, whole process against whole process.
import { corpus } from "./corpus.js";
import { installedPeers } from "./peers.js";
import { outputHash, race, URLCODEC } from "./processes.js";

const MEGABYTES = 128;
const ROUNDS = 5;
const LENIENT = ["decode", "--lenient"];

/** `readable` has no equal, so it races the peers' plain decoding. */
const RACES = [
  { kind: "text", direction: "encode", ownArgs: [["encode"]] },
  { kind: "urls", direction: "decode", ownArgs: [LENIENT] },
  { kind: "log", direction: "decode", ownArgs: [LENIENT, ["readable"]] },
];

/** No peer tells a query's `+` from a path's, so for this check urlcodec is told to read them all alike. */
async function checkAgreement(file, args, name, command, keepsPlus) {
  const plus = args[0] === "decode" ? [keepsPlus ? "--keep-plus" : "--plus-as-space"] : [];
  const ours = await outputHash([...URLCODEC, ...args, ...plus], file);
  if (ours !== (await outputHash(command, file))) throw new Error(`${name} and urlcodec disagree on ${file}`);
}

export async function benchFiles() {
  const peers = installedPeers();
  const table = {};
  for (const { kind, direction, ownArgs } of RACES) {
    const file = corpus(kind, MEGABYTES);
    const rivals = peers.filter(([, peer]) => peer[direction]);
    for (const [name, peer] of rivals) {
      await checkAgreement(file, ownArgs[0], name, peer[direction], peer.keepsPlus);
    }
    const own = ownArgs.map((args) => [...URLCODEC, ...args]);
    const times = race([...own, ...rivals.map(([, peer]) => peer[direction])], file, ROUNDS);
    ownArgs.forEach((args, i) => {
      const ratios = rivals.map(([name], j) => [name, +(times[own.length + j] / times[i]).toFixed(1)]);
      table[`${args.join(" ")}: ${kind}`] = { seconds: +times[i].toFixed(2), ...Object.fromEntries(ratios) };
    });
  }
  console.log(`Times as fast as each peer, on ${MEGABYTES} MB. All outputs agree.`);
  console.table(table);
}

export function benchStartUp() {
  const commands = {
    "urlcodec encode 東京": [...URLCODEC, "encode", "東京"],
    'import "urlcodec"': [process.execPath, "dist/lib/index.js"],
    'import "urlcodec/core"': [process.execPath, "dist/lib/core.js"],
  };
  const [bare, ...times] = race([[process.execPath, "-e", "0"], ...Object.values(commands)], undefined, 61);
  const rows = Object.keys(commands).map((name, i) => [
    name,
    { ms: Math.round(times[i] * 1000), "times node -e 0": +(times[i] / bare).toFixed(2) },
  ]);
  console.table(Object.fromEntries(rows));
}
