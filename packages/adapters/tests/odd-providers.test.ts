// Providers that cut, miscount or ration, and that are picky about summaries. All are scripted.

import {
  agentProvider,
  allowance,
  expectFinished,
  goOn,
  longChat,
  post,
  provider,
  warningsIn,
} from "@elbowroom/test-provider/fixtures";
import { isSummaryCall, SUMMARY, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { Refusal } from "@elbowroom/test-provider/wires/wire";
import { describe, expect, test } from "vitest";
import { hosts, job } from "./support/hosts.js";
import { clientsOf, recorder } from "./support/recorder.js";

describe.for(Object.keys(hosts))("%s", (host) => {
  async function work(server, options = {}, stream = true) {
    const events = [];
    const { run, idle } = hosts[host](server.url, { onEvent: (e) => events.push(e), ...options });
    const result = await run(job, { stream });
    await idle();
    return { events, result };
  }

  test("a silent cut is found out within two steps, and named", async () => {
    const reportInput = (tokens) => Math.min(tokens, 4_096);
    const server = await agentProvider(32, { window: undefined, reportInput });
    const { events, result } = await work(server);
    expectFinished(server, result);
    expect(server.calls.filter(({ inputTokens }) => inputTokens > 4_096).length).toBeLessThan(3);
    expect(events.filter(({ type }) => type === "warning")).toMatchObject([
      { code: "PROMPT_CUT", message: expect.stringContaining("4096") },
    ]);
  });

  test("doubled usage compacts nothing that fits", async () => {
    // Near Claude's own count, with its preamble for tools.
    const countText = (text) => Math.ceil(text.length / 2.6);
    const reportInput = (tokens) => 2 * (tokens + 450);
    const server = await agentProvider(10, { countText, reportInput });
    const { events } = await work(server, { contextWindow: WINDOW, summarize: "extractive" });
    expect(reportInput(server.calls.at(-1).inputTokens)).toBeGreaterThan(WINDOW);
    expect(events.filter(({ type }) => type !== "warning")).toEqual([]);
  });

  test("forget drops a tenant's checkpoints and its learnt limit", async () => {
    const server = await provider({ window: 3_000 });
    const { run, forget } = hosts[host](server.url, { scope: "a", summarize: "extractive" });
    const refusalsIn = async () => {
      await run(longChat(40));
      return server.refusals.splice(0).length;
    };
    expect([await refusalsIn(), await refusalsIn()]).toEqual([1, 0]);
    await forget("b");
    expect(await refusalsIn()).toBe(0);
    await forget("a");
    expect(await refusalsIn()).toBe(1);
  });

  // Some clients would spend a minute on retries of a 429, so this one comes as Groq's 413.
  test.for([
    [413, (tokens) => `Too large on tokens per minute (TPM): Limit 3000, Requested ${tokens}`],
    [401, () => "Your plan supports only 3K context."],
  ])("a request above what a %i allows is sent smaller", async ([status, words]) => {
    const server = await agentProvider(16, { check: allowance(status, words) });
    expectFinished(server, (await work(server, {}, false)).result);
    expect(server.refusals.length).toBeLessThan(4);
  });
});

test("LangChain lowers its model's output limit where that alone is over the allowance", async () => {
  const check = ({ maxOutputTokens }) => {
    const message = "Too large on tokens per minute (TPM): Limit 1000, Requested 1100";
    if (maxOutputTokens >= 500) throw new Refusal(message, "overflow", 413);
  };
  const server = await provider({ check });
  const { text } = await hosts.langchain(server.url, { onEvent() {} }).run(job);
  expect([text, server.refusals.length]).toEqual(["Scripted reply.", 1]);
});

describe("a local model's chat stream", () => {
  const body = { model: "qwen3:8b", stream: true };
  const ask = async (server, fetch, request) =>
    (await fetch(`${server.url}/v1/chat/completions`, post(request))).text();

  test("is asked for its usage, which its client does not get", async () => {
    const server = await provider({ reportInput: (tokens) => Math.min(tokens, 4_096) });
    const { fetch, events } = clientsOf(server.url, { contextWindow: undefined });
    const text = await ask(server, fetch, { ...body, messages: longChat(80) });
    expect([text.includes("prompt_tokens"), text.trim().endsWith("[DONE]")]).toEqual([false, true]);
    await ask(server, fetch, { ...body, messages: goOn(longChat(80)) });
    expect(server.calls.slice(1).filter(({ inputTokens }) => inputTokens > 4_096)).toEqual([]);
    expect(warningsIn(events)).toContain("PROMPT_CUT");
  });

  test("goes as it came to a server that cannot be asked", async () => {
    const check = (call) => {
      if (call.body.stream_options) throw new Refusal("Unknown field: stream_options");
    };
    const server = await provider({ check });
    const request = { ...body, messages: longChat(20) };
    expect(await ask(server, clientsOf(server.url).fetch, request)).toContain("[DONE]");
    expect(server.calls.at(-1).body).toEqual(request);
  });
});

describe("a summary request is taken at once", () => {
  const outcomesIn = (events) => events.flatMap(({ attempt }) => attempt?.outcome ?? []);

  test.for([{ max_tokens: 2_500 }, { effort: "high" }])(
    "by OpenRouter, with reasoning %j",
    async (reasoning) => {
      const { url } = await recorder((body) =>
        body.reasoning && body.max_tokens <= (body.reasoning.max_tokens ?? 1_024)
          ? [400, "max_tokens must be greater than the reasoning budget"]
          : undefined,
      );
      const { chat, events } = clientsOf(url, { contextWindow: 12_000 });
      const settings = { model: "anthropic/claude-sonnet-4.5", max_tokens: 3_000, reasoning };
      await chat.create({ ...settings, messages: longChat(90) });
      expect(outcomesIn(events)).toEqual(["success"]);
    },
  );

  test("by DeepSeek, which wants reasoning on every reply", async () => {
    const { url, bodies } = await recorder(({ messages }) =>
      messages.some(({ role, reasoning_content }) => role === "assistant" && !reasoning_content)
        ? [400, "The `reasoning_content` in the thinking mode must be passed back to the API."]
        : undefined,
    );
    const rounds = Array.from({ length: 25 }, (_, at) => [
      {
        role: "assistant",
        content: `Step ${at} takes some explaining. `.repeat(25),
        reasoning_content: "Next.",
        tool_calls: [{ id: `c${at}`, type: "function", function: { name: "ls", arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: `c${at}`, content: "ok" },
    ]);
    const { chat, events } = clientsOf(url);
    await chat.create({ model: "deepseek-v4-pro", messages: [...job, ...rounds.flat()] });
    expect([outcomesIn(events), JSON.stringify(bodies[0])]).toEqual([
      ["success"],
      expect.stringContaining("Noted."),
    ]);
  });

  test("under Codex's Responses-Lite header, by a server that takes no output limit", async () => {
    const check = ({ body }) => {
      if (body.parallel_tool_calls !== false || body.reasoning?.context !== "all_turns")
        throw new Refusal("Responses-Lite requires `parallel_tool_calls` to be false.");
      if (body.max_output_tokens) throw new Refusal("Unsupported parameter: max_output_tokens");
    };
    const reply = (call) => ({ text: isSummaryCall(call) ? SUMMARY : "Fine." });
    const server = await provider({ check, reply });
    const { responses, events } = clientsOf(server.url, { summaryModel: "gpt-5-mini" });
    const lite = { parallel_tool_calls: false, reasoning: { context: "all_turns", effort: "low" } };
    await responses.create({ model: "gpt-5.6", ...lite, input: longChat(60) });
    expect(outcomesIn(events)).toEqual(["success"]);
  });
});

test("recall is mentioned where an additional_tools item declares it", async () => {
  const { url, bodies } = await recorder();
  const tools = [
    { type: "namespace", name: "mcp__elbowroom", tools: [{ type: "function", name: "recall" }] },
  ];
  const input = [{ type: "additional_tools", role: "developer", tools }, ...longChat(60)];
  await clientsOf(url, { summarize: "extractive" }).responses.create({ model: "gpt-5.6", input });
  expect(JSON.stringify(bodies[0].input.slice(1))).toMatch(/\brecall\b/);
});
