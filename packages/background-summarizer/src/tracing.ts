// Spans by OpenTelemetry's conventions for generative AI. They hold no conversation text.
// Our id is a hash of content, which the conventions rule out as `gen_ai.conversation.id`.
import type { FormatName } from "@elbowroom/messages";
import { readUsage } from "@elbowroom/token-budget";
import { type Clock, type Waiter, within } from "./clock.js";
import type { Action } from "./events.js";
import { finishReasonOf } from "./summaries/read-reply.js";
import type { Summarize, SummaryJob, SummaryReply } from "./summaries/summarize.js";

type Attributes = Record<string, string | number | string[] | number[] | undefined>;
type SpanOptions = { kind?: number; attributes?: Attributes; startTime?: Date };

interface TraceSpan {
  setAttributes(attributes: Attributes): unknown;
  setStatus(status: { code: number }): unknown;
  end(): unknown;
}

/** What we use of a `Tracer` of `@opentelemetry/api`, such as `trace.getTracer("elbowroom")`. */
export interface Tracer {
  startSpan(name: string, options?: SpanOptions): TraceSpan;
  startActiveSpan(name: string, options: SpanOptions, work: (span: TraceSpan) => unknown): unknown;
}

const CLIENT_SPAN = 2;
const ERROR_STATUS = 2;

/** The conventions name the API that is spoken, whoever serves it. A framework's format hides that. */
const PROVIDERS: Partial<Record<FormatName, string>> = {
  "openai-chat": "openai",
  "openai-responses": "openai",
  anthropic: "anthropic",
  gemini: "gcp.gen_ai",
  "bedrock-converse": "aws.bedrock",
};

interface TracedCall {
  config: { tracer?: Tracer | undefined };
  conversationId: string;
  clock: Clock;
  startedAt: number;
}

/** Few calls compact, and that is known only at their end, so the span is dated back. */
export function traceCompaction(
  { config: { tracer }, conversationId, clock, startedAt }: TracedCall,
  model: string | undefined,
  done: { actions: Action[]; tokensBefore: number; tokensAfter: number; limit: number },
): void {
  const attributes = {
    "elbowroom.conversation.id": conversationId,
    "gen_ai.request.model": model,
    "elbowroom.actions": done.actions,
    "elbowroom.tokens.before": done.tokensBefore,
    "elbowroom.tokens.after": done.tokensAfter,
    "elbowroom.tokens.limit": done.limit,
  };
  const startTime = new Date(Date.now() - (clock.now() - startedAt));
  quietly(() => tracer?.startSpan("elbowroom.compact", { attributes, startTime }).end());
}

export function traceLookUp(
  { config: { tracer }, conversationId }: TracedCall,
  { messages, tokens }: { messages: number[]; tokens: number },
): void {
  const attributes = {
    "elbowroom.conversation.id": conversationId,
    "elbowroom.recalled": messages,
    "elbowroom.tokens.recalled": tokens,
  };
  quietly(() => tracer?.startSpan("elbowroom.recall", { attributes }).end());
}

/** Makes one call to the summarizer inside a span, so that its own HTTP spans nest there. */
export function traceSummaryCall(
  { config: { tracer }, conversationId, clock }: TracedCall,
  model: string | undefined,
  job: SummaryJob,
  summarize: Summarize,
): Promise<SummaryReply> {
  const operation = job.format === "gemini" ? "generate_content" : "chat";
  const attributes = {
    "gen_ai.operation.name": operation,
    "gen_ai.provider.name": PROVIDERS[job.format] ?? job.format,
    "elbowroom.conversation.id": conversationId,
    "gen_ai.request.model": model,
    "gen_ai.request.max_tokens": job.maxOutputTokens,
    "elbowroom.summary.mode": job.mode,
  };
  const name = model ? `${operation} ${model}` : operation;
  let reply: Promise<SummaryReply> | undefined;
  quietly(() =>
    tracer?.startActiveSpan(name, { kind: CLIENT_SPAN, attributes }, (span) => {
      reply = (async () => summarize(job))();
      void endWith(reply, span, { clock, signal: job.signal });
    }),
  );
  return reply ?? summarize(job);
}

/** A summarizer may ignore its signal and never answer, and a span that never ends is lost. */
async function endWith(reply: Promise<SummaryReply>, span: TraceSpan, waiter: Waiter) {
  try {
    const answer = (await within(reply, Infinity, { ...waiter, detached: true })) as SummaryReply;
    quietly(() => span.setAttributes(attributesOf(answer)));
  } catch (error) {
    // Not its message, which may quote the request.
    quietly(() => span.setAttributes({ "error.type": typeOf(error) }));
    quietly(() => span.setStatus({ code: ERROR_STATUS }));
  }
  quietly(() => span.end());
}

function attributesOf(reply: SummaryReply): Attributes {
  if (typeof reply === "string") return {};
  const usage = readUsage(reply.usage);
  const reason = finishReasonOf(reply.finishReason);
  return {
    "gen_ai.response.finish_reasons": reason ? [reason] : undefined,
    "gen_ai.usage.input_tokens": usage?.inputTokens,
    "gen_ai.usage.output_tokens": usage?.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.cacheReadTokens,
    "gen_ai.usage.cache_write.input_tokens": usage?.cacheWriteTokens,
  };
}

function typeOf(error: unknown): string {
  const { outcome, status, name } = Object(error);
  return String(outcome ?? status ?? name ?? "_OTHER");
}

function quietly(trace: () => unknown): void {
  try {
    trace();
  } catch {
    // A fault in tracing must not cost a request.
  }
}
