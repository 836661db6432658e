import { getEventListeners } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { isAlive, node, open, pidsIn, untilFile } from "./support/terminal.js";

const TICKS = "for n in $(seq 15); do echo $n; sleep 0.1; done";

test("a quiet server moves to the background alive, and the next command can reach it", async () => {
  const { terminal, output } = open({ idleSilenceMs: 2_000 });
  const server = await terminal.run(
    node(
      'const s = http.createServer((_, r) => r.end("pong")).listen(0, "127.0.0.1", () => console.log("port " + s.address().port))',
    ),
  );
  expect(server).toMatchObject({ status: "running", reason: "idleSilence" });
  expect(server.hint).toMatch(
    new RegExp(`${server.id} has produced no output.*get_terminal_output`),
  );
  const port = /port (\d+)/.exec(server.output)[1];
  expect(
    await output(node(`fetch("http://127.0.0.1:${port}").then((r) => r.text()).then(console.log)`)),
  ).toBe("pong\n");
  expect(terminal.list()).toMatchObject([{ id: server.id, status: "running" }]);
});

test("output resets the silence, and 0 turns it off", async () => {
  const { terminal } = open({ idleSilenceMs: 50 });
  expect((await terminal.run(TICKS, { idleSilenceMs: 1_000 })).reason).toBe("exit");
  expect((await terminal.run("sleep 0.5", { idleSilenceMs: 0 })).reason).toBe("exit");
});

test("a spinner that never ends times out with one line, in words of its own", async () => {
  const { terminal } = open({ timeoutMs: 1_000 });
  const result = await terminal.run("while :; do printf '\\rworking %s' $((n++ % 10)); done");
  expect(result).toMatchObject({
    status: "running",
    reason: "timeout",
    output: expect.stringMatching(/^working \d$/),
  });
  expect(result.hint).not.toContain("no output");
});

test("background: true ignores silence, and shows an error at start-up", async () => {
  const { terminal } = open({ idleSilenceMs: 1 });
  expect((await terminal.run("sleep 100", { background: true })).reason).toBe("background");
  expect(await terminal.run("echo port in use; exit 1", { background: true })).toMatchObject({
    exitCode: 1,
    output: "port in use\n",
  });
});

test("a signal stops the wait and not the command", async () => {
  const { terminal } = open();
  const caller = new AbortController();
  terminal.on("output", () => caller.abort());
  const result = await terminal.run("echo pid $$; sleep 100", { signal: caller.signal });
  expect(result).toMatchObject({ status: "running", reason: "aborted" });
  expect(pidsIn(result.output).map(isAlive)).toEqual([true]);
});

test("no timer or listener outlives a race", async () => {
  const { terminal } = open();
  const { signal } = new AbortController();
  const timers = () => process.getActiveResourcesInfo().filter((name) => name === "Timeout").length;
  const before = timers();
  for (let round = 0; round < 5; round++) {
    const { id } = await terminal.run("sleep 100", { signal, idleSilenceMs: 20 });
    await terminal.read(id, { signal, until: /never/, waitMs: 20 });
    await terminal.run("true", { signal });
  }
  // The test runner may have one of its own under way.
  expect(timers()).toBeLessThanOrEqual(before + 1);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("read waits for more output, a pattern or the end, and gives each piece once", async () => {
  const { terminal } = open();
  const { id } = await terminal.run(
    `${untilFile("a")}; echo one; ${untilFile("b")}; echo two; sleep 1; echo listening on 80; ${untilFile("c")}; echo bye; exit 4`,
    { idleSilenceMs: 50 },
  );
  const after = async (file, options) =>
    (await Promise.all([terminal.read(id, options), terminal.run(`touch ${file}`)]))[0];
  expect(await terminal.read(id)).toMatchObject({ status: "running", output: "" });
  expect(await after("a", { waitMs: 60_000 })).toMatchObject({ output: "one\n" });
  expect(await after("b", { until: /listening on \d+\n/ })).toMatchObject({
    reason: "matched",
    output: "two\nlistening on 80\n",
  });
  expect(await after("c", { untilExit: true })).toMatchObject({ exitCode: 4, output: "bye\n" });
});

test("until sees Vite's dev server come up, though it reads keys", async () => {
  const { terminal } = open({ env: { CI: undefined } });
  const vite = fileURLToPath(new URL("../node_modules/vite/bin/vite.js", import.meta.url));
  const { id } = await terminal.run(
    `sleep 1; '${process.execPath}' '${vite}' --host 127.0.0.1 --port 0`,
    { idleSilenceMs: 50 },
  );
  expect(await terminal.read(id, { until: /Local: +http/ })).toMatchObject({
    reason: "matched",
    status: "running",
  });
});

test("while a pattern backtracks without end, other commands are answered", async () => {
  const { terminal, output } = open();
  const { id } = await terminal.run(`echo ${"a".repeat(60)}!; sleep 2`, { background: true });
  const searching = terminal.read(id, { until: /(a+)+$/ });
  expect(await Promise.race([searching, output("sleep 0.2; echo hi")])).toBe("hi\n");
  expect((await searching).hint).toContain("takes too long");
});

test.for([
  /.*listening/,
  /error|.+listening/,
  /(.*)listening on \d+/,
  new RegExp(`${"x".repeat(2000)}|on 80`),
])("pattern %# matches after many long lines", async (until) => {
  const { terminal } = open();
  const lines = "for n in $(seq 60); do printf '%01500d\\n' $n; done";
  const { id } = await terminal.run(`${untilFile("go")}; ${lines}; echo 1 listening on 80`, {
    idleSilenceMs: 20,
  });
  const waiting = terminal.read(id, { until });
  await terminal.run("touch go");
  expect((await waiting).reason).toBe("matched");
});

test("a pattern is found in the middle of a flood, and in what run has returned already", async () => {
  const { terminal } = open();
  const flood = `yes ${"y".repeat(99)} | head -n 30000`;
  const command = `echo up; ${untilFile("go")}; ${flood}; echo needle; ${flood}; sleep 100`;
  const { id } = await terminal.run(command, { background: true });
  expect((await terminal.read(id, { until: "up" })).reason).toBe("matched");
  const waiting = terminal.read(id, { until: "needle" });
  await terminal.run("touch go");
  expect((await waiting).reason).toBe("matched");
});

test("events tell of output as it comes, and of a background command's end", async () => {
  const { terminal } = open();
  let heard = "";
  terminal.on("output", ({ text }) => (heard += text));
  terminal.on("output", () => {
    throw new Error("A listener's fault is its own.");
  });
  const ended = new Promise((resolve) => terminal.on("exit", resolve));
  const { id } = await terminal.run(`echo one; ${untilFile("go")}; echo two; exit 2`, {
    idleSilenceMs: 50,
  });
  await terminal.run("touch go");
  expect(await ended).toMatchObject({ id, exitCode: 2, reason: "exit" });
  expect(heard).toBe("one\ntwo\n");
});
