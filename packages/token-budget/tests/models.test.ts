import { readFileSync } from "node:fs";
import { createBudget, getModel } from "@elbowroom/token-budget";
import { expect, test } from "vitest";

test.for([
  ["anthropic/claude-sonnet-4.5", "claude-sonnet-4-5"],
  ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4-5"],
  ["claude-opus-4-1@20250805", "claude-opus-4-1"],
  ["models/gemini-2.5-pro", "gemini-2-5-pro"],
  ["ft:gpt-4o-mini-2024-07-18:acme::abc123", "gpt-4o-mini"],
  ["GPT-5-2025-08-07", "gpt-5"],
])("%s is %s in the catalog", ([spelling, name]) => {
  expect(getModel(spelling).name).toBe(name);
  expect(getModel(spelling)).not.toHaveProperty("guessedFrom");
});

test.for([
  ["claude-opus-5-6", "claude-opus-5-5"],
  ["us.anthropic.claude-haiku-6-20270301-v1:0", "claude-haiku-5-5"],
  ["gpt-6.3-astra", "gpt-6-2-astra"],
  ["gpt-5.1-mini", "gpt-5-mini"],
  ["openai/gpt-7-mini", "gpt-5-4-mini"],
  ["gpt-7-turbo", "gpt-5-6"],
  ["gemini-3.9-flash-preview", "gemini-3-8-flash"],
  ["gemini-4-flash-image", "gemini-3-1-flash-image"],
  ["o5-mini", "o4-mini"],
  ["grok-5", "grok-4-20"],
])("%s is new, and gets the limits of %s", ([name, relative]) => {
  const { contextWindow, maxInputTokens } = getModel(relative);
  expect(getModel(name)).toMatchObject({ contextWindow, guessedFrom: relative });
  expect(getModel(name).maxInputTokens).toBe(maxInputTokens);
  expect(createBudget({ model: name }).contextWindow).toBe(contextWindow);
});

test.for(["constructor", "", "7", "house-model-2", "gpt-4-prod", "claude-proxy", "gpt-2"])(
  "%j is no new model of a known family",
  (name) => expect(getModel(name)).toBeUndefined(),
);

test.for([
  ["claude-haiku-5-5", 100_000, 5],
  ["claude-opus-4-6", undefined, 5],
  ["gpt-5.4", 272_000, 5],
  ["gpt-5.6-sol", 272_000, 30],
  ["gpt-6.3-astra", 272_000, 30],
  ["gpt-5", undefined, 5],
  ["gemini-3.1-pro-preview", 200_000, undefined],
])("%s costs more above %s tokens, and is cached for %s minutes", ([name, tokens, minutes]) => {
  const { longContextTokens, cacheTtlMs } = getModel(name);
  expect([longContextTokens, cacheTtlMs]).toEqual([tokens, minutes && minutes * 60_000]);
});

/** Models that make speech, music or pictures from one prompt, and hold no conversation. */
const NOT_FOR_CHAT = /tts|lyria|nano-banana|native-audio|^aqa$/;

test.for([
  ["@anthropic-ai/sdk/resources/messages/messages.d.ts", "Model"],
  ["openai/resources/shared.d.ts", "ChatModel"],
  ["openai/resources/shared.d.ts", "ResponsesModel"],
  ["@google/genai/dist/genai.d.ts", "Model_2"],
  ["@ai-sdk/openai/dist/index.d.ts", "OpenAIResponsesModelId"],
])("every model that %s names in %s has a window", ([file, type]) => {
  const types = readFileSync(new URL(`../node_modules/${file}`, import.meta.url), "utf8");
  const [union] = new RegExp(`type ${type} = [^;]+`).exec(types);
  const names = [...union.matchAll(/["']([^"']+)["']/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(5);
  expect(names.filter((name) => !NOT_FOR_CHAT.test(name) && !getModel(name))).toEqual([]);
});

test.for([
  ["claude-opus-4-5-20251101", { read: 0.1, write: 1.25, hourWrite: 2 }, 1],
  ["us.anthropic.claude-opus-5-5", { read: 0.05, write: 1.25, hourWrite: 2 }, 1],
  ["claude-fable-5-2", { read: 0.025, write: 1.25, hourWrite: 2 }, 1],
  ["gpt-4o", { read: 0.5, write: 1 }, 1],
  ["gpt-5.5", { read: 0.1, write: 1 }, 24],
  ["gpt-6.3-astra", { read: 0.1, write: 1.25 }, 24],
  ["llama-3.3-70b-versatile", undefined, undefined],
])(
  "%s has the cache prices %j, and keeps a cache for at most %s hours",
  ([name, prices, hours]) => {
    const { cachePrices, longestCacheMs } = getModel(name);
    expect([cachePrices, longestCacheMs]).toEqual([prices, hours && hours * 3_600_000]);
  },
);
