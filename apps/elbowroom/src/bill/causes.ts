import { type AgentLog, type LogFile, type ModelCall, toRequest } from "@elbowroom/logs";
import { Caching } from "../cost/caching.js";
import { promptTokens, usageOf } from "../cost/charge.js";
import type { Prices } from "../cost/prices.js";
import { nameOf, unlessUnreadable } from "../input/files.js";
import { createProgress } from "../progress.js";
import { sum } from "../sum.js";
import { type Account, countedIn, readWhole } from "./accounts.js";
import { findCacheMisses } from "./cache-misses.js";
import { addUpRereads, findRereads } from "./rereads.js";
import type { BilledMiss, Entry, Statement } from "./statement.js";

/** Reads each log whole, and adds why it cost what it did: its cache misses and its rereads. */
export async function addCauses(statement: Statement, entries: readonly Entry[], prices: Prices) {
  const byFile = new Map<LogFile, Account[]>();
  for (const account of entries.flatMap(({ account }) => [account, ...account.subagents])) {
    if (account.calls.length === 0) continue;
    if (!byFile.get(account.file)?.push(account)) byFile.set(account.file, [account]);
  }
  const progress = createProgress(sum(byFile.values(), ({ length }) => length));
  const found = new Map<Account, ReturnType<typeof findCauses>>();
  for (const [{ path }, accounts] of byFile) {
    const note = (text: string) => statement.notes.includes(text) || statement.notes.push(text);
    const read = async () => {
      for await (const [account, log] of readWhole(accounts)) {
        progress.advance("Finding causes");
        for (const warning of log.warnings) note(`${nameOf(path)}: ${warning}`);
        found.set(account, findCauses(log, countedIn(account, log), prices));
      }
    };
    await unlessUnreadable(read, (reason) => note(`No causes for ${nameOf(path)}: ${reason}`));
  }
  progress.clear();

  for (const { account, billed } of entries) {
    const subagents = account.subagents.flatMap((one) =>
      (found.get(one)?.misses ?? []).map((miss) => ({ ...miss, subagent: one.usage.id ?? "" })),
    );
    billed.cacheMisses = [...(found.get(account)?.misses ?? []), ...subagents];
    billed.rereads = addUpRereads(
      [account, ...account.subagents].flatMap((one) => found.get(one)?.rereads ?? []),
    );
  }
  const { total, conversations } = statement;
  total.cacheMisses = byCause(conversations.flatMap(({ cacheMisses = [] }) => cacheMisses));
  total.rereads = addUpRereads(conversations.flatMap(({ rereads = [] }) => rereads));
}

function findCauses(log: AgentLog, isCounted: (call: ModelCall) => boolean, prices: Prices) {
  const { ttlMs } = new Caching(toRequest(log, []).model, log.calls);
  const misses: BilledMiss[] = findCacheMisses(log, ttlMs)
    .filter(({ call }) => isCounted(call))
    .map(({ call, step, cause, tokens }) => ({
      step,
      cause,
      tokens,
      usd: priceMiss(call, tokens, prices),
    }));
  return { misses, rereads: findRereads(log, isCounted, prices) };
}

/** What a miss cost beyond reading those tokens from the cache. */
function priceMiss(call: ModelCall, lostTokens: number, prices: Prices): number | null {
  const { cacheRead, output: outputTokens } = call.tokens;
  const hit = {
    tokens: promptTokens(call.tokens),
    cachedTokens: cacheRead + lostTokens,
    outputTokens,
  };
  const [paid, least] = [
    prices.of(call),
    prices.of({ ...call, tokens: usageOf(hit, call.tokens) }),
  ];
  return paid === null || least === null ? null : paid - least;
}

function byCause(misses: readonly BilledMiss[]) {
  return [...new Set(misses.map(({ cause }) => cause))]
    .map((cause) => {
      const own = misses.filter((miss) => miss.cause === cause);
      const usd = own.some((miss) => miss.usd !== null) ? sum(own, (miss) => miss.usd ?? 0) : null;
      return { cause, count: own.length, tokens: sum(own, (miss) => miss.tokens), usd };
    })
    .sort((a, b) => (b.usd ?? 0) - (a.usd ?? 0) || b.tokens - a.tokens);
}
