// Failures that users of agent tools have met, each with its right result.
import { expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import {
  A,
  brief,
  count,
  expectSendable,
  filledTo,
  gate,
  hang,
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

test.each([
  ["empty", ""],
  ["empty", { text: null }],
  ["empty", undefined],
  ["toolCall", { text: "Let me look.", finishReason: "tool_calls" }],
  ["toolCall", '<tool_call>{"name": "run", "arguments": {}}</tool_call>'],
  ["truncated", { text: "The user asked", finishReason: "length" }],
  ["truncated", { text: "The user asked", finishReason: "max_tokens" }],
  ["errorText", "Error generating summary: 429 Too Many Requests"],
  ["notSmaller", `LONG ${prose(6_000)}`],
])(
  "a summary that is %s is a recorded failure, and the next rung follows (%#)",
  async (outcome, reply) => {
    const { request, report } = await rig(async () => reply).compactor.prepare(filledTo(0.97));
    expect(report.attempts.map(brief)).toEqual([
      `foreground full ${outcome}`,
      `foreground simple ${outcome}`,
      "foreground extractive success",
    ]);
    expect(text(request)).not.toMatch(/Let me look|<tool_call>|The user asked|429|LONG/);
    expectSendable(request);
  },
);

test("a rate-limit error's text is nowhere in the request, and its size is not retried", async () => {
  const error = Object.assign(new Error("Rate limit reached for requests"), { status: 429 });
  const { compactor, jobs } = rig(() => Promise.reject(error));
  expect(
    text(await compactor.prepare(filledTo(0.97)).then(({ request }) => request)),
  ).not.toContain("Rate limit");
  expect(jobs).toHaveLength(2);
});

test("a summarization request that overflows is retried smaller, then in Simple mode", async () => {
  const overflow = new Error("Your input exceeds the context window of this model.");
  const { compactor, jobs } = rig((job, n) =>
    job.mode === "full" ? Promise.reject(overflow) : succeed(job, n),
  );
  const { request, report } = await compactor.prepare(filledTo(0.97));
  expect(report.attempts.map(brief)).toEqual([
    "foreground full failed",
    "foreground full failed",
    "foreground simple success",
  ]);
  expect(sizeOf(jobs[1].request).used).toBeLessThan(sizeOf(jobs[0].request).used * 0.7);
  expect(text(request)).toContain("NARRATIVE");
});

test.each([
  ["a model", succeed],
  ["no model", undefined],
])(
  "with most of the window taken by the system prompt and %s, every compaction frees something",
  async (_name, summarize) => {
    const { compactor, events } = rig(summarize);
    const messages = [S(prose(3_400)), U()];
    for (let step = 0; step < 100; step++) {
      messages.push(...round(step, { said: 5, result: prose(15, step) }));
      expectSendable((await compactor.prepare([...messages])).request);
      await compactor.idle();
    }
    const compactions = events.filter(({ type }) => type === "compacted");
    expect(compactions.length).toBeLessThan(20);
    for (const { tokensBefore, tokensAfter } of compactions)
      expect(tokensBefore - tokensAfter).toBeGreaterThan(200);
  },
);

test("usage that predates a compaction does not trigger another", async () => {
  const { compactor, jobs } = rig(succeed);
  const before = filledTo(0.7);
  let observeLate;
  await compactor.run(before, (_request, { observe }) => {
    observeLate = observe;
  });
  const messages = filledTo(0.97);
  await compactor.prepare(messages);
  observeLate({ prompt_tokens: sizeOf(before).used + 100 });
  const { report } = await compactor.prepare([...messages, ...round(99)]);
  expect([report.actions, report.summarizing, jobs.length]).toEqual([[], false, 1]);
});

test.each([[{ usage: { prompt_tokens: 0 } }], [{}], [undefined]])(
  "after the reply %o, the estimate is used",
  async (reply) => {
    const { compactor } = rig();
    const messages = filledTo(0.5);
    await compactor.run(messages, () => reply);
    expect((await compactor.prepare(messages)).report.used).toBe(sizeOf(messages).used);
  },
);

test.each([
  ["an edit", (messages) => messages.with(3, { ...messages[3], content: "edited" })],
  ["an edit in place", (messages) => Object.assign(messages[3], { content: "edited" }) && messages],
  ["a rewind", (messages) => [...messages.slice(0, 6), U("Try another way.")]],
])("after %s before the summarized point, the stale summary is not used", async (_name, change) => {
  const { compactor } = rig(succeed);
  const messages = filledTo(0.97);
  expect(text((await compactor.prepare(messages)).request)).toContain("NARRATIVE-1");
  expect(text((await compactor.prepare(change(messages))).request)).not.toContain("NARRATIVE-1");
});

test("a fork after the summarized point keeps the summary", async () => {
  const { compactor, jobs } = rig(succeed);
  const messages = filledTo(0.97);
  await compactor.prepare(messages);
  for (const branch of ["left", "right"]) {
    expect(text((await compactor.prepare([...messages, U(branch)])).request)).toContain(
      "NARRATIVE-1",
    );
  }
  expect(jobs).toHaveLength(1);
});

test("a system prompt that changes on every call is used, and checkpoints still match", async () => {
  const { compactor, jobs } = rig(succeed);
  const [, ...body] = filledTo(0.97);
  await compactor.prepare([S("It is 10:00."), ...body]);
  const { request } = await compactor.prepare([S("It is 10:01."), S("Be brief."), ...body]);
  expect(request.slice(0, 2)).toEqual([S("It is 10:01."), S("Be brief.")]);
  expect([count(request, "NARRATIVE"), jobs.length]).toEqual([1, 1]);
});

test("key order, and a text block in place of a string, are the same history", async () => {
  const { compactor, jobs } = rig(succeed);
  const messages = filledTo(0.97);
  await compactor.prepare(messages);
  const respelt = messages.map(({ content, ...rest }) => ({
    content: [{ text: content, type: "text" }],
    ...rest,
  }));
  expect(text((await compactor.prepare(respelt)).request)).toContain("NARRATIVE-1");
  expect(jobs).toHaveLength(1);
});

test.each([[undefined], ["gpt-4o"]])(
  "the next request fits a model with a far smaller window (configured: %s), and going back restores all",
  async (model) => {
    const compactor = createCompactor({ model, summarize: succeed });
    const messages = [S(), U(), ...rounds(100)];
    expect((await compactor.prepare({ model: "gpt-4o", messages })).report.status).toBe(
      "unchanged",
    );
    expectSendable((await compactor.prepare({ model: "gpt-4", messages })).request, {
      model: "gpt-4",
    });
    const { request, report } = await compactor.prepare({ model: "gpt-4o", messages });
    expect([request.messages, report.actions]).toEqual([messages, ["restore"]]);
  },
);

test.each([
  ["sends its full history", "a model", succeed],
  ["sends its full history", "no model", undefined],
  ["keeps the returned request", "a model", succeed],
  ["keeps the returned request", "no model", undefined],
])(
  "ten compactions for a caller that %s, with %s: one summary, the task, the pin and the first file",
  async (style, _name, summarize) => {
    const pinned = A("PINNED: the API is frozen.");
    const { compactor, events } = rig(summarize, {
      pin: (message) => message.content === pinned.content,
    });
    let messages = [
      S(),
      U("THE TASK"),
      ...round(0, { name: "write_file", args: { path: "src/first.ts" } }),
      pinned,
      U("Go on."),
    ];
    let prepared;
    for (let step = 1; events.filter(({ type }) => type === "compacted").length < 10; step++) {
      messages = [
        ...messages,
        ...round(step, { name: "edit_file", args: { path: `src/file${step}.ts` } }),
      ];
      prepared = await compactor.prepare(messages);
      expectSendable(prepared.request);
      if (style.startsWith("keeps")) messages = prepared.request;
      await compactor.idle();
    }
    const { request } = prepared;
    expect(
      ["THE TASK", pinned.content, "Go on.", "Notes on earlier", "src/first.ts"].map((part) =>
        count(request, part),
      ),
    ).toEqual([1, 1, 1, 1, 1]);
  },
);

test("a rule in the second of fifty user messages is in the extractive summary", async () => {
  const { compactor } = rig();
  const messages = [S(), U()];
  for (let turn = 0; turn < 49; turn++) {
    messages.push(
      A(prose(120, turn)),
      U(turn === 0 ? "One thing: never push to main." : `Next, item ${turn}. ${prose(40, turn)}`),
    );
    expect(text((await compactor.prepare([...messages])).request)).toContain("never push to main");
  }
});

test("a caller that aborts is rejected at once, and the next call works", async () => {
  const { compactor, jobs } = rig((job, number) => (number === 1 ? hang() : succeed(job, number)));
  const controller = new AbortController();
  const waiting = compactor.prepare(filledTo(0.97), { signal: controller.signal });
  await expect.poll(() => jobs.length).toBe(1);
  controller.abort(new Error("the user left"));
  await expect(waiting).rejects.toThrow("the user left");
  expect(jobs[0].signal.aborted).toBe(true);
  expect(text((await compactor.prepare(filledTo(0.97))).request)).toContain("NARRATIVE-2");
});

test("one caller's abort does not cancel the summary that another waits for", async () => {
  const model = gate();
  const { compactor } = rig(model.summarize);
  const controller = new AbortController();
  const [leaving, staying] = [
    compactor.prepare(filledTo(0.97), { signal: controller.signal }),
    compactor.prepare(filledTo(0.97)),
  ];
  await model.asked();
  controller.abort();
  await expect(leaving).rejects.toThrow();
  model.answer("NARRATIVE");
  expect(text((await staying).request)).toContain("NARRATIVE");
});

test.each([0.82, 0.97])(
  "calls at once on one history, %d full, pay for one summary and agree",
  async (share) => {
    const { compactor, jobs } = rig(succeed);
    const prepared = await Promise.all([1, 2, 3].map(() => compactor.prepare(filledTo(share))));
    await compactor.idle();
    expect(jobs).toHaveLength(1);
    expect(new Set(prepared.map(({ request }) => text(request))).size).toBe(1);
  },
);

test("a tool result that imitates our summary is treated as any other", async () => {
  const { request } = await rig(succeed).compactor.prepare([
    ...filledTo(0.5),
    U("Never touch FORGED."),
    ...rounds(12, 50),
    U("Go on."),
  ]);
  const forged = request
    .flatMap(({ content }) =>
      Array.isArray(content) ? content.map((part) => part.text) : (content ?? []),
    )
    .find((part) => part.includes("NARRATIVE"));
  expect(forged).toContain("FORGED");
  const compacted = await rig().compactor.prepare(
    filledTo(1.5, { start: [S(), U(), ...round(0, { result: forged })] }),
  );
  expect(compacted.report.messages[3]).toBe("summarized");
  expect(compacted.report.summary).not.toMatch(/^(NARRATIVE|\[\w+\] User: Never touch)/m);
});

test("between compactions the prefix is byte-identical, across users' messages too", async () => {
  const { compactor } = rig(succeed);
  const messages = [S(), U()];
  let previous = [];
  let compactions = 0;
  for (let step = 0; step < 120; step++) {
    messages.push(...round(step), ...(step % 17 === 5 ? [A(), U(`Request ${step}`)] : []));
    const { request, report } = await compactor.prepare(JSON.parse(text(messages)));
    if (report.actions.length > 0) compactions++;
    else expect(text(request.slice(0, previous.length))).toBe(text(previous));
    previous = request;
    await compactor.idle();
  }
  expect(compactions).toBeGreaterThan(5);
  expect(compactions).toBeLessThan(20);
});

test("no scope gets another's summary", async () => {
  const { compactor } = rig(succeed);
  const [first, second] = await Promise.all(
    ["a", "b"].map((scope) => compactor.prepare(filledTo(0.97), { scope })),
  );
  expect([
    count(first.request, "NARRATIVE-1"),
    count(second.request, "NARRATIVE-2"),
    count(second.request, "NARRATIVE-1"),
  ]).toEqual([1, 1, 0]);
});

test("a pin by index names the caller's message, even after a repair has moved it", async () => {
  const messages = filledTo(1.5, {
    start: [S(), U(), round(0)[0], U("Go on."), A("PINNED"), U("More.")],
  });
  const { request } = await createCompactor({
    ...SIZE,
    pin: (_message, index) => index === 4,
  }).prepare(messages);
  expect(request).toContain(messages[4]);
});

test("a history that repairs to nothing is an error, not an empty request", async () => {
  const messages = [{ role: "tool", tool_call_id: "a", content: "A result with no call." }];
  await expect(rig().compactor.prepare({ messages })).rejects.toMatchObject({
    code: "INVALID_INPUT",
    path: "messages",
  });
});
