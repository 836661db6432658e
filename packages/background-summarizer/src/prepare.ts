import { ElbowroomError, InvalidInputError } from "@elbowroom/messages";
import { type Conversation, readConversation, readSettings } from "@elbowroom/messages/entries";
import { isRecall, RecallIndex } from "@elbowroom/recall";
import { UnknownModelError } from "@elbowroom/token-budget";
import { addLookUp, dropOldLookUps } from "./auto-recall.js";
import type { Call } from "./call.js";
import { Checkpoints, type SavedCheckpoint } from "./checkpoints/checkpoints.js";
import { GuardedStore } from "./checkpoints/guarded-store.js";
import { UNTOUCHED } from "./checkpoints/records.js";
import { type Emit, emitter, notify } from "./events.js";
import { conversationIdOf } from "./history/conversation-id.js";
import { HashedHistories } from "./history/hashed-history.js";
import { History } from "./history/history.js";
import { unmatchedKeys } from "./history/kept-if-room.js";
import { Yielder } from "./history/yielder.js";
import { runLadder } from "./ladder.js";
import { Budgets } from "./limits/budgets.js";
import type { BudgetKey, RequestMeter } from "./limits/meter.js";
import { guarded } from "./notes/calls.js";
import { type CallOptions, type Config, isPreview } from "./options.js";
import { Draft } from "./plan/draft.js";
import { isOverweight } from "./plan/steps/remove-old-media.js";
import { describe, type Prepared, passThrough, type Report } from "./report.js";
import { CallSummaries } from "./summaries/call-summaries.js";
import { SummaryService } from "./summaries/summary-service.js";
import { lacksCaching, targetGoals } from "./target.js";
import { traceCompaction, traceLookUp } from "./tracing.js";

/** Each loss means that another call saved a checkpoint for this history, and it does not fit. */
const MAX_SAVE_TRIES = 3;

/** A request that has been read, with the options of its call. */
export interface ReadRequest<Request> {
  conversation: Conversation<Request>;
  conversationId: string;
  budgetKey: BudgetKey;
  recallName: string | undefined;
  options: CallOptions;
  emit: Emit;
  onReport(report: Report): void;
}

export interface Planned<Request> extends Prepared<Request> {
  /** Absent if the request is passed through. */
  draft?: Draft<Request>;
  /** Saves a checkpoint that waits for the provider to take the request. */
  save?: (() => Promise<unknown>) | undefined;
}

/** What a compactor holds, and the path of one call: find the checkpoint, run the ladder, save, report. */
export class Preparer {
  readonly budgets: Budgets;
  readonly summaries: SummaryService;
  readonly #store: GuardedStore | undefined;
  readonly #histories = new HashedHistories();
  readonly #checkpoints: Checkpoints;
  readonly #index = new RecallIndex();
  #isClosed = false;
  #hasWarnedOfCaching = false;
  readonly #reportedRetainKeys = new Set<string>();

  constructor(readonly config: Config) {
    const store = config.store && new GuardedStore(config.store, config.storeTimeoutMs);
    this.#store = store;
    this.budgets = new Budgets(config);
    this.summaries = new SummaryService(config, store);
    this.#checkpoints = new Checkpoints(store);
  }

  read<Request>(request: Request, options: CallOptions): ReadRequest<Request> {
    if (this.#isClosed)
      throw new ElbowroomError("CLOSED", "The compactor is closed. Create another.");
    options.signal?.throwIfAborted();
    const { scope = "", format = this.config.format } = options;
    const conversation = readConversation(request, {
      format,
      model: options.model ?? (Array.isArray(request) ? this.config.model : undefined),
    });
    const { model, maxOutputTokens, tools } = readSettings(conversation);
    const sizes = { model: options.model ?? model, maxOutputTokens };
    const budgetKey = { scope, format: conversation.format, ...sizes };
    const recallName = tools.find(({ name }) => isRecall(name))?.name;
    const conversationId = conversationIdOf(conversation, scope);
    const listeners = this.listenersFor(options, conversationId);
    return { conversation, conversationId, budgetKey, recallName, options, ...listeners };
  }

  listenersFor(
    options: CallOptions,
    conversationId?: string,
  ): Pick<ReadRequest<unknown>, "emit" | "onReport"> {
    const { onEvent, onReport }: Partial<Config> = isPreview(options) ? {} : this.config;
    const origin = { scope: options.scope ?? "", ...(conversationId && { conversationId }) };
    return { emit: emitter(onEvent, origin), onReport: (report) => notify(onReport, report) };
  }

  async prepare<Request>(
    read: ReadRequest<Request>,
    cause: Call["cause"] = "size",
    focus?: string,
  ): Promise<Planned<Request>> {
    const { conversation, conversationId, budgetKey, recallName, options, emit } = read;
    const { request, format, messages } = conversation;
    const { config, summaries } = this;
    const { clock, pin, keepTask, retain } = config;
    const hasEffect = guarded(config.hasEffect, emit);
    const meter = this.budgets.meterFor(budgetKey);
    if (conversation.heldByProvider) {
      const known = {
        format,
        conversationId,
        messages: messages.length,
        ...meter.measure(request),
      };
      return passThrough(request, "heldByProvider", known);
    }
    if (!meter.knowsLimit) throw new UnknownModelError(budgetKey.model);
    if (!isPreview(options)) this.budgets.warnIfGuessed(budgetKey, emit);

    const startedAt = clock.now();
    const { scope } = budgetKey;
    const history = new History(conversation, { pin, keepTask, retain, recallName, hasEffect });
    if (messages.length > 0 && history.conversation.entries.length === 0) {
      const problem = `nothing is left to send once it is repaired. ${history.repairs[0]?.message}`;
      throw new InvalidInputError(conversation.listPath || "request", problem);
    }
    await history.hash(this.#histories, scope, new Yielder({ clock, signal: options.signal }));
    const call = this.#callFor(read, history, meter, {
      cause,
      focus: focus || undefined,
      startedAt,
    });
    const saved = await this.#checkpoints.find(history, call);
    const resumed = new Draft(history, meter, saved?.checkpoint ?? UNTOUCHED);
    const current = dropOldLookUps(resumed, call);
    const start = budgetKey.tryOptions?.dropsThinking ? current.revised("clip", 0, {}) : current;
    if (options.preview) {
      const alone = { ...call, summarize: undefined };
      const fits = start.fits && !isOverweight(start);
      const fitted = fits
        ? start
        : await runLadder(start, alone, new CallSummaries(summaries, alone));
      const draft = await addLookUp(fitted, resumed, this.#index, call);
      const progress = { usedBefore: start.used, summarizing: false, attempts: [], waitedMs: 0 };
      const report = { ...describe(draft, request), conversationId, ...progress };
      return { request: draft.request, report, draft };
    }
    this.#warnIfUncached(start, budgetKey.model ?? config.model, emit);
    summaries.pace.arrive(start, clock.now());
    call.attempts.push(...summaries.takeUnreported(history));

    const own = new CallSummaries(summaries, call);
    const planned = await addLookUp(await runLadder(start, call, own), resumed, this.#index, call);
    const isNew = planned.checkpoint !== resumed.checkpoint;
    if (retain) this.#reportUnknownTools(history, isNew, emit);
    const save = isNew ? () => this.#save(planned, saved, call, start.used) : undefined;
    // A plan that rests on a refusal, or on doubting one, is kept only if the provider takes it.
    const { tryOptions } = budgetKey;
    const isOnTrial = tryOptions && (tryOptions.isRetry || planned.actions.includes("restore"));
    const draft = save && !isOnTrial ? await save() : planned;

    const [summarizing, { waitedMs }] = [own.isUnderWay(draft), own];
    summaries.pace.leave(draft, clock.now());
    const attempts = [...call.attempts, ...summaries.takeUnreported(history)];
    const progress = { conversationId, usedBefore: start.used, summarizing, attempts, waitedMs };
    const report = { ...describe(draft, request), ...progress };
    return { request: draft.request, report, draft, save: isOnTrial ? save : undefined };
  }

  async forget(scope: string): Promise<void> {
    await this.summaries.forget(scope);
    this.#histories.forget(scope);
    this.#checkpoints.forget(scope);
    this.#index.forget(scope);
    await this.#store?.forget(scope);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.summaries.close();
    this.#histories.clear();
    this.#checkpoints.clear();
    this.#index.clear();
  }

  #callFor(
    { conversation, conversationId, budgetKey, options, emit }: ReadRequest<unknown>,
    history: History,
    meter: RequestMeter,
    { cause, focus, startedAt }: Pick<Call, "cause" | "focus" | "startedAt">,
  ): Call {
    const { config, summaries } = this;
    const { clock } = config;
    const { scope, format } = budgetKey;
    const summarize = options.summarize ?? config.summarize;
    const model = budgetKey.model ?? config.model;
    const idleMs = () => options.idleMs ?? summaries.pace.idleMs(history, clock.now());
    return {
      config,
      conversationId,
      scope,
      startedAt,
      clock,
      emit,
      cause,
      focus,
      goals: {
        startAt: config.startAt,
        lateTokens: config.lateTokens,
        blockAt: config.blockAt,
        hasModel: summarize !== undefined,
        ...targetGoals(config, conversation, model, idleMs),
        cause,
        focus,
      },
      signal: options.signal,
      deadline: startedAt + config.waitMs,
      summarize,
      summarizerMeter: () => this.budgets.summarizerMeter(meter, format),
      attempts: [],
    };
  }

  #warnIfUncached({ used, history }: Draft, model: string | undefined, emit: Emit): void {
    if (this.config.targetTokens === undefined || this.#hasWarnedOfCaching) return;
    if (!lacksCaching(history.conversation, model, used)) return;
    this.#hasWarnedOfCaching = true;
    const message =
      "This long conversation asks for no prompt caching, so each step pays in full for all of it. Set cache_control on the request.";
    emit({ type: "warning", code: "NO_CACHING", message });
  }

  /** A bare list offers no tools, so there it waits for a compaction, by when the calls tell. */
  #reportUnknownTools({ conversation, body }: History, isCompacted: boolean, emit: Emit): void {
    const offered = readSettings(conversation).tools.map(({ name }) => name);
    if (offered.length === 0 && !isCompacted) return;
    for (const key of unmatchedKeys(this.config.retain ?? {}, offered, body)) {
      if (this.#reportedRetainKeys.has(key)) continue;
      this.#reportedRetainKeys.add(key);
      const message = `retain names ${JSON.stringify(key)}, but this request offers and calls no such tool. Check its spelling.`;
      emit({ type: "warning", code: "UNKNOWN_TOOL", message });
    }
  }

  /** Saves the draft's checkpoint. If another call saved one first and it fits, that one stands. */
  async #save<Request>(
    ours: Draft<Request>,
    after: SavedCheckpoint | undefined,
    call: Call,
    tokensBefore: number,
  ): Promise<Draft<Request>> {
    const { history, meter, actions, limit, used: tokensAfter } = ours;
    const checkpoint = call.cause === "manual" ? { ...ours.checkpoint, limit: 0 } : ours.checkpoint;
    const { lookUp } = ours;
    let latest = after;
    for (let tries = 0; tries < MAX_SAVE_TRIES; tries++) {
      latest = await this.#checkpoints.save(history, latest, checkpoint, call);
      if (latest.checkpoint === checkpoint) break;
      const theirs = new Draft(history, meter, latest.checkpoint, actions);
      // It may have been made for another question at the same place.
      const isUsable = dropOldLookUps(theirs, call) === theirs && (theirs.lookUp || !lookUp);
      if (isUsable && theirs.fits && !isOverweight(theirs)) return theirs;
    }
    if (lookUp && !after?.checkpoint.lookUps?.includes(lookUp)) {
      const recalled = { messages: [...lookUp.messages], tokens: meter.countText(lookUp.text) };
      call.emit({ type: "recalled", ...recalled });
      traceLookUp(call, recalled);
    }
    if (actions.length === 0) return ours;
    this.summaries.dropStale(ours);
    const done = { actions: [...actions], tokensBefore, tokensAfter, limit };
    call.emit({ type: "compacted", ...done });
    traceCompaction(call, meter.model, done);
    return ours;
  }
}
