import { type AgentLog, type ModelCall, toRequest } from "@elbowroom/logs";
import { findCacheTtlMs } from "../cost/cache-life.js";
import { addUpTokens, promptTokens, usageOf } from "../cost/charge.js";
import type { Prices } from "../cost/prices.js";
import { nameOf, unlessUnreadable } from "../input/files.js";
import { createProgress } from "../progress.js";
import { groupBy, sum } from "../sum.js";
import { type Account, readWhole } from "./accounts.js";
import { findCacheMisses } from "./cache-misses.js";
import { findRereads } from "./rereads.js";
import type { Amount, BilledMiss, BillsByAccount, Reread, Statement } from "./statement.js";

/** Reads each log whole, and adds why it cost what it did: its cache misses and its rereads. */
export async function addCauses(
  statement: Statement,
  bills: BillsByAccount,
  prices: Prices,
): Promise<void> {
  const all = [...bills.keys()].flatMap((account) => [account, ...account.subagents]);
  const billed = all.filter(({ calls }) => calls.length > 0);
  const progress = createProgress(billed.length);
  const found = new Map<Account, { misses: BilledMiss[]; rereads: Reread[] }>();
  const notes = new Set(statement.notes);
  for (const [{ path }, accounts] of groupBy(billed, ({ file }) => file)) {
    const read = async () => {
      for await (const { account, log, isCounted } of readWhole(accounts)) {
        progress.advance("Finding causes");
        for (const warning of log.warnings) notes.add(`${nameOf(path)}: ${warning}`);
        const misses = priceMisses(log, isCounted, prices);
        found.set(account, { misses, rereads: byTool(findRereads(log, isCounted, prices)) });
      }
    };
    await unlessUnreadable(read, (reason) => notes.add(`No causes for ${nameOf(path)}: ${reason}`));
  }
  progress.clear();
  statement.notes = [...notes];

  for (const [account, bill] of bills) {
    const family = [account, ...account.subagents];
    bill.cacheMisses = family.flatMap((one) => {
      const whose = one !== account && { subagent: one.usage.id ?? "" };
      return found.get(one)?.misses.map((miss) => ({ ...miss, ...whose })) ?? [];
    });
    bill.rereads = byTool(family.flatMap((one) => found.get(one)?.rereads ?? []));
  }
  const { total, conversations } = statement;
  const misses = conversations.flatMap(({ cacheMisses = [] }) => cacheMisses);
  total.cacheMisses = [...groupBy(misses, ({ cause }) => cause)]
    .map(([cause, own]) => ({ cause, count: own.length, ...addUp(own) }))
    .sort(dearestFirst);
  total.rereads = byTool(conversations.flatMap(({ rereads = [] }) => rereads));
}

/** A miss costs what it paid beyond reading those tokens from the cache. */
function priceMisses(
  log: AgentLog,
  isCounted: (call: ModelCall) => boolean,
  prices: Prices,
): BilledMiss[] {
  const ttlMs = findCacheTtlMs(toRequest(log, []).model, addUpTokens(log.calls));
  const misses = findCacheMisses(log, ttlMs).filter(({ call }) => isCounted(call));
  return misses.map(({ call, step, cause, tokens }) => {
    const { cacheRead, output: outputTokens } = call.tokens;
    const hit = {
      tokens: promptTokens(call.tokens),
      cachedTokens: cacheRead + tokens,
      outputTokens,
    };
    const paid = prices.of(call);
    const least = prices.of({ ...call, tokens: usageOf(hit, call.tokens) });
    return { step, cause, tokens, usd: paid === null || least === null ? null : paid - least };
  });
}

function byTool(rereads: readonly Reread[]): Reread[] {
  const groups = [...groupBy(rereads, ({ name }) => name)];
  return groups.map(([name, own]) => ({ name, ...addUp(own) })).sort(dearestFirst);
}

function addUp(amounts: readonly Amount[]): Amount {
  const isPriced = amounts.some(({ usd }) => usd !== null);
  const usd = isPriced ? sum(amounts, ({ usd }) => usd ?? 0) : null;
  return { tokens: sum(amounts, ({ tokens }) => tokens), usd };
}

function dearestFirst(a: Amount, b: Amount): number {
  return (b.usd ?? 0) - (a.usd ?? 0) || b.tokens - a.tokens;
}
