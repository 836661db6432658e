import { readConversation, readSettings } from "@elbowroom/messages/entries";
import { createBudget, getModel, readUsage } from "@elbowroom/token-budget";
import type { Preparation } from "../call.js";
import type { Attempt } from "../events.js";
import { limitIn, type RequestMeter } from "../limits/meter.js";
import { NARRATIVE_SHARE } from "../notes/write-notes.js";
import type { PlannedCut } from "../plan/cut.js";
import { traceSummaryCall } from "../tracing.js";
import { instructionFor } from "./prompt.js";
import { summaryIn } from "./read-reply.js";
import type { Summarize, SummaryJob } from "./summarize.js";

/** A summary's output limit: a share of the input limit, up to what any current model allows. */
const SUMMARY_OUTPUT_SHARE = 0.15;
const MAX_SUMMARY_OUTPUT_TOKENS = 16_000;
/** A prompt asks for less than the room there is, since models run over. */
const ASKED_SHARE = 0.8;
/** Below this, a model cannot write whole notes, whatever the window. */
const LEAST_SUMMARY_OUTPUT_TOKENS = 256;

const TOKEN_KINDS = ["inputTokens", "outputTokens", "cacheReadTokens", "cacheWriteTokens"] as const;

type SummarizerMeter = Pick<RequestMeter, "model" | "measure" | "countText" | "limitBeside">;

/** One attempt's dealings with the summarizer: its sizes, its calls, and what they cost. */
export class SummarizerClient {
  readonly meter: SummarizerMeter;
  readonly maxOutputTokens: number;
  /** Set only for another model than the conversation's. */
  readonly model: string | undefined;
  usage: Attempt["usage"];
  /** The size of the last request sent. */
  sentTokens = 0;
  readonly #targetTokens: number;

  /** `cap` bounds each request, after the summarizer has refused a larger one. */
  constructor(
    private readonly call: Preparation,
    cut: PlannedCut,
    private readonly cap: number,
  ) {
    this.meter = meterOfSummarizer(call, cut.draft.meter);
    this.model = this.meter.model === cut.draft.meter.model ? undefined : this.meter.model;
    // Reasoning counts against the output limit, so the limit is well above the length asked for.
    const share = cut.draft.limit * SUMMARY_OUTPUT_SHARE;
    const wanted = Math.max(cut.summaryTokens, share, LEAST_SUMMARY_OUTPUT_TOKENS);
    const modelsMost = getModel(this.meter.model ?? "")?.maxOutputTokens ?? Infinity;
    const room = Math.min(this.meter.limitBeside(0) / 4, cap / 3);
    const most = Math.min(wanted, MAX_SUMMARY_OUTPUT_TOKENS, modelsMost, room);
    this.maxOutputTokens = Math.max(1, Math.floor(most));
    const narrative = Math.min(cut.summaryTokens, cut.tokens) * NARRATIVE_SHARE;
    this.#targetTokens = Math.min(narrative, this.maxOutputTokens) * ASKED_SHARE;
  }

  get instruction(): string {
    return instructionFor(
      this.call.config.summaryPrompt,
      this.#targetTokens,
      this.call.goals.focus,
    );
  }

  /** Tokens that the summarizer's limit leaves over. Below 0, the request does not fit. */
  spareIn(request: unknown): number {
    const limit = Math.min(this.cap, this.meter.limitBeside(this.#outputLimitOf(request)));
    return limit - this.meter.measure(request).used;
  }

  /** The summary in the summarizer's reply. Throws if there is none. */
  async ask(request: unknown, mode: SummaryJob["mode"], signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    this.sentTokens = this.meter.measure(request).used;
    const summarize = this.call.summarize as Summarize;
    const maxOutputTokens = this.#outputLimitOf(request);
    const job = { request, format: this.call.conversation.format, mode, maxOutputTokens, signal };
    const reply = await traceSummaryCall(this.call, this.meter.model, job, summarize);
    const usage = typeof reply === "object" ? readUsage(reply?.usage) : undefined;
    const spent = usage && { ...usage };
    if (spent) for (const kind of TOKEN_KINDS) spent[kind] += this.usage?.[kind] ?? 0;
    this.usage = spent ?? this.usage;
    return summaryIn(reply);
  }

  /** A thinking budget that must stay, for the cache's sake, raises the request's own limit. */
  #outputLimitOf(request: unknown): number {
    const { format } = this.call.conversation;
    const settings = readSettings(readConversation(request, { format }));
    return settings.maxOutputTokens ?? this.maxOutputTokens;
  }
}

/** The conversation's own meter, unless the summarizer is another model or has its own window. */
function meterOfSummarizer(
  { config, conversation: { format } }: Preparation,
  meter: RequestMeter,
): SummarizerMeter {
  const { summaryModel: model = meter.model, summaryContextWindow, tokenizer, margin } = config;
  const isOwn = model === meter.model;
  const window = summaryContextWindow ?? (isOwn ? undefined : getModel(model ?? "")?.contextWindow);
  if (window === undefined) return { ...meter, model };
  const own = isOwn && { tokenizer, margin };
  const options = { model, format, contextWindow: Math.floor(window), ...own };
  const { measure, countText } = createBudget(options);
  return {
    model,
    measure: (request) => measure(request),
    countText,
    limitBeside: (tokens) => limitIn(options, tokens),
  };
}
