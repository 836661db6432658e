import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { runCli, startCli } from "./support/run-cli.js";
import { runHere } from "./support/run-here.js";

const COMMANDS = ["demo", "run", "bill", "agent", "inspect", "replay", "proxy", "mcp"];

/** Runs the CLI, and gives the address of every module that it imported. */
async function modulesLoadedBy(args: string[]): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "elbowroom-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [log, hooks, register] = ["log", "hooks.mjs", "register.mjs"].map((name) =>
    join(folder, name),
  );
  writeFileSync(
    hooks,
    `import { appendFileSync } from "node:fs";
     export const load = (url, context, next) => (appendFileSync(${JSON.stringify(log)}, url + "\\n"), next(url, context));`,
  );
  writeFileSync(
    register,
    `(await import("node:module")).register("./hooks.mjs", import.meta.url);`,
  );
  await runCli(args, { env: { NODE_OPTIONS: `--import ${pathToFileURL(register)}` } });
  return readFileSync(log, "utf8");
}

describe("the command line", () => {
  it("lists every command", async () => {
    const { code, stdout } = await runHere(["--help"]);
    expect(code).toBe(0);
    for (const command of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${command} `, "m"));
  });

  it.each(COMMANDS)("gives an example in the help of %s", async (command) => {
    const { code, stdout } = await runHere([command, "--help"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`Example.*elbowroom.*${command}`, "s"));
  });

  it("loads no tokenizer, PTY or SDK for help", async () => {
    const heavy =
      /token-budget|tiktoken|terminal-race|node-pty|xterm|\/openai\/|anthropic-ai|modelcontext/;
    expect(await modulesLoadedBy(["--help"])).not.toMatch(heavy);
    expect(await modulesLoadedBy(["agent", "--help"])).not.toMatch(heavy);
    // The same probe does see them when they load.
    expect(await modulesLoadedBy(["inspect", "missing.json"])).toMatch(heavy);
  });

  it("prints the version alone", async () => {
    expect(await runCli(["--version"])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
  });

  it.each([
    [[], /Usage: elbowroom/],
    [["agnet"], /Did you mean agent/],
    [["agent", "--nope"], /unknown option '--nope'/],
    [["agent", "--window", "lots", "task"], /such as 32000 or 32k/],
    [["agent", "--window", "0", "task"], /such as 32000 or 32k/],
  ])("exits with 2 and a reason for %j", async (args, reason) => {
    const { code, stdout, stderr } = await runHere(args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("is quiet when the reader of its pipe has gone", async () => {
    const { child, done } = startCli(["--help"]);
    await once(child.stdout.destroy(), "close");
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });
});
