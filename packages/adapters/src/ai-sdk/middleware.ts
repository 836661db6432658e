import type { LanguageModelMiddleware } from "ai";
import {
  type AdapterOptions,
  createAdapter,
  type Lifecycle,
  type Send,
} from "../shared/adapter.js";
import { Refusal } from "../shared/refusal.js";
import type { Message, Model, Params, StreamResult } from "./model.js";
import { openStream } from "./open-stream.js";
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

  function run<Reply>({ model, params }: ModelCall, send: Send<Params, Reply>): Promise<Reply> {
    if (pin) numberMessages(params);
    return adapter.run({
      call: { model, params },
      request: toRequest(params),
      format: "ai-sdk-prompt",
      model: model.modelId,
      signal: params.abortSignal,
      summarize: summarizerFor(model, summaryModel),
      send: (request, observe) => send(toParams(request), observe),
    });
  }

  return {
    ...adapter.lifecycle,
    specificationVersion: "v3",
    wrapGenerate: (call) =>
      run(call, async (params, observe) => {
        const result = await call.model.doGenerate(params);
        observe(result.usage);
        return result;
      }),
    wrapStream: (call) =>
      run(call, async (params, observe) =>
        openStream(await call.model.doStream(params), observe),
      ).catch(Refusal.unwrap<StreamResult>),
  };
}
