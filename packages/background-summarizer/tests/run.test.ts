import { AsyncLocalStorage } from "node:async_hooks";
import { validate } from "@elbowroom/messages";
import { describe, expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import {
  A,
  expectSendable,
  filledTo,
  MODEL,
  prose,
  rig,
  round,
  rounds,
  S,
  sizeOf,
  succeed,
  text,
  U,
} from "./support/chat.js";

const refusal = (message, status = 400) => Object.assign(new Error(message), { status });
const withFigures = (window) => (used) =>
  refusal(
    `This model's maximum context length is ${window} tokens. However, your messages resulted in ${used} tokens.`,
  );
const withoutFigures = () => refusal("Your input exceeds the context window of this model.");

/** A scripted provider with a window of its own, and the sizes that it was sent. */
function provider(window, refuse = withFigures(window)) {
  const sent = [];
  const send = async (request) => {
    const { used } = sizeOf(request);
    sent.push(used);
    if (used > window) throw refuse(used);
    return { answer: "ok", usage: { prompt_tokens: used, completion_tokens: 1 } };
  };
  return { send, sent };
}

test("usage corrects later counts", async () => {
  const { compactor } = rig();
  const messages = filledTo(0.5);
  const billed = Math.round(sizeOf(messages).used * 1.2);
  await compactor.run(messages, () => ({ usage: { prompt_tokens: billed } }));
  expect((await compactor.prepare(messages)).report.used).toBe(billed);
});

test("an overflow gives the real limit, which later calls in that scope keep to", async () => {
  const { compactor, events } = rig();
  const { send, sent } = provider(2_000);
  const messages = filledTo(0.7);
  expect(await compactor.run(messages, send)).toMatchObject({ answer: "ok" });
  expect(events).toContainEqual(
    expect.objectContaining({ type: "overflow", limit: 2_000, retry: 1 }),
  );
  await compactor.run([...messages, ...rounds(12, 100)], send);
  expect(sent.map((used) => used <= 2_000)).toEqual([false, true, true]);
  expect((await compactor.prepare(messages, { scope: "another" })).report.status).toBe("unchanged");
});

test("an overflow with no figures is retried smaller until it fits", async () => {
  const { send, sent } = provider(300, withoutFigures);
  await rig().compactor.run(filledTo(0.7), send);
  expect(sent.length).toBeGreaterThan(2);
  expect(sent).toEqual(sent.toSorted((a, b) => b - a));
});

test("retries are bounded, and the provider's own error comes out", async () => {
  const { send, sent } = provider(0, withoutFigures);
  await expect(rig().compactor.run(filledTo(0.7), send)).rejects.toMatchObject({ status: 400 });
  expect(sent.length).toBeLessThanOrEqual(5);
});

test.each([
  refusal("Rate limit reached", 429),
  refusal("Rate limit on tokens per minute (TPM): Limit 6000, Used 4000, Requested 2800", 429),
  refusal("Incorrect API key provided.", 401),
  refusal("Internal server error", 500),
  "not even an Error",
])("%s passes through untouched, and nothing is compacted", async (error) => {
  const { compactor, events } = rig();
  const messages = filledTo(0.7);
  await expect(compactor.run(messages, () => Promise.reject(error))).rejects.toBe(error);
  expect([events, (await compactor.prepare(messages)).report.status]).toEqual([[], "unchanged"]);
});

test("when the reply's reserve is at fault and nothing can shrink, less output is asked for", async () => {
  const asked = [];
  const send = async ({ max_tokens }) => {
    asked.push(max_tokens);
    if (2_500 + max_tokens > 4_000)
      throw refusal(
        `input length and \`max_tokens\` exceed context limit: 2500 + ${max_tokens} > 4000`,
      );
  };
  await rig().compactor.run({ model: MODEL, max_tokens: 3_000, messages: [U(prose(2_490))] }, send);
  expect(asked).toHaveLength(2);
  expect(asked[1]).toBeGreaterThan(1_000);
});

describe("bestEffort", () => {
  const bestEffort = { bestEffort: true };

  test("an unknown model passes through with one warning, and learns its limit", async () => {
    const events = [];
    const compactor = createCompactor({
      onEvent: (event) => events.push(event.code ?? event.type),
    });
    const { send, sent } = provider(3_000);
    const messages = [S(), U()];
    for (let step = 0; step < 60; step++) {
      messages.push(...round(step));
      await compactor.run({ model: "my-own", messages }, send, bestEffort);
    }
    expect(events.filter((event) => event === "UNKNOWN_MODEL")).toHaveLength(1);
    expect(sent.filter((used) => used > 3_000)).toHaveLength(1);
  });

  test("a request that cannot fit goes out as small as it can be, and only then", async () => {
    const messages = [S(), U(), ...rounds(5), U(prose(5_000))];
    const { compactor } = rig();
    await expect(compactor.run(messages, () => "sent")).rejects.toMatchObject({
      code: "CANNOT_FIT",
    });
    expect((await compactor.run(messages, (request) => request, bestEffort)).length).toBeLessThan(
      5,
    );
  });

  test("a request that cannot be read goes out as it is", async () => {
    const request = { model: MODEL, messages: [42] };
    expect(await rig().compactor.run(request, (sent) => sent, bestEffort)).toBe(request);
  });
});

test("an overflow told by an empty reply's finish reason is retried, and a cut-off reply is not", async () => {
  const reply = (content) => ({
    choices: [{ finish_reason: "model_context_window_exceeded", message: { content } }],
  });
  const send = (request) => reply(sizeOf(request).used > 2_000 ? "" : "Half an ans");
  expect(await rig().compactor.run(filledTo(0.7), send)).toEqual(reply("Half an ans"));
  expect(await rig().compactor.run([U()], () => reply(""))).toEqual(reply(""));
});

describe("a history that breaks our rules", () => {
  const broken = (task) => [S(), U(task), round(1)[0], U("Never mind.")];
  const strict = (error, sent) => (request) => {
    sent.push(validate(request).length === 0 ? "repaired" : "as it came");
    if (validate(request).length > 0) throw error;
  };

  test("goes as it came to a provider that takes it, and prepare still repairs", async () => {
    const { compactor } = rig();
    const messages = broken();
    const [sent, report] = await compactor.run(messages, (sent, { report }) => [sent, report]);
    expect(sent).toBe(messages);
    expect(report).toMatchObject({ status: "unchanged", repairs: [], used: sizeOf(sent).used });
    expect((await compactor.prepare(messages)).report.status).toBe("repaired");
  });

  test.each([
    refusal("An assistant message with 'tool_calls' must be followed by tool messages."),
    refusal("Words that we have never seen.", 422),
    new Error("Bad Request"),
  ])("is repaired after %s, and at once from then on", async (error) => {
    const { compactor } = rig();
    const sent = [];
    for (const messages of [broken(), [...broken(), ...round(2)], broken("Another task.")])
      await compactor.run(messages, strict(error, sent));
    expect(sent).toEqual(["as it came", "repaired", "repaired", "as it came", "repaired"]);
  });

  test("is not sent again after an error of another kind", async () => {
    const [error, sent] = [refusal("Invalid API key.", 401), []];
    await expect(rig().compactor.run(broken(), strict(error, sent))).rejects.toBe(error);
    expect(sent).toEqual(["as it came"]);
  });

  test("is repaired at once if only that makes it fit", async () => {
    const orphan = round(1, { result: prose(5_000) })[1];
    expect(await rig().compactor.run([U(), orphan], (sent) => sent)).toEqual([U()]);
  });
});

test("compact summarizes on this call, with its focus", async () => {
  const { compactor, jobs } = rig(succeed);
  const sent = await compactor.run(filledTo(0.4), (request) => request, { compact: "the lexer" });
  expect(text(sent)).toContain("NARRATIVE-1");
  expect(text(jobs[0].request)).toContain("the lexer");
});

describe("onReport", () => {
  test("comes before each send, in the call's async context, and cannot fail the call", async () => {
    const context = new AsyncLocalStorage();
    const { send, sent } = provider(2_000);
    const seen = [];
    const onReport = ({ status }) => {
      seen.push(`${context.getStore()} ${status} after ${sent.length}`);
      throw new Error("A fault in logging.");
    };
    await context.run("mine", () =>
      rig(undefined, { onReport }).compactor.run(filledTo(0.7), send),
    );
    expect(seen).toEqual(["mine unchanged after 0", "mine compacted after 1"]);
  });

  test("gets the reports of prepare, compact and what passes through", async () => {
    const seen = [];
    const onReport = ({ status, reason }) => seen.push(reason ?? status);
    const { compactor } = rig(undefined, { onReport });
    await compactor.prepare([U()]);
    await compactor.compact(filledTo(0.5));
    for (const request of [{ messages: [42] }, [U(prose(5_000))]])
      await compactor.run(request, () => {}, { bestEffort: true });
    expect(seen).toEqual(["unchanged", "compacted", "unreadable", "cannotFit"]);
  });
});

test("a conversation keeps one id for life, which no other task or scope has", async () => {
  const { compactor, events } = rig();
  const idOf = async (messages, scope?) =>
    (await compactor.prepare(messages, { scope })).report.conversationId;
  const start = [U("<environment>linux</environment>"), U("Fix the parser.")];
  const id = await idOf([S("Monday"), ...start]);
  expect(await idOf([S("Tuesday"), ...filledTo(1.2, { start }), U("Go on.")])).toBe(id);
  expect(new Set(events.map(({ conversationId }) => conversationId))).toEqual(new Set([id]));
  expect((await rig().compactor.prepare(start)).report.conversationId).toBe(id);
  const others = [
    await idOf([start[0], U("Fix the lexer.")]),
    await idOf(start, "another"),
    await idOf([A("Hello!"), U("One.")]),
    await idOf([A("Hello!"), U("Two.")]),
  ];
  expect(new Set([id, ...others]).size).toBe(5);
});

test("a preview shows what fits, and leaves no trace", async () => {
  const preview = { preview: true };
  const reports = [];
  const { compactor, events, jobs } = rig(succeed, { onReport: (report) => reports.push(report) });
  const [crowded, over] = [filledTo(0.9), filledTo(1.3)];
  expect(await compactor.run(crowded, (sent) => sent, preview)).toBe(crowded);
  expectSendable((await compactor.prepare(over, preview)).request);
  await compactor.idle();
  expect([events, jobs, reports]).toEqual([[], [], []]);
  const { request } = await compactor.prepare(over);
  expect(text(request)).toContain("NARRATIVE-");
  expect((await compactor.prepare(over, preview)).request).toEqual(request);
});
