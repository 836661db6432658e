import type { Summarize } from "@elbowroom/background-summarizer";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { ensureConfig } from "@langchain/core/runnables";
import type { ModelRequest } from "langchain";
import { readSummary } from "../shared/read-summary.js";
import { chatModelOf, forSummary } from "./chat-model.js";
import type { LangChainRequest } from "./request.js";

/** A chat model streams when one of its listeners would like it to. */
class StreamingListener extends BaseCallbackHandler {
  name = "ElbowroomSummary";
  lc_prefer_streaming = true;
}

/** Summarizes outside the agent's run, so that nothing of it reaches the agent's streams. */
export function summarizerFor(
  call: ModelRequest,
  live: BaseChatModel,
  summaryModel: BaseChatModel | string | undefined,
): Summarize<LangChainRequest> {
  // As the live call does, since some servers do nothing else.
  const streams = isRunStreamed();
  return async ({ request, mode, maxOutputTokens, signal }) => {
    const model =
      typeof summaryModel === "object"
        ? forSummary(await chatModelOf(summaryModel), undefined, maxOutputTokens)
        : forSummary(live, summaryModel, maxOutputTokens);
    // Full mode reads the provider's cache only under the live call's prompt, tools and settings.
    const isFull = mode === "full";
    const system = isFull && call.systemMessage.text ? [call.systemMessage] : [];
    const withTools =
      isFull && call.tools.length > 0
        ? model.bindTools?.(call.tools, call.modelSettings)
        : undefined;
    const reply = await (withTools ?? model).invoke([...system, ...request.messages], {
      signal,
      // Without a list of its own, the call would inherit the agent's callbacks.
      callbacks: streams ? [new StreamingListener()] : [],
      tags: ["nostream", "elbowroom:summary"],
    });
    return readSummary("langchain", reply);
  };
}

function isRunStreamed(): boolean {
  const { callbacks = [] } = ensureConfig();
  return (Array.isArray(callbacks) ? callbacks : callbacks.inheritableHandlers).some((listener) => {
    const { lc_prefer_streaming, lc_prefer_chat_model_stream_events } = Object(listener);
    return lc_prefer_streaming || lc_prefer_chat_model_stream_events;
  });
}
