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
