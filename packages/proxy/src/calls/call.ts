import type { Report } from "@elbowroom/background-summarizer";

/** One caller's request on its way to the upstream. */
export interface ProxyCall {
  /** At the upstream. */
  readonly url: URL;
  readonly method: string;
  readonly headers: Headers;
  /** Decompressed, if it came compressed. */
  readonly body: Buffer<ArrayBuffer>;
  /** Aborted when the caller leaves. */
  readonly signal: AbortSignal;
  /** Once forwarded, the parsed body of a conversation. Do not change it. */
  request?: Readonly<Record<string, unknown>>;
  /** Once forwarded, what was done to a conversation, or with `observe` would have been. */
  report?: Report;
  /** Once forwarded, the body that was sent, or with `observe` would have been. */
  preparedBody?: RequestInit["body"];
}

/** Sends a call on. The reply's body is decompressed, whatever its headers say. */
export type Forward = (options?: { summarizer?: "extractive" | undefined }) => Promise<Response>;

/** Stands between each caller and the compactor. It may answer by itself, or change the reply. */
export type Intercept = (call: ProxyCall, forward: Forward) => Promise<Response>;
