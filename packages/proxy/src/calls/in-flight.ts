import type { ServerResponse } from "node:http";
import { ProxyError } from "../http/proxy-error.js";

export const MB = 1024 * 1024;
/** As text and parsed, a body takes up to three times its size of a heap that may be 1 GB. */
const DEFAULT_MB = 256;
/** Larger requests leave this part of the whole free, so that small ones are still served. */
const RESERVED = 1 / 8;
const SMALL_BYTES = MB;

/** What one request holds. */
export interface Share {
  /** Aborted, with the error to answer, when the request has lost its place. */
  refused: AbortSignal;
  /** Asks for more. If the answer is no, `refused` says why. */
  take(bytes: number): boolean;
  refuse(error: unknown): void;
  /** The body is whole, and from here on keeps its place. */
  settle(): void;
}

interface Holder {
  bytes: number;
  refusal: AbortController;
}

/** Bounds what all open requests hold together. */
export class InFlight {
  readonly #maxBytes: number;
  readonly #arriving = new Set<Holder>();
  #bytes = 0;

  constructor({
    maxInFlightMb,
    maxBodyMb,
  }: { maxInFlightMb?: number | undefined; maxBodyMb: number }) {
    this.#maxBytes = (maxInFlightMb ?? Math.max(DEFAULT_MB, 2 * maxBodyMb)) * MB;
  }

  /** A share that lasts until `response` closes. */
  open(response: ServerResponse): Share {
    const holder = { bytes: 0, refusal: new AbortController() };
    this.#arriving.add(holder);
    response.on("close", () => this.#release(holder, undefined));
    return {
      refused: holder.refusal.signal,
      take: (bytes) => this.#take(holder, bytes),
      refuse: (error) => this.#release(holder, error),
      settle: () => void this.#arriving.delete(holder),
    };
  }

  #take(holder: Holder, bytes: number): boolean {
    if (!this.#arriving.has(holder)) return false;
    holder.bytes += bytes;
    this.#bytes += bytes;
    const room = this.#maxBytes * (holder.bytes > SMALL_BYTES ? 1 - RESERVED : 1);
    while (this.#bytes > room && this.#arriving.has(holder)) {
      // The largest unfinished upload gives way, so stalled ones cannot lock the others out.
      const largest = [...this.#arriving].reduce((a, b) => (b.bytes > a.bytes ? b : a));
      const problem = `open requests hold more than ${this.#maxBytes / MB} MB.`;
      this.#release(
        largest,
        new ProxyError(503, `${problem} Try again, or raise --max-in-flight-mb (maxInFlightMb).`),
      );
    }
    return this.#arriving.has(holder);
  }

  #release(holder: Holder, error: unknown): void {
    this.#bytes -= holder.bytes;
    holder.bytes = 0;
    if (this.#arriving.delete(holder)) holder.refusal.abort(error);
  }
}
