import { ProxyError } from "../http/proxy-error.js";

export const MB = 1024 * 1024;
/** Larger requests leave this part of the whole free, so that small ones are still served. */
const RESERVED = 1 / 8;
const SMALL_BYTES = MB;

/** What one request holds. */
export interface Upload {
  bytes: number;
  onRefused(error: unknown): void;
}

/** Bounds what all open requests hold together. */
export class InFlight {
  /** Those whose bodies are not yet whole. Only they can lose their place. */
  readonly arriving = new Set<Upload>();
  #bytes = 0;

  constructor(private readonly maxMb: number) {}

  /** Makes room for more of an upload, which may be what has to give way. */
  take(upload: Upload, bytes: number): void {
    upload.bytes += bytes;
    this.#bytes += bytes;
    const room = this.maxMb * MB * (upload.bytes > SMALL_BYTES ? 1 - RESERVED : 1);
    while (this.#bytes > room && this.arriving.has(upload)) {
      // The largest unfinished upload gives way, so stalled ones cannot lock the others out.
      const largest = [...this.arriving].reduce((a, b) => (b.bytes > a.bytes ? b : a));
      const advice = "Try again, or raise --max-in-flight-mb (maxInFlightMb).";
      const problem = `open requests hold more than ${this.maxMb} MB. ${advice}`;
      this.release(largest, new ProxyError(503, problem));
    }
  }

  /** Frees what an upload holds. If it is still arriving, it is refused with `error`. */
  release(upload: Upload, error?: unknown): void {
    this.#bytes -= upload.bytes;
    upload.bytes = 0;
    if (this.arriving.delete(upload)) upload.onRefused(error);
  }
}
