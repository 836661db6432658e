import type { AgentName } from "@elbowroom/logs";
import type { Prices } from "../cost/prices.js";
import { addUpCalls, type Totals } from "../cost/totals.js";
import { nameOf } from "../input/files.js";
import { sum } from "../sum.js";
import type { Account } from "./accounts.js";
import type { Cause } from "./cache-misses.js";
import type { Grouping } from "./flags.js";
import type { Forecast } from "./forecast/forecast.js";
import type { Group } from "./groups.js";
import type { Reread } from "./rereads.js";

/** All that `bill` found. This is what `--json` prints. What is optional is left out of a brief one. */
export interface Statement {
  /** The dearest first. */
  conversations: BilledConversation[];
  total: Totals & {
    conversations: number;
    cacheMisses?: { cause: Cause; count: number; tokens: number; usd: number | null }[];
    rereads?: Reread[];
    forecast: Forecast | null;
  };
  by: Grouping | null;
  groups: Group[];
  since: string | null;
  skipped: { file: string; reason: string }[];
  notes: string[];
}

export interface BilledLog extends Totals {
  file: string;
  id: string | null;
  model: string | null;
  /** Null unless the price of every call is known. */
  usd: number | null;
}

/** Its figures include its subagents'. */
export interface BilledConversation extends BilledLog {
  agent: AgentName;
  project: string | null;
  lastCallAt: string | null;
  /** Calls that are left out, because another log holds them too. */
  repeatedCalls: number;
  subagents: BilledLog[];
  cacheMisses?: BilledMiss[];
  rereads?: Reread[];
  forecast: Forecast | null;
  /** Why a forecast was tried, and is not given. */
  forecastWithheld: string | null;
}

export interface BilledMiss {
  step: number;
  cause: Cause;
  tokens: number;
  usd: number | null;
  /** The id of the subagent whose step it is. */
  subagent?: string;
}

/** A conversation, and what is said of it. */
export interface Entry {
  account: Account;
  billed: BilledConversation;
}

/** A conversation's totals. */
export function describeAccount(account: Account, prices: Prices): BilledConversation {
  const { usage, subagents } = account;
  const all = [account, ...subagents];
  const lastAtMs = all
    .flatMap(({ calls }) => calls)
    .reduce((last, { atMs = 0 }) => Math.max(last, atMs), 0);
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

/** The calls of some accounts, added up. */
export function addUpAccounts(accounts: readonly Account[], prices: Prices): Totals {
  const totals = addUpCalls(
    accounts.flatMap(({ calls }) => calls),
    prices,
  );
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
