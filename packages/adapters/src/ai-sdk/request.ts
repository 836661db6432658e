import type { RecallAnswers } from "../shared/answer-recalls.js";
import { isRecall } from "../shared/tools.js";
import type { Message, Params } from "./model.js";

/**
 * A call as the compactor reads it. Tools are shown the history without its system prompt, so that
 * stands apart here too, and placeholders give the numbers that `recall` can find.
 */
export type AiSdkRequest = Params & { system?: Params["prompt"]; model?: string };

const placesInPrompt = new WeakMap<object, number>();

export function toRequest(params: Params, model: string, recalls: RecallAnswers): AiSdkRequest {
  const request: AiSdkRequest = { ...params, model };
  const { prompt, providerOptions } = params;
  if (providerOptions?.elbowroom) {
    // A gateway would be sent every provider's options, and ours are for no provider.
    const { elbowroom: _, ...others } = providerOptions;
    request.providerOptions = others;
  }
  const start = prompt.findIndex(({ role }) => role !== "system");
  if (start > 0) [request.system, request.prompt] = [prompt.slice(0, start), prompt.slice(start)];
  return prompt.some(holdsRecall) ? recalls.answer(request, "ai-sdk-prompt") : request;
}

function holdsRecall({ role, content }: Message): boolean {
  return role === "tool" && content.some((part) => "toolName" in part && isRecall(part.toolName));
}

export function toParams({ system = [], prompt, model: _, ...rest }: AiSdkRequest): Params {
  return { ...rest, prompt: [...system, ...prompt] };
}

/** Notes where each message stands, for `placeInPrompt`. */
export function numberMessages({ prompt }: Params): void {
  for (const [place, message] of prompt.entries()) placesInPrompt.set(message, place);
}

/** A message's index in `params.prompt`, which is what a `pin` expects. */
export function placeInPrompt(message: unknown): number | undefined {
  return placesInPrompt.get(Object(message));
}
