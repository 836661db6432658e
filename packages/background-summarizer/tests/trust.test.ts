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
function talk(options = {}, roundsSoFar = 50) {
  const [warnings, events] = [[], []];
  const onEvent = (event) => {
    events.push(event);
    if (event.type === "warning") warnings.push(event.code);
  };
  const compactions = () => events.filter(({ type }) => type === "compacted").length;
  const compactor = createCompactor({ model: MODEL, onEvent, ...options });
  const messages = [S(), U(), ...rounds(roundsSoFar)];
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
  return { compactor, warnings, events, compactions, step, steps };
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

  const doubled = billing((tokens) => tokens * 2);
  function cachedTwice(isShown) {
    let cached = 0;
    return (request) => {
      const details = isShown && { prompt_tokens_details: { cached_tokens: cached } };
      const usage = { prompt_tokens: tokensOf(request) + cached, ...details };
      cached = tokensOf(request);
      return { usage };
    };
  }

  test.for([
    ["is doubled", () => doubled],
    ["counts the cache twice", () => cachedTwice(true)],
    ["counts the cache twice, and does not show it", () => cachedTwice(false)],
    ["is trebled", () => billing((tokens) => tokens * 3)],
  ])("that %s compacts no more often than true usage", async ([, gateway]) => {
    const compactionsWith = async (send) => {
      const { steps, compactions } = talk({ maxInputTokens: 6_000 }, 0);
      await steps(45, send);
      return compactions();
    };
    const control = await compactionsWith(honest);
    expect([control > 0, await compactionsWith(gateway())]).toEqual([true, control]);
  });

  test("that is twice ours and true is believed after one refusal", async () => {
    let refusals = 0;
    await talk({ contextWindow: 8_000 }, 0).steps(45, (request) => {
      const used = Math.floor(tokensOf(request) * 1.9);
      if (used <= 8_000) return { usage: { prompt_tokens: used } };
      refusals++;
      throw refusal(`prompt is too long: ${used} tokens > 8000 maximum`);
    });
    expect(refusals).toBe(1);
  });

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
        billing((tokens) => tokens * 1.4),
        { scope: "A" },
      );
    const ratioIn = async (scope, request) =>
      (await compactor.prepare(request, { scope })).report.used / tokensOf(request);
    for (const request of [requests[0], { model: MODEL, messages: [U(prose(3_000, 9))] }]) {
      expect(await ratioIn("A", request)).toBeGreaterThan(1.3);
      expect([await ratioIn("B", request), await ratioIn(undefined, request)]).toEqual([1, 1]);
    }
  });
});

describe("a server that cuts prompts in silence", () => {
  const toTheToken = (request) => Math.min(tokensOf(request), 4_096);
  const toHalf = (request) => (tokensOf(request) > 4_096 ? 2_050 : tokensOf(request));
  const byMessages = (request) =>
    tokensOf(request) > 4_096 ? byMessages(request.toSpliced(1, 1)) : tokensOf(request);

  test.for([
    ["to the token", toTheToken, 0, 2],
    ["to the token, from the first call", toTheToken, 30, 1],
    ["to half", toHalf, 0, 1],
    ["to half, from the first call", toHalf, 30, 1],
    ["by whole messages", byMessages, 0, 3],
    ["by whole messages, from the first call", byMessages, 30, 3],
  ])("%s is found out, and named", async ([, read, roundsSoFar, mostCut]) => {
    const { steps, events, warnings } = talk({}, roundsSoFar);
    let cut = 0;
    await steps(60, (request) => {
      if (tokensOf(request) > 4_096) cut++;
      expect(request[1].content).toContain("Fix the parser.");
      return { usage: { prompt_tokens: read(request) } };
    });
    expect(cut).toBeLessThanOrEqual(mostCut);
    expect(warnings).toEqual(["PROMPT_CUT"]);
    expect(events.find(({ code }) => code === "PROMPT_CUT").message).toContain("4096");
  });

  test.for([
    ["has a thriftier tokenizer", (tokens) => tokens * 0.5],
    ["counts only what was not cached", (tokens, before) => tokens - before],
    ["gives a placeholder", () => 100],
    ["gives a large placeholder", () => 3_000],
    ["is once too high", (tokens, _, step) => tokens * (step === 20 ? 1.4 : 1)],
    ["is once too low", (tokens, _, step) => tokens * (step === 20 ? 0.6 : 1)],
  ])("is not suspected of one that %s", async ([, read]) => {
    const { steps, warnings } = talk({}, 0);
    let [before, step] = [0, 0];
    const fates = await steps(30, (request) => {
      const usage = { prompt_tokens: read(tokensOf(request), before, step++) };
      before = tokensOf(request);
      return { usage };
    });
    expect([fates.includes("cut"), warnings]).toEqual([false, []]);
  });
});

test("a local model gets its namesake's window only in run, which checks the usage", async () => {
  const request = { model: "deepseek-r1:latest", messages: [U()] };
  const compactor = createCompactor();
  await expect(compactor.prepare(request)).rejects.toMatchObject({ code: "UNKNOWN_MODEL" });
  expect(await compactor.run(request, (sent) => sent)).toBe(request);
  expect((await createCompactor({ contextWindow: 4_096 }).prepare(request)).request).toBe(request);
  expect((await compactor.prepare({ ...request, model: "deepseek-r1" })).report.status).toBe(
    "unchanged",
  );
});

describe("a request larger than a minute's allowance", () => {
  /** Counts the output asked for, as Groq does. `busy` requests in a row must wait. */
  function allowing(limit, busy = 0) {
    const tooLarge = [];
    const send = (request) => {
      const requested = tokensOf(request) + (request.max_tokens ?? 0);
      const figures = `on tokens per minute (TPM): Limit ${limit}, Requested ${requested}`;
      if (requested > limit) {
        tooLarge.push(requested);
        throw refusal(`Request too large ${figures}`, 413);
      }
      if (busy-- > 0) throw refusal(`Rate limit reached ${figures}`, 429);
      return honest(request);
    };
    return { send, tooLarge };
  }

  test.for([
    [50, undefined],
    [50, 1_000],
    [50, 16_000],
    [1, 16_000],
  ])("of %i rounds and %s for the reply is refused once", async ([count, max_tokens]) => {
    const { send, tooLarge } = allowing(6_000);
    const { compactor } = talk();
    for (let step = 0; step < 30; step++)
      await compactor.run({ max_tokens, messages: [S(), U(), ...rounds(count + step)] }, send);
    expect(tooLarge).toHaveLength(1);
  });

  test("stays small if it then has to wait its turn", async () => {
    const { send, tooLarge } = allowing(6_000, 1);
    const { step } = talk();
    await expect(step(send)).rejects.toMatchObject({ status: 429 });
    expect([await step(send), tooLarge.length]).toEqual(["cut", 1]);
  });
});
