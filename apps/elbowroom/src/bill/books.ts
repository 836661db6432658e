import { type AgentLog, type ModelCall, toRequest } from "@elbowroom/logs";
import { readConversation } from "@elbowroom/messages/entries";
import { Caching } from "../cost/caching.js";
import { addUpCalls } from "../cost/totals.js";
import { findSteps } from "../replay/steps.js";
import { findCacheMisses } from "./cache-misses.js";
import { findRereads } from "./rereads.js";
import type { BilledConversation } from "./statement.js";

/** A conversation's bill, and which of its log's calls that is for, by their places. */
export interface Account {
  billed: BilledConversation;
  counted: ReadonlySet<number>;
}

/** Enters logs one by one, and keeps nothing of them but figures. */
export class Books {
  readonly calls: ModelCall[] = [];
  readonly #seen = new Set<string>();

  constructor(private readonly sinceMs: number | undefined) {}

  /** Gives nothing for a log in which nothing happened, or nothing in the period. */
  enter(file: string, log: AgentLog, changedAtMs: number): Account | undefined {
    const { sinceMs = Number.NEGATIVE_INFINITY } = this;
    const recent = log.calls.filter(({ atMs = changedAtMs }) => atMs >= sinceMs);
    const calls = new Set(recent.filter(({ id }) => id === undefined || !this.#seen.has(id)));
    const request = toRequest(log, log.messages);
    const stepsWithoutUsage = log.calls.length
      ? 0
      : findSteps(readConversation(request, { format: log.format })).length;
    if (recent.length + stepsWithoutUsage === 0) return undefined;

    // This can refuse the log, so it comes before anything is entered.
    const rereads = findRereads(log, (call) => calls.has(call));
    const totals = addUpCalls(calls);
    for (const call of calls) {
      this.calls.push(call);
      if (call.id !== undefined) this.#seen.add(call.id);
    }

    totals.steps += stepsWithoutUsage;
    const isKnown = recent.length > 0 && totals.unpriced.length === 0;
    const billed: BilledConversation = {
      file,
      agent: log.agent,
      model: request.model ?? null,
      lastCallAt: dateOf(recent.at(-1)),
      ...totals,
      usd: isKnown ? (totals.usd ?? 0) : null,
      repeatedCalls: recent.length - calls.size,
      cacheMisses: findCacheMisses(log, new Caching(request.model, log.calls).ttlMs)
        .filter(({ call }) => calls.has(call))
        .map(({ step, cause, tokens, usd }) => ({ step, cause, tokens, usd })),
      rereads,
      forecast: null,
    };
    const counted = log.calls.flatMap((call, at) => (calls.has(call) ? [at] : []));
    return { billed, counted: new Set(counted) };
  }
}

function dateOf(call: ModelCall | undefined): string | null {
  return call?.atMs ? new Date(call.atMs).toISOString() : null;
}
