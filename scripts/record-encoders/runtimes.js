// How to run the fixture's calls in each runtime. A program reads one input a line, as UTF-8 in hex so
// that controls survive, and prints one line for each call on it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const env = { ...process.env, DOTNET_NOLOGO: "1", DOTNET_CLI_TELEMETRY_OPTOUT: "1" };

const run = ([command, ...args], options) =>
  execFileSync(command, args, { encoding: "utf8", stdio: "pipe", env, ...options });

const each = (calls, statement) => calls.map(statement).join("\n");

/**
 * `version` prints the runtime's version, and `program` gives the source that `command` runs as `file`.
 * A version that matches `tooOld` is known to give other answers. `copied` has what differs for running
 * a program that the Encoders view copies.
 */
export const RUNTIMES = {
  node: {
    version: [process.execPath, "--version"],
    command: [process.execPath],
    file: "record.cjs",
    program: (calls) => `
for (const line of require("node:fs").readFileSync(0, "ascii").trim().split("\\n")) {
const s = Buffer.from(line, "hex").toString();
${each(calls, (call) => `console.log(${call});`)}
}`,
  },
  python: {
    version: ["python3", "--version"],
    command: ["python3"],
    file: "record.py",
    program: (calls) => `
import sys, urllib.parse
for line in sys.stdin:
    s = bytes.fromhex(line).decode()
${each(calls, (call) => `    print(${call})`)}`,
  },
  php: {
    version: ["php", "--version"],
    command: ["php"],
    file: "record.php",
    program: (calls) => `<?php
while (($line = fgets(STDIN)) !== false) {
$s = hex2bin(trim($line));
${each(calls, (call) => `echo ${call}, "\\n";`)}
}`,
  },
  java: {
    version: ["java", "--version"],
    command: ["java"],
    file: "Main.java",
    program: (calls) => `
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.*;
class Main { public static void main(String[] args) {
for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) {
String s = new String(HexFormat.of().parseHex(lines.nextLine()), StandardCharsets.UTF_8);
${each(calls, (call) => `System.out.println(${call});`)}
}}}`,
    tooOld: /^1[0-6]?\./,
  },
  go: {
    version: ["go", "version"],
    command: ["go", "run"],
    file: "record.go",
    program: (calls) => `
package main
import ("bufio"; "encoding/hex"; "fmt"; "net/url"; "os")
func main() {
for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
bytes, _ := hex.DecodeString(lines.Text())
s := string(bytes)
${each(calls, (call) => `fmt.Println(${call})`)}
}}`,
  },
  ruby: {
    version: ["ruby", "--version"],
    command: ["ruby"],
    file: "record.rb",
    program: (calls) => `
%w[cgi erb uri].each { |library| require library }
STDIN.each_line(chomp: true) do |line|
s = [line].pack("H*").force_encoding("UTF-8")
${each(calls, (call) => `puts ${call}`)}
end`,
  },
  dotnet: {
    version: ["dotnet", "--list-runtimes"],
    versionPattern: /.*NETCore\.App (\S+)/s,
    // Without ahead-of-time compilation the build needs no package from the network.
    command: ["dotnet", "run", "--property:PublishAot=false", "--file"],
    file: "record.cs",
    program: (calls) => `
using System.Net;
using System.Web;
while (Console.ReadLine() is string line) {
var s = System.Text.Encoding.UTF8.GetString(Convert.FromHexString(line));
${each(calls, (call) => `Console.WriteLine(${call});`)}
}`,
    tooOld: /^\d\./,
  },
  perl: {
    version: ["perl", "-MURI::Escape", "-e", 'printf "%vd (URI::Escape %s)", $^V, $URI::Escape::VERSION'],
    versionPattern: /(.+)/,
    command: ["perl"],
    file: "record.pl",
    program: (calls) => `
use URI::Escape;
while (my $line = <STDIN>) {
chomp $line;
utf8::decode(my $s = pack "H*", $line);
${each(calls, (call) => `print ${call}, "\\n";`)}
}`,
  },
  jq: {
    version: ["jq", "--version"],
    command: ["jq", "-r", "-f"],
    file: "record.jq",
    copied: { command: ["sh"] },
    // An argument cannot hold NUL, so the call's filter gets its input as JSON.
    spellInput: JSON.stringify,
    program: (calls) => `. as $s | ${calls.map((call) => `(${call.split("'")[1]})`).join(", ")}`,
    tooOld: /^1\.[0-6]\b/,
  },
};

/** Gives undefined for a runtime that is not installed, or lacks the module. */
export function installedVersion({ version, versionPattern = /(\d+(?:\.\d+)*)/ }) {
  try {
    return versionPattern.exec(run(version))?.[1];
  } catch {
    return undefined;
  }
}

/** What a program prints. */
export function runProgram({ command, file }, source, input = "") {
  const folder = mkdtempSync(join(tmpdir(), "record-encoders-"));
  try {
    writeFileSync(join(folder, file), source);
    return run([...command, file], { cwd: folder, input }).replaceAll("\r\n", "\n");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const asHex = (text) => Buffer.from(text).toString("hex");

/** For each call, its output for each input. */
export function runCalls(runtime, calls, inputs) {
  const { file, program, spellInput = asHex } = runtime;
  const input = inputs.map((text) => `${spellInput(text)}\n`).join("");
  const lines = runProgram(runtime, program(calls), input).split("\n").slice(0, -1);
  if (lines.length !== calls.length * inputs.length) {
    throw new Error(`${file} printed ${lines.length} lines, not ${calls.length * inputs.length}`);
  }
  return calls.map((_call, column) => lines.filter((_line, index) => index % calls.length === column));
}
