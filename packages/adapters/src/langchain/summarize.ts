import type { Summarize } from "@elbowroom/background-summarizer";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { ModelRequest } from "langchain";
import { readSummary } from "../shared/read-summary.js";
import { chatModelOf, forSummary } from "./chat-model.js";
import type { LangChainRequest } from "./request.js";

/** Summarizes outside the agent's run, so that nothing of it reaches the agent's streams. */
export function summarizerFor(
  call: ModelRequest,
  live: BaseChatModel,
  summaryModel: BaseChatModel | string | undefined,
): Summarize<LangChainRequest> {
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
      callbacks: [],
      tags: ["nostream", "elbowroom:summary"],
    });
    return readSummary("langchain", reply);
  };
}
