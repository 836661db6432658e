import type { SentMessage, SentRequest } from "./sent-request.js";

const CACHE_READ_PRICE = 0.1;
const CACHE_WRITE_PRICE = 1.25;

/** Adds up what requests cost, in units of one input token at its plain price. */
export class InputCost {
  total = 0;
  /** The part of `total` that summarization requests cost. */
  ofSummaries = 0;
  #previous: SentRequest | undefined;

  constructor(private readonly countText: (text: string) => number) {}

  chargeRequest(request: SentRequest): void {
    this.total += this.#price(request);
    this.#previous = request;
  }

  /** A summarization request reads from the conversation's cache, and leaves it as it was. */
  chargeSummary(request: SentRequest): void {
    const price = this.#price(request);
    this.total += price;
    this.ofSummaries += price;
  }

  #price(request: SentRequest): number {
    const shared = this.#sharedTokens(request);
    return shared * CACHE_READ_PRICE + (request.tokens - shared) * CACHE_WRITE_PRICE;
  }

  #sharedTokens(request: SentRequest): number {
    const previous = this.#previous;
    if (previous?.head !== request.head) return 0;
    let shared = request.headTokens;
    for (const [at, message] of request.messages.entries()) {
      const before = previous.messages[at];
      const tokens = request.messageTokens[at] ?? 0;
      if (!before) break;
      if (message !== before && !isSame(message, before)) {
        return shared + Math.min(tokens, this.#sharedStart(message, before));
      }
      shared += tokens;
    }
    return shared;
  }

  // Some formats add a summary or an instruction to the end of a message that was already sent.
  #sharedStart(message: SentMessage, before: SentMessage): number {
    let tokens = 0;
    for (const [at, key] of message.keys.entries()) {
      if (key !== before.keys[at]) break;
      tokens += this.countText(message.texts[at] ?? "");
    }
    return tokens;
  }
}

function isSame({ keys }: SentMessage, other: SentMessage): boolean {
  return keys.length === other.keys.length && keys.every((key, at) => key === other.keys[at]);
}
