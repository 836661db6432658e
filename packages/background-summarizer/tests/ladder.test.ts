import { describe, expect, test } from "vitest";
import { CannotFitError, createCompactor, recallTool } from "../src/index.js";
import {
  A,
  brief,
  count,
  expectSendable,
  filledTo,
  gate,
  hang,
  LIMIT,
  MODEL,
  prose,
  rig,
  round,
  rounds,
  S,
  SIZE,
  sizeOf,
  succeed,
  text,
  U,
} from "./support/chat.js";

describe("under the marks", () => {
  test("a request comes back as it went in, and no summary is paid for", async () => {
    const { compactor, jobs } = rig(succeed);
    const request = { model: MODEL, messages: filledTo(0.7), temperature: 0 };
    const prepared = await compactor.prepare(request);
    expect(prepared.request).toBe(request);
    expect(prepared.report).toMatchObject({
      status: "unchanged",
      used: sizeOf(request).used,
      limit: LIMIT,
      actions: [],
    });
    expect(jobs).toEqual([]);
  });

  test("a broken history is repaired, and the report speaks of the caller's list", async () => {
    const messages = [
      S(),
      U(),
      { role: "tool", tool_call_id: "z", content: "stray" },
      round(1)[0],
      U("Stop."),
    ];
    const { request, report } = await rig().compactor.prepare(messages);
    expectSendable(request);
    expect(report.status).toBe("repaired");
    expect(report.messages).toEqual(["kept", "kept", "dropped", "kept", "kept"]);
    expect(report.repairs).toHaveLength(2);
  });

  test("history that the provider holds passes through, however large", async () => {
    const request = {
      model: MODEL,
      previous_response_id: "resp_1",
      input: [{ type: "function_call_output", call_id: "a", output: prose(9_000) }],
    };
    const prepared = await rig(succeed).compactor.prepare(request);
    expect(prepared.request).toBe(request);
    expect(prepared.report).toMatchObject({ status: "passedThrough", reason: "heldByProvider" });
  });
});

describe("clipping and masking", () => {
  test("a 2 MB result is clipped to its head and tail, and its call stays", async () => {
    const messages = [
      S(),
      U(),
      ...round(1, { result: `FIRST\n${"a line of the build log\n".repeat(90_000)}LAST` }),
    ];
    const { compactor, jobs } = rig(succeed);
    const { request, report } = await compactor.prepare(messages);
    expectSendable(request);
    expect(request[2]).toBe(messages[2]);
    expect(request[3].content).toMatch(/^FIRST.*LAST$/s);
    expect(report).toMatchObject({
      actions: ["clip"],
      messages: ["kept", "kept", "kept", "clipped"],
    });
    expect(jobs).toEqual([]);
  });

  test("old results are masked in one batch when that is enough, and name what they were", async () => {
    const { compactor, jobs } = rig(succeed);
    const messages = filledTo(0.82, { said: 0, result: prose(400) });
    const { request, report } = await compactor.prepare(messages);
    expect(report.actions).toEqual(["mask"]);
    expect(request).toHaveLength(messages.length);
    expect(request[3].content).toContain("run(step 2)");
    expect(request.at(-1)).toBe(messages.at(-1));
    expect(text(request)).not.toContain("recall");
    expect(jobs).toEqual([]);
  });

  test("placeholders and summaries mention recall when the request offers it", async () => {
    const tools = [
      { type: "function", function: { name: recallTool.name, parameters: recallTool.inputSchema } },
    ];
    const masked = await rig(succeed).compactor.prepare({
      messages: filledTo(0.82, { said: 0, result: prose(400) }),
      tools,
    });
    expect(masked.request.messages[3].content).toContain("recall with message 3");
    const summarized = await rig().compactor.prepare({ messages: filledTo(1), tools });
    expect(text(summarized.request.messages)).toContain("The recall tool");
  });

  test("a newest round of many results, none large alone, is clipped and not dropped", async () => {
    const parallel = Array.from({ length: 8 }, (_, n) =>
      round(100 + n, { result: `R${n} ${prose(1_500, n)}` }),
    );
    const reply = {
      role: "assistant",
      content: null,
      tool_calls: parallel.map(([{ tool_calls }]) => tool_calls[0]),
    };
    const { request } = await rig(succeed).compactor.prepare([
      ...filledTo(0.5),
      reply,
      ...parallel.map(([, result]) => result),
    ]);
    expectSendable(request);
    expect(request.slice(-8).map(({ content }) => content.slice(0, 2))).toEqual(
      parallel.map((_, n) => `R${n}`),
    );
  });
});

describe("in the background", () => {
  test("a summary starts at startAt, a later call applies it, and what came meanwhile stays", async () => {
    const model = gate();
    const { compactor } = rig(model.summarize);
    const messages = filledTo(0.8);
    const first = await compactor.prepare(messages);
    expect(first.request).toBe(messages);
    expect(first.report).toMatchObject({ summarizing: true, waitedMs: 0 });

    const later = [...messages, U("Also keep the tabs."), A("I will.")];
    model.answer({ text: "NARRATIVE", usage: { prompt_tokens: 3_000, completion_tokens: 5 } });
    await compactor.idle();
    const { request, report } = await compactor.prepare(later);
    expectSendable(request);
    expect(text(request)).toContain("NARRATIVE");
    expect(request.slice(-4)).toEqual(later.slice(-4));
    expect(report.ratio).toBeLessThan(0.5);
    expect(report.attempts).toEqual([
      {
        source: "background",
        trigger: "startAt",
        mode: "full",
        outcome: "success",
        error: undefined,
        model: MODEL,
        usage: expect.objectContaining({ inputTokens: 3_000 }),
        durationMs: expect.any(Number),
        rounds: expect.any(Number),
        tokensBefore: expect.any(Number),
        tokensAfter: expect.any(Number),
      },
    ]);
    expect(report.messages.filter((fate) => fate === "summarized")).toHaveLength(
      2 * report.attempts[0].rounds,
    );
  });

  test("at blockAt the call waits for it", async () => {
    const model = gate();
    const { compactor, jobs } = rig(model.summarize);
    await compactor.prepare(filledTo(0.8));
    const waiting = compactor.prepare(filledTo(0.96));
    setTimeout(model.answer, 20, "NARRATIVE");
    const { request, report } = await waiting;
    expect(text(request)).toContain("NARRATIVE");
    expect(report.waitedMs).toBeGreaterThan(0);
    expect(jobs).toHaveLength(1);
  });

  test.each([
    ["failed", (model) => model.fail(new Error("boom"))],
    ["cancelled", (model) => model.fail(new DOMException("stopped", "AbortError"))],
    ["empty", (model) => model.answer("")],
    ["timeout", () => {}],
  ])(
    "one that ends as %s is recorded as a foreground failure is, and Full then Simple follow",
    async (outcome, end) => {
      const model = gate();
      const summarize = (job, number) =>
        number === 1
          ? model.summarize()
          : job.mode === "full"
            ? Promise.reject(new Error("no"))
            : succeed(job, number);
      const { compactor } = rig(summarize, { waitMs: 2_000 });
      await compactor.prepare(filledTo(0.8));
      const waiting = compactor.prepare(filledTo(0.96));
      setTimeout(end, 10, model);
      const { request, report } = await waiting;
      expect(report.attempts.map(brief)).toEqual([
        `background full ${outcome}`,
        "foreground full failed",
        "foreground simple success",
      ]);
      expect(Object.keys(report.attempts[0])).toEqual(Object.keys(report.attempts[1]));
      expect(text(request)).toContain("NARRATIVE-3");
    },
  );

  test("a history that grows fast starts its summary early, and one that grows slowly does not", async () => {
    const startOf = async (said) => {
      const { compactor, events } = rig(hang);
      const messages = [S(), U()];
      while (events.length === 0)
        await compactor
          .prepare(messages.concat())
          .then(
            () => events.length || messages.push(...round(messages.length, { said, result: "ok" })),
          );
      await compactor.close();
      return [events[0].trigger, sizeOf(messages).ratio < 0.8];
    };
    expect(await startOf(450)).toEqual(["early", true]);
    expect(await startOf(40)).toEqual(["startAt", false]);
  });

  test("waitUntil is given the work, and close cancels it", async () => {
    const works = [];
    const { compactor, jobs, attempts } = rig(hang, { waitUntil: (work) => works.push(work) });
    await compactor.prepare(filledTo(0.8));
    await compactor.close();
    await Promise.all(works);
    expect([works.length, jobs[0].signal.aborted]).toEqual([1, true]);
    expect(attempts().map(brief)).toEqual(["background full cancelled"]);
    await expect(compactor.prepare([U()])).rejects.toMatchObject({ code: "CLOSED" });
  });

  test("a job that nobody waits for has a timeout of its own", async () => {
    const { compactor, attempts } = rig(hang, { summaryTimeoutMs: 10 });
    await compactor.prepare(filledTo(0.8));
    await compactor.idle();
    expect(attempts().map(brief)).toEqual(["background full timeout"]);
  });

  test("repeated failures back off", async () => {
    const { compactor, jobs } = rig(() => Promise.reject(new Error("down")));
    const messages = filledTo(0.8);
    for (let call = 0; call < 40; call++)
      await compactor.prepare(messages).then(() => compactor.idle());
    expect(jobs.length).toBeGreaterThan(2);
    expect(jobs.length).toBeLessThan(8);
  });

  test("with background off, nothing happens until blockAt", async () => {
    const { compactor } = rig(succeed, { background: false });
    expect((await compactor.prepare(filledTo(0.85))).report).toMatchObject({
      status: "unchanged",
      summarizing: false,
    });
    expect((await compactor.prepare(filledTo(0.96))).report.attempts.map(brief)).toEqual([
      "foreground full success",
    ]);
  });
});

describe("the last rung", () => {
  test("a summarizer that never answers ends in a cut", async () => {
    const { compactor, jobs } = rig(hang, { waitMs: 300 });
    const { request, report } = await compactor.prepare(filledTo(1.2));
    expectSendable(request);
    expect(report.attempts.map(brief).at(0)).toBe("foreground full timeout");
    expect(report.attempts.map(brief).at(-1)).toBe("foreground extractive success");
    expect(jobs.every(({ signal }) => signal.aborted)).toBe(true);
  });

  test("CANNOT_FIT says what takes the room, and no summary is paid for", async () => {
    const { compactor, jobs } = rig(succeed);
    const error = await compactor
      .prepare([S(), U(), ...rounds(9), U(prose(5_000))])
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CannotFitError);
    expect(error).toMatchObject({
      code: "CANNOT_FIT",
      limit: LIMIT,
      needed: sizeOf(error.smallestRequest).used,
    });
    expect(error.message).toMatch(/\(the latest user message \d{4}/);
    expect(jobs).toEqual([]);
  });

  test("protected messages that only just fit are sent with no summary", async () => {
    const last = U(prose(LIMIT - 60));
    const { request, report } = await rig().compactor.prepare([S(), U(), ...rounds(9), last]);
    expectSendable(request);
    expect(text(request)).toContain(last.content);
    expect(report.messages[2]).toBe("dropped");
  });
});

describe("operations", () => {
  test("compact summarizes a window that is far from full, with the focus in the prompt", async () => {
    const { compactor, jobs } = rig(succeed);
    const messages = filledTo(0.4);
    const { request, report } = await compactor.compact(messages, { focus: "the tokenizer" });
    expect(report.attempts).toMatchObject([{ trigger: "manual", outcome: "success" }]);
    expect(text(jobs[0].request.at(-1))).toContain("the tokenizer");
    expect((await compactor.prepare(messages)).request).toEqual(request);
    expect(count(request, "NARRATIVE")).toBe(1);
  });

  test("simulated failures reach no model, and apply to the built-in summarizer too", async () => {
    const { compactor, jobs } = rig(succeed, { simulateFailures: 1 });
    const { report } = await compactor.prepare(filledTo(1));
    expect(report.attempts.map(brief)).toEqual([
      "foreground full failed",
      "foreground simple failed",
      "foreground extractive success",
    ]);
    expect(jobs).toEqual([]);
    const builtIn = await rig(undefined, { simulateFailures: 1 }).compactor.prepare(filledTo(1));
    expect(builtIn.report.attempts.map(brief)).toEqual([
      "foreground extractive failed",
      "foreground extractive success",
    ]);
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", async () => JSON.parse("{")],
  ])("a listener that %s is harmless", async (_name, onEvent) => {
    expectSendable((await rig(succeed, { onEvent }).compactor.prepare(filledTo(1))).request);
  });

  test("an event never holds an API key", async () => {
    const { compactor, events } = rig(() =>
      Promise.reject(new Error("Incorrect API key: sk-proj-abcdef1234567890")),
    );
    await compactor.prepare(filledTo(1));
    expect(text(events)).toContain("Incorrect API key");
    expect(text(events)).not.toContain("abcdef");
  });

  test.each([
    [{ startAt: 80 }, "startAt"],
    [{ startAt: 0.9, blockAt: 0.5 }, "startAt"],
    [{ waitMs: Number.NaN }, "waitMs"],
    [{ summarize: "gpt-5" }, "summarize"],
    [{ store: {} }, "store"],
    [{ maxInputTokens: -1 }, "maxInputTokens"],
  ])("the option %o is refused by name", (option, path) => {
    expect(() => createCompactor({ ...SIZE, ...option })).toThrow(
      expect.objectContaining({ code: "INVALID_INPUT", path }),
    );
  });

  test("a model with no known size is refused, whether an option or a request names it", async () => {
    expect(() => createCompactor({ model: "my-own" })).toThrow(
      expect.objectContaining({ code: "UNKNOWN_MODEL" }),
    );
    await expect(
      createCompactor().prepare({ model: "my-own", messages: [U()] }),
    ).rejects.toMatchObject({ code: "UNKNOWN_MODEL" });
    expect(
      (await createCompactor().prepare({ model: MODEL, messages: [U()] })).report.limit,
    ).toBeGreaterThan(100_000);
  });
});

test("no model is asked to summarize a sliver, where masks nearly suffice", async () => {
  const outcomes = new Set();
  for (let said = 70; said <= 130; said += 3) {
    const { compactor, attempts } = rig(async () => prose(400));
    await compactor.prepare(filledTo(0.81, { said, result: prose(200) }));
    await compactor.idle();
    for (const attempt of attempts()) outcomes.add(brief(attempt));
  }
  expect([...outcomes]).toEqual(["background full success"]);
});
