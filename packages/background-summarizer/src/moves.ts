import type { Call } from "./call.js";
import { timeLeft, within } from "./clock.js";
import { DEFAULTS } from "./defaults.js";
import { type Attempt, describeError } from "./events.js";
import { applyCut, applySummary, worthwhileCut } from "./plan/cut.js";
import type { Draft } from "./plan/draft.js";
import { lossesBetween } from "./plan/losses.js";
import { type Move, nextMove, type Situation, type SummaryState } from "./plan/next-move.js";
import { clipLargeResults } from "./plan/steps/clip.js";
import { dropRetained } from "./plan/steps/drop-retained.js";
import { makeRoom } from "./plan/steps/make-room.js";
import { maskOldResults } from "./plan/steps/mask.js";
import { restore } from "./plan/steps/restore.js";
import { shedMedia } from "./plan/steps/shed-media.js";
import { shrinkResults } from "./plan/steps/shrink-results.js";
import { squeeze } from "./plan/steps/squeeze.js";
import { Thresholds } from "./plan/thresholds.js";
import { attemptOn } from "./summaries/attempts.js";
import { widened } from "./summaries/full.js";
import type { Job, SummaryService } from "./summaries/summary-service.js";

/** One call's way down the ladder: the only place where its state changes. */
export class Descent<Request> {
  draft: Draft<Request>;
  waitedMs = 0;
  #thresholds: Thresholds;
  #ready: { cut: number; text: string } | undefined;
  #known: Exclude<SummaryState, "ready" | "runningHere"> = "none";

  constructor(
    private readonly start: Draft<Request>,
    private readonly call: Call,
    private readonly summaries: SummaryService,
  ) {
    this.draft = start;
    this.#thresholds = new Thresholds(start, call.goals);
  }

  /** Makes moves until the planner says to send. Throws CANNOT_FIT if none can make it fit. */
  async run(): Promise<Draft<Request>> {
    for (let move = nextMove(this.#situation); move; move = nextMove(this.#situation, move))
      this.draft = (await this.#perform(move)) ?? this.draft;
    return this.draft;
  }

  get isSummarizing(): boolean {
    return this.#known === "runningElsewhere" || !!this.summaries.runningFor(this.draft);
  }

  get #situation(): Situation {
    const { draft, call } = this;
    const model = !call.summarize ? "none" : call.config.background ? "background" : "foreground";
    const isRunning = this.#known === "none" && this.summaries.runningFor(draft);
    const growth = () => this.summaries.pace.growthDuringSummary(draft.history);
    return {
      cause: call.cause,
      level: this.#thresholds.levelOf(draft),
      model,
      summary: this.#ready ? "ready" : isRunning ? "runningHere" : this.#known,
      isCompacted: draft.actions.some((action) => action !== "clip" && action !== "restore"),
      isFillingFast: model === "background" && this.#thresholds.wouldBlock(draft, growth),
      isRewriteFree: call.isCacheCold && this.#thresholds.isWorthAFreeRewrite(draft),
      hasTimeLeft: timeLeft(call) > 0,
    };
  }

  /** Gives the revised draft, or nothing where the move leaves it as it is. */
  #perform(move: Move): Draft<Request> | undefined | Promise<Draft<Request> | undefined> {
    const { draft, call } = this;
    const thresholds = this.#thresholds;
    switch (move) {
      case "restore": {
        const restored = restore(draft, call.goals);
        if (restored !== draft) this.#thresholds = new Thresholds(restored, call.goals);
        return restored;
      }
      case "shedMedia":
        return this.#rebase(shedMedia(draft));
      case "makeRoom":
        return this.#rebase(makeRoom(draft, thresholds));
      // A later edit of an entry replaces the one that removed its media.
      case "shedAgain":
        return draft === this.start ? undefined : this.#rebase(shedMedia(draft));
      case "clip":
        return clipLargeResults(draft, thresholds);
      case "giveWay":
        return this.#giveWay();
      case "lookUp":
        return this.#lookUp();
      case "applySummary":
        return this.#applyReady();
      case "mask":
        return maskOldResults(draft, thresholds);
      case "extractNotes":
        return this.#extract("summary");
      case "startSummary":
        return this.#startSummary();
      case "waitForJob":
        return this.#waitFor(this.summaries.runningFor(draft) as Job);
      case "waitForReplica":
        return this.#waitForReplica();
      case "summarize":
        return this.#summarize(call.cause !== "manual");
      case "takeOver":
        return this.#summarize(false);
      case "cut":
        return this.#extract("cut");
      case "squeeze":
        return squeeze(draft, thresholds);
      case "shrinkResults":
        return this.#shrinkResults();
    }
  }

  /** Goes on from a draft with another limit or floor, and warns of what the model will miss. */
  #rebase(result: Draft<Request>): Draft<Request> | undefined {
    if (result === this.draft) return undefined;
    for (const warning of lossesBetween(this.draft, result))
      this.call.emit({ type: "warning", ...warning });
    this.#thresholds = new Thresholds(result, this.call.goals);
    return result;
  }

  #giveWay(): Draft<Request> | undefined {
    const result = dropRetained(this.draft, this.#thresholds);
    if (result === this.draft) return undefined;
    const message =
      "Retained rounds, or some of the user's opening or latest messages, left the newest round no room, and gave way.";
    this.call.emit({ type: "warning", code: "GAVE_WAY", message });
    this.#thresholds = new Thresholds(result, this.call.goals);
    return result;
  }

  #shrinkResults(): Draft<Request> | undefined {
    const { config, emit } = this.call;
    if (!config.shrinkResult || this.draft === this.start) return undefined;
    return shrinkResults(this.draft, this.start, this.#thresholds, (result) => {
      try {
        const text: unknown = config.shrinkResult?.(result);
        if (text === undefined || typeof text === "string") return text;
        Promise.resolve(text).catch(() => {});
        throw new TypeError();
      } catch (error) {
        // Its message may quote the result, and events hold no conversation text.
        const kind = error instanceof Error ? error.name : typeof error;
        const message = `shrinkResult threw, or gave no string (${kind}). The built-in way was used.`;
        emit({ type: "warning", code: "SHRINK_RESULT_ERROR", message });
        return undefined;
      }
    });
  }

  async #lookUp(): Promise<undefined> {
    const { ready, isLeased } = await this.summaries.find(this.draft, this.call);
    this.#ready = ready;
    this.#known = isLeased ? "runningElsewhere" : "none";
  }

  #applyReady(): Draft<Request> | undefined {
    const ready = this.#ready;
    this.#ready = undefined;
    return ready && applySummary(this.draft, this.#thresholds, this.#tailTokens, ready);
  }

  /** Cuts with no model. Only the ordinary rung may fail on purpose: the last has none below it. */
  #extract(action: "summary" | "cut"): Draft<Request> | undefined {
    const { draft, call } = this;
    const isNeeded = !draft.fits || call.cause === "manual";
    const startedAt = call.clock.now();
    const cut = worthwhileCut(draft, this.#thresholds, this.#tailTokens, isNeeded);
    if (!cut) return undefined;
    const byLevel = this.#thresholds.isBlocked(this.#thresholds.base) ? "blockAt" : "startAt";
    const trigger = call.cause === "size" ? byLevel : call.cause;
    const record = (ending: Pick<Attempt, "outcome"> & Partial<Attempt>) => {
      const order = { cut, source: "foreground", trigger } as const;
      const attempt = attemptOn(order, "extractive", call.clock.now() - startedAt, ending);
      call.attempts.push(attempt);
      call.emit({ type: "attempt", attempt });
    };
    try {
      if (action === "summary") this.summaries.simulateFailure();
    } catch (error) {
      record({ outcome: "failed", error: describeError(error) });
      return undefined;
    }
    const result = applyCut(cut, action);
    if (result.used >= draft.used) return undefined;
    record({ outcome: "success", tokensAfter: result.used - cut.bare.used });
    return result;
  }

  async #startSummary(): Promise<undefined> {
    const { draft, call } = this;
    const thresholds = this.#thresholds;
    const isEarly = thresholds.levelOf(draft) === "roomy";
    // A mask that will do at the high mark needs no head start.
    if (isEarly && maskOldResults(draft, thresholds) !== draft) return;
    // The rounds that come while an early summary is made will be its tail.
    const cut = worthwhileCut(draft, thresholds, isEarly ? 0 : thresholds.tail, false);
    const trigger = isEarly ? "early" : "startAt";
    const job =
      cut &&
      this.summaries.start({ call, cut: widened(cut, call), source: "background", trigger }, true);
    // Another replica may serve the very next step, and must find the lease.
    if (job && (await within(job.claimed, timeLeft(call), call)) === false)
      this.#known = "runningElsewhere";
  }

  async #summarize(needsLease: boolean): Promise<Draft<Request> | undefined> {
    const { draft, call, summaries } = this;
    const isManual = call.cause === "manual";
    const shared = !isManual && summaries.runningFor(draft);
    if (shared) return this.#waitFor(shared);
    const cut = worthwhileCut(draft, this.#thresholds, this.#tailTokens, isManual);
    const trigger = call.cause === "size" ? "blockAt" : call.cause;
    const job =
      cut &&
      summaries.start({ call, cut: widened(cut, call), source: "foreground", trigger }, needsLease);
    if (!job) return undefined;
    const result = await this.#waitFor(job);
    if (!result && timeLeft(call) > 0 && !(await job.claimed)) this.#known = "runningElsewhere";
    return result;
  }

  /** A background job gets half the wait, which leaves time for another try. */
  async #waitFor(job: Job): Promise<Draft<Request> | undefined> {
    const isForeground = job.source === "foreground";
    if (isForeground) this.#known = "awaitedHere";
    const ms = isForeground ? timeLeft(this.call) : this.#halfTheWaitMs;
    const text = await this.#timed(this.summaries.wait(job, this.call, ms));
    return text === undefined
      ? undefined
      : applySummary(this.draft, this.#thresholds, this.#tailTokens, { cut: job.cut, text });
  }

  /** Polls the store for another replica's summary, until its lease or our patience ends. */
  async #waitForReplica(): Promise<Draft<Request> | undefined> {
    const { clock } = this.call;
    const patience = { clock, deadline: clock.now() + this.#halfTheWaitMs };
    for (;;) {
      await this.#lookUp();
      const result = this.#applyReady();
      if (result || this.#known === "none" || timeLeft(patience) === 0) {
        this.#known = "awaitedElsewhere";
        return result;
      }
      const pauseMs = Math.min(DEFAULTS.leasePollMs, timeLeft(patience));
      await this.#timed(within(new Promise(() => {}), pauseMs, this.call));
    }
  }

  /** In a window that is far from full, the usual tail could be the whole history. */
  get #tailTokens(): number {
    const { tail, floor } = this.#thresholds;
    if (this.call.cause !== "manual") return tail;
    return Math.min(tail, (this.draft.used - floor) * DEFAULTS.manualTailShare);
  }

  get #halfTheWaitMs(): number {
    return Math.min(this.call.config.waitMs / 2, timeLeft(this.call));
  }

  async #timed<T>(waiting: Promise<T>): Promise<T> {
    const startedAt = this.call.clock.now();
    const result = await waiting;
    this.waitedMs += this.call.clock.now() - startedAt;
    return result;
  }
}
