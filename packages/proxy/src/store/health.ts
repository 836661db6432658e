import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@elbowroom/background-summarizer";
import type { Log } from "../monitoring/log.js";

/** Inside the second that Kubernetes gives a probe. The compactor waits no longer itself. */
const PROBE_MS = 800;
const PROBE_TTL_MS = 60_000;
/** About a checkpoint's size, so that a store with a few bytes left does not pass. */
const PROBE_VALUE = "x".repeat(8_192);

/**
 * Gives a check that writes, reads back and deletes, since a store that is full or read-only
 * still answers. `keys` says how many keys it takes to reach every part of the store.
 */
export function healthOf(store: Store, log: Log, keys = () => 1): () => Promise<"up" | "down"> {
  let running: Promise<"up" | "down"> | undefined;
  let lastFault: string | undefined;

  async function check() {
    const fault = await Promise.race([
      Promise.all(Array.from({ length: keys() }, () => probe(store))).then(() => undefined, codeOf),
      sleep(PROBE_MS, "TIMEOUT", { ref: false }),
    ]);
    if (fault && fault !== lastFault) log("healthCheckFailed", { code: fault });
    lastFault = fault;
    running = undefined;
    return fault ? "down" : "up";
  }
  return () => (running ??= check());
}

async function probe(store: Store): Promise<void> {
  const key = `health.${randomUUID()}`;
  await store.add(key, PROBE_VALUE, { ttlMs: PROBE_TTL_MS });
  const [value] = await store.get([key]);
  await store.delete(key);
  if (value !== PROBE_VALUE) throw new Error("LOST");
}

/** A store's failure in one word. Redis starts its own errors with one, such as OOM. */
export function codeOf(error: NodeJS.ErrnoException): string {
  return error.code ?? /^[A-Z]{2,}\b/.exec(error.message)?.[0] ?? "UNREACHABLE";
}
