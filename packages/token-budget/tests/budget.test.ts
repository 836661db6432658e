import { countTokens, createBudget, readUsage } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";

const model = "claude-opus-4-5";
const turns = (topic, count) =>
  Array.from({ length: count }, (_, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: `Message ${at} on ${topic}. ${"Some words follow. ".repeat(200)}`,
  }));
const estimate = (messages) => countTokens(messages, { model }).total;

describe("limits", () => {
  test("the reserve is the option, else the request's own limit, else at most a quarter", () => {
    const size = { model, contextWindow: 8_000, margin: 0 };
    const request = { max_tokens: 3_000, messages: turns("tea", 1) };
    expect(createBudget({ ...size, maxOutputTokens: 500 }).measure(request).limit).toBe(7_500);
    expect(createBudget(size).measure(request).limit).toBe(5_000);
    expect(createBudget(size).limit).toBeGreaterThanOrEqual(6_000);
    expect(createBudget({ ...size, maxInputTokens: 2_000 }).limit).toBe(2_000);
  });

  test("a reserve that would swallow the window is capped in a request, and refused as an option", () => {
    const request = { max_tokens: 64_000, messages: turns("tea", 1) };
    expect(createBudget({ contextWindow: 8_000, margin: 0 }).measure(request).limit).toBe(4_000);
    expect(() => createBudget({ contextWindow: 8_000, maxOutputTokens: 8_000 })).toThrow(
      /maxOutputTokens.*no room/,
    );
  });

  test("an input limit below the window holds", () => {
    expect(createBudget({ model: "gpt-5", margin: 0 }).limit).toBe(272_000);
  });

  test("an unknown model needs a window, and is then counted cautiously", () => {
    expect(() => createBudget({ model: "house-model" })).toThrow(
      expect.objectContaining({
        code: "UNKNOWN_MODEL",
        message: expect.stringContaining("contextWindow"),
      }),
    );
    const used = (name) =>
      createBudget({ model: name, contextWindow: 8_000 }).measure(turns("tea", 3)).used;
    expect(used("house-model")).toBeGreaterThan(used("gpt-5"));
  });
});

test.for([
  ["OpenAI Chat", { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 60 } }],
  ["Responses", { usage: { input_tokens: 100, input_tokens_details: { cached_tokens: 60 } } }],
  ["Anthropic", { input_tokens: 10, cache_read_input_tokens: 60, cache_creation_input_tokens: 30 }],
  ["Gemini", { usageMetadata: { promptTokenCount: 100, cachedContentTokenCount: 60 } }],
  ["Bedrock", { inputTokens: 40, cacheReadInputTokens: 60 }],
  ["the AI SDK", { inputTokens: 100, inputTokenDetails: { cacheReadTokens: 60 } }],
  ["the AI SDK's middleware", { inputTokens: { total: 100, cacheRead: 60 } }],
  ["LangChain", { usage_metadata: { input_tokens: 100, input_token_details: { cache_read: 60 } } }],
])("the usage of %s is read, cache included", ([, usage]) => {
  expect(readUsage(usage)).toMatchObject({ inputTokens: 100, cacheReadTokens: 60 });
});

describe("observe", () => {
  const history = turns("tea", 21);
  const reported = Math.round(estimate(history) * 1.3);
  function afterObserving(usage) {
    const budget = createBudget({ model });
    budget.observe(history, usage);
    return (messages) => budget.measure(messages).used;
  }

  test("anchors the request, and scales what is added", () => {
    const used = afterObserving({ input_tokens: reported });
    expect(used(history)).toBe(reported);
    expect(used(turns("tea", 23)) / estimate(turns("tea", 23))).toBeCloseTo(1.3, 2);
  });

  test("the ratio survives a compaction, and the anchor does not", () => {
    const compacted = [history[0], ...history.slice(-2)];
    expect(afterObserving({ input_tokens: reported })(compacted) / estimate(compacted)).toBeCloseTo(
      1.3,
      2,
    );
  });

  test("another conversation is unaffected", () => {
    const other = turns("coffee", 21);
    expect(afterObserving({ input_tokens: reported })(other)).toBe(estimate(other));
  });

  test.for([
    ["missing", undefined],
    ["zero", { input_tokens: 0 }],
    ["from a server that cut the input silently", { prompt_eval_count: 2_048 }],
    [
      "swollen by a server's tools",
      { input_tokens: reported, server_tool_use: { web_search_requests: 2 } },
    ],
  ])("usage that is %s is ignored", ([, usage]) => {
    expect(afterObserving(usage)(history)).toBe(estimate(history));
  });
});
