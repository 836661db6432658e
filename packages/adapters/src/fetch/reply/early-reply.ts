import { concatBytes } from "@noble/hashes/utils";
import { framingOf } from "../events/framing.js";
import { sseDecoder } from "../events/sse-decoder.js";
import { withBody } from "./with-body.js";

/** Anthropic's clients refuse a stream in which this event comes twice. */
const MESSAGE_START =
  /^(?:event: ?message_start(?:\r\n?|\n))?data: ?\{.*"message_start".*(?:\r\n\r\n|\n\n|\r\r)/m;
// One character for each byte, so that a place in the text is a place in the bytes.
const bytewise = new TextDecoder("latin1");

/**
 * Lets the caller have a reply's headers and keep-alives while it may still turn out to be an
 * overflow. Whichever reply is final then continues in the same body.
 */
export class EarlyReply {
  #queue: ReadableStreamDefaultController<Uint8Array> | undefined;
  #hand: (response: Response) => void = () => {};
  #outcome: Promise<Response> | undefined;
  #cancelled: { reason: unknown } | undefined;
  #hasStarted = false;
  #stopReading: (reason: unknown) => Promise<void> = async () => {};

  /** The caller's reply: `outcome`, unless something is written before that settles. */
  deliver(outcome: Promise<Response>): Promise<Response> {
    this.#outcome = outcome;
    return new Promise((resolve, reject) => {
      this.#hand = resolve;
      outcome.then(resolve, reject);
    });
  }

  write(response: Response, chunks: readonly Uint8Array[]): void {
    if (this.#cancelled) return;
    if (!this.#queue) this.#hand(this.#open(response));
    for (const chunk of this.withoutRepeats(chunks)) this.#queue?.enqueue(chunk);
    this.#hasStarted ||= MESSAGE_START.test(bytewise.decode(concatBytes(...chunks)));
  }

  /** A retry's first chunks, without the start of the message if the caller already has one. */
  withoutRepeats(chunks: readonly Uint8Array[]): readonly Uint8Array[] {
    if (!this.#hasStarted) return chunks;
    const bytes = concatBytes(...chunks);
    const repeat = MESSAGE_START.exec(bytewise.decode(bytes));
    if (!repeat) return chunks;
    const rest = [bytes.subarray(0, repeat.index), bytes.subarray(repeat.index + repeat[0].length)];
    return rest.filter(({ length }) => length > 0);
  }

  /** Says how to stop the read that is under way, should the caller cancel the body. */
  whenCancelled(stop: (reason: unknown) => Promise<void>): void {
    this.#stopReading = stop;
    if (this.#cancelled) stop(this.#cancelled.reason).catch(() => {});
  }

  /** Lets go of the last attempt's connection. Throws if nobody wants another attempt. */
  beginAttempt(): void {
    this.#stopReading(undefined).catch(() => {});
    if (this.#cancelled) throw new DOMException("The reply was cancelled.", "AbortError");
  }

  #open(first: Response): Response {
    let rest: ReadableStreamDefaultReader<Uint8Array> | undefined;
    const body = new ReadableStream<Uint8Array>(
      {
        start: (queue) => {
          this.#queue = queue;
        },
        pull: async (queue) => {
          rest ??= (
            await continuation(first, await (this.#outcome as Promise<Response>))
          ).getReader();
          const { done, value } = await rest.read();
          if (this.#cancelled) return;
          if (done) queue.close();
          else queue.enqueue(value);
        },
        cancel: (reason) => {
          this.#cancelled = { reason };
          return (rest ? rest.cancel(reason) : this.#stopReading(reason)).catch(() => {});
        },
      },
      { highWaterMark: 0 },
    );
    // The bytes that follow may be another reply's.
    return withBody(first, body, { isRewritten: true });
  }
}

/** The status has gone out, so a retry's HTTP error becomes the error event that SDKs expect. */
async function continuation(first: Response, last: Response): Promise<ReadableStream<Uint8Array>> {
  if (last.ok || framingOf(first) !== sseDecoder) return last.body ?? new Blob([]).stream();
  const text = await last.text();
  const data = /^\s*\{/.test(text)
    ? text.replace(/[\r\n]+/g, " ")
    : JSON.stringify({
        type: "error",
        error: { type: "api_error", message: `${last.status} ${text}` },
      });
  return new Blob([`event: error\ndata: ${data}\n\n`]).stream();
}
