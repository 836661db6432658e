import { parseProviderError } from "@elbowroom/token-budget";
import fc from "fast-check";
import { expect, test } from "vitest";
import { THROWERS } from "./support/sdk-errors.js";

test.for([
  [
    400,
    "prompt is too long: 5000 tokens > 4000 maximum",
    { kind: "overflow", limit: 4000, used: 5000 },
  ],
  [
    400,
    "input length and max_tokens exceed context limit: 3000 + 2000 > 4000",
    { kind: "output-reserve", limit: 4000, used: 3000 },
  ],
  [
    400,
    { error: { type: "exceed_context_size_error", n_ctx: 512, n_prompt_tokens: 700 } },
    { kind: "overflow", limit: 512, used: 700 },
  ],
  [
    413,
    "Request too large on tokens per minute (TPM): Limit 60, Requested 90",
    { kind: "rate-limit" },
  ],
  [429, "Too many tokens", { kind: "rate-limit" }],
  [429, { error: { code: "insufficient_quota" } }, { kind: "quota" }],
  [413, "Too big", { kind: "payload" }],
  [400, "No tool output found for function call a.", { kind: "invalid-history" }],
  [400, { error: { code: "1261", message: "Prompt 超长" } }, { kind: "overflow" }],
  [400, "输入长度超过了模型的上下文限制", { kind: "overflow" }],
  [429, "请求过于频繁，超过每分钟的限制", { kind: "rate-limit" }],
  [500, "Something broke.", { kind: "other" }],
])("%i %j is read alike from every SDK", async ([status, body, expected]) => {
  const thrown = await Promise.all(THROWERS.map((send) => send(status, body)));
  for (const error of [{ status, body }, ...thrown])
    expect(parseProviderError(error)).toEqual(expected);
});

test.for([
  [{ stop_reason: "model_context_window_exceeded" }, "overflow"],
  [{ stopReason: "model_context_window_exceeded" }, "overflow"],
  [{ choices: [{ finish_reason: "model_context_window_exceeded" }] }, "overflow"],
  [{ finishReason: { unified: "length", raw: "model_context_window_exceeded" } }, "overflow"],
  [{ finish_reason: "length" }, "other"],
  [{ choices: [{ finish_reason: "stop", message: { content: "prompt is too long" } }] }, "other"],
])("the finish reason of %j is read as %s", ([reply, kind]) => {
  expect(parseProviderError(reply)).toEqual({ kind });
});

test("it never throws, since it runs in catch blocks", () => {
  const circular = new Error("Odd.");
  circular.cause = circular;
  expect(parseProviderError(circular)).toEqual({ kind: "other" });
  fc.assert(
    fc.property(fc.anything(), (value) => typeof parseProviderError(value).kind === "string"),
    { seed: 4 },
  );
});
