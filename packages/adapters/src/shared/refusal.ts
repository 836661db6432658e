import { parseProviderError } from "@elbowroom/token-budget";

/**
 * A refusal that came as a reply, not as an exception. It is thrown so that the compactor can try
 * again, and its reply is handed to the caller if the compactor does not.
 */
export class Refusal<Reply> extends Error {
  override readonly name = "Refusal";
  readonly status: number | undefined;
  readonly #body: unknown;
  readonly #reply: Reply;

  constructor(status: number | undefined, body: unknown, reply: Reply) {
    // The provider's words may quote the conversation, and messages end up in events and logs.
    const { kind } = parseProviderError({ status, body });
    super(`The provider refused the request (${status ?? "in a stream"}: ${kind}).`);
    this.status = status;
    this.#body = body;
    this.#reply = reply;
  }

  /** Where `parseProviderError` looks. */
  get body(): unknown {
    return this.#body;
  }

  /** For `catch`: gives a refusal's reply, and rethrows anything else. */
  static unwrap<Reply>(error: unknown): Reply {
    if (error instanceof Refusal) return error.#reply;
    throw error;
  }
}

/** Whether the server calls a request invalid, by a rule that we do not know. */
export function isRuleBroken(error: unknown): boolean {
  const { status, statusCode, $metadata } = Object(error);
  const code = status ?? statusCode ?? $metadata?.httpStatusCode;
  return [400, 422].includes(code) && parseProviderError(error).kind === "other";
}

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
