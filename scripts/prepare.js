// `npm install --global` from git, which pre-commit runs, prepares a clone that has no dependencies.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const run = (command) => execSync(command, { stdio: "inherit" });

if (!existsSync("node_modules/vite")) run("npm ci --global=false --include=dev --ignore-scripts --no-audit");
run("npm run -s build --global=false");
