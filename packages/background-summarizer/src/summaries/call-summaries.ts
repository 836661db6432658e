import type { Call } from "../call.js";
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
  #ready: { cut: number; text: string } | undefined;
  #isRunningElsewhere = false;

  constructor(
    private readonly service: SummaryService,
    private readonly call: Call,
  ) {}

  isUnderWay(draft: Draft): boolean {
    return this.#isRunningElsewhere || this.service.runningFor(draft) !== undefined;
  }

  /** Looks for a finished summary. It waits while the next step is known to fit, as notes would. */
  async isReadyAndCanWait(draft: Draft, marks: Thresholds): Promise<boolean> {
    if (this.call.summarize) await this.#find(draft);
    const step = this.#ready && this.service.pace.usualStep(draft.history);
    return step !== undefined && marks.hasSpareRoom(draft, step);
  }

  applyReady<Request>(draft: Draft<Request>, marks: Thresholds): Draft<Request> {
    const ready = this.#ready;
    this.#ready = undefined;
    return (ready && applySummary(draft, marks, ready)) ?? draft;
  }

  /** Starts a summary in the background, if one is or soon will be needed. With no model, extracts it. */
  async start<Request>(draft: Draft<Request>, marks: Thresholds): Promise<Draft<Request>> {
    const { call, service } = this;
    const isFull = marks.isFull(draft);
    if (!call.summarize) return isFull ? this.extract(draft, marks, "summary") : draft;
    if (!call.config.background || this.isUnderWay(draft)) return draft;
    if (!isFull && !(await this.#needsHeadStart(draft, marks))) return draft;
    // The rounds that come while an early summary is made will be its tail.
    const cut = worthwhileCut(draft, marks, isFull ? marks.tail : 0, false);
    const trigger = isFull ? "startAt" : "early";
    const job =
      cut && service.start({ call, cut: widened(cut, call), source: "background", trigger }, true);
    // Another replica may serve the very next step, and must find the lease.
    if (job) this.#isRunningElsewhere = (await within(job.claimed, timeLeft(call), call)) === false;
    return draft;
  }

  /** Waits for a summary that is under way, and failing that makes one now. */
  async wait<Request>(full: Draft<Request>, marks: Thresholds): Promise<Draft<Request>> {
    const { call, service } = this;
    if (!call.summarize) return full;
    if (call.cause === "manual") return this.#summarize(full, marks, false);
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
    if (action === "cut" && !call.summarize && call.cause !== "manual") {
      const summarized = this.extract(draft, marks, "summary");
      if (summarized !== draft) return summarized;
    }
    const startedAt = call.clock.now();
    const cut = worthwhileCut(draft, marks, marks.tail, !draft.fits || call.cause === "manual");
    if (!cut) return draft;
    const bySize = marks.isBlocked(marks.base) ? "blockAt" : "startAt";
    const trigger = call.cause === "size" ? bySize : call.cause;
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
    await this.#find(draft);
    // A mask that will do at the high mark needs no head start.
    return !this.#ready && !this.#isRunningElsewhere && maskOldResults(draft, marks) === draft;
  }

  async #find(draft: Draft): Promise<void> {
    const { ready, isLeased } = await this.service.find(draft, this.call);
    [this.#ready, this.#isRunningElsewhere] = [ready, isLeased];
  }

  async #summarize<Request>(
    draft: Draft<Request>,
    marks: Thresholds,
    needsLease: boolean,
  ): Promise<Draft<Request>> {
    const { call, service } = this;
    if (timeLeft(call) === 0) return draft;
    const isManual = call.cause === "manual";
    const shared = !isManual && service.runningFor(draft);
    if (shared) return this.#waitFor(shared, draft, marks);
    const cut = worthwhileCut(draft, marks, marks.tail, isManual);
    const trigger = call.cause === "size" ? "blockAt" : call.cause;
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
    return (text !== undefined && applySummary(draft, marks, { cut: job.cut, text })) || draft;
  }

  /** Polls the store for another replica's summary, until its lease or our patience ends. */
  async #waitForReplica<Request>(
    draft: Draft<Request>,
    marks: Thresholds,
  ): Promise<Draft<Request>> {
    const { clock } = this.call;
    const patience = { clock, deadline: clock.now() + this.#halfTheWaitMs };
    for (;;) {
      await this.#find(draft);
      const result = this.applyReady(draft, marks);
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
