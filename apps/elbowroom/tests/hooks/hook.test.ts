// The hook as agents run it. tests/clients runs it under the real agents.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { homeWith } from "../run/support.js";
import { claudeCodeRecords, LOGS, makeSteps, TASK, toJsonl } from "../support/logs.js";
import { CLI } from "../support/run-cli.js";

const FACT = "The tare of the quince crate is 412 grams.";
const QUESTION = "What is the tare of the quince crate?";
const steps = (changes = {}) =>
  makeSteps(12, changes).map((step, at) => (at === 1 ? { ...step, output: FACT } : step));
const compacted = steps({ 8: { isCompacted: true } });

/** A transcript, and a function that runs the hook on it. */
function hookOn(log: string, more = {}) {
  const { home } = homeWith({ "chats/main.jsonl": log, ...more });
  return async (input: object | string, ...args: string[]) => {
    const child = spawn(process.execPath, [join(CLI, "../hook.js"), ...args], {
      cwd: home,
      env: { HOME: home, TMPDIR: home },
    });
    const transcript_path = join(home, "chats/main.jsonl");
    child.stdin.end(
      typeof input === "string" ? input : JSON.stringify({ transcript_path, ...input }),
    );
    const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    expect(code).toBe(0);
    const { systemMessage: line, hookSpecificOutput: output } = JSON.parse(stdout);
    return { line, added: output?.additionalContext, output };
  };
}

const AFTER_COMPACTION = { hook_event_name: "SessionStart", source: "compact" };
const asking = (prompt) => ({ hook_event_name: "UserPromptSubmit", prompt });
const AFTER_TOOL = { hook_event_name: "PostToolUse", tool_name: "read" };

it("adds notes on the whole conversation after a compaction, within Claude Code's limit", async () => {
  const long = makeSteps(400, { 200: { isCompacted: true } }).map((step) => ({
    ...step,
    text: `I found that ${"internationalization ".repeat(20)} of ${step.id} is wrong.`,
  }));
  const { line, added } = await hookOn(LOGS["claude-code"](long))(AFTER_COMPACTION);
  expect(line).toBe("Elbowroom: compacted, with notes on all 801 messages.");
  expect(added).toContain(TASK);
  expect(added.length).toBeGreaterThan(5_000);
  expect(added.length).toBeLessThan(10_000);
});

it("quotes what a prompt asks about, only once that is out of view", async () => {
  expect((await hookOn(LOGS.codex(compacted))(asking(QUESTION))).added).toContain(FACT);
  expect((await hookOn(LOGS.codex(steps()))(asking(QUESTION))).added).toBeUndefined();
});

it("answers our recall, and nobody else's", async () => {
  const hook = hookOn(LOGS["claude-code"](compacted));
  const call = (tool_name) => hook({ ...AFTER_TOOL, tool_name, tool_input: { query: "quince" } });
  expect((await call("mcp__elbowroom__recall")).output.updatedMCPToolOutput[0].text).toContain(
    FACT,
  );
  expect((await call("mcp__memory__recall")).output).toBeUndefined();
});

it("gives a subagent notes on its own history, or none", async () => {
  const own = claudeCodeRecords(makeSteps(3), { isSidechain: true, agentId: "a1" });
  const log = toJsonl(own).replace(TASK, "Find the mouldy pears.");
  const hook = hookOn(LOGS["claude-code"](compacted), {
    "chats/main/subagents/agent-a1.jsonl": log,
  });
  const { added } = await hook({ ...AFTER_COMPACTION, agent_id: "a1" });
  expect(added).toContain("mouldy");
  expect(added).not.toContain(TASK);
  expect((await hook({ ...AFTER_COMPACTION, agent_id: "a2" })).added).toBeUndefined();
});

it("adds Qwen Code's notes to one result of several that come at once", async () => {
  const hook = hookOn(LOGS["qwen-code"](compacted));
  const results = await Promise.all([hook(AFTER_TOOL), hook(AFTER_TOOL), hook(AFTER_TOOL)]);
  expect(results.filter(({ added }) => added?.includes(TASK))).toHaveLength(1);
});

it("neither repeats nor quotes the notes that a conversation holds", async () => {
  const { added } = await hookOn(LOGS["qwen-code"](compacted))(AFTER_TOOL);
  const hook = hookOn(
    LOGS["qwen-code"](compacted.map((step, at) => (at === 9 ? { ...step, output: added } : step))),
  );
  const call = {
    ...AFTER_TOOL,
    tool_name: "mcp__elbowroom__recall",
    tool_input: { query: "pounds kilograms" },
  };
  expect((await hook(call)).added).toMatch(/^(?!.*Elbowroom's notes).*kilograms/s);
});

it("gives Gemini CLI the notes and the look-up with the prompt at which it will compact", async () => {
  const hook = hookOn(LOGS["gemini-cli"](steps()));
  const prompt = { hook_event_name: "BeforeAgent", prompt: QUESTION };
  expect((await hook(prompt, "100000")).added).toBeUndefined();
  expect((await hook(prompt, "20000")).added).toMatch(/notes.*look-up.*412 grams/s);
});

it("quotes a result that Gemini CLI has shortened by itself", async () => {
  const long = makeSteps(40, {}, { lines: 150 }).map((step, at) =>
    at === 1 ? { ...step, output: FACT } : step,
  );
  const { added } = await hookOn(LOGS["gemini-cli"](long))({
    hook_event_name: "BeforeAgent",
    prompt: QUESTION,
  });
  expect(added).toContain(FACT);
});

it("adds notes again when a compaction follows another at once", async () => {
  const once = claudeCodeRecords(steps());
  const boundary = { type: "system", subtype: "compact_boundary", uuid: "b", parentUuid: null };
  const summary = { ...once[0], uuid: "s", parentUuid: "b", isCompactSummary: true };
  const hook = hookOn(toJsonl(once), {
    "chats/later.jsonl": toJsonl([...once, boundary, summary]),
  });
  expect((await hook(AFTER_COMPACTION)).added).toContain(TASK);
  expect(
    (await hook({ ...AFTER_COMPACTION, transcript_path: "chats/later.jsonl" })).added,
  ).toContain(TASK);
});

it("lets a prompt through whatever is wrong, and says what", async () => {
  expect(await hookOn("")(asking("Hello"))).toEqual({});
  expect((await hookOn("no log")(asking("Hello"))).line).toMatch(/^Elbowroom added nothing: /);
  expect((await hookOn("")("no JSON")).line).toMatch(/^Elbowroom added nothing: /);
});
