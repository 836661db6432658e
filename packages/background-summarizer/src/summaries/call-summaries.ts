import type { Preparation } from "../call.js";
import type { FinishedSummary } from "../checkpoints/saved-summaries.js";
import { timeLeft, within } from "../clock.js";
import { type Attempt, describeError } from "../events.js";
import { applyCut, applySummary, worthwhileCut } from "../plan/cut.js";
import type { Draft } from "../plan/draft.js";
import { maskOldResults } from "../plan/steps/mask.js";
import type { Thresholds } from "../plan/thresholds.js";
import { attemptOn } from "./attempts.js";
import { widened } from "./full.js";
import type { Job, SummaryService } from "./summary-service.js";

const LEASE_POLL_MS = 100;

/** One call's way to a summary, whoever makes it: a job here, another replica, or code. */
export class CallSummaries {
  waitedMs = 0;
  #isRunningElsewhere = false;

  constructor(
    private readonly service: SummaryService,
    private readonly call: Preparation,
  ) {}

  isUnderWay(draft: Draft): boolean {
    return this.#isRunningElsewhere || this.service.runningFor(draft) !== undefined;
  }

  /** The summary that covers most, of those that a model has finished and no checkpoint holds yet. */
  async findFinished(draft: Draft): Promise<FinishedSummary | undefined> {
    if (!this.call.summarize) return undefined;
    const { ready, isLeased } = await this.service.find(draft, this.call);
    this.#isRunningElsewhere = isLeased;
    return ready;
  }

  /** Whether the next step is known to fit, so that a finished summary can wait, as notes would. */
  canWaitAStep(draft: Draft, marks: Thresholds): boolean {
    const step = this.service.pace.usualStep(draft.history);
    return step !== undefined && marks.hasSpareRoom(draft, step);
  }

  /** Starts a summary in the background, if one is or soon will be needed. */
  async start(draft: Draft, marks: Thresholds): Promise<void> {
    const { call, service } = this;
    const isFull = marks.isFull(draft);
    if (!call.config.background || this.isUnderWay(draft)) return;
    if (!isFull && !(await this.#needsHeadStart(draft, marks))) return;
    // The rounds that come while an early summary is made will be its tail.
    const cut = worthwhileCut(draft, marks, isFull ? marks.tail : 0, false);
    const trigger = isFull ? "startAt" : "early";
    const job =
      cut && service.start({ call, cut: widened(cut, call), source: "background", trigger }, true);
    // Another replica may serve the very next step, and must find the lease.
    if (job) this.#isRunningElsewhere = (await within(job.claimed, timeLeft(call), call)) === false;
  }

  /** Waits for a summary that is under way, and failing that makes one now. */
  async wait<Request>(full: Draft<Request>, marks: Thresholds): Promise<Draft<Request>> {
    const { call, service } = this;
    if (call.goals.cause === "manual") return this.#summarize(full, marks, false);
    const job = service.runningFor(full);
    let draft = job ? await this.#waitFor(job, full, marks) : full;
    // A summary that was made in the foreground has had the whole wait.
    if (job?.source === "foreground") return draft;
    if (marks.mustWait(draft) && !this.#isRunningElsewhere)
      draft = await this.#summarize(draft, marks, true);
    if (!marks.mustWait(draft) || !this.#isRunningElsewhere) return draft;
    draft = await this.#waitForReplica(draft, marks);
    return marks.mustWait(draft) ? this.#summarize(draft, marks, false) : draft;
  }

  /** Cuts with no model. Only a `summary` may fail on purpose: a `cut` has no rung below it. */
  extract<Request>(
    draft: Draft<Request>,
    marks: Thresholds,
    action: "summary" | "cut",
  ): Draft<Request> {
    const { call } = this;
    const startedAt = call.clock.now();
    const cut = worthwhileCut(
      draft,
      marks,
      marks.tail,
      !draft.fits || call.goals.cause === "manual",
    );
    if (!cut) return draft;
    const bySize = marks.isBlocked(marks.base) ? "blockAt" : "startAt";
    const trigger = call.goals.cause === "size" ? bySize : call.goals.cause;
    const record = (ending: Pick<Attempt, "outcome"> & Partial<Attempt>) => {
      const order = { cut, source: "foreground", trigger } as const;
      const attempt = attemptOn(order, "extractive", call.clock.now() - startedAt, ending);
      call.attempts.push(attempt);
      call.emit({ type: "attempt", attempt });
    };
    try {
      if (action === "summary") this.service.simulateFailure();
    } catch (error) {
      record({ outcome: "failed", error: describeError(error) });
      return draft;
    }
    const result = applyCut(cut, action);
    if (result.used >= draft.used) return draft;
    record({ outcome: "success", tokensAfter: result.used - cut.bare.used });
    return result;
  }

  /** Whether a summary that began any later would not be ready before calls block. */
  async #needsHeadStart(draft: Draft, marks: Thresholds): Promise<boolean> {
    const growth = () => this.service.pace.growthDuringSummary(draft.history);
    if (draft.isCompacted || marks.isPastStart(draft) || !marks.wouldBlock(draft, growth))
      return false;
    if (await this.findFinished(draft)) return false;
    // A mask that will do at the high mark needs no head start.
    return !this.#isRunningElsewhere && maskOldResults(draft, marks) === draft;
  }

  async #summarize<Request>(
    draft: Draft<Request>,
    marks: Thresholds,
    needsLease: boolean,
  ): Promise<Draft<Request>> {
    const { call, service } = this;
    if (timeLeft(call) === 0) return draft;
    const isManual = call.goals.cause === "manual";
    const shared = !isManual && service.runningFor(draft);
    if (shared) return this.#waitFor(shared, draft, marks);
    const cut = worthwhileCut(draft, marks, marks.tail, isManual);
    const trigger = call.goals.cause === "size" ? "blockAt" : call.goals.cause;
    const job =
      cut &&
      service.start({ call, cut: widened(cut, call), source: "foreground", trigger }, needsLease);
    if (!job) return draft;
    const result = await this.#waitFor(job, draft, marks);
    this.#isRunningElsewhere = result === draft && timeLeft(call) > 0 && !(await job.claimed);
    return result;
  }

  /** A background job gets half the wait, which leaves time for another try. */
  async #waitFor<Request>(
    job: Job,
    draft: Draft<Request>,
    marks: Thresholds,
  ): Promise<Draft<Request>> {
    const ms = job.source === "foreground" ? timeLeft(this.call) : this.#halfTheWaitMs;
    const text = await this.#timed(this.service.wait(job, this.call, ms));
    return text === undefined ? draft : applySummary(draft, marks, { cut: job.cut, text });
  }

  /** Polls the store for another replica's summary, until its lease or our patience ends. */
  async #waitForReplica<Request>(
    draft: Draft<Request>,
    marks: Thresholds,
  ): Promise<Draft<Request>> {
    const { clock } = this.call;
    const patience = { clock, deadline: clock.now() + this.#halfTheWaitMs };
    for (;;) {
      const finished = await this.findFinished(draft);
      const result = finished ? applySummary(draft, marks, finished) : draft;
      if (result !== draft || !this.#isRunningElsewhere || timeLeft(patience) === 0) {
        this.#isRunningElsewhere = false;
        return result;
      }
      const pauseMs = Math.min(LEASE_POLL_MS, timeLeft(patience));
      await this.#timed(within(new Promise(() => {}), pauseMs, this.call));
    }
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
