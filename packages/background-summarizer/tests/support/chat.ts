// Short builders for OpenAI Chat histories, and the checks that every prepared request must pass.
import { validate } from "@elbowroom/messages";
import { createBudget } from "@elbowroom/token-budget";
import { expect } from "vitest";
import { createCompactor } from "../../src/index.js";

export const MODEL = "gpt-4o";
export const LIMIT = 4_000;
export const SIZE = { model: MODEL, maxInputTokens: LIMIT };

/** About `tokens` tokens of prose, different for each `seed`. */
export const prose = (tokens, seed = 0) =>
  Array.from(
    { length: tokens },
    (_, at) => WORDS[(at * 7 + seed * 3 + (at >> 3)) % WORDS.length],
  ).join(" ");
const WORDS = "the river runs past an old mill where we stop to rest and talk of work".split(" ");

export const S = (content = "You are a careful engineer.") => ({ role: "system", content });
export const U = (content = "Fix the parser.") => ({ role: "user", content });
export const A = (content = "Done.") => ({ role: "assistant", content });

/** One call and its result. The reply is as long as the result, so masking alone never suffices. */
export function round(
  n,
  { said = 90, result = prose(90, n), name = "run", args = { command: `step ${n}` } } = {},
) {
  const call = {
    id: `call_${n}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  };
  return [
    {
      role: "assistant",
      content: said ? `Step ${n}: ${prose(said, n)}` : null,
      tool_calls: [call],
    },
    { role: "tool", tool_call_id: call.id, content: result },
  ];
}

export const rounds = (count, from = 0, options = {}) =>
  Array.from({ length: count }, (_, at) => round(from + at, options)).flat();

export const sizeOf = (request, size = SIZE) => createBudget(size).measure(request);

/** A system message, a task, and rounds up to just past this share of the limit. */
export function filledTo(share, { size = SIZE, start = [S(), U()], ...options } = {}) {
  const messages = [...start];
  const budget = createBudget(size);
  while (budget.measure(messages).ratio < share) messages.push(...round(messages.length, options));
  return messages;
}

export const text = (value) => JSON.stringify(value);
export const count = (value, needle) => text(value).split(needle).length - 1;

export function expectSendable(request, size = SIZE) {
  expect(validate(request)).toEqual([]);
  const { used, limit } = sizeOf(request, size);
  expect(used).toBeLessThanOrEqual(limit);
}

/** A compactor with a scripted summarizer, and a record of its jobs and events. */
export function rig(summarize, options = {}) {
  const jobs = [];
  const events = [];
  const compactor = createCompactor({
    ...SIZE,
    summarize:
      summarize &&
      ((job) => {
        jobs.push(job);
        return summarize(job, jobs.length);
      }),
    onEvent: (event) => events.push(event),
    ...options,
  });
  const attempts = () => events.flatMap((event) => event.attempt ?? []);
  return { compactor, jobs, events, attempts };
}

export const succeed = async (_job, number) => `NARRATIVE-${number}: the parser is half fixed.`;
export const hang = () => new Promise(() => {});
export const brief = ({ source, mode, outcome }) => `${source} ${mode} ${outcome}`;

/** A summarizer that answers when the test says so. */
export function gate() {
  const waiting = [];
  return {
    summarize: () => new Promise((resolve, reject) => waiting.push({ resolve, reject })),
    answer: (reply) => waiting.shift().resolve(reply),
    fail: (error) => waiting.shift().reject(error),
    asked: () => expect.poll(() => waiting.length).toBeGreaterThan(0),
  };
}
