import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { freePorts } from "./ports.js";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) console.warn("Skipping the Redis tests: redis-server is not installed.");

/** A real server of our own, on a socket in a private folder, and on `port` of loopback if given. */
export async function startRedis(port = 0, settings = []) {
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
    ...settings,
  ]);
  const exited = once(server, "exit");
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (log) => /ready to accept/i.test(log) && resolve());
    exited.then(() => reject(new Error("redis-server did not start")), reject);
  });
  return {
    path,
    port,
    /** Runs one command, and gives what redis-cli prints. */
    command: async (...args) =>
      (await promisify(execFile)("redis-cli", ["-s", path, ...args.map(String)])).stdout,
    freeze: () => server.kill("SIGSTOP"),
    async stop() {
      server.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

const SLOTS = 16_384;

/**
 * Three masters on loopback, each with a third of the slots. `nodes[n].stop()` kills one, and
 * `nodes[n].restart()` brings it back empty. The others serve their own slots meanwhile.
 */
export async function startRedisCluster() {
  const ports = await freePorts(6);
  const folder = mkdtempSync(join(tmpdir(), "redis-cluster-"));
  const start = (n) =>
    startRedis(ports[n], [
      ...["--cluster-enabled", "yes", "--cluster-port", `${ports[n + 3]}`],
      ...["--cluster-config-file", join(folder, `${n}.conf`)],
      ...["--cluster-require-full-coverage", "no"],
    ]);
  const servers = await Promise.all([0, 1, 2].map(start));
  const formed = async () => {
    for (const server of servers) {
      const isWhole = /cluster_state:ok\s+cluster_slots_assigned:16384/;
      while (!isWhole.test(await server.command("cluster", "info"))) await setTimeout(100);
    }
  };
  for (const [n, server] of servers.entries()) {
    const [from, to] = [n, n + 1].map((third) => Math.floor((SLOTS * third) / 3));
    await server.command("cluster", "addslotsrange", from, to - 1);
    await server.command("cluster", "set-config-epoch", n + 1);
  }
  for (const n of [1, 2])
    await servers[0].command("cluster", "meet", "127.0.0.1", ports[n], ports[n + 3]);
  await formed();
  return {
    nodes: servers.map(({ port }, n) => ({
      host: "127.0.0.1",
      port,
      command: (...args) => servers[n].command(...args),
      stop: () => servers[n].stop(),
      async restart() {
        servers[n] = await start(n);
        await formed();
      },
    })),
    async stop() {
      await Promise.all(servers.map((server) => server.stop()));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
