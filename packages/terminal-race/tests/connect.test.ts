import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connectTerminal, TerminalError, terminalTools } from "@elbowroom/terminal-race";
import { expect, onTestFinished, test, vi } from "vitest";
import { farCommand, isAlive, pidsIn, scratchFolder } from "./support/terminal.js";

/** Connects through a script, in which "$@" is the far side. */
function connect(script = 'exec "$@"', options = {}) {
  const folder = scratchFolder();
  const command = ["sh", "-c", `echo $$ > ${folder}/pid; ${script}`, "sh", ...farCommand];
  const terminal = connectTerminal({ command, cwd: folder, ...options });
  onTestFinished(() => terminal.close());
  return { terminal, carrierPid: () => Number(readFileSync(join(folder, "pid"), "utf8")) };
}

test("past a banner, the tools work as they do here, and none of this process's variables cross", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ["TEA", "HOME", "DOCKER_HOST"]) vi.stubEnv(name, "/from-the-host");
  const { terminal } = connect(`printf 'Welcome!\\n{"id": 1}\\nno newline'; exec "$@"`, {
    env: { GIVEN: "yes" },
    timeoutMs: Infinity,
  });
  const { output } = await terminal.run("env");
  expect(output).toContain("GIVEN=yes");
  expect(output).not.toContain("from-the-host");

  const [run] = terminalTools(terminal);
  expect(await run.execute({ command: "seq 50000; echo FATAL: tea; seq 50000" })).toContain(
    "\n50001: FATAL: tea\n",
  );
  await expect(terminal.read("t9")).rejects.toBeInstanceOf(TerminalError);
  await terminal.close();
  await expect(terminal.run("true")).rejects.toMatchObject({ code: "TERMINAL_CLOSED" });
});

test.for([
  ["SIGKILL", /ended by SIGKILL/],
  ["SIGSTOP", /no answer for 2 s/],
])("after a %s of the link, calls fail and no process is left", async ([signal, why]) => {
  const { terminal, carrierPid } = connect(undefined, { linkTimeoutMs: 2_000 });
  const { id, output } = await terminal.run("echo pid $$; read line");
  const ended = new Promise((resolve) => terminal.on("exit", resolve));
  const waiting = terminal.read(id, { until: "never", waitMs: Infinity });
  process.kill(-carrierPid(), signal);
  const lost = { code: "CONNECTION_LOST", message: expect.stringMatching(why) };
  await expect(waiting).rejects.toMatchObject(lost);
  await expect(terminal.run("true")).rejects.toMatchObject(lost);
  expect([await ended, terminal.list()]).toMatchObject([{ id, reason: "killed" }, []]);
  const pids = [carrierPid(), ...pidsIn(output)];
  await expect.poll(() => pids.filter(isAlive), { timeout: 30_000 }).toEqual([]);
});

const HELLO = '@elbowroom-terminal {"method":"hello","params":{"protocol":99,"version":"9.0.0"}}';

test.for([
  ["a missing bin", "no-such-terminal", /code 127.*no-such-terminal.*not found.*must run elbow/s],
  ["another version", `echo '${HELLO}'; cat`, /9\.0\.0.*same version/],
  ["no input", '"$@" </dev/null', /give docker and kubectl -i/],
  ["a question", "echo 'Password:' >&2; read answer", /no answer.*Password:/s],
  ["another program", "yes", /prints something else/],
])("%s is a clear error", async ([name, script, message]) => {
  const { terminal } = connect(script, { linkTimeoutMs: name === "a question" ? 100 : 0 });
  await expect(terminal.run("true")).rejects.toMatchObject({
    code: "CONNECTION_FAILED",
    message: expect.stringMatching(message),
  });
});

test("so are a missing program, and a folder that the far side lacks", async () => {
  await expect(connectTerminal({ command: ["no-such-ssh"] }).run("true")).rejects.toThrow(
    /no-such-ssh ENOENT/,
  );
  await expect(connect(undefined, { cwd: "/no/such" }).terminal.run("true")).rejects.toMatchObject({
    code: "INVALID_INPUT",
    path: "options.cwd",
  });
  expect(() => connectTerminal({ command: "ssh box" })).toThrow(/options.command/);
});
