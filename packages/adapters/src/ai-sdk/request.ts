import type { Params } from "./model.js";

/**
 * A call as the compactor reads it. Tools are shown the history without its system prompt, so that
 * stands apart here too, and placeholders give the numbers that `recall` can find.
 */
export type AiSdkRequest = Params & { system?: Params["prompt"] };

const placesInPrompt = new WeakMap<object, number>();

export function toRequest(params: Params): AiSdkRequest {
  const { prompt } = params;
  const start = prompt.findIndex(({ role }) => role !== "system");
  if (start <= 0) return params;
  return { ...params, system: prompt.slice(0, start), prompt: prompt.slice(start) };
}

export function toParams({ system = [], prompt, ...rest }: AiSdkRequest): Params {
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
