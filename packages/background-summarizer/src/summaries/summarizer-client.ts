import type { FormatName } from "@elbowroom/messages";
import { readConversation, readSettings } from "@elbowroom/messages/entries";
import { getModel, readUsage } from "@elbowroom/token-budget";
import type { Call } from "../call.js";
import type { Attempt } from "../events.js";
import type { RequestMeter } from "../limits/meter.js";
import { NARRATIVE_SHARE } from "../notes/write-notes.js";
import type { Cut } from "../plan/cut.js";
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

/** One attempt's dealings with the summarizer: its sizes, its calls, and what they cost. */
export class SummarizerClient {
  readonly meter: RequestMeter;
  readonly maxOutputTokens: number;
  /** Set only for another model than the conversation's. */
  readonly model: string | undefined;
  usage: Attempt["usage"];
  /** The size of the last request sent. */
  sentTokens = 0;
  readonly #call: Call;
  readonly #format: FormatName;
  readonly #targetTokens: number;
  readonly #cap: number;

  /** `cap` bounds each request, after the summarizer has refused a larger one. */
  constructor(call: Call, cut: Cut, cap: number) {
    this.#call = call;
    this.#cap = cap;
    this.#format = cut.draft.history.conversation.format;
    this.meter = call.summarizerMeter();
    this.model = this.meter.model === cut.draft.meter.model ? undefined : this.meter.model;
    // Reasoning counts against the output limit, so the limit is well above the length asked for.
    const wanted = Math.max(
      cut.summaryTokens,
      cut.draft.limit * SUMMARY_OUTPUT_SHARE,
      LEAST_SUMMARY_OUTPUT_TOKENS,
    );
    const modelsMost = getModel(this.meter.model ?? "")?.maxOutputTokens ?? Infinity;
    const most = Math.min(
      MAX_SUMMARY_OUTPUT_TOKENS,
      modelsMost,
      this.meter.limitBeside(0) / 4,
      cap / 3,
    );
    this.maxOutputTokens = Math.max(1, Math.floor(Math.min(wanted, most)));
    this.#targetTokens =
      Math.min(Math.min(cut.summaryTokens, cut.tokens) * NARRATIVE_SHARE, this.maxOutputTokens) *
      ASKED_SHARE;
  }

  get instruction(): string {
    return instructionFor(this.#call.config.summaryPrompt, this.#targetTokens, this.#call.focus);
  }

  /** Tokens that the summarizer's limit leaves over. Below 0, the request does not fit. */
  spareIn(request: unknown): number {
    const limit = Math.min(this.#cap, this.meter.limitBeside(this.#outputLimitOf(request)));
    return limit - this.meter.measure(request).used;
  }

  /** The summary in the summarizer's reply. Throws if there is none. */
  async ask(request: unknown, mode: SummaryJob["mode"], signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    this.sentTokens = this.meter.measure(request).used;
    const summarize = this.#call.summarize as Summarize;
    const maxOutputTokens = this.#outputLimitOf(request);
    const job = { request, format: this.#format, mode, maxOutputTokens, signal };
    const reply = await traceSummaryCall(this.#call, this.meter.model, job, summarize);
    const spent = typeof reply === "object" ? readUsage(reply?.usage) : undefined;
    const before = this.usage;
    this.usage =
      before && spent
        ? {
            inputTokens: before.inputTokens + spent.inputTokens,
            outputTokens: before.outputTokens + spent.outputTokens,
            cacheReadTokens: before.cacheReadTokens + spent.cacheReadTokens,
            cacheWriteTokens: before.cacheWriteTokens + spent.cacheWriteTokens,
          }
        : (spent ?? before);
    return summaryIn(reply);
  }

  /** A thinking budget that must stay, for the cache's sake, raises the request's own limit. */
  #outputLimitOf(request: unknown): number {
    const settings = readSettings(readConversation(request, { format: this.#format }));
    return settings.maxOutputTokens ?? this.maxOutputTokens;
  }
}
