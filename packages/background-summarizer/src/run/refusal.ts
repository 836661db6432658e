import type { FormatName } from "@elbowroom/messages";
import { readReply } from "@elbowroom/messages/entries";
import { type ProviderError, parseProviderError } from "@elbowroom/token-budget";

/** What a send threw, as a refusal. */
export function refusalIn(error: unknown): ProviderError {
  const refusal = parseProviderError(error);
  return refusal.kind === "other" && isBadRequest(error) ? { kind: "invalid-history" } : refusal;
}

/** Some providers tell of an overflow with an empty reply, in its finish reason. */
export function overflowIn(result: unknown, format: FormatName): ProviderError | undefined {
  try {
    const { finishReason, text, calledTool } = readReply(format, result);
    if (finishReason !== "length" || text !== "" || calledTool) return undefined;
  } catch {
    // A result may be anything, such as a stream whose getters throw.
    return undefined;
  }
  return parseProviderError(result).kind === "overflow" ? { kind: "overflow" } : undefined;
}

/** No list of wordings is whole, so any bad request may be about the history. */
function isBadRequest(error: unknown): boolean {
  const { status, statusCode, $metadata, response, message = error } = Object(error);
  const code = status ?? statusCode ?? $metadata?.httpStatusCode ?? response?.status;
  if (typeof code === "number") return code === 400 || code === 422;
  return typeof message === "string" && /\b4(?:00|22)\b|bad.?request|invalid/i.test(message);
}
