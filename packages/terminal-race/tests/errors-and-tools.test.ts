import { createTerminal, TerminalError } from "@elbowroom/terminal-race";
import { expect, onTestFinished, test, vi } from "vitest";
import { open, openTools } from "./support/terminal.js";

test("an unknown id, and input for a command that has ended, are clear errors", async () => {
  const { terminal } = open();
  for (const call of [
    () => terminal.read("t9"),
    () => terminal.send("t9", "y"),
    () => terminal.kill("t9"),
  ]) {
    await expect(call()).rejects.toMatchObject({
      code: "UNKNOWN_COMMAND",
      message: expect.stringContaining("t9"),
    });
  }
  const { id } = await terminal.run("true");
  await expect(terminal.send(id, "y")).rejects.toMatchObject({ code: "COMMAND_ENDED" });
});

test("past the limit on live commands, run names those to end", async () => {
  const { terminal } = open({ maxCommands: 1, idleSilenceMs: 20 });
  const { id } = await terminal.run("sleep 100");
  await expect(terminal.run("true")).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(id),
  });
  await terminal.kill(id);
  expect((await terminal.run("true", { idleSilenceMs: 0 })).exitCode).toBe(0);
});

test.for([
  [{ cwd: "/no/such/folder" }, "options.cwd"],
  [{ idleSilenceMs: -1 }, "options.idleSilenceMs"],
  [{ env: { TEA: 7 } }, "options.env.TEA"],
])("%j is refused, with its place", ([options, path]) => {
  expect(() => createTerminal(options)).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT", path }),
  );
});

test("a command that no shell can take is refused", async () => {
  for (const command of ["echo \0", "x".repeat(5_000_000), 7]) {
    await expect(open().terminal.run(command)).rejects.toBeInstanceOf(TerminalError);
  }
});

test("Windows is pointed to WSL", () => {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  onTestFinished(() => void Object.defineProperty(process, "platform", real));
  Object.defineProperty(process, "platform", { value: "win32" });
  expect(() => createTerminal()).toThrow(/WSL/);
});

test.for(["Bun", "Deno"])("%s is pointed to connectTerminal", (runtime) => {
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal(runtime, {});
  expect(() => createTerminal()).toThrow(new RegExp(`${runtime} cannot.*connectTerminal`));
});

test("a model can run, answer, wait for and kill a command through the tools", async () => {
  const { execute: run, read, send, kill } = openTools();
  expect(await run({ command: "echo hi; exit 2", background: null })).toBe("hi\n[Exit code 2.]");
  expect(await run({ command: "read -p 'Name: ' n; sleep 0.5; echo hi $n; sleep 100" })).toContain(
    "t2 is waiting for input",
  );
  await send({ id: "t2", input: "tea", keys: ["enter"], waitMs: 0 });
  expect(await read({ id: "t2", until: "^hi \\w+$" })).toContain("hi tea");
  expect(await kill({ id: "t2" })).toContain("t2 was killed");
});

test.for([
  ["execute", {}, "command: this argument is required"],
  ["execute", { cmd: "ls" }, "no such argument. Use command"],
  ["execute", "ls", "arguments"],
  ["read", { id: "t1", until: "(" }, "backslash"],
  ["send", { id: "t1", keys: ["hyper"] }, "keys[0]"],
  ["kill", { id: "t1" }, "No command has the id"],
])("%s with %j answers with text that says what is wrong", async ([tool, args, advice]) => {
  const answer = await openTools()[tool](args);
  expect(answer).toMatch(/^Error: /);
  expect(answer).toContain(advice);
});

test("the tools have an entry point of their own", async () => {
  const { terminalTools } = await import("@elbowroom/terminal-race/tools");
  const [run] = terminalTools(open().terminal);
  expect(await run.execute({ command: "echo hi" })).toBe("hi\n[Exit code 0.]");
});

test("an argument that a client adds is ignored, and the answer says so", async () => {
  expect(await openTools().run("echo ran", { wait_for_previous: true })).toMatch(
    /^ran\n\[Exit code 0\. Ignored wait_for_previous: no such argument/,
  );
});

test("no call waits longer than maxWaitMs, whatever it asks for", async () => {
  const { terminal } = open({ maxWaitMs: 100 });
  const results = [
    await terminal.run("sleep 600", { timeoutMs: 0 }),
    await terminal.read("t1", { untilExit: true }),
    await terminal.send("t1", "x"),
  ];
  for (const { hint } of results) expect(hint).toContain("0.1 s. It is still running.");
});
