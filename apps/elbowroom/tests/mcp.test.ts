import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { recallTool } from "@elbowroom/adapters/fetch";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { FAR_SIDE, isAlive } from "./agent/support/workplace.js";
import { CLI, runCli } from "./support/run-cli.js";

const PATIENT = { timeout: 30_000 };

async function connect(...flags) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "mcp-test-")));
  const client = new Client({ name: "test", version: "1.0.0" });
  const args = [CLI, "mcp", "--cwd", cwd, ...flags];
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env: {
      HOME: cwd,
      SHELL: "bash",
      KEPT: "kept",
      KEY: "key",
      A_API_KEY: "a",
      B: "b",
      MY_TOKEN: "t0k3n-of-mine",
    },
  });
  await client.connect(transport);
  onTestFinished(async () => {
    await client.close();
    rmSync(cwd, { recursive: true });
  });
  const call = async (name, args, options?) => {
    const { content, isError } = await client.callTool(
      { name, arguments: args },
      undefined,
      options,
    );
    return { text: content.map((part) => part.text).join("\n"), isError };
  };
  const run = async (command, options?) =>
    (await call("run_in_terminal", { command }, options)).text;
  return { client, transport, call, run, cwd };
}

test("it offers the four tools, marks only reading as harmless, and adds recall if asked", async () => {
  const { tools } = await (await connect("--recall")).client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint ?? false])).toEqual([
    ["run_in_terminal", false],
    ["get_terminal_output", true],
    ["send_to_terminal", false],
    ["kill_terminal", false],
    ["recall", true],
  ]);
});

test("--no-terminal leaves only the stand-in for recall that the proxy answers", async () => {
  const alone = await connect("--recall", "--no-terminal");
  expect((await alone.client.listTools()).tools).toMatchObject([{ name: "recall" }]);
  expect(await alone.call("recall", { query: "tea" })).toEqual({
    text: await recallTool.execute(),
    isError: false,
  });
  await expect(alone.run("true")).rejects.toThrow(/Use recall/);
  expect(await runCli(["mcp", "--no-terminal"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Add --recall"),
  });
});

test("commands share a shell, with the variables and secrets that the flags allow", async () => {
  const { run, cwd } = await connect("--withhold", "KEY,B", "*_API_KEY", "--reveal", "MY_*");
  await run("mkdir sub && cd sub");
  expect(await run('echo "$PWD $KEPT [$KEY$B$A_API_KEY] $MY_TOKEN"; false')).toBe(
    `${cwd}/sub kept [] t0k3n-of-mine\n[Exit code 1.]`,
  );
});

test("--withhold says when a name matches nothing, or is no name", async () => {
  expect((await runCli(["mcp", "--withhold", "TYPO"])).stderr).toContain(
    "TYPO matches no variable",
  );
  expect(await runCli(["mcp", "--withhold", "A=1"])).toMatchObject({ code: 2 });
});

test("by default a secret is hidden, names are in UTF-8, and a client's own argument is ignored", async () => {
  const { call, client } = await connect();
  const command = "echo $MY_TOKEN; touch 报告.txt; ls";
  expect(await call("run_in_terminal", { command, toolId: 7 })).toEqual({
    isError: false,
    text: expect.stringMatching(/^\[hidden:MY_TOKEN\]\n报告\.txt\n\[Exit code 0\. Ignored toolId/),
  });
  expect(client.getInstructions()).toMatch(/run_in_terminal.*\[hidden:NAME\]/);
  expect((await client.listTools()).tools).toHaveLength(4);
});

test("--via serves a terminal elsewhere, or says at once why it cannot", async () => {
  const { run, cwd } = await connect("--via", `PLACE=far ${FAR_SIDE}`);
  expect(await run('echo "$PLACE $PWD [$KEPT]"')).toBe(`far ${cwd} []\n[Exit code 0.]`);
  expect(await runCli(["mcp", "--via", "no-such-ssh box"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/no-such-ssh.*not found/),
  });
});

test("a question is answered, a pattern awaited and the command killed", async () => {
  const { run, call } = await connect();
  expect(await run('read -p "Port? " p; sleep 0.3; echo "listening on $p"; sleep 100')).toMatch(
    /^Port\? \n\[Command t1 is waiting for input/,
  );
  await call("send_to_terminal", { id: "t1", input: "80", keys: ["enter"], waitMs: 0 });
  expect((await call("get_terminal_output", { id: "t1", until: "on \\d+$" })).text).toContain(
    "listening on 80",
  );
  expect((await call("kill_terminal", { id: "t1" })).text).toBe(
    "[No new output. Command t1 was killed.]",
  );
});

test("bad arguments are errors that a model can read, and a failing command is not one", async () => {
  const { call } = await connect();
  expect(await call("run_in_terminal", {})).toEqual({
    isError: true,
    text: "Error: command: this argument is required.",
  });
  expect(await call("kill_terminal", { id: "t9" })).toMatchObject({ isError: true });
  expect(await call("run_in_terminal", { command: "echo Error: no; false" })).toMatchObject({
    isError: false,
  });
  await expect(call("no_such_tool", {})).rejects.toThrow(/Use run_in_terminal/);
});

test("--login-env reads the rc file, and --max-output-tokens sets the budget", async () => {
  const { run, cwd } = await connect("--login-env", "--max-output-tokens", "300");
  writeFileSync(join(cwd, ".bashrc"), "export TEA=green\n");
  const answer = await run("echo $TEA; seq 1000");
  expect(answer).toMatch(/^green\n1\n.*left out.*\n1000\n\[Exit code 0\. All of the output/s);
});

test("no call waits longer than --max-wait, whatever the model asks for", async () => {
  const { call } = await connect("--max-wait", "0.3");
  const waitMs = 600_000;
  const calls = [
    await call("run_in_terminal", { command: "sleep 600", timeoutMs: waitMs }),
    await call("get_terminal_output", { id: "t1", untilExit: true }),
    await call("get_terminal_output", { id: "t1", waitMs }),
    await call("send_to_terminal", { id: "t1", input: "x", waitMs }),
  ];
  for (const { text } of calls) expect(text).toContain("0.3 s. It is still running.");
});

test("progress shows the latest line, and a cancelled call loses neither the command nor its output", async () => {
  const { run, call } = await connect();
  const cancel = new AbortController();
  const onprogress = ({ message }) => message === "step 2" && cancel.abort();
  const command = "echo step 1; echo step 2; until [ -e go ]; do sleep 0.05; done; echo finished";
  await expect(run(command, { onprogress, signal: cancel.signal })).rejects.toThrow(/abort/i);

  expect(await run("true")).toMatch(
    /cancelled call on command t1.*\nstep 1\nstep 2\n.*still running/,
  );
  await run("touch go");
  expect((await call("get_terminal_output", { id: "t1", untilExit: true })).text).toBe(
    "finished\n[Exit code 0.]",
  );
});

test("the end of a background command is told once, with a later answer", async () => {
  const { run } = await connect("--idle-silence", "0.2");
  await run("until [ -e go ]; do sleep 0.05; done; exit 7");
  await expect.poll(() => run("touch go"), PATIENT).toContain("Command t1 has ended with code 7");
  expect(await run("true")).not.toContain("t1");
});

test.each(["leaves", "SIGTERM", "SIGKILL"])("nothing is left behind: %s", async (how) => {
  const { run, client, transport } = await connect("--max-output", "300");
  const pid = Number.parseInt(await run("sleep 600 & echo $!"), 10);
  const file = /is in (\S+)/.exec(await run("seq 1000"))[1];
  expect([isAlive(pid), existsSync(file)]).toEqual([true, true]);
  if (how === "leaves") await client.close();
  else process.kill(transport.pid, how);
  await expect.poll(() => [isAlive(pid), existsSync(file)], PATIENT).toEqual([false, false]);
});

test("it ends quietly at the end of its input, and refuses a missing folder", async () => {
  expect(await runCli(["mcp"])).toMatchObject({ code: 0, stdout: "", stderr: "" });
  const { code, stderr } = await runCli(["mcp", "--cwd", "/no/such/folder"]);
  expect(code).toBe(2);
  expect(stderr).toContain("--cwd: expected an existing directory");
});
