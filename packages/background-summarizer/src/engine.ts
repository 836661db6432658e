import { ElbowroomError, InvalidInputError } from "@elbowroom/messages";
import { type Conversation, readConversation, readSettings } from "@elbowroom/messages/entries";
import { UnknownModelError } from "@elbowroom/token-budget";
import { Budgets, type Gauge, type Subject } from "./budgets.js";
import type { Call } from "./call.js";
import { Checkpoints, type Filed } from "./checkpoints/checkpoints.js";
import { GuardedStore } from "./checkpoints/guarded-store.js";
import { UNTOUCHED } from "./checkpoints/records.js";
import { Summaries } from "./checkpoints/summaries.js";
import { DEFAULTS } from "./defaults.js";
import { type Emit, emitter } from "./events.js";
import { History } from "./history/history.js";
import { Threads } from "./history/threads.js";
import { Draft } from "./ladder/draft.js";
import { compactNow, descend } from "./ladder/ladder.js";
import type { Workshop } from "./ladder/summary-rungs.js";
import type { CallOptions, Config } from "./options.js";
import { recallTool } from "./recall.js";
import { describe, type Prepared, passThrough } from "./report.js";
import { Jobs } from "./summarize/jobs.js";
import { Pace } from "./summarize/pace.js";
import { failureSimulation } from "./summarize/simulation.js";

/** A request that has been read, with the options of its call. */
export interface Opened<Request> {
  conversation: Conversation<Request>;
  subject: Subject;
  offersRecall: boolean;
  options: CallOptions;
  emit: Emit;
}

// Each loss means that another call filed a checkpoint for this very history, and it does not fit.
const MOST_FILINGS = 3;

/** What a compactor holds, and the path of one call: find the checkpoint, descend, file, report. */
export class Engine {
  readonly config: Config;
  readonly budgets: Budgets;
  readonly #threads = new Threads();
  readonly #checkpoints: Checkpoints;
  readonly #shop: Workshop;
  #isClosed = false;

  constructor(config: Config) {
    this.config = config;
    this.budgets = new Budgets(config);
    const store = config.store && new GuardedStore(config.store, config.storeTimeoutMs);
    this.#checkpoints = new Checkpoints(store);
    const [summaries, pace] = [new Summaries(store), new Pace()];
    const simulate = failureSimulation(config.simulateFailures);
    this.#shop = { jobs: new Jobs(summaries, pace, simulate), summaries, pace, simulate };
  }

  open<Request>(request: Request, options: CallOptions): Opened<Request> {
    if (this.#isClosed)
      throw new ElbowroomError("CLOSED", "The compactor is closed. Create another.");
    options.signal?.throwIfAborted();
    const conversation = readConversation(request, {
      format: options.format ?? this.config.format,
    });
    const { model, maxOutputTokens, tools } = readSettings(conversation);
    const { scope = "" } = options;
    const subject = {
      scope,
      format: conversation.format,
      model: options.model ?? model,
      maxOutputTokens,
    };
    const offersRecall = tools.some(({ name }) => name === recallTool.name);
    return {
      conversation,
      subject,
      offersRecall,
      options,
      emit: emitter(this.config.onEvent, scope),
    };
  }

  async prepare<Request>(
    opened: Opened<Request>,
    cause?: Call["cause"],
    focus?: string,
  ): Promise<Prepared<Request>> {
    const { conversation, subject, offersRecall } = opened;
    const { request, format, messages } = conversation;
    const gauge = this.budgets.gaugeFor(subject);
    if (conversation.heldByProvider) {
      return passThrough(request, "heldByProvider", {
        format,
        messages: messages.length,
        ...gauge.measure(request),
      });
    }
    if (!gauge.knowsLimit) throw new UnknownModelError(subject.model);

    const { jobs, pace } = this.#shop;
    const { pin, keepTask } = this.config;
    const call = this.#callFor(opened, gauge, cause, focus);
    const history = new History(conversation, this.#threads, {
      scope: subject.scope,
      pin,
      keepTask,
      offersRecall,
    });
    if (messages.length > 0 && history.conversation.entries.length === 0) {
      const problem = `nothing is left to send once it is repaired. ${history.repairs[0]?.message}`;
      throw new InvalidInputError(conversation.listPath || "request", problem);
    }
    const filed = await this.#checkpoints.find(history, call);
    const start = new Draft(history, gauge, filed?.checkpoint ?? UNTOUCHED);
    pace.arrive(start);
    call.attempts.push(...jobs.takeUnreported(history));
    const planned = await (cause === "manual" ? compactNow : descend)(
      this.#restored(start),
      call,
      this.#shop,
    );
    const draft =
      planned.actions.length > 0 ? await this.#file(planned, filed, call, start.used) : planned;
    pace.leave(draft);
    call.attempts.push(...jobs.takeUnreported(history));
    const { attempts, waitedMs } = call;
    const summarizing = call.summarizingElsewhere || jobs.runningFor(draft) !== undefined;
    return {
      request: draft.request,
      report: {
        ...describe(draft, request),
        usedBefore: start.used,
        summarizing,
        attempts,
        waitedMs,
      },
    };
  }

  idle(): Promise<void> {
    return this.#shop.jobs.idle();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#shop.jobs.close();
    for (const memory of [this.#threads, this.#checkpoints, this.#shop.summaries]) memory.clear();
  }

  #callFor(
    { options, emit, subject }: Opened<unknown>,
    gauge: Gauge,
    cause: Call["cause"],
    focus?: string,
  ): Call {
    const { config } = this;
    return {
      config,
      emit,
      cause,
      focus: focus || undefined,
      signal: options.signal,
      deadline: performance.now() + config.waitMs,
      summarize: options.summarize ?? config.summarize,
      summarizerGauge: () => this.budgets.summarizerGauge(gauge, subject.format),
      attempts: [],
      waitedMs: 0,
      summarizingElsewhere: false,
    };
  }

  /** Gives the whole history back when the limit has grown enough to hold it. */
  #restored<Request>(draft: Draft<Request>): Draft<Request> {
    const { checkpoint, limit } = draft;
    const isReduced = checkpoint.cut > 0 || checkpoint.edits.length > 0;
    if (!isReduced || checkpoint.limit === 0 || limit < checkpoint.limit * DEFAULTS.restoreAtGrowth)
      return draft;
    const whole = draft.revised("restore", 0, UNTOUCHED);
    return whole.used < limit * this.config.startAt ? whole : draft;
  }

  /** Files the draft's checkpoint. If another call filed one first and it fits, that one stands. */
  async #file<Request>(
    ours: Draft<Request>,
    after: Filed | undefined,
    call: Call,
    tokensBefore: number,
  ): Promise<Draft<Request>> {
    const { history, gauge, actions, limit } = ours;
    const checkpoint = call.cause === "manual" ? { ...ours.checkpoint, limit: 0 } : ours.checkpoint;
    let latest = after;
    for (let filings = 0; filings < MOST_FILINGS; filings++) {
      latest = await this.#checkpoints.file(history, latest, checkpoint, call);
      if (latest.checkpoint === checkpoint) break;
      const theirs = new Draft(history, gauge, latest.checkpoint, actions);
      if (theirs.fits) return theirs;
    }
    this.#shop.jobs.dropStale(ours);
    call.emit({
      type: "compacted",
      actions: [...actions],
      tokensBefore,
      tokensAfter: ours.used,
      limit,
    });
    return ours;
  }
}
