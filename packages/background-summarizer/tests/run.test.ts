import { describe, expect, test } from "vitest";
import { createCompactor } from "../src/index.js";
import { filledTo, MODEL, prose, rig, round, rounds, S, sizeOf, U } from "./support/chat.js";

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
  refusal(
    "Request too large for model on tokens per minute (TPM): Limit 6000, Requested 9000",
    413,
  ),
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
