import { LRUCache } from "lru-cache";
import { LEAST_TOKENS, type LearntLimit, NO_LIMIT } from "./learnt-limit.js";
import { measuresOf, type RequestSize, type SizeMeasure } from "./request-size.js";

/** Whose limits they are. Tenants share none. */
interface Owner {
  readonly scope: string;
  readonly model: string | undefined;
}

interface TrustedLimit {
  limit: LearntLimit;
  untilMs: number;
  /** How many calls keep to it before it is put to the test, and how many of those are left. */
  trustedCalls: number;
  callsLeft: number;
}

interface LimitRecord {
  readonly scope: string;
  /** The most that the provider has taken. */
  accepted: Partial<RequestSize>;
  trusted?: TrustedLimit | undefined;
  /** The window that the server cuts prompts to, in silence. A test of it would lose the task. */
  cut?: { contextWindow: number; untilMs: number } | undefined;
}

const MAX_RECORDS = 1_000;
/** No gateway's limit is smaller. */
const LEAST_BYTES = 50_000;
/** The server may be reconfigured. */
const LASTS_MS = 60 * 60_000;
/** A test costs one refused request. A limit that contradicts a known window gets more of them. */
const TRUSTED_CALLS = { first: 3, growthIfContrary: 4, growth: 64 };
/** The rest of a window that cuts in silence is for the reply, and for error in our count. */
const CUT_INPUT_SHARE = 7 / 8;

/**
 * What each scope's provider has taken and refused of each model. A provider may be wrong, or one
 * odd server among many, so a limit is tested again soon, and less often each time it holds.
 */
export class LearntLimits {
  readonly #records = new LRUCache<string, LimitRecord>({ max: MAX_RECORDS });
  readonly #nowMs: () => number;

  constructor(nowMs: () => number = Date.now) {
    this.#nowMs = nowMs;
  }

  /** The limit as it stands. */
  get(owner: Owner): LearntLimit | undefined {
    const record = this.#recordOf(owner);
    return withCut(record.trusted?.limit, record);
  }

  /** The limit for a call that can be retried: none from refusals, if it is time for a test. */
  takeForCall(owner: Owner): LearntLimit | undefined {
    const record = this.#recordOf(owner);
    const { trusted } = record;
    return withCut(trusted && trusted.callsLeft-- > 0 ? trusted.limit : undefined, record);
  }

  /** Notes a request that the provider took, and forgets what it disproves. */
  accept(owner: Owner, size: RequestSize): void {
    const record = this.#recordOf(owner);
    const { accepted, trusted } = record;
    for (const measure of measuresOf(size))
      accepted[measure] = Math.max(size[measure], accepted[measure] ?? 0);
    const limit = trusted && withoutDisproved(trusted.limit, size);
    record.trusted = trusted && limit && { ...trusted, limit };
  }

  /**
   * Keeps the limit under which a retry was taken, as far as it is plausible and agrees with what
   * the provider took before. `wasTest` says that the first try kept to no limit, and `knowsWindow`
   * that the model's window is known.
   */
  trust(owner: Owner, given: LearntLimit, call: { wasTest: boolean; knowsWindow: boolean }): void {
    const record = this.#recordOf(owner);
    const { limits, refused, contextWindow, basis, about } = given;
    const { tokens = Infinity, bytes = Infinity } = limits;
    if (tokens < LEAST_TOKENS || bytes < LEAST_BYTES) return;
    const limit = withoutDisproved(given, record.accepted);
    if (
      !limit ||
      limit.refused[about] !== refused[about] ||
      limit.contextWindow !== contextWindow
    ) {
      // The server may have been changed. If so, it will say the same again, and be believed.
      record.accepted = {};
      return;
    }
    const earlier = record.trusted;
    const isSame = earlier && earlier.limit.contextWindow === contextWindow;
    const isContrary = call.knowsWindow && about === "tokens";
    const growth = !call.wasTest ? 1 : TRUSTED_CALLS[isContrary ? "growthIfContrary" : "growth"];
    const trustedCalls = isSame ? earlier.trustedCalls * growth : TRUSTED_CALLS.first;
    const isSettled = about === "tokens" && (basis === "allowance" || (basis && !call.knowsWindow));
    const callsLeft = isSettled ? Infinity : trustedCalls;
    record.trusted = { limit, untilMs: this.#nowMs() + LASTS_MS, trustedCalls, callsLeft };
  }

  /** Notes that the server cuts prompts to this window. That holds until an hour without a call. */
  noteCut(owner: Owner, contextWindow: number): void {
    this.#recordOf(owner).cut = { contextWindow, untilMs: this.#nowMs() + LASTS_MS };
  }

  /** Notes that the server read this many tokens, which shows that it cuts to no fewer. */
  noteRead(owner: Owner, inputTokens: number): void {
    const record = this.#recordOf(owner);
    if (inputTokens > (record.cut?.contextWindow ?? Infinity)) record.cut = undefined;
  }

  /** Forgets all that was learnt in a scope. */
  forget(scope: string): void {
    for (const [key, record] of [...this.#records])
      if (record.scope === scope) this.#records.delete(key);
  }

  #recordOf({ scope, model }: Owner): LimitRecord {
    const key = JSON.stringify([scope, model]);
    const record = this.#records.get(key) ?? { scope, accepted: {} };
    const nowMs = this.#nowMs();
    if ((record.trusted?.untilMs ?? 0) <= nowMs) record.trusted = undefined;
    if (record.cut && record.cut.untilMs > nowMs) record.cut.untilMs = nowMs + LASTS_MS;
    else record.cut = undefined;
    this.#records.set(key, record);
    return record;
  }
}

function withCut(limit: LearntLimit | undefined, { cut }: LimitRecord): LearntLimit | undefined {
  if (!cut) return limit;
  const { limits, ...rest } = limit ?? NO_LIMIT;
  const most = Math.floor(cut.contextWindow * CUT_INPUT_SHARE);
  return { ...rest, limits: { ...limits, tokens: Math.min(most, limits.tokens ?? most) } };
}

/** What is left of a limit once the provider has taken this much. A guessed limit rises to it. */
function withoutDisproved(
  learnt: LearntLimit,
  accepted: Partial<RequestSize>,
): LearntLimit | undefined {
  const isDisproved = (measure: SizeMeasure) =>
    (accepted[measure] ?? 0) >= (learnt.refused[measure] ?? Infinity);
  const isWindowWrong =
    isDisproved("tokens") || (accepted.tokens ?? 0) > (learnt.contextWindow ?? Infinity);
  const contextWindow = isWindowWrong ? undefined : learnt.contextWindow;
  const left: LearntLimit = { ...learnt, contextWindow, limits: {}, refused: {} };
  for (const measure of measuresOf(learnt.refused)) {
    if (isDisproved(measure)) continue;
    left.refused[measure] = learnt.refused[measure] as number;
    const limit = learnt.limits[measure];
    if (limit !== undefined) left.limits[measure] = Math.max(limit, accepted[measure] ?? 0);
  }
  return contextWindow !== undefined || measuresOf(left.limits).length > 0 ? left : undefined;
}
