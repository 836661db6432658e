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
