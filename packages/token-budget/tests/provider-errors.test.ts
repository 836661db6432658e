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
    { kind: "overflow", limit: 60, used: 90, isAllowance: true },
  ],
  [
    429,
    "Request too large for gpt-4o in organization org-1 on tokens per min (TPM): Limit 30000, Requested 31538.",
    { kind: "overflow", limit: 30_000, used: 31_538, isAllowance: true },
  ],
  [
    429,
    "Rate limit reached on tokens per min (TPM): Limit 30000, Used 25000, Requested 9000.",
    { kind: "rate-limit" },
  ],
  [401, "k3-256k supports only 256K context.", { kind: "overflow", limit: 256_000 }],
  [
    401,
    "Your current plan supports only kimi-k2.7 up to 256K context. 1M context needs a higher tier.",
    { kind: "overflow", limit: 256_000 },
  ],
  [401, "The API key appears to be invalid.", { kind: "other" }],
  [
    400,
    "messages.1.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.",
    { kind: "invalid-history", isStaleThinking: true },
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
  // vLLM
  [
    "You passed 9000 input tokens and requested 0 output tokens. However, the model's context length is only 8192 tokens.",
    ["overflow", 8_192, 9_000],
  ],
  [
    "You passed 7000 input tokens and requested 2000 output tokens. However, the model's context length is only 8192 tokens.",
    ["output-reserve", 8_192, 7_000],
  ],
  [
    "You passed 900000 input characters and requested 500 output tokens. However, the model's context length is only 8192 tokens.",
    ["overflow", 8_192],
  ],
  [
    "This model's maximum context length is 4096 tokens. However, you requested 4096 output tokens and your prompt contains 669 characters (more than 0 characters, which is the upper bound for 0 input tokens).",
    ["output-reserve", 4_096],
  ],
  [
    "This model's maximum context length is 4096 tokens. However, you requested 500 output tokens and your prompt contains 2290998 characters (more than 460288 characters, which is the upper bound for 3596 input tokens).",
    ["overflow", 4_096],
  ],
  [
    "max_tokens=32000 cannot be greater than max_model_len=max_total_tokens=8192.",
    ["output-reserve", 8_192],
  ],
  [
    "The decoder prompt (length 8192) plus the number of requested output tokens (at least 1) is longer than the maximum model length of 8192.",
    ["overflow", 8_192, 8_192],
  ],
  ["Input prompt (2664 tokens) is too long and exceeds limit of 2048", ["overflow", 2_048, 2_664]],
  ["max_tokens must be at least 1, got -186.", ["overflow"]],
  // llama.cpp
  [
    "input (9000 tokens) is larger than the max context size (8192 tokens). skipping",
    ["overflow", 8_192, 9_000],
  ],
  ["context shift is disabled", ["overflow"]],
  // LM Studio
  [
    "Reached context length of 4096 tokens with model (arch: qwen3) that does not currently support mid-generation context overflow.",
    ["overflow", 4_096],
  ],
  [
    "The number of tokens to keep from the initial prompt is greater than the context length (n_keep: 13055>= n_ctx: 4096).",
    ["overflow", 4_096, 13_055],
  ],
  ["上下文超出限制", ["overflow"]],
  ["上下文窗口超限，请缩短输入", ["overflow"]],
])("a local server's %j is read", ([message, [kind, limit, used]]) => {
  expect(parseProviderError({ status: 400, body: message })).toEqual({ kind, limit, used });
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

test.for([
  ["128k", 128_000],
  ["128 K", 128_000],
  ["32.5k", 32_500],
  ["1M", 1_000_000],
  ["1.048M", 1_048_000],
  ["2 million", 2_000_000],
  ["12.8万", 128_000],
  ["1,048,576", 1_048_576],
  ["128.000", 128_000],
  ["128 000", 128_000],
  ["128_000", 128_000],
  ["128000.0", 128_000],
  ["4096", 4_096],
])("a limit written as %s is %i", ([written, limit]) => {
  for (const rest of [" tokens.", ".", ", and you sent more", " max"])
    expect(parseProviderError(`maximum context length is ${written}${rest}`).limit).toBe(limit);
  expect(parseProviderError(`prompt is too long: 3M tokens > ${written} maximum`)).toEqual({
    kind: "overflow",
    limit,
    used: 3_000_000,
  });
});

test.for([
  [
    "image dimensions exceed max allowed size for many-image requests: 2000 pixels",
    "crowdedImagePixels",
    2_000,
  ],
  [
    "At least one of the image dimensions exceed max allowed size: 8000 pixels",
    "imagePixels",
    8_000,
  ],
  ["image exceeds 5 MB maximum: 7340032 bytes > 5242880 bytes", "fileBytes", 5_242_880],
  ["Image exceeds 3.75 MB", "fileBytes", 3_932_160],
  ["media exceeds size limit: max 10485760 bytes (2013)", "fileBytes", 10_485_760],
  ["Too much media: 0 document pages + 107 images > 100", "pages", 100],
  ["A maximum of 100 PDF pages may be provided.", "pages", 100],
  ["too many images and documents: 120 + 0 > 100", "images", 100],
  ["Too many images in request. Max is 10.", "images", 10],
  ["request contains 52 images, exceeding the maximum of 50 allowed", "images", 50],
  ["Exceeded maximum number of images (50) allowed in the request.", "images", 50],
  ["At most 1 image(s) may be provided in one request.", "images", 1],
  ["Too many images.", "images", undefined],
])("%j is about %s", ([message, about, limit]) => {
  expect(parseProviderError(message)).toEqual({ kind: "payload", media: { about, limit } });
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
