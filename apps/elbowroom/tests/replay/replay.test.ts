import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { validate } from "@elbowroom/messages";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  anthropicSession,
  assistant,
  chatSession,
  geminiSession,
  responsesSession,
  scratchFolder,
  user,
} from "../support/recordings.js";
import { runCli } from "../support/run-cli.js";

const { save } = scratchFolder();
const chat = save(chatSession());

async function replay(path, flags = [], options) {
  const args = ["replay", path, "--window", "5k", "--json", ...flags];
  const { code, stdout, stderr } = await runCli(args, options);
  const result = JSON.parse(stdout || "{}");
  return { code, stderr, attempts: result.timeline?.flatMap((step) => step.attempts), ...result };
}

test.each([
  ["openai-chat", chatSession()],
  ["openai-responses", responsesSession()],
  ["anthropic", anthropicSession()],
  ["gemini", geminiSession()],
])("%s replays with no broken request, beside the baselines", async (format, request) => {
  const result = await replay(save(request), ["--compare"]);
  expect(result).toMatchObject({ code: 0, stderr: "", format, steps: 40, brokenRequests: 0 });
  expect(result.compactions.length).toBeGreaterThan(1);
  expect(Math.max(...result.timeline.map(({ tokens }) => tokens))).toBeLessThan(result.limit);
  const { slidingWindow, cutToHalf, noCompaction } = result.baselines;
  expect([slidingWindow.brokenRequests, cutToHalf.brokenRequests]).toEqual([0, 0]);
  expect(slidingWindow.inputCost).toBeGreaterThan(cutToHalf.inputCost);
  expect(noCompaction.neededFactRecall).toBe(1);
  expect(noCompaction.brokenRequests).toBeGreaterThan(20);
});

test("the report gives the four measures, and labels what is simulated", async () => {
  const flags = ["--window", "5k", "--summarizer", "scripted"];
  const { stdout, stderr } = await runCli(["replay", chat, ...flags]);
  expect(stdout).toMatch(/Broken +Blocked +Input +Needed-fact/);
  expect(stdout).toMatch(/Elbowroom +0 +[\d.]+ s +[\d.]+ k +[01]\.\d{3}/);
  expect(stdout).toMatch(/Summarizer +scripted, a simulated 15 s each/);
  expect(stderr).toBe("");
});

describe("summaries", () => {
  const slow = save(chatSession(120, 8));
  const scripted = ["--summarizer", "scripted"];

  test("in the background block for less than in the foreground", async () => {
    const background = await replay(slow, scripted);
    const foreground = await replay(slow, [...scripted, "--no-background"]);
    expect(foreground.waitedMs).toBe(15_000 * foreground.attempts.length);
    expect(background.waitedMs).toBeLessThan(foreground.waitedMs / 2);
    expect(background.summarizerCost).toBeGreaterThan(0);
  });

  test.each([
    ["that all fail", [...scripted, "--fail-summaries", "1"]],
    ["that never come", ["--summarizer", "silent"]],
  ])("%s break no request, and hold none up for over a minute", async (_, flags) => {
    const { code, brokenRequests, attempts, timeline } = await replay(slow, flags);
    expect({ code, brokenRequests }).toEqual({ code: 0, brokenRequests: 0 });
    const byModel = attempts.filter(({ mode }) => mode !== "extractive");
    expect(byModel.length).toBeGreaterThan(0);
    expect(byModel.map(({ outcome }) => outcome)).not.toContain("success");
    expect(Math.max(...timeline.map(({ waitedMs }) => waitedMs))).toBeLessThanOrEqual(60_000);
  });

  test.each([
    ["openai-chat", "gpt-4o-mini", chatSession(60, 8)],
    ["anthropic", "claude-haiku-4-5", anthropicSession(60, 8)],
    ["openai-chat", "gpt-4o-mini", geminiSession(60, 8)],
  ])("can come from a server that speaks %s (%s, case %#)", async (format, model, request) => {
    const text = "A scripted note from the server.";
    const received = [];
    const server = createServer(async (incoming, response) => {
      received.push(await json(incoming));
      const reply = incoming.url.endsWith("/messages")
        ? { content: [{ type: "text", text }], stop_reason: "end_turn" }
        : { choices: [{ message: assistant(text), finish_reason: "stop" }] };
      response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");

    const url = `http://127.0.0.1:${server.address().port}`;
    const result = await replay(save(request), ["--summary-model", model, "--base-url", url]);
    expect(result).toMatchObject({ code: 0, summarizer: model });
    expect(result.compactions.some(({ summary }) => summary?.includes(text))).toBe(true);
    for (const body of received) {
      expect(body.model).toBe(model);
      expect(validate(body, { format })).toEqual([]);
      expect(JSON.stringify(body.messages)).toContain("src/scale-");
    }
  });
});

test("a task larger than the window counts as broken, and exits with 1", async () => {
  const path = save([user("apple ".repeat(9000)), assistant("Too much.")]);
  const { code, timeline } = await replay(path);
  expect(code).toBe(1);
  expect(timeline[0].faults).toEqual(["overBudget"]);
});

test("stdin can be replayed, in part", async () => {
  const input = JSON.stringify(chatSession());
  expect(await replay("-", ["--steps", "3"], { input })).toMatchObject({ code: 0, steps: 3 });
});

test.each([
  ["no window", [save([user("a"), assistant("b")])], /Give a window/],
  ["no reply", [save([user("a")]), "--window", "5k"], /nothing to replay/],
  ["a rate above 1", [chat, "--fail-summaries", "2"], /from 0 to 1/],
  ["no room for input", [chat, "--window", "1"], /room for input/],
  ["a model with no key", [chat, "--summary-model", "gpt-5"], /OPENAI_API_KEY/],
  ["a page in the input's place", [chat, "--html", chat], /never overwritten/],
])("%s is bad usage", async (_, args, message) => {
  const { code, stdout, stderr } = await runCli(["replay", ...args]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
});
