import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { validate } from "@elbowroom/messages";
import { describe, expect, onTestFinished, test } from "vitest";
import { LOGS, makeSteps } from "../support/logs.js";
import {
  anthropicSession,
  assistant,
  chatSession,
  geminiSession,
  responsesSession,
  scratchFolder,
  user,
} from "../support/recordings.js";
import { runHere } from "../support/run-here.js";

const { save } = scratchFolder();
const chat = save(chatSession());

async function replay(path, flags = [], options) {
  const args = ["replay", path, "--window", "5k", "--json", ...flags];
  const { code, stdout, stderr } = await runHere(args, options);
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
  const { noCompaction, ...controls } = result.baselines;
  const { slidingWindow, cutToHalf, cutAtTrigger } = controls;
  expect(Object.values(controls).map(({ brokenRequests }) => brokenRequests)).toEqual([0, 0, 0, 0]);
  expect(cutAtTrigger.bill).not.toBe(cutToHalf.bill);
  expect(result.billShare).toBe(result.bill / noCompaction.bill);
  expect(slidingWindow.bill).toBeGreaterThan(cutToHalf.bill);
  expect(noCompaction.userMessagesVisible).toBe(1);
  expect(noCompaction.brokenRequests).toBeGreaterThan(20);
});

test("masking all but ten results rewrites the cache, in a window that holds all", async () => {
  const { baselines } = await replay(chat, ["--compare", "--window", "100k"]);
  const { maskOldResults, cutToHalf } = baselines;
  expect(cutToHalf).toMatchObject({ billShare: 1, userMessagesVisible: 1 });
  expect(maskOldResults.billShare).toBeGreaterThan(1);
  expect(maskOldResults.brokenRequests).toBe(0);
});

test("the report gives the measures, and labels what is simulated", async () => {
  const flags = ["--window", "5k", "--summarizer", "scripted"];
  const { stdout, stderr } = await runHere(["replay", chat, ...flags]);
  expect(stdout).toMatch(/Refused requests +0\nLacking a message +0\nQuoted lines/);
  expect(stdout).toMatch(
    /Actions in view +\S+\nUser messages +\d+%\nBill +\d\.\d{3}\nIn dollars +\$/,
  );
  expect(stdout).toMatch(/Summarizer +scripted, a simulated 15 s each/);
  expect(stderr).toBe("");
});

test("--model is the model that is compacted for, whatever the file names", async () => {
  const path = save({ ...chatSession(), model: "gpt-4.1" });
  const { stdout } = await runHere(["replay", path, "--model", "gpt-4", "--json"]);
  const { window, brokenRequests, compactions } = JSON.parse(stdout);
  expect({ window, brokenRequests }).toEqual({ window: 8192, brokenRequests: 0 });
  expect(compactions.length).toBeGreaterThan(0);
});

test("masking keeps the last ten results, and nothing else of the others", async () => {
  const masked = async (steps) => {
    const flags = ["--window", "100k", "--compare", "--steps", `${steps}`];
    const { maskOldResults, noCompaction } = (await replay(chat, flags)).baselines;
    return maskOldResults.bill !== noCompaction.bill;
  };
  expect([await masked(11), await masked(12)]).toEqual([false, true]);
});

describe("a log", () => {
  const log = (changes) => save(LOGS.codex(makeSteps(60, changes, { lines: 40 })));
  const wide = ["--window", "1m"];

  test("is billed in dollars, with the prompt that it leaves out and the cache's expiry", async () => {
    const steady = await replay(log(), wide);
    const paused = await replay(log({ 60: { pauseMs: 3_600_000 } }), wide);
    const { tokens } = steady.timeline[58];
    expect(steady.unloggedTokens).toBe(10_000 - steady.timeline[0].tokens);
    expect(paused.usd - steady.usd).toBeCloseTo((tokens + steady.unloggedTokens) * 2.25e-6, 8);
  });

  test("is held near --target, far under its window", async () => {
    const result = await replay(log(), [...wide, "--target", "15k", "--compare"]);
    expect(Math.max(...result.timeline.map(({ tokens }) => tokens))).toBeLessThan(18_000);
    expect(result).toMatchObject({ target: 15_000, brokenRequests: 0, waitedMs: 0 });
    expect(result.baselines.cutAtTrigger.misses).toBeGreaterThan(0);
    expect(result.baselines.cutToHalf.billShare).toBe(1);
  });
});

describe("summaries", () => {
  const slow = save(chatSession(120, 8));
  const scripted = ["--summarizer", "scripted"];

  test("in the background block for less than in the foreground", async () => {
    const background = await replay(slow, scripted);
    const foreground = await replay(slow, [...scripted, "--no-background"]);
    expect(foreground.waitedMs).toBe(
      foreground.attempts.reduce((ms, one) => ms + one.durationMs, 0),
    );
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
  const { code, stdout, stderr } = await runHere(["replay", ...args]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
});
