import type { AgentName } from "@elbowroom/logs";
import type { Totals } from "../cost/totals.js";
import type { Cause } from "./cache-misses.js";
import type { Forecast } from "./forecast.js";
import type { Reread } from "./rereads.js";

/** All that `bill` found. This is what `--json` prints. */
export interface Statement {
  /** The dearest first. */
  conversations: BilledConversation[];
  total: Totals & {
    conversations: number;
    /** For the calls whose price is known. */
    usd: number | null;
    cacheMisses: { cause: Cause; count: number; tokens: number; usd: number | null }[];
    rereads: Reread[];
    forecast: Forecast | null;
  };
  since: string | null;
  skipped: { file: string; reason: string }[];
  notes: string[];
}

export interface BilledConversation extends Totals {
  file: string;
  agent: AgentName;
  model: string | null;
  lastCallAt: string | null;
  /** Null unless the price of every call is known. */
  usd: number | null;
  /** Calls that are left out, because an older file holds them too. */
  repeatedCalls: number;
  cacheMisses: { step: number; cause: Cause; tokens: number; usd: number | null }[];
  rereads: Reread[];
  forecast: Forecast | null;
}
