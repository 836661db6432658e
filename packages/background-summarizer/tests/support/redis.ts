import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) console.warn("Skipping the Redis tests: redis-server is not installed.");

/** A real server of our own, on a socket in a private folder, and on `port` of loopback if given. */
export async function startRedis(port = 0) {
  const folder = mkdtempSync(join(tmpdir(), "redis-"));
  const path = join(folder, "socket");
  const server = spawn("redis-server", [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--unixsocket",
    path,
    "--save",
    "",
    "--dir",
    folder,
  ]);
  const exited = once(server, "exit");
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (log) => /ready to accept/i.test(log) && resolve());
    exited.then(() => reject(new Error("redis-server did not start")), reject);
  });
  return {
    path,
    freeze: () => server.kill("SIGSTOP"),
    async stop() {
      server.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
