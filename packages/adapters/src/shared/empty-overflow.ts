import { parseProviderError } from "@elbowroom/token-budget";

/**
 * For a reply with nothing in it: the error that its finish reason amounts to, if it says that the
 * input was too long. Some providers say so with status 200.
 */
export function overflowIn(finishReason: unknown): object | undefined {
  const error = { stop_reason: finishReason };
  const isOverflow =
    typeof finishReason === "string" && parseProviderError(error).kind === "overflow";
  return isOverflow ? error : undefined;
}
