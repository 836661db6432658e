// Real far sides for the built package: an sshd of our own on loopback, and bubblewrap.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BIN = [process.execPath, fileURLToPath(new URL("../../dist/bin.js", import.meta.url))];

export interface FarSide {
  command: string[];
  stop(): void;
}

/** The tests look at the far side's files and processes, so it shares the temporary folder and pids. */
export async function bubblewrap(): Promise<FarSide> {
  const mounts = ["--ro-bind", "/", "/", "--dev", "/dev", "--bind", tmpdir(), tmpdir()];
  return { command: ["bwrap", ...mounts, "--unshare-net", "--unshare-ipc", ...BIN], stop() {} };
}

export async function ssh(): Promise<FarSide> {
  const folder = mkdtempSync(join(tmpdir(), "terminal-sshd-"));
  const path = (name: string) => join(folder, name);
  for (const key of ["host", "user"]) {
    execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", path(key)]);
  }
  const port = await freePort();
  const write = (name: string, lines: string[]) =>
    writeFileSync(path(name), `${lines.join("\n")}\n`);
  write("known_hosts", [`[127.0.0.1]:${port} ${readFileSync(path("host.pub"), "utf8")}`]);
  write("banner", ["A server for tests."]);
  write(".bashrc", ["printf 'Welcome, with no newline'"]);
  write("sshd_config", [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey ${path("host")}`,
    `AuthorizedKeysFile ${path("user.pub")}`,
    `Banner ${path("banner")}`,
    `SetEnv HOME=${folder} "PATH=${process.env.PATH}"`,
    "AuthenticationMethods publickey",
    "PermitUserRC no",
    "PidFile none",
    "StrictModes no",
    "MaxSessions 100",
  ]);
  write("ssh_config", [
    `Port ${port}`,
    `User ${userInfo().username}`,
    `IdentityFile ${path("user")}`,
    `UserKnownHostsFile ${path("known_hosts")}`,
    "IdentitiesOnly yes",
    "IdentityAgent none",
    "BatchMode yes",
    // The default exchange of keys would take most of each test's time.
    "KexAlgorithms curve25519-sha256",
  ]);
  // As root, sshd insists on the folder that its service would have made.
  if (process.getuid?.() === 0) mkdirSync("/run/sshd", { recursive: true });
  const sshd = spawn("/usr/sbin/sshd", ["-D", "-e", "-f", path("sshd_config")]);
  const [said] = await once(sshd.stderr, "data");
  if (!String(said).includes("listening")) throw new Error(`sshd did not start: ${said}`);
  sshd.stderr.resume();
  return {
    command: ["ssh", "-F", path("ssh_config"), "127.0.0.1", ...BIN.map((word) => `'${word}'`)],
    stop() {
      sshd.kill();
      rmSync(folder, { recursive: true });
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}
