import { expect, onTestFinished } from "vitest";
import { isSummaryCall, SUMMARY, scriptedAgent, WINDOW } from "./scripted-agent.js";
import { type ProviderOptions, startStrictProvider } from "./strict-provider.js";
import { Refusal } from "./wires/wire.js";

/** Every provider's words for a request that is too long. */
export const TOO_LONG =
  /maximum context length|exceeds the context window|too long|exceeds the maximum/;

/** A strict provider that closes with the test. */
export async function provider(options: ProviderOptions = {}) {
  const started = await startStrictProvider(options);
  onTestFinished(() => started.close());
  return started;
}

/** A strict provider with a small window, whose scripted model works for `steps` steps. */
export async function agentProvider(steps: number, options: ProviderOptions = {}) {
  const { reply, seen } = scriptedAgent(steps);
  return { ...(await provider({ window: WINDOW, reply, ...options })), steps, seen };
}

/** The job ran to its end on the model's own summaries, and the caller saw none of them. */
export function expectFinished(server: Awaited<ReturnType<typeof agentProvider>>, { text, steps }) {
  expect(steps).toBe(server.steps);
  expect(text).toContain(`Done after ${server.steps} steps.`);
  expect(text).not.toContain(SUMMARY);
  expect(server.seen.requestsWithSummary).toBeGreaterThan(0);
  expect(server.refusals.filter(({ kind }) => kind !== "overflow")).toEqual([]);
}

/** A scripted model that writes summaries, and otherwise says "Fine." */
export const summarizing = (call) => ({ text: isSummaryCall(call) ? SUMMARY : "Fine." });

/** A chat of `turns` exchanges of about 100 tokens each, valid for OpenAI and Anthropic alike. */
export function longChat(turns: number) {
  const words = (turn: number) => `Point ${turn} of the plan needs more thought. `.repeat(5);
  return [
    ...Array.from({ length: turns }, (_, turn) => [
      { role: "user", content: `Question: ${words(turn)}` },
      { role: "assistant", content: `Answer: ${words(turn)}` },
    ]).flat(),
    { role: "user", content: "What next?" },
  ];
}

export const post = (body: unknown, headers = {}) => ({
  method: "POST",
  headers: { "content-type": "application/json", ...headers },
  body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
});

export function deferred<Value = void>() {
  let resolve: (value: Value) => void;
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** The codes of the warnings among these events. */
export const warningsIn = (events) =>
  events.filter(({ type }) => type === "warning").map(({ code }) => code);

/** The same chat, one exchange later. */
export const goOn = (chat) => [
  ...chat,
  { role: "assistant", content: "Fine." },
  { role: "user", content: "And then?" },
];

/** A `check` that refuses each request over 3,000 tokens, with this status and in these words. */
export const allowance =
  (status: number, words: (tokens: number) => string) =>
  ({ raw }) => {
    const tokens = Math.ceil(raw.length / 5);
    if (tokens > 3_000) throw new Refusal(words(tokens), "overflow", status);
  };
