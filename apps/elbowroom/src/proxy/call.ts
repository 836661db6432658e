import { AsyncLocalStorage } from "node:async_hooks";
import type { Report } from "@elbowroom/background-summarizer";

/** One caller's request on its way to the upstream. */
export interface Call {
  url: URL;
  init: { method: string; headers: Headers; body: Buffer<ArrayBuffer>; signal: AbortSignal };
  /** How many JSON values the body holds, or 0 if the compactor will not parse it. */
  values: number;
  /** The parsed body, once the compactor has read it as a conversation. */
  request?: Readonly<Record<string, unknown>>;
  /** Set before the request is sent. With `--observe`, before the reply is passed on. */
  report?: Report;
  /** With `--observe`, the body that would have been sent. */
  withheld?: RequestInit["body"];
}

/** The compactor's hooks serve every caller, and learn from this which one they are called for. */
export const currentCall = new AsyncLocalStorage<Call>();
