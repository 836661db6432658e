import { createHash } from "node:crypto";
import type { FetchCall } from "@elbowroom/adapters/fetch";

/** Whose checkpoints a request may use. */
export type Scope = "credential" | "shared" | `header:${string}`;

/**
 * The tenant that `scope` gives a call, or undefined for the adapter's own, a hash of the
 * credential. A caller without the named header gets that too, and so shares with no stranger.
 */
export function tenantOf(scope: Scope, { url, headers }: FetchCall): string | undefined {
  if (scope === "credential") return undefined;
  const name = scope === "shared" ? scope : headers.get(scope.slice("header:".length));
  // Hashed, since the header may be a secret. Two servers may give one model two windows.
  const identity = JSON.stringify([scope.toLowerCase(), url.origin, name]);
  return name ? createHash("sha256").update(identity).digest("hex") : undefined;
}
