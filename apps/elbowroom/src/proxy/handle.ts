import type { IncomingMessage, ServerResponse } from "node:http";
import type { CompactingFetch } from "@elbowroom/adapters/fetch";
import type { ProxyFlags } from "./flags.js";
import { endToEndHeaders } from "./headers.js";
import { log } from "./log.js";
import type { Metrics } from "./metrics.js";
import { isFromForeignPage } from "./origin.js";
import { ProxyError, sendError, sendJson } from "./proxy-error.js";
import { readBody } from "./read-body.js";
import type { Storage } from "./store.js";
import { resolveTarget } from "./target.js";
import { writeReply } from "./write-reply.js";

/** Many clients read nothing until they have sent everything, so a refused body may go on a while. */
const LINGER_MS = 10_000;

interface Parts {
  flags: ProxyFlags;
  target: URL;
  fetch: CompactingFetch;
  metrics: Metrics;
  storage: Storage;
}

/** Makes the function that answers every request. It never throws. */
export function createHandler({ flags, target, fetch, metrics, storage }: Parts) {
  const pages = {
    allowed: flags.allowOrigin ?? [],
    isLoopback: /^(?:localhost|127\.[\d.]+|::1)$/.test(flags.host),
  };

  async function answer(request: IncomingMessage, response: ServerResponse, left: AbortSignal) {
    const { method = "GET", url = "/" } = request;
    const ownPath = method === "GET" || method === "HEAD" ? url.split("?")[0] : undefined;
    if (ownPath !== "/healthz" && ownPath !== "/metrics") metrics.watch(response);
    if (isFromForeignPage(request, pages)) {
      throw new ProxyError(403, "requests from other origins are refused. See --allow-origin.");
    }
    if (ownPath === "/healthz")
      return sendJson(response, 200, { status: "ok", store: storage.state() });
    if (ownPath === "/metrics") return metrics.send(response);

    const headers = endToEndHeaders(request);
    const body = await readBody(request, response, { headers, maxMb: flags.maxBodyMb });
    const reply = await fetch(resolveTarget(target, url), { method, headers, body, signal: left });
    await writeReply(reply, response, left);
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    const left = new AbortController();
    response.on("close", () => {
      if (!response.writableFinished) left.abort();
    });
    answer(request, response, left.signal).catch((error: unknown) => {
      if (left.signal.aborted || request.errored) return;
      const failure = error instanceof ProxyError ? error : upstreamFailure(error);
      // Ending it cleanly would pass half a reply off as a whole one.
      if (response.headersSent) return response.socket?.destroySoon();
      sendError(request, response, failure);
      if (!request.complete)
        setTimeout(() => request.complete || request.destroy(), LINGER_MS).unref();
    });
  };
}

/** Only the code is repeated: a message may quote a URL or a header. */
function upstreamFailure(error: unknown): ProxyError {
  const { code, name } = Object(error);
  const cause = String(code ?? name);
  log("upstreamFailed", { code: cause });
  return new ProxyError(
    502,
    `the upstream gave no reply (${cause}). Check --upstream, and that it is running.`,
  );
}
