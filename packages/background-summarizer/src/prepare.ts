import { ElbowroomError, InvalidInputError } from "@elbowroom/messages";
import { readConversation, readSettings } from "@elbowroom/messages/entries";
import { isRecall, RecallIndex } from "@elbowroom/recall";
import { UnknownModelError } from "@elbowroom/token-budget";
import { warnIfGuessed, warnIfUncached, warnOfUnknownTools } from "./advice.js";
import { addLookUp, dropOldLookUps } from "./auto-recall.js";
import type { Preparation, ReadRequest } from "./call.js";
import { Checkpoints } from "./checkpoints/checkpoints.js";
import { EarlierHashes } from "./checkpoints/earlier-hashes.js";
import { GuardedStore } from "./checkpoints/guarded-store.js";
import { UNTOUCHED } from "./checkpoints/records.js";
import { SavedSummaries } from "./checkpoints/saved-summaries.js";
import { goalsFor } from "./goals.js";
import { conversationIdOf } from "./history/conversation-id.js";
import { HashedHistories } from "./history/hashed-history.js";
import { History } from "./history/history.js";
import { Pace } from "./history/pace.js";
import { runLadder } from "./ladder.js";
import { Budgets } from "./limits/budgets.js";
import { type Listeners, listenersFor } from "./listeners.js";
import { Memory } from "./memory.js";
import type { CallOptions, Config } from "./options.js";
import { Draft } from "./plan/draft.js";
import { describe, type Prepared, passThrough } from "./report.js";
import { saveDraft } from "./save.js";
import { CallSummaries } from "./summaries/call-summaries.js";
import { SummaryService } from "./summaries/summary-service.js";

export interface Planned<Request> extends Prepared<Request> {
  /** Absent if the request is passed through. */
  draft?: Draft<Request>;
  /** Saves a checkpoint that waits for the provider to take the request. */
  save?: (() => Promise<unknown>) | undefined;
}

/** What a compactor holds, and the path of one call: find the checkpoint, run the ladder, save, report. */
export class Preparer {
  readonly memory = new Memory();
  readonly budgets: Budgets;
  readonly summaries: SummaryService;
  readonly #store: GuardedStore | undefined;
  readonly #checkpoints: Checkpoints;
  readonly #histories = new HashedHistories(this.memory);
  readonly #warned = this.memory.cache<string, { scope: string }>();
  readonly #index = new RecallIndex();
  readonly #pace = new Pace();

  constructor(readonly config: Config) {
    const { memory } = this;
    const store = config.store && new GuardedStore(config.store, config.storeTimeoutMs);
    const earlierHashes = new EarlierHashes(store, memory);
    const saved = new SavedSummaries(store, memory, earlierHashes);
    this.#store = store;
    this.#checkpoints = new Checkpoints(store, memory, earlierHashes);
    this.budgets = new Budgets(config);
    this.summaries = new SummaryService(config, saved, memory, this.#pace);
  }

  read<Request>(request: Request, options: CallOptions): ReadRequest<Request> {
    if (this.summaries.isClosed)
      throw new ElbowroomError("CLOSED", "The compactor is closed. Create another.");
    options.signal?.throwIfAborted();
    const { config } = this;
    const { scope = "", format = config.format } = options;
    const conversation = readConversation(request, {
      format,
      model: options.model ?? (Array.isArray(request) ? config.model : undefined),
    });
    const { model, maxOutputTokens, tools } = readSettings(conversation);
    const sizes = { model: options.model ?? model, maxOutputTokens };
    const budgetKey = { scope, format: conversation.format, ...sizes };
    const recallName = tools.find(({ name }) => isRecall(name))?.name;
    const conversationId = conversationIdOf(conversation, scope);
    const listeners = this.listenersFor(options, conversationId);
    return { conversation, conversationId, budgetKey, recallName, options, config, ...listeners };
  }

  listenersFor(options: CallOptions, conversationId?: string): Listeners {
    return listenersFor(this.config, options, this.#warned, conversationId);
  }

  async prepare<Request>(
    read: ReadRequest<Request>,
    cause: Preparation["goals"]["cause"],
    focus?: string,
  ): Promise<Planned<Request>> {
    const { conversation, budgetKey, options, config } = read;
    const { scope, tryOptions } = budgetKey;
    const { clock } = config;
    const meter = this.budgets.meterFor(budgetKey);
    if (conversation.heldByProvider)
      return passThrough(read, "heldByProvider", meter.measure(conversation.request));
    if (!meter.knowsLimit) throw new UnknownModelError(budgetKey.model);
    warnIfGuessed(meter, read);

    const startedAt = clock.now();
    const caller = { scope, clock, signal: options.signal, deadline: startedAt + config.waitMs };
    const history = new History(read);
    if (conversation.messages.length > 0 && history.conversation.entries.length === 0) {
      const problem = `nothing is left to send once it is repaired. ${history.repairs[0]?.message}`;
      throw new InvalidInputError(conversation.listPath || "request", problem);
    }
    await history.hash(this.#histories, caller);
    const idleMs = () => options.idleMs ?? this.#pace.idleMs(history, clock.now());
    const goals = { ...goalsFor(read, idleMs), cause, focus: focus || undefined };
    const summarize = options.preview ? undefined : (options.summarize ?? config.summarize);
    const call: Preparation = { ...read, ...caller, startedAt, goals, summarize, attempts: [] };

    const saved = await this.#checkpoints.find(history, call);
    const resumed = new Draft(history, meter, saved?.checkpoint ?? UNTOUCHED);
    const current = dropOldLookUps(resumed, call);
    const start = tryOptions?.dropsThinking ? current.revised("clip", 0, {}) : current;
    const summaries = new CallSummaries(this.summaries, call);
    if (options.preview) {
      const fitted = start.canBeSent ? start : await runLadder(start, call, summaries);
      const draft = await addLookUp(fitted, resumed, this.#index, call);
      const progress = { usedBefore: start.used, summarizing: false, waitedMs: 0 };
      return { ...describe(draft, call, progress), draft };
    }
    warnIfUncached(start, read);
    this.#pace.arrive(start, clock.now());
    call.attempts.push(...this.summaries.takeUnreported(history));

    const fitted = await runLadder(start, call, summaries);
    const planned = await addLookUp(fitted, resumed, this.#index, call);
    warnOfUnknownTools(planned, read);
    const save = async () => {
      if (planned.checkpoint === resumed.checkpoint) return planned;
      const draft = await saveDraft(planned, start, saved, this.#checkpoints, call);
      if (draft === planned && draft.actions.length > 0) this.summaries.dropStale(draft);
      return draft;
    };
    // A plan that rests on a refusal, or on doubting one, is kept only if the provider takes it.
    const isOnTrial = tryOptions && (tryOptions.isRetry || planned.actions.includes("restore"));
    const draft = isOnTrial ? planned : await save();

    this.#pace.leave(draft, clock.now());
    call.attempts.push(...this.summaries.takeUnreported(history));
    const { waitedMs } = summaries;
    const progress = { usedBefore: start.used, summarizing: summaries.isUnderWay(draft), waitedMs };
    return { ...describe(draft, call, progress), draft, save: isOnTrial ? save : undefined };
  }

  async forget(scope: string): Promise<void> {
    await this.summaries.cancel(scope);
    for (const holder of [this.memory, this.budgets, this.#index]) holder.forget(scope);
    await this.#store?.forget(scope);
  }

  async close(): Promise<void> {
    await this.summaries.close();
    this.memory.forget();
    this.#index.clear();
  }
}
