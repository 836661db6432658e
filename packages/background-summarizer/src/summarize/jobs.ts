import { LRUCache } from "lru-cache";
import type { Call } from "../call.js";
import type { Summaries } from "../checkpoints/summaries.js";
import { DEFAULTS } from "../defaults.js";
import { type Attempt, describeError } from "../events.js";
import type { History } from "../history/history.js";
import type { Draft } from "../ladder/draft.js";
import { TIMED_OUT, within } from "../waiting.js";
import { attemptSummary, type Order } from "./attempts.js";
import { BackOff } from "./back-off.js";
import { SummaryFailure } from "./judge.js";
import type { Pace } from "./pace.js";

/** A summary in the making. Every call whose history has its prefix shares it. */
export interface Job {
  readonly source: Attempt["source"];
  readonly cut: number;
  readonly hash: string;
  /** True once the summarizer has been asked; false if another replica has the lease. */
  readonly claimed: Promise<boolean>;
  /** The summary, if there is one. Never rejects. */
  readonly done: Promise<string | undefined>;
  readonly waiters: Set<Call>;
  cancel(outcome: "timeout" | "cancelled" | "stale", why: string): void;
}

/** What is remembered of the summaries of histories that begin alike. */
interface Standing {
  background: BackOff;
  foreground: BackOff;
  /** Attempts that ended while no call was waiting. */
  unreported: { cut: number; hash: string; attempt: Attempt }[];
}

const MOST_UNREPORTED = 16;

/** The summaries that this compactor is making. */
export class Jobs {
  readonly #running = new Set<Job>();
  readonly #standings = new LRUCache<string, Standing>({ max: DEFAULTS.rememberedConversations });
  readonly #summaries: Summaries;
  readonly #pace: Pace;
  readonly #simulate: () => void;
  #isClosed = false;

  constructor(summaries: Summaries, pace: Pace, simulate: () => void) {
    this.#summaries = summaries;
    this.#pace = pace;
    this.#simulate = simulate;
  }

  /** The running job that would be of use to this draft. */
  runningFor({ history, checkpoint }: Draft): Job | undefined {
    for (const job of this.#running)
      if (job.cut > checkpoint.cut && covers(job, history)) return job;
    return undefined;
  }

  /** Whether back-off lets a summary of this history start now. */
  allows(history: History, source: Attempt["source"]): boolean {
    return !this.#isClosed && this.#standingOf(history)[source].allows();
  }

  /** Starts a job. With `needsLease`, it ends at once if another replica is on the same prefix. */
  start(order: Omit<Order, "skipFull">, needsLease: boolean): Job {
    const { call, cut, source } = order;
    const hash = cut.draft.history.hashOf(cut.at);
    const controller = new AbortController();
    // The store's work outlives the call that started it, and its deadline.
    const caller = { emit: call.emit, deadline: Infinity };
    const lifeMs = Math.min(call.config.summaryTimeoutMs, DEFAULTS.longestLeaseMs);
    const claimed = needsLease
      ? this.#summaries.lease(hash, lifeMs, caller)
      : Promise.resolve(true);
    const work = async (isOurs: boolean) => {
      if (!isOurs) return undefined;
      const text = await this.#summarize(order, job, controller.signal);
      // A summary made for one focus is not the one to give to other calls.
      if (text !== undefined && call.focus === undefined)
        await this.#summaries.save(hash, text, caller);
      if (needsLease) await this.#summaries.release(hash, caller);
      return text;
    };
    const done = claimed
      .then(work)
      .catch(
        (error) =>
          void call.emit({ type: "warning", code: "SUMMARY_ERROR", message: describeError(error) }),
      )
      .finally(() => this.#running.delete(job));
    const cancel: Job["cancel"] = (outcome, why) =>
      controller.abort(new SummaryFailure(outcome, why));
    const job: Job = { source, cut: cut.at, hash, claimed, done, waiters: new Set(), cancel };
    this.#running.add(job);
    if (this.#isClosed) cancel("cancelled", "The compactor was closed.");
    return job;
  }

  /** The job's summary, if it gives one within `ms`. One that does not is stopped. */
  async wait(job: Job, call: Call, ms: number): Promise<string | undefined> {
    job.waiters.add(call);
    try {
      const text = await within(job.done, ms, { signal: call.signal });
      if (text !== TIMED_OUT) return text;
      job.cancel(
        "timeout",
        `No summary within the ${Math.round(ms)} ms that the request could wait.`,
      );
      // The attempt is recorded at once, but a slow store may hold up the job's end.
      const late = await within(job.done, DEFAULTS.windDownMs, { signal: call.signal });
      this.#running.delete(job);
      return late === TIMED_OUT ? undefined : late;
    } finally {
      job.waiters.delete(call);
      if (call.signal?.aborted && job.source === "foreground" && job.waiters.size === 0) {
        job.cancel("cancelled", "The call that needed the summary was aborted.");
        this.#running.delete(job);
      }
    }
  }

  /** Stops the jobs that a cut at or past their own has made useless. */
  dropStale({ history, checkpoint }: Draft): void {
    for (const job of this.#running) {
      const isOvertaken =
        job.cut <= checkpoint.cut && job.waiters.size === 0 && covers(job, history);
      if (isOvertaken) job.cancel("stale", "The history was cut before the summary was ready.");
    }
  }

  /** The attempts on this history that no report has held yet. */
  takeUnreported(history: History): Attempt[] {
    const standing = this.#standings.peek(history.hashOf(1));
    if (!standing?.unreported.length) return [];
    const ours = standing.unreported.filter((item) => covers(item, history));
    standing.unreported = standing.unreported.filter((item) => !ours.includes(item));
    return ours.map(({ attempt }) => attempt);
  }

  async idle(): Promise<void> {
    // The timer keeps the process alive for a caller who has asked to wait.
    while (this.#running.size > 0)
      await within(Promise.all([...this.#running].map(({ done }) => done)), Infinity);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    for (const job of this.#running) job.cancel("cancelled", "The compactor was closed.");
    return this.idle();
  }

  async #summarize(
    order: Omit<Order, "skipFull">,
    job: Job,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const { call, cut, source } = order;
    const standing = this.#standingOf(cut.draft.history);
    let last: Attempt | undefined;
    const record = (attempt: Attempt) => {
      last = attempt;
      for (const waiter of job.waiters) waiter.attempts.push(attempt);
      if (job.waiters.size === 0) {
        standing.unreported = [
          ...standing.unreported,
          { cut: job.cut, hash: job.hash, attempt },
        ].slice(-MOST_UNREPORTED);
      }
      call.emit({ type: "attempt", attempt });
    };
    const skipFull = source === "background" && standing.background.failures % 2 === 1;
    const text = await attemptSummary(
      { ...order, skipFull },
      { signal, record, simulate: this.#simulate },
    );
    if (last?.outcome === "success") {
      this.#pace.timed(last.durationMs);
      standing.background.reset();
      standing.foreground.reset();
    } else if (
      last &&
      last.outcome !== "stale" &&
      !(signal.aborted && last.outcome === "cancelled")
    ) {
      standing[source].fail();
    }
    return text;
  }

  #standingOf(history: History): Standing {
    const key = history.hashOf(1);
    // One failed foreground summary may be bad luck, and the next is worth the wait.
    const standing = this.#standings.get(key) ?? {
      background: new BackOff(0),
      foreground: new BackOff(1),
      unreported: [],
    };
    this.#standings.set(key, standing);
    return standing;
  }
}

function covers({ cut, hash }: Pick<Job, "cut" | "hash">, history: History): boolean {
  return cut < history.body.length && history.hashOf(cut) === hash;
}
