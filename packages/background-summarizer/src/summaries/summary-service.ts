import type { LRUCache } from "lru-cache";
import type { Preparation } from "../call.js";
import type { SavedSummaries } from "../checkpoints/saved-summaries.js";
import { TIMED_OUT, within } from "../clock.js";
import { type Attempt, describeError } from "../events.js";
import type { History } from "../history/history.js";
import type { Pace } from "../history/pace.js";
import type { Memory } from "../memory.js";
import type { Config } from "../options.js";
import type { Draft } from "../plan/draft.js";
import { attemptSummary, type SummaryOrder } from "./attempts.js";
import { BackOff } from "./back-off.js";
import { SummaryLoopGuard } from "./loop-guard.js";
import { SummaryFailure } from "./read-reply.js";
import { failureSimulation } from "./simulation.js";

/** A replica that dies with a lease keeps others from that prefix for no longer than this. */
const LONGEST_LEASE_MS = 10 * 60_000;
/** Time for a stopped summary to be recorded and to give up its lease. */
const WIND_DOWN_MS = 25;
/** For each conversation, until a call reports them. */
const REMEMBERED_ATTEMPTS = 16;

/** A summary in the making. Every call whose history has its prefix shares it. */
export interface Job {
  readonly scope: string;
  readonly source: Attempt["source"];
  readonly cut: number;
  readonly hash: string;
  /** True once the summarizer has been asked; false if another replica has the lease. */
  readonly claimed: Promise<boolean>;
  /** The summary, if there is one. Never rejects. */
  readonly done: Promise<string | undefined>;
  readonly waiters: Set<Preparation>;
  cancel(outcome: "timeout" | "cancelled" | "stale", why: string): void;
}

/** What is remembered of the summaries of histories that begin alike. */
interface TrackRecord {
  scope: string;
  background: BackOff;
  foreground: BackOff;
  /** Attempts that ended while no call was waiting. */
  unreported: { cut: number; hash: string; attempt: Attempt }[];
}

/** The one owner of "is there a summary of this history?": jobs, leases and back-off. */
export class SummaryService {
  isClosed = false;
  /** Throws on the share of calls that `simulateFailures` asks for. */
  readonly simulateFailure: () => void;
  readonly #running = new Set<Job>();
  readonly #records: LRUCache<string, TrackRecord>;
  readonly #loops: SummaryLoopGuard;

  constructor(
    private readonly config: Config,
    private readonly saved: SavedSummaries,
    memory: Memory,
    readonly pace: Pace,
  ) {
    this.simulateFailure = failureSimulation(config.simulateFailures);
    this.#records = memory.cache();
    this.#loops = new SummaryLoopGuard(memory);
  }

  /** The finished summary that covers most, and whether another replica is making one. */
  async find(draft: Draft, call: Preparation) {
    const { ready, leased } = await this.saved.find(draft.history, draft.summarized, call);
    return { ready, isLeased: leased && !this.runningFor(draft) };
  }

  /** The running job that would be of use to this draft. */
  runningFor({ history, summarized }: Draft): Job | undefined {
    for (const job of this.#running)
      if (job.cut > summarized && this.saved.covers(job, history)) return job;
    return undefined;
  }

  /** Starts a job, unless it is resting or in vain. With `needsLease`, it ends at once if a replica has that. */
  start(order: SummaryOrder, needsLease: boolean): Job | undefined {
    const { call, cut, source, trigger } = order;
    const { history } = cut.draft;
    const { scope, emit, clock, config } = call;
    const backOff = this.#recordOf(history)[source];
    if (this.isClosed || (trigger !== "manual" && !backOff.takeChance(clock.now()))) return;
    const retract = trigger === "manual" ? () => {} : this.#loops.admit(cut.draft, call);
    if (!retract) return;
    const hash = history.hashOf(cut.at);
    // The store's work outlives the call that started it, and its deadline.
    const caller = { scope, emit, clock, deadline: Infinity };
    const warn = (code: string) => (error: unknown) =>
      void emit({ type: "warning", code, message: describeError(error) });
    const lifeMs = Math.min(config.summaryTimeoutMs, LONGEST_LEASE_MS);
    const claim = this.saved.claim(history, cut.at, needsLease ? lifeMs : undefined, caller);
    const work = async (signal: AbortSignal) => {
      const release = await claim;
      try {
        const text = release && (await this.#summarize(order, job, signal));
        if (text === undefined) retract();
        // A summary made for one focus is not the one to give to other calls.
        else if (!call.goals.focus) await this.saved.save(hash, text, caller);
        return text;
      } finally {
        await release?.();
      }
    };
    const controller = new AbortController();
    const done = work(controller.signal)
      .catch(warn("SUMMARY_ERROR"))
      .finally(() => this.#running.delete(job));
    const cancel: Job["cancel"] = (outcome, why) =>
      controller.abort(new SummaryFailure(outcome, why));
    const progress = {
      claimed: claim.then(Boolean),
      done,
      cancel,
      waiters: new Set<Preparation>(),
    };
    const job: Job = { scope, source, cut: cut.at, hash, ...progress };
    this.#running.add(job);
    try {
      if (source === "background") config.waitUntil?.(done.then(() => {}));
    } catch (error) {
      warn("WAIT_UNTIL_ERROR")(error);
    }
    return job;
  }

  /** The job's summary, if it gives one within `ms`. One that does not is stopped. */
  async wait(job: Job, call: Preparation, ms: number): Promise<string | undefined> {
    job.waiters.add(call);
    try {
      const text = await within(job.done, ms, call);
      if (text !== TIMED_OUT) return text;
      job.cancel(
        "timeout",
        `No summary within the ${Math.round(ms)} ms that the request could wait.`,
      );
      // The attempt is recorded at once, but a slow store may hold up the job's end.
      const late = await within(job.done, WIND_DOWN_MS, call);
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
  dropStale({ history, summarized }: Draft): void {
    for (const job of this.#running) {
      const isOvertaken =
        job.cut <= summarized && job.waiters.size === 0 && this.saved.covers(job, history);
      if (isOvertaken) job.cancel("stale", "The history was cut before the summary was ready.");
    }
  }

  /** The attempts on this history that no report has held yet. */
  takeUnreported(history: History): Attempt[] {
    const track = this.#records.peek(history.hashOf(1));
    if (!track?.unreported.length) return [];
    const ours = track.unreported.filter((item) => this.saved.covers(item, history));
    track.unreported = track.unreported.filter((item) => !ours.includes(item));
    return ours.map(({ attempt }) => attempt);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await this.#ended([...this.#running]);
  }

  /** Stops a tenant's jobs, and waits until they can store nothing more. */
  async cancel(scope: string): Promise<void> {
    const jobs = [...this.#running].filter((job) => job.scope === scope);
    for (const job of jobs) job.cancel("cancelled", "Its scope was forgotten.");
    await this.#ended(jobs);
  }

  close(): Promise<void> {
    this.isClosed = true;
    for (const job of this.#running) job.cancel("cancelled", "The compactor was closed.");
    return this.idle();
  }

  /** The timer keeps the process alive for a caller who has asked to wait. */
  #ended(jobs: readonly Job[]): Promise<unknown> {
    return within(Promise.all(jobs.map(({ done }) => done)), Infinity, this.config);
  }

  async #summarize(order: SummaryOrder, job: Job, signal: AbortSignal) {
    const { call, cut, source } = order;
    const track = this.#recordOf(cut.draft.history);
    let last: Attempt | undefined;
    const record = (attempt: Attempt) => {
      last = attempt;
      for (const waiter of job.waiters) waiter.attempts.push(attempt);
      if (job.waiters.size === 0) {
        track.unreported.push({ cut: job.cut, hash: job.hash, attempt });
        track.unreported = track.unreported.slice(-REMEMBERED_ATTEMPTS);
      }
      call.emit({ type: "attempt", attempt });
    };
    const skipFull = source === "background" && track.background.failures % 2 === 1;
    const simulate = this.simulateFailure;
    const text = await attemptSummary(order, { signal, record, simulate, skipFull });
    const wasStopped =
      last?.outcome === "stale" || (signal.aborted && last?.outcome === "cancelled");
    if (last?.outcome === "success") {
      this.pace.timed(last.durationMs);
      track.background.reset();
      track.foreground.reset();
    } else if (last && !wasStopped) track[source].fail(call.clock.now());
    return text;
  }

  #recordOf(history: History): TrackRecord {
    const key = history.hashOf(1);
    // One failed foreground summary may be bad luck, and the next is worth the wait.
    const track = this.#records.get(key) ?? {
      scope: history.hashed.scope,
      background: new BackOff(0),
      foreground: new BackOff(1),
      unreported: [],
    };
    this.#records.set(key, track);
    return track;
  }
}
