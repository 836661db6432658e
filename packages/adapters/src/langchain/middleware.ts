import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware, type ModelRequest } from "langchain";
import { type AdapterOptions, createAdapter, focusIn, type Lifecycle } from "../shared/adapter.js";
import { chatModelOf, nameOf, withOutputLimit } from "./chat-model.js";
import { openReply } from "./reply.js";
import { toRequest } from "./request.js";
import { summarizerFor } from "./summarize.js";

/** Options of `compactionMiddleware`. A known model needs none. */
export interface CompactionMiddlewareOptions
  extends Omit<AdapterOptions<ModelRequest>, "summaryModel" | "pin"> {
  /** Says which of the agent's messages must stay verbatim. */
  pin?(message: BaseMessage, index: number): boolean;
  /** A cheaper model for summaries, or the name of one from the agent's own provider. */
  summaryModel?: BaseChatModel | string | undefined;
}

/** Middleware for `createAgent`. */
export type CompactionMiddleware = AgentMiddleware<undefined, undefined, unknown, readonly []> &
  Lifecycle;

/**
 * Keeps every model call of an agent inside the window, and leaves the agent's state whole. Put it
 * last, so that it measures what other middleware adds.
 *
 * @example createAgent({ model, tools, middleware: [compactionMiddleware()] })
 */
export function compactionMiddleware(
  options: CompactionMiddlewareOptions = {},
): CompactionMiddleware {
  const { summaryModel } = options;
  const adapter = createAdapter({
    ...options,
    summaryModel: typeof summaryModel === "object" ? nameOf(summaryModel) : summaryModel,
  });

  const middleware: AgentMiddleware<undefined, undefined, unknown, readonly []> = createMiddleware({
    name: "ElbowroomCompaction",
    async wrapModelCall(call, handler) {
      const model = await chatModelOf(call.model);
      const request = toRequest(call, model, adapter.recalls);
      return adapter.run({
        call,
        request,
        format: "langchain",
        model: nameOf(model),
        signal: call.runtime.signal,
        compact: focusIn(call.runtime.context),
        summarize: summarizerFor(call, model, summaryModel),
        async send({ messages, maxTokens }, { report }) {
          const isLowered = maxTokens !== undefined && maxTokens !== request.maxTokens;
          const lowered = isLowered && { model: withOutputLimit(model, maxTokens) };
          return openReply(await handler({ ...call, ...lowered, messages }), report);
        },
      });
    },
  });
  return Object.assign(middleware, adapter.lifecycle);
}
