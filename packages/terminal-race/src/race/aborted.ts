import type { Racer } from "./race.js";

/** The caller stops waiting. The command is left alone. */
export function aborted(signal: AbortSignal | undefined): Racer {
  return (win) => {
    const onAbort = () => win({ reason: "aborted", account: "was no longer waited for" });
    if (signal?.aborted) onAbort();
    signal?.addEventListener("abort", onAbort);
    return () => signal?.removeEventListener("abort", onAbort);
  };
}
