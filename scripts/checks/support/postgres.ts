import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished, vi } from "vitest";

// Debian keeps the server's programs off the PATH.
const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
const programs = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...versions.map((version) => join(DEBIAN, version, "bin")),
].find((folder) => existsSync(join(folder, "initdb")));

export const hasPostgres = programs !== undefined;
if (!hasPostgres) console.warn("Skipping the Postgres recipe: initdb is not installed.");

/** A real server of our own, on a socket in a private folder, until the test ends. Gives its variables. */
export async function startPostgres(): Promise<Record<string, string>> {
  const cwd = mkdtempSync(join(tmpdir(), "postgres-"));
  // Postgres refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(cwd, nobody.uid, nobody.gid);
  const options = { cwd, env: {}, ...nobody };
  const settings = ["--auth=trust", "--username=check", "--encoding=UTF8", "--no-sync"];
  execFileSync(join(`${programs}`, "initdb"), [...settings, "data"], options);

  const server = spawn(
    join(`${programs}`, "postgres"),
    ["-D", "data", "-k", cwd, "-h", ""],
    options,
  );
  const exited = once(server, "exit");
  onTestFinished(async () => {
    server.kill("SIGINT");
    await exited;
    rmSync(cwd, { recursive: true, force: true });
  });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  await vi.waitUntil(() => log.includes("ready to accept connections"), 60_000);
  return { PGHOST: cwd, PGPORT: "5432", PGUSER: "check", PGDATABASE: "postgres" };
}
