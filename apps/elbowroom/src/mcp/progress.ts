import type { Terminal } from "@elbowroom/terminal-race";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";

export type McpRequest = RequestHandlerExtra<ServerRequest, ServerNotification>;

const PROGRESS_MS = 500;
/** Sent even in silence, for clients that extend their time limit on progress. */
const HEARTBEAT_MS = 2_000;
const MAX_MESSAGE_CHARS = 200;

/** Reports the seconds waited and a command's latest line, until the returned function is called. */
export function reportProgress(
  terminal: Terminal,
  args: Record<string, unknown>,
  { _meta: { progressToken } = {}, sendNotification }: McpRequest,
): () => void {
  if (progressToken === undefined) return () => {};
  const startedAt = performance.now();
  let recent = "";
  let last = { message: "", elapsedMs: 0 };
  const earlier = new Set(terminal.list().map(({ id }) => id));
  // A new command has no id yet, and is known by its text.
  const isAwaited = (id: string) =>
    args.command === undefined
      ? id === args.id
      : !earlier.has(id) &&
        terminal.list().some((it) => it.id === id && it.command === args.command);
  const stopListening = terminal.on("output", ({ id, text }) => {
    if (isAwaited(id)) recent = (recent + text).slice(-MAX_MESSAGE_CHARS);
  });
  const timer = setInterval(() => {
    const elapsedMs = Math.round(performance.now() - startedAt);
    const message = recent.trimEnd().split("\n").at(-1) || "No output yet.";
    if (message === last.message && elapsedMs - last.elapsedMs < HEARTBEAT_MS) return;
    last = { message, elapsedMs };
    const params = { progressToken, progress: elapsedMs / 1000, message };
    // A client that has gone is noticed elsewhere.
    sendNotification({ method: "notifications/progress", params }).catch(() => {});
  }, PROGRESS_MS);
  return () => {
    clearInterval(timer);
    stopListening();
  };
}
