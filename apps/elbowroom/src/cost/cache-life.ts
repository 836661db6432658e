import type { BilledTokens } from "@elbowroom/logs";
import { getModel } from "@elbowroom/token-budget";

const HOUR_MS = 3_600_000;
/** The shortest that providers keep an unused prefix. */
const SHORTEST_MS = 300_000;

/** How long an unused prefix is kept, for an agent whose calls add up to `usage`. */
export function findCacheTtlMs(model: string | undefined, usage: BilledTokens): number {
  if ((usage.cacheWrite1h ?? 0) > usage.cacheWrite / 2) return HOUR_MS;
  return getModel(model ?? "")?.cacheTtlMs ?? SHORTEST_MS;
}
