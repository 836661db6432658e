import type { Summarize } from "@elbowroom/background-summarizer";
import type { ReplyPiece } from "@elbowroom/messages/entries";
import { copyWith } from "../shared/copy-with.js";
import { joinSummary, readSummary } from "../shared/read-summary.js";
import type { Model, StreamPart } from "./model.js";
import { type AiSdkRequest, toParams } from "./request.js";

/**
 * Summarizes beneath the middleware, so that nothing of it reaches the caller's stream or hooks. It
 * streams if the live call does, since some servers do nothing else.
 */
export function summarizerFor(
  live: { model: Model; streams: boolean },
  summaryModel: Model | string | undefined,
): Summarize<AiSdkRequest> {
  return async ({ request, signal }) => {
    const model =
      typeof summaryModel === "string"
        ? copyWith(live.model, { modelId: summaryModel })
        : (summaryModel ?? live.model);
    const params = { ...toParams(request), abortSignal: signal };
    // OpenRouter's provider also takes a reasoning budget with the model, which no request shows.
    const { reasoning, extraBody } = Object(Object(model).settings);
    const budget = Number((reasoning ?? extraBody?.reasoning)?.max_tokens);
    if (budget && params.maxOutputTokens) params.maxOutputTokens += budget;
    if (!live.streams) return readSummary("ai-sdk-prompt", await model.doGenerate(params));
    const pieces: ReplyPiece[] = [];
    const { stream } = await model.doStream(params);
    await stream.pipeTo(new WritableStream({ write: (part) => void pieces.push(pieceOf(part)) }));
    return joinSummary(pieces);
  };
}

function pieceOf(part: StreamPart): ReplyPiece {
  switch (part.type) {
    case "error":
      throw part.error;
    case "text-delta":
      return { text: part.delta };
    case "tool-call":
      return { calledTool: !part.providerExecuted };
    case "finish": {
      // Providers end a stream that broke off with "other", and no word of the server's.
      const { unified, raw } = part.finishReason;
      return { finishReason: unified === "other" ? raw : unified, usage: part.usage };
    }
    default:
      return {};
  }
}
