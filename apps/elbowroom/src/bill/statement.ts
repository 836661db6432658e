import type { AgentName } from "@elbowroom/logs";
import type { Totals } from "../cost/totals.js";
import type { Account } from "./accounts.js";
import type { Cause } from "./cache-misses.js";
import type { Grouping } from "./flags.js";
import type { Forecast } from "./forecast/forecast.js";

/** All that `bill` found. This is what `--json` prints. What is optional is left out of a brief one. */
export interface Statement {
  /** The dearest first. */
  conversations: BilledConversation[];
  total: Totals & {
    conversations: number;
    cacheMisses?: (Amount & { cause: Cause; count: number })[];
    rereads?: Reread[];
    forecast: Forecast | null;
  };
  by: Grouping | null;
  /** The calls that have one day, project, model or agent in common. */
  groups: (Totals & { key: string; conversations: number })[];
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

/** Dollars are null where no price is known. */
export interface Amount {
  tokens: number;
  usd: number | null;
}

/** What it cost to send a tool's results again, after the first time. */
export interface Reread extends Amount {
  name: string;
}

export interface BilledMiss extends Amount {
  step: number;
  cause: Cause;
  /** The id of the subagent whose step it is. */
  subagent?: string;
}

/** Each conversation's account, and what the statement says of it. The dearest first. */
export type BillsByAccount = ReadonlyMap<Account, BilledConversation>;
