import type { LanguageModelMiddleware } from "ai";
import {
  type AdapterOptions,
  createAdapter,
  focusIn,
  type Lifecycle,
  type Sending,
} from "../shared/adapter.js";
import type { Message, Model, Params } from "./model.js";
import { openResult, openStream } from "./reply.js";
import { numberMessages, placeInPrompt, toParams, toRequest } from "./request.js";
import { summarizerFor } from "./summarize.js";

/** What a `scope` function is given. */
export interface ModelCall {
  model: Model;
  params: Params;
}

/** Options of `compactionMiddleware`. A known model needs none. */
export interface CompactionMiddlewareOptions
  extends Omit<AdapterOptions<ModelCall>, "summaryModel" | "pin"> {
  /** Says which messages of `params.prompt` must stay verbatim. */
  pin?(message: Message, index: number): boolean;
  /** A cheaper model for summaries, or the name of one from the wrapped model's provider. */
  summaryModel?: Model | string | undefined;
}

/** Middleware for `wrapLanguageModel`. */
export type CompactionMiddleware = LanguageModelMiddleware & Lifecycle;

/**
 * Keeps every call of a wrapped model inside its window. Make it once and reuse it: it holds the
 * checkpoints.
 *
 * @example wrapLanguageModel({ model: openai("gpt-5"), middleware: compactionMiddleware() })
 */
export function compactionMiddleware(
  options: CompactionMiddlewareOptions = {},
): CompactionMiddleware {
  const { summaryModel, pin } = options;
  const adapter = createAdapter({
    ...options,
    ...(typeof pin === "function" && {
      pin: (message: Message, index: number) => pin(message, placeInPrompt(message) ?? index),
    }),
    summaryModel: typeof summaryModel === "object" ? summaryModel.modelId : summaryModel,
  });

  function run<Reply>(
    { model, params }: ModelCall,
    streams: boolean,
    send: (params: Params, sending: Sending) => Promise<Reply>,
  ): Promise<Reply> {
    const request = toRequest(params, model.modelId, adapter.recalls);
    if (pin) numberMessages(toParams(request));
    return adapter.run({
      call: { model, params },
      request,
      format: "ai-sdk-prompt",
      model: model.modelId,
      signal: params.abortSignal,
      compact: focusIn(params.providerOptions),
      summarize: summarizerFor({ model, streams }, summaryModel),
      send: (prepared, sending) => send(toParams(prepared), sending),
    });
  }

  return {
    ...adapter.lifecycle,
    specificationVersion: "v3",
    wrapGenerate: async (call) =>
      run(call, false, async (params, sending) =>
        openResult(await call.model.doGenerate(params), sending),
      ),
    wrapStream: async (call) =>
      run(call, true, async (params, sending) =>
        openStream(await call.model.doStream(params), sending),
      ),
  };
}
