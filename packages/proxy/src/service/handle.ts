import type { IncomingMessage, ServerResponse } from "node:http";
import { InFlight } from "../body/in-flight.js";
import { readBody } from "../body/read-body.js";
import { endToEndHeaders } from "../http/headers.js";
import { takesConversation } from "../http/model-path.js";
import { ProxyError, sendError, sendJson } from "../http/proxy-error.js";
import { writeReply } from "../http/write-reply.js";
import type { Log } from "../monitoring/log.js";
import type { Metrics } from "../monitoring/metrics.js";
import type { Storage } from "../store/open-store.js";
import type { ProxyCall } from "./call.js";
import type { Settings } from "./settings.js";

/** Many clients read nothing until they have sent everything, so a refused body may go on a while. */
const LINGER_MS = 10_000;

export interface HandlerParts {
  settings: Settings;
  isWelcome(request: IncomingMessage): boolean;
  route(request: IncomingMessage): URL | undefined;
  /** `values` is how many JSON values the body holds, or 0 if it will not be parsed. */
  forward(call: ProxyCall, values: number): Promise<Response>;
  /** Absent in the worker, whose requests the main thread has counted. */
  metrics: Partial<Pick<Metrics, "watch" | "send">>;
  storage: Pick<Storage, "store" | "state">;
  log: Log;
}

/** Makes the function that answers every request. It never throws. */
export function createHandler(parts: HandlerParts) {
  const { settings, isWelcome, route, forward, metrics, storage, log } = parts;
  const inFlight = new InFlight(settings);

  async function answer(request: IncomingMessage, response: ServerResponse, left: AbortSignal) {
    const { method = "GET" } = request;
    const ownPath = method === "GET" || method === "HEAD" ? request.url?.split("?")[0] : undefined;
    if (ownPath !== "/healthz" && ownPath !== "/metrics") metrics.watch?.(response);
    if (!isWelcome(request)) {
      throw new ProxyError(
        403,
        "requests from other origins are refused. See --allow-origin (allowOrigins).",
      );
    }
    if (ownPath === "/healthz")
      return sendJson(response, 200, { status: "ok", store: await storage.state() });
    if (ownPath === "/metrics") return metrics.send?.(response);
    if (/\bwebsocket\b/i.test(request.headers.upgrade ?? "")) {
      throw new ProxyError(426, "WebSockets are not forwarded. Send the request over HTTP.");
    }

    const url = route(request);
    if (!url) throw new ProxyError(404, "this address leads to no upstream.");
    const headers = endToEndHeaders(request);
    const { body, values } = await readBody(request, response, {
      headers,
      maxMb: settings.maxBodyMb,
      share: inFlight.open(response),
      isParsed: method === "POST" && takesConversation(url),
    });
    const reply = await forward({ url, method, headers, body, signal: left }, values);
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
    `the upstream gave no reply (${cause}). Check its address, and that it is running.`,
  );
}
