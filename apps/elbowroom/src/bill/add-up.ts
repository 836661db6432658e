import type { ModelCall } from "@elbowroom/logs";
import type { Prices } from "../cost/prices.js";
import { addUpCalls, dearestFirst, type Totals } from "../cost/totals.js";
import { localDate } from "../format.js";
import { nameOf } from "../input/files.js";
import { groupBy, sum } from "../sum.js";
import { type Account, settle } from "./accounts.js";
import type { BillFlags, Grouping } from "./flags.js";
import type { BilledConversation, BilledLog, BillsByAccount, Statement } from "./statement.js";

const KEYS: Record<Grouping, (call: ModelCall, conversation: Account) => string | undefined> = {
  day: ({ atMs }, { file }) => localDate(atMs ?? file.changedAtMs),
  project: (_, { usage }) => usage.cwd,
  model: ({ model }) => model,
  agent: (_, { usage }) => usage.agent,
};

/** The totals of some logs, with no causes or forecasts yet. */
export function addUp(
  { accounts, skipped }: { accounts: readonly Account[]; skipped: Statement["skipped"] },
  prices: Prices,
  { by, since }: BillFlags,
): { statement: Statement; bills: BillsByAccount } {
  const roots = settle(accounts, since);
  const all = roots.flatMap((root) => [root, ...root.subagents]);
  const described = roots.map((root) => [root, describeAccount(root, prices)] as const);
  const bills = new Map(described.sort(([, a], [, b]) => dearestFirst(a, b)));
  const warnings = accounts.flatMap(({ file, usage }) =>
    usage.warnings.map((warning) => `${nameOf(file.path)}: ${warning}`),
  );
  const statement: Statement = {
    conversations: [...bills.values()],
    total: { conversations: roots.length, ...addUpAccounts(all, prices), forecast: null },
    by: by ?? null,
    groups: by ? addUpGroups(roots, by, prices) : [],
    since: since === undefined ? null : new Date(since).toISOString(),
    skipped,
    notes: [...new Set([...all.flatMap(({ usage }) => usage.notes ?? []), ...warnings])],
  };
  return { statement, bills };
}

/** Days are in order, and the rest are the dearest first. */
function addUpGroups(roots: readonly Account[], by: Grouping, prices: Prices): Statement["groups"] {
  const all = roots.flatMap((root) =>
    callsOf([root, ...root.subagents]).map((call) => ({ call, root })),
  );
  return [...groupBy(all, ({ call, root }) => KEYS[by](call, root) ?? "unknown")]
    .map(([key, own]) => {
      const calls = own.map(({ call }) => call);
      const conversations = new Set(own.map(({ root }) => root)).size;
      return { key, conversations, ...addUpCalls(calls, prices) };
    })
    .sort(by === "day" ? (a, b) => (a.key < b.key ? -1 : 1) : dearestFirst);
}

function describeAccount(account: Account, prices: Prices): BilledConversation {
  const { usage, subagents } = account;
  const all = [account, ...subagents];
  const lastAtMs = callsOf(all).reduce((last, { atMs = 0 }) => Math.max(last, atMs), 0);
  return {
    ...describeLog(account, all, prices),
    agent: usage.agent,
    project: usage.cwd ?? null,
    lastCallAt: lastAtMs ? new Date(lastAtMs).toISOString() : null,
    repeatedCalls: sum(all, ({ repeatedCalls }) => repeatedCalls),
    subagents: subagents.map((one) => describeLog(one, [one], prices)),
    forecast: null,
    forecastWithheld: null,
  };
}

function addUpAccounts(accounts: readonly Account[], prices: Prices): Totals {
  const totals = addUpCalls(callsOf(accounts), prices);
  totals.steps += sum(accounts, ({ stepsWithoutUsage }) => stepsWithoutUsage);
  return totals;
}

function describeLog({ file, usage }: Account, all: readonly Account[], prices: Prices): BilledLog {
  const totals = addUpAccounts(all, prices);
  const isKnown = totals.unpriced.length === 0 && all.some((one) => one.usage.calls.length > 0);
  const model = usage.model ?? usage.calls.findLast(({ purpose }) => purpose === "reply")?.model;
  return {
    file: nameOf(file.path),
    id: usage.id ?? null,
    model: model ?? null,
    ...totals,
    usd: isKnown ? (totals.usd ?? 0) : null,
  };
}

function callsOf(accounts: readonly Account[]): ModelCall[] {
  return accounts.flatMap(({ calls }) => calls);
}
