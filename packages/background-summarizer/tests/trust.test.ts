// What is learnt from a provider that may be wrong. The providers are scripted.
import { createCompactor } from "@elbowroom/background-summarizer";
import { countTokens, createBudget } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";
import { MODEL, prose, round, rounds, S, U } from "./support/chat.js";
import { refusal } from "./support/providers.js";

const tokensOf = (request) => countTokens(request, { model: MODEL }).total;
const honest = (request) => ({ usage: { prompt_tokens: tokensOf(request) } });
const billing = (tokens) => (request) => ({ usage: { prompt_tokens: tokens(tokensOf(request)) } });
const always = (error) => () => Promise.reject(error);
const once = (error) => {
  const errors = [error];
  return (request) => (errors.length > 0 ? Promise.reject(errors.pop()) : honest(request));
};
const windowOf = (limit) => refusal(`This model's maximum context length is ${limit} tokens.`);
const EXCEEDED = refusal("Context size has been exceeded.", 500);

/** A conversation of about 10,000 tokens that grows by a round with each call. */
function talk(options = {}) {
  const warnings = [];
  const onEvent = ({ type, code }) => type === "warning" && warnings.push(code);
  const compactor = createCompactor({ model: MODEL, onEvent, ...options });
  const messages = [S(), U(), ...rounds(50)];
  async function step(send = honest) {
    messages.push(...round(messages.length));
    let last: unknown;
    await compactor.run(messages, (request) => {
      last = request;
      return send(request);
    });
    return last === messages ? "whole" : "cut";
  }
  async function steps(count, send = honest) {
    const fates = [];
    while (fates.length < count) fates.push(await step(send));
    return fates.join(" ");
  }
  return { compactor, warnings, step, steps };
}

describe("a limit is not believed", () => {
  test.for([EXCEEDED, windowOf(4_096)])('if it refused "hi": %s', async (error) => {
    const { compactor, steps } = talk();
    await expect(compactor.run([U("hi")], always(error))).rejects.toBe(error);
    expect(await steps(1)).toBe("whole");
  });

  test.for([EXCEEDED, windowOf(4_096), refusal("Too big", 413)])(
    "if the smaller retries fail too: %s",
    async (error) => {
      const { step, steps } = talk();
      await expect(step(always(error))).rejects.toBe(error);
      expect(await steps(1)).toBe("whole");
    },
  );

  test("if it is below a size that was accepted, until it is given twice running", async () => {
    const { step, steps } = talk();
    await step();
    expect([await step(once(windowOf(4_096))), await steps(1)]).toEqual(["cut", "whole"]);
    let refusals = 0;
    const shrunk = (request) =>
      tokensOf(request) > 4_096 && ++refusals ? Promise.reject(windowOf(4_096)) : honest(request);
    await steps(5, shrunk);
    expect(refusals).toBe(2);
  });

  test.for([12, "128k"])("if it is %s for 10,000 tokens", async (limit) => {
    const { compactor, step } = talk();
    await step(once(windowOf(limit)));
    expect((await compactor.prepare([U()])).report.limit).toBeGreaterThan(7_000);
  });
});

test.for([EXCEEDED, windowOf(4_096), windowOf(10_000), refusal("Too big", 413)])(
  "one false refusal that cannot be told from a true one lasts three more calls: %s",
  async (error) => {
    const { step, steps } = talk({ contextWindow: 18_000 });
    await step(once(error));
    expect(await steps(6)).toBe("cut cut cut whole whole whole");
  },
);

test("a true limit is tested ever less often, and a test leaves the prefix as it was", async () => {
  const { steps } = talk();
  const [refusedAt, tasks] = [[], []];
  await steps(40, (request) => {
    if (tokensOf(request) <= 8_192) return tasks.push(request[1].content) && honest(request);
    refusedAt.push(tasks.length);
    throw windowOf(8_192);
  });
  expect(refusedAt).toEqual([0, 4, 17]);
  expect(tasks[4]).toBe(tasks[3]);
});

describe("usage", () => {
  test.for([1e9, 500_000, 100_000])("of %i, once, is ignored with a warning", async (tokens) => {
    const { step, steps, warnings } = talk({ maxInputTokens: 20_000 });
    await step(billing(() => tokens));
    expect([await steps(2), warnings]).toEqual(["whole whole", ["USAGE_IGNORED"]]);
  });

  test("beyond the window is never believed, nor by a budget alone", async () => {
    const lie = billing(() => 1e9);
    expect(await talk().steps(4, lie)).toBe("whole whole whole whole");
    const budget = createBudget({ model: MODEL });
    budget.observe([U()], lie([U()]));
    expect(budget.measure([U()]).used).toBe(tokensOf([U()]));
  });

  test("far above our count is believed the second time running", async () => {
    const { compactor } = talk();
    const counts = [];
    for (const _ of [1, 2]) {
      await compactor.run(
        [U()],
        billing((tokens) => tokens + 3_000),
      );
      counts.push((await compactor.prepare([U()])).report.used - tokensOf([U()]));
    }
    expect(counts).toEqual([0, 3_000]);
  });

  test.for([0, 3])(
    "that is too high, after %i true ones, is undone by the next",
    async (before) => {
      const { step, steps } = talk({ maxInputTokens: 18_000 });
      await steps(before);
      await step(billing((tokens) => tokens * 1.9));
      expect(await steps(3)).toBe("cut whole whole");
    },
  );

  test.for([
    ["the compactor's", { model: MODEL }],
    ["each request's", { model: undefined }],
    ["the caller's", { budget: createBudget({ model: MODEL }) }],
  ])("in one scope changes no count in another, with %s budget", async ([, options]) => {
    const { compactor } = talk(options);
    const requests = [1, 2, 3, 4].map((n) => ({ model: MODEL, messages: [U(prose(3_000, n))] }));
    for (const request of requests)
      await compactor.run(
        request,
        billing((tokens) => tokens * 1.9),
        { scope: "A" },
      );
    const ratioIn = async (scope, request) =>
      (await compactor.prepare(request, { scope })).report.used / tokensOf(request);
    for (const request of [requests[0], { model: MODEL, messages: [U(prose(3_000, 9))] }]) {
      expect(await ratioIn("A", request)).toBeGreaterThan(1.8);
      expect([await ratioIn("B", request), await ratioIn(undefined, request)]).toEqual([1, 1]);
    }
  });
});
