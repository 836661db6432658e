import type { Summarize } from "@elbowroom/background-summarizer";
import { copyWith } from "../shared/copy-with.js";
import { readSummary } from "../shared/read-summary.js";
import type { Model } from "./model.js";
import { type AiSdkRequest, toParams } from "./request.js";

/** Summarizes beneath the middleware, so that nothing of it reaches the caller's stream or hooks. */
export function summarizerFor(
  live: Model,
  summaryModel: Model | string | undefined,
): Summarize<AiSdkRequest> {
  return async ({ request, signal }) => {
    const model =
      typeof summaryModel === "string"
        ? copyWith(live, { modelId: summaryModel })
        : (summaryModel ?? live);
    return readSummary(
      "ai-sdk-prompt",
      await model.doGenerate({ ...toParams(request), abortSignal: signal }),
    );
  };
}
