import type { FormatName } from "@elbowroom/messages";
import { readConversation, readSettings } from "@elbowroom/messages/entries";
import { getModel, readUsage } from "@elbowroom/token-budget";
import type { Gauge } from "../budgets.js";
import type { Call } from "../call.js";
import { DEFAULTS } from "../defaults.js";
import type { Attempt } from "../events.js";
import type { Cut } from "../ladder/cut.js";
import { NARRATIVE_SHARE } from "../notes/write-notes.js";
import { judge } from "./judge.js";
import { instructionFor } from "./prompt.js";
import type { Summarize, SummaryJob } from "./summarize.js";

// A prompt asks for less than the room there is, since models run over.
const ASKED_SHARE = 0.8;
// Below this, a model cannot write whole notes, whatever the window.
const LEAST_OUTPUT_TOKENS = 256;

/** One attempt's dealings with the summarizer: its sizes, its calls, and what they cost. */
export class Exchange {
  readonly gauge: Gauge;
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
    this.gauge = call.summarizerGauge();
    this.model = this.gauge.model === cut.draft.gauge.model ? undefined : this.gauge.model;
    // Reasoning counts against the output limit, so the limit is well above the length asked for.
    const wanted = Math.max(
      cut.summaryTokens,
      cut.draft.limit * DEFAULTS.summaryOutputShare,
      LEAST_OUTPUT_TOKENS,
    );
    const modelsMost = getModel(this.gauge.model ?? "")?.maxOutputTokens ?? Infinity;
    const most = Math.min(
      DEFAULTS.maxSummaryOutputTokens,
      modelsMost,
      this.gauge.limitBeside(0) / 4,
      cap / 3,
    );
    this.maxOutputTokens = Math.max(1, Math.floor(Math.min(wanted, most)));
    this.#targetTokens =
      Math.min(cut.summaryTokens * NARRATIVE_SHARE, this.maxOutputTokens) * ASKED_SHARE;
  }

  get instruction(): string {
    return instructionFor(this.#call.config.summaryPrompt, this.#targetTokens, this.#call.focus);
  }

  /** Tokens that the summarizer's limit leaves over. Below 0, the request does not fit. */
  spareIn(request: unknown): number {
    const limit = Math.min(this.#cap, this.gauge.limitBeside(this.#outputLimitOf(request)));
    return limit - this.gauge.measure(request).used;
  }

  /** The summary in the summarizer's reply. Throws if there is none. */
  async ask(request: unknown, mode: SummaryJob["mode"], signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    this.sentTokens = this.gauge.measure(request).used;
    const summarize = this.#call.summarize as Summarize;
    const maxOutputTokens = this.#outputLimitOf(request);
    const reply = await summarize({ request, format: this.#format, mode, maxOutputTokens, signal });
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
    return judge(reply);
  }

  /** A thinking budget that must stay, for the cache's sake, raises the request's own limit. */
  #outputLimitOf(request: unknown): number {
    const settings = readSettings(readConversation(request, { format: this.#format }));
    return settings.maxOutputTokens ?? this.maxOutputTokens;
  }
}
