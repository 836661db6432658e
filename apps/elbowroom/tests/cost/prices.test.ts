import { calcPrice } from "@pydantic/genai-prices";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIST_PRICES, Prices } from "../../src/cost/prices.js";
import { formatUsd } from "../../src/format.js";

const priceCall = (model, tokens, atMs) => LIST_PRICES.of({ model, tokens, atMs });
const AT = Date.parse("2026-04-01T12:00:00Z");
const none = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

test("each kind of token has its own price, and a write for an hour costs double", () => {
  const tokens = { input: 1e3, cacheRead: 1e5, cacheWrite: 3e4, cacheWrite1h: 1e4, output: 2e3 };
  const usd = 0.003 + 0.03 + 0.075 + 0.06 + 0.03;
  expect(priceCall("claude-sonnet-4-5", tokens, AT)).toBeCloseTo(usd, 9);
});

test("past a long-context tier, the whole request pays the higher rate", () => {
  const at = (cacheRead) => priceCall("claude-sonnet-4-5", { ...none, cacheRead }, AT);
  expect(at(200_000)).toBeCloseTo(0.06, 9);
  expect(at(200_001)).toBeCloseTo(0.12, 5);
});

test("any call costs what the price table's own calculator says", () => {
  const count = fc.nat(200_000);
  const models = ["claude-sonnet-4-5", "gpt-5.4", "gpt-4o", "gemini-2.5-pro", "deepseek-chat"];
  const usage = fc.record({ input: count, cacheRead: count, cacheWrite: count, output: count });
  const property = fc.property(fc.constantFrom(...models), usage, count, (model, tokens, late) => {
    const timestamp = new Date(AT + late * 1000);
    const theirs = {
      input_tokens: tokens.input + tokens.cacheRead + tokens.cacheWrite,
      cache_read_tokens: tokens.cacheRead,
      cache_write_tokens: tokens.cacheWrite,
      output_tokens: tokens.output,
    };
    const { total_price } = calcPrice(theirs, model, { timestamp });
    expect(priceCall(model, tokens, +timestamp)).toBeCloseTo(total_price, 9);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  "anthropic/claude-sonnet-4.5",
  "models/gemini-2.5-flash",
  "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
])("%s has a price", (model) => {
  expect(priceCall(model, { ...none, input: 1000 }, AT)).toBeGreaterThan(0);
});

test.each(["orchard-7b", "", undefined])("the price of %j is unknown, not zero", (model) => {
  expect(priceCall(model, { ...none, input: 1000 }, AT)).toBeNull();
});

test("dollars are shown to the cent, unless that would hide them", () => {
  expect([1234.5, 0, 0.004, -1.2].map(formatUsd)).toEqual([
    "$1,234.50",
    "$0.00",
    "$0.0040",
    "-$1.20",
  ]);
});

const some = { input: 1e5, cacheRead: 1e5, cacheWrite: 0, output: 1e5 };

test.each([
  ["claude-opus-5-6", "claude-opus-5-5"],
  ["claude-sonnet-5-6", "claude-sonnet-5-5"],
  ["us.anthropic.claude-opus-5-6-v1:0", "claude-opus-5-5"],
  ["claude-opus-4-9", "claude-opus-4-8"],
  ["gpt-6.3-astra", "gpt-6-astra"],
  ["openai/gpt-6.2-sol", "gpt-6.1-sol"],
  ["gpt-5.7-mini", "gpt-5.4-mini"],
  ["gemini-3.9-pro", "gemini-3.1-pro-preview"],
  ["qwen3-coder-plus", "qwen/qwen3-coder-plus"],
])("%s, which has no price, is guessed to cost what %s does", (model, sibling) => {
  expect(LIST_PRICES.guessedFrom(model)).toBe(sibling);
  expect(priceCall(model, some, AT)).toBe(priceCall(sibling, some, AT));
  expect(LIST_PRICES.guessedFrom(sibling)).toBeUndefined();
});

test.each([
  ["claude-opus-5-5", { tier: "fast" }, 2],
  ["claude-opus-4-6", { tier: "fast" }, 6],
  ["claude-opus-5-6", { tier: "fast", isRegional: true }, 2.2],
  ["gpt-5.4", { tier: "priority" }, 2],
  ["gpt-5.5", { tier: "priority" }, 2.5],
  ["gpt-5.5", { tier: "flex" }, 0.5],
])("%s with %j costs %d times the usual", (model, service, factor) => {
  const usd = LIST_PRICES.of({ model, tokens: some, atMs: AT, ...service });
  expect(usd / priceCall(model, some, AT)).toBeCloseTo(factor, 9);
});

test("a price that the user gives comes before a listed one and a guess", () => {
  const price = { input: 10, cacheWrite: 20, cacheRead: 1, output: 100 };
  for (const model of ["gpt-5.4", "claude-opus-5-6", "orchard-7b"]) {
    const prices = new Prices(new Map([[model, price]]));
    expect(prices.of({ model, tokens: some })).toBeCloseTo(11.1, 9);
    expect(prices.guessedFrom(model)).toBeUndefined();
  }
});
