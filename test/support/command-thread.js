// Runs the built command without starting a process. Each run evaluates the bundle's modules anew, so no state
// is left from the last one, and gives them a `process` and standard streams of their own.
// It is a thread so that the caller can block while the command awaits.
import fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import { receiveMessageOnPort, workerData } from "node:worker_threads";

const { command, env, port, started, finished } = workerData;
const requireBuiltin = createRequire(command);
const compiled = new Map();

function compile(file) {
  if (!compiled.has(file)) {
    const parameters = ["module", "exports", "require", "__filename", "__dirname", "process"];
    compiled.set(file, compileFunction(fs.readFileSync(file, "utf8"), parameters, { filename: file }));
  }
  return compiled.get(file);
}

const PIPE_BYTES = 64 * 1024;
const PIPE_STATS = { isFile: () => false, isCharacterDevice: () => false };

/** `node:fs` in which descriptors 0 to 2 are pipes. `output` has a list of chunks for 1 and for 2. */
function withPipes(input, output) {
  let unread = Buffer.from(input);
  return {
    ...fs,
    fstatSync: (descriptor, ...rest) => (descriptor <= 2 ? PIPE_STATS : fs.fstatSync(descriptor, ...rest)),
    readSync(descriptor, buffer, ...rest) {
      if (descriptor !== 0) return fs.readSync(descriptor, buffer, ...rest);
      const count = unread.copy(buffer, 0, 0, PIPE_BYTES);
      unread = unread.subarray(count);
      return count;
    },
    writeSync(descriptor, bytes, offset, ...rest) {
      if (!output[descriptor]) return fs.writeSync(descriptor, bytes, offset, ...rest);
      output[descriptor].push(Buffer.from(bytes.subarray(offset)));
      return bytes.length - offset;
    },
  };
}

/** Resolves when a process would end: once nothing is left to wait for. */
function run({ args, input }) {
  const output = { 1: [], 2: [] };
  const ownProcess = {
    argv: [process.execPath, command, ...args],
    env,
    exitCode: 0,
    platform: process.platform,
    cwd: () => process.cwd(),
    getBuiltinModule: require,
    // No signal reaches a thread.
    on() {},
  };
  const modules = new Map([
    ["node:fs", { exports: withPipes(input, output) }],
    ["node:module", { exports: { createRequire: () => require } }],
    // V8's flags would hold for the tests too.
    ["node:v8", { exports: { setFlagsFromString() {} } }],
  ]);

  function require(name) {
    if (!modules.has(name)) {
      if (!name.startsWith(".")) return requireBuiltin(name);
      const file = join(dirname(command), name);
      const module = { exports: {} };
      modules.set(name, module);
      compile(file)(module, module.exports, require, file, dirname(file), ownProcess);
    }
    return modules.get(name).exports;
  }

  return new Promise((resolve) => {
    let crash;
    process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => (crash ??= error));
    process.once("beforeExit", () => {
      const [stdout, stderr] = [output[1], output[2]].map((chunks) => Buffer.concat(chunks));
      resolve({ crash, status: ownProcess.exitCode, stdout, stderr });
    });
    setImmediate(require, "./main.cjs");
  });
}

for (let count = 0; ; count++) {
  Atomics.wait(started, 0, count);
  port.postMessage(await run(receiveMessageOnPort(port).message));
  Atomics.add(finished, 0, 1);
  Atomics.notify(finished, 0);
}
