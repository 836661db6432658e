// What `run` starts a known agent with. Scripts stand in for the agents here.
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { homeWith } from "../run/support.js";
import { claudeCodeRecords, makeSteps, toJsonl } from "../support/logs.js";
import { CLI, runCli } from "../support/run-cli.js";

const AGENTS = ["claude", "codex", "gemini", "opencode", "pi", "qwen"];

/** Runs a script named as an agent. It prints how it was started, and then runs `code`. */
async function run(name, { flags = [], args = [], files = {}, env = {}, code = "" } = {}) {
  const script = `#!${process.execPath}
    const fs = require("node:fs"), { env } = process;
    console.log(JSON.stringify({ args: process.argv.slice(2), env }));
    ${code}`;
  const { home, cwd } = homeWith({ [`bin/${name}`]: script, "tmp/.keep": "", ...files });
  chmodSync(join(home, "bin", name), 0o755);
  const given = { HOME: home, TMPDIR: join(home, "tmp"), LANG: "C", PATH: "/usr/bin:/bin", ...env };
  const result = await runCli(["run", ...flags, "--", join(home, "bin", name), ...args], {
    cwd,
    env: given,
  });
  const [started, printed] = result.stdout.split(/\n(.*)/s);
  return { ...result, ...JSON.parse(started), printed, given, home };
}

it.for(AGENTS)("points %s at no other address, and leaves no file of ours", async (name) => {
  const { args, env, code, home } = await run(name, { args: ["hello"], code: "process.exit(7)" });
  expect({ code, last: args.at(-1) }).toEqual({ code: 7, last: "hello" });
  expect(JSON.stringify([args, env])).not.toMatch(/127\.0\.0\.1|base_?url/i);
  expect(readdirSync(join(home, "tmp"))).toEqual([".keep"]);
});

it.for([["--proxy"], ["--summarizer", "extractive"]])("uses the proxy for %s", async (flags) => {
  const { env } = await run("claude", { flags, env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:9" } });
  expect(env.ANTHROPIC_BASE_URL).toMatch(/^http:\/\/127\.0\.0\.1:\d{4,}/);
});

it.for([
  ["gemini", ["--observe"], ["hello"]],
  ["claude", ["--observe"], ["hello"]],
  ["pi", [], ["mcp", "list"]],
  ["pi", ["--proxy"], ["auth", "list"]],
  ["gemini", [], ["--sandbox"]],
])("changes nothing at all for %s with %j and %j", async ([name, flags, args]) => {
  const result = await run(name, { flags, args });
  expect([result.args, result.env]).toEqual([args, result.given]);
});

it("knows an agent through npx too", async () => {
  const given = ["-y", "@earendil-works/pi-coding-agent@latest"];
  const { args } = await run("npx", { args: [...given, "hi"] });
  expect(args).toEqual([...given, "--extension", expect.stringContaining("elbowroom.js"), "hi"]);
});

it("starts Gemini CLI's recall from this copy, though an older one was added for good", async () => {
  const mcpServers = { elbowroom: { command: "node", args: ["/gone/hook.js", "mcp"] } };
  const { printed } = await run("gemini", {
    files: { ".gemini/settings.json": JSON.stringify({ mcpServers }) },
    code: 'console.log(fs.readFileSync(env.GEMINI_CLI_HOME + "/.gemini/settings.json", "utf8"))',
  });
  expect(JSON.parse(printed).mcpServers.elbowroom.args).toEqual([join(CLI, "../hook.js"), "mcp"]);
});

it("keeps the user's own size, unless --target names another", async () => {
  const files = { ".claude/settings.json": '\uFEFF{ "autoCompactWindow": 400000 }' };
  const windowWith = async (flags) =>
    (await run("claude", { flags, files })).env.CLAUDE_CODE_AUTO_COMPACT_WINDOW;
  expect([await windowWith([]), await windowWith(["--target", "90k"])]).toEqual([
    undefined,
    "123000",
  ]);
});

it("gives Claude Code no flag that its organization forbids", async () => {
  const files = { ".claude/remote-settings.json": '{ "disableSideloadFlags": true }' };
  expect((await run("claude", { files })).args).toEqual([]);
});

it("gives Codex the same hooks whatever the size, with no path in them and no bypass", async () => {
  const hooksWith = async (target) => {
    const { args } = await run("codex", { flags: ["--target", target] });
    expect(args.join()).not.toMatch(/bypass|trust/);
    return args.filter((arg) => arg.startsWith("hooks."));
  };
  const hooks = await hooksWith("50k");
  expect(hooks).toHaveLength(3);
  expect(hooks.join()).not.toContain("/");
  expect(await hooksWith("off")).toEqual(hooks);
});

it("keeps the administrator's settings for Qwen Code", async () => {
  const admin = { permissions: { deny: ["Bash"] }, hooks: { PostToolUse: [{ hooks: [] }] } };
  const { printed } = await run("qwen", {
    files: { "project/admin.json": JSON.stringify(admin) },
    env: { QWEN_CODE_SYSTEM_SETTINGS_PATH: "admin.json" },
    code: 'console.log(fs.readFileSync(env.QWEN_CODE_SYSTEM_SETTINGS_PATH, "utf8"))',
  });
  expect(JSON.parse(printed)).toMatchObject({
    ...admin,
    hooks: { PostToolUse: [{ hooks: [] }, {}] },
  });
});

it("hands on what Gemini CLI saves or deletes, and none of our settings", async () => {
  const { home } = await run("gemini", {
    files: {
      ".gemini/settings.json": '{\n  // Mine\n  "ui": { "theme": "dark" }\n}',
      ".gemini/oauth_creds.json": "made-up",
      ".gemini/GEMINI.md": "Be brief.",
    },
    code: `process.chdir(env.GEMINI_CLI_HOME + "/.gemini");
      fs.writeFileSync("settings.json", fs.readFileSync("settings.json", "utf8").replace("dark", "light"));
      fs.writeFileSync("state.json", fs.readFileSync("GEMINI.md"));
      fs.rmSync("oauth_creds.json");`,
  });
  const read = (name) => readFileSync(join(home, ".gemini", name), "utf8");
  expect(read("settings.json")).toBe('{\n  // Mine\n  "ui": { "theme": "light" }\n}');
  expect([read("state.json"), read("GEMINI.md")]).toEqual(["Be brief.", "Be brief."]);
  expect(existsSync(join(home, ".gemini/oauth_creds.json"))).toBe(false);
});

it("closes with this run's share of the agent's log, and says that no hook ran", async () => {
  const later = { pauseMs: 100 * 365 * 86_400_000 };
  const log = (cwd, seed) =>
    toJsonl(claudeCodeRecords(makeSteps(5, { 3: later }, { seed }), { cwd }));
  const { stderr } = await run("claude", {
    files: { "project/here": log("HERE", "a"), "project/elsewhere": log("/elsewhere", "b") },
    code: `fs.mkdirSync("../.claude/projects/p", { recursive: true });
      for (const name of ["here", "elsewhere"])
        fs.writeFileSync("../.claude/projects/p/" + name + ".jsonl", fs.readFileSync(name, "utf8").replaceAll("HERE", process.cwd()));`,
  });
  expect(stderr).toMatch(
    /3 requests; 0 compactions.*\n {2}Billed: \$0\.\d+ for 39,000 tokens in, 92% cached, and 150 out/,
  );
  expect(stderr).toContain("Our hooks did not run");
  expect(stderr).not.toMatch(/without/i);
});
