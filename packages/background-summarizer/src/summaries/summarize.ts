import type { FormatName } from "@elbowroom/messages";

/** One call that the compactor needs a model to answer. */
export interface SummaryJob<Request = unknown> {
  /** Ready to send, in the conversation's format, and within the summarizer's window. */
  request: Request;
  format: FormatName;
  /** `full` repeats the live request's prefix, to read its cache; `simple` is a plain transcript. */
  mode: "full" | "simple";
  /** Already set in `request`, unless that is a bare list. */
  maxOutputTokens: number;
  /** Aborts when the answer is no longer wanted. */
  signal: AbortSignal;
}

/** A model's answer. `usage` and `finishReason` are taken as any provider spells them. */
export type SummaryReply =
  | string
  | { text: string | null | undefined; usage?: unknown; finishReason?: string | null | undefined };

/** Sends a job to a model. Throw, or reject, when the call fails. */
export type Summarize<Request = unknown> = (job: SummaryJob<Request>) => Promise<SummaryReply>;
