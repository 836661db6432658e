import type { Call } from "../call.js";
import type { Summaries } from "../checkpoints/summaries.js";
import { DEFAULTS } from "../defaults.js";
import { type Attempt, describeError } from "../events.js";
import type { Job, Jobs } from "../summarize/jobs.js";
import type { Pace } from "../summarize/pace.js";
import { pause, timeLeft, within } from "../waiting.js";
import { applyCut, type Cut, isWorthwhile, planCut, tailStart } from "./cut.js";
import type { Draft } from "./draft.js";
import type { Marks } from "./marks.js";
import { maskOldResults } from "./mask-results.js";

/** What outlives a call. */
export interface Workshop {
  jobs: Jobs;
  summaries: Summaries;
  pace: Pace;
  simulate(): void;
}

/** The rungs on which a model writes the summary. Each gives back its draft if it cannot help. */
export class SummaryRungs {
  readonly #call: Call;
  readonly #marks: Marks;
  readonly #shop: Workshop;
  #hasWaitedForForeground = false;
  #hasWaitedForLease = false;

  constructor(call: Call, marks: Marks, shop: Workshop) {
    this.#call = call;
    this.#marks = marks;
    this.#shop = shop;
  }

  /** Applies a summary that is finished, here or on another replica. */
  async applyReady<R>(draft: Draft<R>): Promise<Draft<R>> {
    const ready = await this.#findReady(draft);
    return ready ? this.#apply(draft, ready.cut, ready.text) : draft;
  }

  isUnderWay(draft: Draft): boolean {
    return this.#call.summarizingElsewhere || this.#shop.jobs.runningFor(draft) !== undefined;
  }

  /** Starts before the high mark if, at this pace, the next call would be too late. */
  async startIfLate(draft: Draft): Promise<void> {
    const { config, summarize } = this.#call;
    if (
      !summarize ||
      !config.background ||
      draft.used < draft.limit * config.startAt * DEFAULTS.earliestStart
    )
      return;
    const reach = draft.used + this.#shop.pace.growthDuringSummary(draft);
    if (reach < draft.limit * config.blockAt || reach < this.#marks.block || this.isUnderWay(draft))
      return;
    if ((await this.#findReady(draft)) || maskOldResults(draft, this.#marks) !== draft) return;
    await this.startBackground(draft, "early");
  }

  async startBackground(draft: Draft, trigger: "startAt" | "early"): Promise<void> {
    const call = this.#call;
    const { jobs } = this.#shop;
    if (this.isUnderWay(draft) || !call.config.background) return;
    // The rounds that come while the summary is made will lengthen the tail.
    const cut = this.#plan(draft, trigger === "early" ? 0 : this.#marks.tail / 2);
    if (!cut || !jobs.allows(draft.history, "background")) return;
    const job = jobs.start({ call, cut, source: "background", trigger }, true);
    try {
      call.config.waitUntil?.(job.done.then(() => {}));
    } catch (error) {
      call.emit({ type: "warning", code: "WAIT_UNTIL_ERROR", message: describeError(error) });
    }
    // Another replica may serve the very next step, and must find the lease.
    const isOurs = await within(job.claimed, timeLeft(call.deadline), { signal: call.signal });
    call.summarizingElsewhere = isOurs === false;
  }

  /** Waits for a summary that is under way, leaving time for another if it is a background one. */
  async waitForRunning<R>(draft: Draft<R>): Promise<Draft<R>> {
    const job = this.#shop.jobs.runningFor(draft);
    const result = job ? await this.#waitFor(job, draft) : draft;
    return result === draft && this.#call.summarizingElsewhere ? this.#waitForLease(draft) : result;
  }

  async summarizeNow<R>(draft: Draft<R>, tailTokens = this.#marks.tail): Promise<Draft<R>> {
    const call = this.#call;
    const { jobs } = this.#shop;
    const isManual = call.cause === "manual";
    if (this.#hasWaitedForForeground || timeLeft(call.deadline) === 0) return draft;
    const shared = isManual ? undefined : jobs.runningFor(draft);
    if (shared) return this.#waitFor(shared, draft);
    const cut = this.#plan(draft, tailTokens);
    if (!cut || !(isManual || jobs.allows(draft.history, "foreground"))) return draft;
    const trigger: Attempt["trigger"] = call.cause ?? "blockAt";
    const job = jobs.start(
      { call, cut, source: "foreground", trigger },
      !isManual && !this.#hasWaitedForLease,
    );
    const result = await this.#waitFor(job, draft);
    if (result !== draft || timeLeft(call.deadline) === 0 || (await job.claimed)) return result;
    const theirs = await this.#waitForLease(draft);
    this.#hasWaitedForForeground = false;
    return theirs === draft ? this.summarizeNow(draft, tailTokens) : theirs;
  }

  #plan<R>(draft: Draft<R>, tailTokens: number): Cut<R> | undefined {
    const cut = planCut(draft, this.#marks, tailStart(draft, tailTokens));
    return isWorthwhile(cut, this.#marks, this.#call.cause === "manual") ? cut : undefined;
  }

  async #findReady(draft: Draft) {
    const { ready, leased } = await this.#shop.summaries.find(
      draft.history,
      draft.checkpoint.cut,
      this.#call,
    );
    this.#call.summarizingElsewhere = leased && !this.#shop.jobs.runningFor(draft);
    return ready;
  }

  #apply<R>(draft: Draft<R>, at: number, narrative: string): Draft<R> {
    const result = applyCut(planCut(draft, this.#marks, at), this.#marks, "summary", narrative);
    return result.used < draft.used ? result : draft;
  }

  async #waitFor<R>(job: Job, draft: Draft<R>): Promise<Draft<R>> {
    const call = this.#call;
    this.#hasWaitedForForeground ||= job.source === "foreground";
    const ms = job.source === "foreground" ? timeLeft(call.deadline) : this.#halfTheWait();
    const text = await this.#timed(this.#shop.jobs.wait(job, call, ms));
    return text === undefined ? draft : this.#apply(draft, job.cut, text);
  }

  /** Polls the store for another replica's summary, until its lease or our patience ends. */
  async #waitForLease<R>(draft: Draft<R>): Promise<Draft<R>> {
    const call = this.#call;
    this.#hasWaitedForLease = true;
    const until = performance.now() + this.#halfTheWait();
    let result = await this.applyReady(draft);
    while (result === draft && call.summarizingElsewhere && timeLeft(until) > 0) {
      await this.#timed(
        pause(Math.min(DEFAULTS.leasePollMs, timeLeft(until)), { signal: call.signal }),
      );
      result = await this.applyReady(draft);
    }
    call.summarizingElsewhere = false;
    return result;
  }

  #halfTheWait(): number {
    return Math.min(this.#call.config.waitMs / 2, timeLeft(this.#call.deadline));
  }

  async #timed<T>(waiting: Promise<T>): Promise<T> {
    const startedAt = performance.now();
    const result = await waiting;
    this.#call.waitedMs += performance.now() - startedAt;
    return result;
  }
}
