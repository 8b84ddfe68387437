import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { folderWith } from "./command.js";

export const HOST = "127.0.0.1";

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A real nginx on loopback, with these directives in its two blocks, which stops after the test. */
export async function startNginx({ http, server }) {
  const port = await freePort();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path .;`);
  const folder = folderWith({
    "nginx.conf": `daemon off; master_process off; pid nginx.pid; events {}
      http { ${temporary.join(" ")} ${http} server { listen ${HOST}:${port}; ${server} } }`,
  });
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  onTestFinished(async () => {
    nginx.kill();
    await once(nginx, "exit");
  });
  await vi.waitFor(() => readFileSync(join(folder, "nginx.pid")), { timeout: 20_000 });
  return { port, folder };
}
