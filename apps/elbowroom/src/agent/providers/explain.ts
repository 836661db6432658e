import { parseProviderError } from "@elbowroom/token-budget";

/** Why a step failed, and what the user can do about it. */
export function explainFailure(error: unknown, server: string): string {
  if (!(error instanceof Error)) return String(error);
  const status = "status" in error ? error.status : undefined;
  // Both SDKs give a failed connection a `status` field with nothing in it.
  if ("status" in error && status === undefined && error.cause !== undefined) {
    return `Could not reach ${server}: ${rootCause(error).message}. Is the address right?`;
  }
  const text = error.message.slice(0, 600);
  const message = status === undefined ? text : `${server} answered: ${text}`;
  if (status === 401 || status === 403) return `${message}\nCheck the API key.`;
  if (status === 404) {
    return `${message}\nCheck --model and --base-url. OpenAI-style addresses end in /v1, and Anthropic-style ones do not.`;
  }
  if (
    ("code" in error && error.code === "CANNOT_FIT") ||
    parseProviderError(error).kind === "overflow"
  ) {
    return `${message}\nGive the model's real context size with --window.`;
  }
  return message;
}

function rootCause(error: Error): Error {
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? rootCause(inner) : error;
}
