import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Log } from "../monitoring/log.js";
import { originalOf } from "./compression.js";
import { ProxyError, sendError } from "./proxy-error.js";

/** Many clients read nothing until they have sent everything, so a refused body may go on a while. */
const LINGER_MS = 10_000;

/** Gives the reply to a request. `left` is aborted when the caller leaves. */
export type RequestHandler = (
  request: IncomingMessage,
  response: ServerResponse,
  left: AbortSignal,
) => Promise<Response>;

/** Sends the answer to one request, or the error that took its place. */
export async function respond(
  request: IncomingMessage,
  response: ServerResponse,
  answer: RequestHandler,
  log: Log,
): Promise<void> {
  const left = new AbortController();
  response.on("close", () => {
    if (!response.writableFinished) left.abort();
  });
  try {
    await writeReply(await answer(request, response, left.signal), response, left.signal);
  } catch (error) {
    if (left.signal.aborted || request.errored) return;
    const failure = error instanceof ProxyError ? error : upstreamFailure(error, log);
    // Ending it cleanly would pass half a reply off as a whole one.
    if (response.headersSent) return response.socket?.destroySoon();
    sendError(request, response, failure);
    if (request.complete) return;
    setTimeout(() => request.complete || request.destroy(), LINGER_MS).unref();
  }
}

/** Sends each chunk as it comes, and no faster than the caller reads. */
async function writeReply(reply: Response, response: ServerResponse, left: AbortSignal) {
  response.writeHead(reply.status, [...reply.headers].flat());
  if (!reply.headers.has("content-length")) response.flushHeaders();
  const isEncoded = reply.headers.has("content-encoding");
  for await (const chunk of reply.body ?? []) {
    const bytes = (isEncoded && originalOf(chunk)?.bytes) || chunk;
    if (!response.write(bytes)) await once(response, "drain", { signal: left });
  }
  response.end();
}

/** Only the code is repeated: a message may quote a URL or a header. */
function upstreamFailure(error: unknown, log: Log): ProxyError {
  const { code, name } = Object(error);
  const cause = String(code ?? name);
  log("upstreamFailed", { code: cause });
  const advice = "Check its address, and that it is running.";
  return new ProxyError(502, `the upstream gave no reply (${cause}). ${advice}`);
}
