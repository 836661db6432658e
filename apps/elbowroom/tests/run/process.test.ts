import { spawn as spawnPlain } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { spawn } from "node-pty";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "../support/run-cli.js";
import { homeWith, node, startRun } from "./support.js";

const NOWHERE = { url: "http://127.0.0.1:9" };

test("the command has its own input, output, arguments and exit code", async () => {
  const script = 'read line; echo "$line $1"; echo oops >&2; exit 7';
  const { child, done } = startRun(NOWHERE, ["--", "sh", "-c", script, "sh", "--window"]);
  child.stdin.end("hello\n");
  const { code, stdout, stderr } = await done;
  expect({ code, stdout }).toEqual({ code: 7, stdout: "hello --window\n" });
  expect(stderr).toMatch(/^oops\nelbowroom: no request came through\. .*\n$/);
});

test("a command that is not there ends as it would in a shell", async () => {
  expect(await startRun(NOWHERE, ["--", "no-such-agent"]).done).toMatchObject({
    code: 127,
    stderr: "elbowroom: no-such-agent: command not found.\n",
  });
});

test("a bad flag is refused before the command starts", async () => {
  const { code, stdout } = await startRun(NOWHERE, ["--store", "s3://x", "--", "echo", "hi"]).done;
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
});

test("SIGTERM reaches the command, and neither it, the port nor a temporary file is left", async () => {
  // A stand-in under the name of an agent that is given a temporary file.
  const place = homeWith({ "bin/pi": "#!/bin/sh\necho $$ $2; exec sleep 600" });
  chmodSync(join(place.home, "bin/pi"), 0o755);
  const { child, output, done } = startRun(NOWHERE, ["--", join(place.home, "bin/pi")], { place });
  await vi.waitUntil(() => output.stdout.includes("\n"), 60_000);
  expect(readdirSync(place.cwd)).toHaveLength(1);
  child.kill("SIGTERM");
  expect((await done).signal).toBe("SIGTERM");
  expect(() => process.kill(Number.parseInt(output.stdout, 10), 0)).toThrow("ESRCH");
  expect(readdirSync(place.cwd)).toEqual([]);
});

test("in a terminal, Ctrl-C reaches the command once, and one too many does not cut our exit short", async () => {
  const place = homeWith({
    "project/agent.mjs": `
      let count = 0;
      process.on("SIGINT", async () => {
        if (++count > 1) return;
        const { status } = await fetch(new URL("/healthz", process.env.OPENAI_BASE_URL));
        console.log("tty", process.stdout.isTTY, "interrupts", count, "proxy", status);
        process.exit(3);
      });
      console.log("ready");
      setInterval(() => {}, 1000);`,
  });
  const words = [CLI, "run", "--upstream", NOWHERE.url, "--", process.execPath, "agent.mjs"];
  const terminal = spawn(process.execPath, words, { cwd: place.cwd, env: { HOME: place.home } });
  onTestFinished(() => terminal.kill());
  let screen = "";
  terminal.onData((text) => {
    screen += text;
  });
  const exited = new Promise((resolve) => terminal.onExit(resolve));
  await vi.waitUntil(() => screen.includes("ready"), 60_000);
  terminal.write("\x03");
  await vi.waitUntil(() => screen.includes("interrupts"), { timeout: 60_000, interval: 1 });
  terminal.write("\x03");
  expect(await exited).toMatchObject({ exitCode: 3, signal: 0 });
  expect(screen).toContain("elbowroom: no request came through.");
  expect(stripVTControlCharacters(screen)).toContain("tty true interrupts 1 proxy 200");
});

test("the command runs even if the cache folder cannot be made", async () => {
  const place = homeWith({ ".cache": "a file" });
  const { code, stderr } = await startRun(NOWHERE, node(""), { place }).done;
  expect(code).toBe(0);
  expect(stderr).toContain("cannot write in");
});

test.for([
  ["SIGTERM", "group"],
  ["SIGINT", "group"],
  ["SIGHUP", "group"],
  ["SIGINT", "process"],
])("%s to the %s reaches the command once", async ([signal, whom]) => {
  const { home, cwd } = homeWith();
  // SIGUSR2 goes to us alone, and so is passed on after any copy of the first.
  const command = node(`
    let count = 0;
    process.on("${signal}", () => console.log("got", ++count));
    process.on("SIGUSR2", () => process.exit(count));
    console.log("ready");
    setInterval(() => {}, 1000);`);
  const words = [CLI, "run", "--upstream", NOWHERE.url, ...command];
  const child = spawnPlain(process.execPath, words, { cwd, env: { HOME: home }, detached: true });
  onTestFinished(() => void child.kill("SIGUSR2"));
  await once(child.stdout, "data");
  process.kill(whom === "group" ? -child.pid : child.pid, signal);
  await once(child.stdout, "data");
  await sleep(200);
  child.kill("SIGUSR2");
  expect(await once(child, "exit")).toEqual([1, null]);
});
