import type { IncomingMessage, ServerResponse } from "node:http";
import { InFlight } from "./body/in-flight.js";
import { readBody } from "./body/read-body.js";
import type { Call } from "./call.js";
import type { ServiceFlags } from "./flags.js";
import { endToEndHeaders } from "./headers.js";
import type { Log } from "./log.js";
import type { Metrics } from "./metrics.js";
import { takesConversation } from "./model-path.js";
import { ProxyError, sendError, sendJson } from "./proxy-error.js";
import type { Storage } from "./store/open-store.js";
import { writeReply } from "./write-reply.js";

/** Many clients read nothing until they have sent everything, so a refused body may go on a while. */
const LINGER_MS = 10_000;

export interface HandlerParts {
  flags: ServiceFlags;
  isWelcome(request: IncomingMessage): boolean;
  /** Where a request goes. It may throw a `ProxyError`. */
  route(request: IncomingMessage): URL;
  forward(call: Call): Promise<Response>;
  /** Absent in the lane, whose requests the main thread has counted. */
  metrics: Partial<Pick<Metrics, "watch" | "send">>;
  storage: Pick<Storage, "store" | "state">;
  log: Log;
}

/** Makes the function that answers every request. It never throws. */
export function createHandler(parts: HandlerParts) {
  const { flags, isWelcome, route, forward, metrics, storage, log } = parts;
  const inFlight = new InFlight(flags);

  async function answer(request: IncomingMessage, response: ServerResponse, left: AbortSignal) {
    const { method = "GET" } = request;
    const ownPath = method === "GET" || method === "HEAD" ? request.url?.split("?")[0] : undefined;
    if (ownPath !== "/healthz" && ownPath !== "/metrics") metrics.watch?.(response);
    if (!isWelcome(request)) {
      throw new ProxyError(403, "requests from other origins are refused. See --allow-origin.");
    }
    if (ownPath === "/healthz")
      return sendJson(response, 200, { status: "ok", store: await storage.state() });
    if (ownPath === "/metrics") return metrics.send?.(response);
    if (/\bwebsocket\b/i.test(request.headers.upgrade ?? "")) {
      throw new ProxyError(426, "WebSockets are not forwarded. Send the request over HTTP.");
    }

    const url = route(request);
    const headers = endToEndHeaders(request);
    const { body, values } = await readBody(request, response, {
      headers,
      maxMb: flags.maxBodyMb,
      share: inFlight.open(response),
      isParsed: method === "POST" && takesConversation(url),
    });
    const reply = await forward({ url, values, init: { method, headers, body, signal: left } });
    await writeReply(reply, response, left);
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    const left = new AbortController();
    response.on("close", () => {
      if (!response.writableFinished) left.abort();
    });
    answer(request, response, left.signal).catch((error: unknown) => {
      if (left.signal.aborted || request.errored) return;
      const failure = error instanceof ProxyError ? error : upstreamFailure(error, log);
      // Ending it cleanly would pass half a reply off as a whole one.
      if (response.headersSent) return response.socket?.destroySoon();
      sendError(request, response, failure);
      if (!request.complete)
        setTimeout(() => request.complete || request.destroy(), LINGER_MS).unref();
    });
  };
}

/** Only the code is repeated: a message may quote a URL or a header. */
function upstreamFailure(error: unknown, log: Log): ProxyError {
  const { code, name } = Object(error);
  const cause = String(code ?? name);
  log("upstreamFailed", { code: cause });
  return new ProxyError(
    502,
    `the upstream gave no reply (${cause}). Check --upstream, and that it is running.`,
  );
}
