// Our counts against those that providers reported.
import { countTokens, createBudget } from "@elbowroom/token-budget";
import type { Data } from "../../../scripts/benchmarks/data.js";
import { median } from "../../../scripts/benchmarks/timing.js";

export const GROUPS = [
  { format: "openai-chat", host: "api.openai.com", near: 0.05, nearTokens: 10 },
  { format: "openai-responses", host: "api.openai.com", near: 0.05, nearTokens: 10 },
  { format: "anthropic", host: "api.anthropic.com", near: 0.15, nearTokens: 20 },
  { format: "gemini", host: "googleapis.com", near: 0.15, nearTokens: 20 },
] as const;

const shareOf = <T>(all: T[], holds: (one: T) => boolean) => all.filter(holds).length / all.length;

type Group = (typeof GROUPS)[number];
export const HALVES = ["fitted", "held out"] as const;
type Half = (typeof HALVES)[number];

/** The recording's own kinds, and those of its "media" whose PDF is in the request, to be looked at. */
function isOfKind(row: { kind: string; request: unknown }, kind: string): boolean {
  return kind === "inline PDF"
    ? JSON.stringify(row.request).includes("JVBERi0")
    : row.kind === kind;
}

/** The calls of one conversation are nearly alike, so all of them fall in the same half. */
export function recordedRequests(data: Data, group: Group, kind: string, half: Half) {
  return data
    .lines("requests.jsonl")
    .filter((row) => isOfKind(row, kind) && row.format === group.format && row.host === group.host)
    .filter(({ chain }) => (Number.parseInt(chain, 16) % 2 === 0) === (half === "fitted"));
}

export function measureRequests(data: Data, group: Group, kind: string, half: Half) {
  const counts = recordedRequests(data, group, kind, half).map(
    ({ request, model, format, inputTokens }) => {
      const { total, exact } = countTokens(request, { model, format });
      const miss = Math.abs(total - inputTokens);
      return { exact, miss, error: miss / inputTokens };
    },
  );
  return {
    requests: counts.length,
    medianError: median(counts.map(({ error }) => error)),
    near: shareOf(counts, ({ miss, error }) => error <= group.near || miss <= group.nearTokens),
    wronglyExact: counts.filter(({ exact, miss }) => exact && miss > 0).length,
  };
}

/** The recording has stand-ins for a system prompt and tools of about this size. */
const REAL_PREAMBLE_TOKENS = 2_500;

/** Counts each step of a long Claude conversation, with or without the usage of the steps before. */
export function measureConversation(data: Data, { observes }: { observes: boolean }) {
  const whole = data.json("transcripts/refactor.anthropic.json");
  const budget = createBudget({ model: whole.model });
  const { system, tools } = countTokens(whole);
  const steps = [];
  for (const { index, inputTokens } of data.json("transcripts/refactor.usage.json")) {
    const request = { ...whole, messages: whole.messages.slice(0, index) };
    const real = inputTokens - REAL_PREAMBLE_TOKENS + system + tools;
    const { used, limit } = budget.measure(request);
    const margin = limit / (budget.contextWindow - whole.max_tokens);
    // Had this step been counted as just fitting, would the provider have taken it?
    if (inputTokens > 20_000) steps.push({ error: used / real - 1, isSafe: real <= used / margin });
    if (observes) budget.observe(request, { input_tokens: real });
  }
  return {
    steps: steps.length,
    medianError: median(steps.map(({ error }) => error)),
    within: (tolerance: number) => shareOf(steps, ({ error }) => Math.abs(error) <= tolerance),
    unsafe: steps.filter(({ isSafe }) => !isSafe).length,
  };
}
