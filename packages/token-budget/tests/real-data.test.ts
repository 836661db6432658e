import { countText, parseProviderError, readUsage } from "@elbowroom/token-budget";
import { beforeEach, describe, expect, test } from "vitest";
import { longConversations, NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { GROUPS, HALVES, measureConversation, measureRequests } from "../bench/accuracy.js";
import { textsOf } from "../bench/texts.js";
import { reference } from "./support/reference.js";
import { THROWERS } from "./support/sdk-errors.js";

const data = openData();
beforeEach(({ skip }) => skip(!data, NO_DATA));

describe.for(HALVES)("in the %s half", (half) => {
  test.for(GROUPS)("plain $format requests are counted as the provider bills them", (group) => {
    const { medianError, near, wronglyExact } = measureRequests(data, group, "plain", half);
    expect(medianError).toBeLessThanOrEqual(0.01);
    expect(near).toBeGreaterThanOrEqual(0.9);
    expect(wronglyExact).toBe(0);
  });

  test("the reasoning sealed in Gemini's calls is counted", () => {
    const gemini = GROUPS.find(({ format }) => format === "gemini");
    expect(measureRequests(data, gemini, "hidden", half).medianError).toBeLessThan(0.15);
  });
});

test.for(GROUPS)("$format requests that hold a PDF are counted closely", (group) => {
  expect(measureRequests(data, group, "inline PDF", "fitted").medianError).toBeLessThan(0.1);
});

test.for([
  [false, 0.05],
  [true, 0.005],
])(
  "a long Claude conversation, observing usage: %s, is counted within %s",
  ([observes, tolerance]) => {
    const { within, unsafe } = measureConversation(data, { observes });
    expect(within(tolerance)).toBeGreaterThanOrEqual(0.95);
    expect(unsafe).toBe(0);
  },
);

test("the long conversations' texts are counted as tiktoken counts them", () => {
  // Every fourth keeps this quick. The benchmark compares them all.
  const texts = longConversations(data)
    .flatMap((name) => textsOf(data.json(name).messages))
    .filter((_, at) => at % 4 === 0);
  expect(texts.map((text) => countText(text, { model: "gpt-5" }))).toEqual(
    texts.map((text) => reference(text)),
  );
}, 120_000);

test("every recorded usage object gives its input tokens", () => {
  const rows = data.lines("requests.jsonl");
  expect(rows.map(({ usage }) => readUsage(usage)?.inputTokens)).toEqual(
    rows.map(({ inputTokens }) => inputTokens),
  );
});

test("every recorded error is read alike: as sent, as the SDKs throw it, and nested by a gateway", async () => {
  for (const { status, body, kind, limit, used } of data.lines("errors.jsonl")) {
    const nested = {
      error: {
        message: "Provider returned error",
        code: status,
        metadata: { raw: JSON.stringify(body) },
      },
    };
    const thrown = await Promise.all(THROWERS.map((send) => send(status, body)));
    for (const error of [{ status, body }, nested, ...thrown]) {
      expect(parseProviderError(error), JSON.stringify(body)).toMatchObject({
        kind,
        ...(limit && { limit }),
        ...(used && { used }),
      });
    }
  }
});
