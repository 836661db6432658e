import { setTimeout as sleep } from "node:timers/promises";
import { SIGNAL_GRACE_MS } from "../defaults.js";
import type { ProcessTree } from "./process-tree.js";

const POLL_MS = 20;
/** A process stuck in the kernel outlives even SIGKILL, and must not hold the caller up. */
const GIVE_UP_MS = 5_000;

/** Ends every member, asking before it insists. */
export async function endProcessTree(tree: ProcessTree): Promise<void> {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    if (!(await tree.signal(signal))) return;
    // A stopped process acts on no signal until it runs again.
    await tree.signal("SIGCONT");
    if (await repeatUntilGone(tree, 0, SIGNAL_GRACE_MS)) return;
  }
  // Repeated, since a member may fork between the listing and the signal.
  await repeatUntilGone(tree, "SIGKILL", GIVE_UP_MS);
}

async function repeatUntilGone(
  tree: ProcessTree,
  signal: "SIGKILL" | 0,
  waitMs: number,
): Promise<boolean> {
  const deadline = performance.now() + waitMs;
  while (await tree.signal(signal)) {
    if (performance.now() > deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}
