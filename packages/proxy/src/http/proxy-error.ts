import type { IncomingMessage, ServerResponse } from "node:http";

/** Each status of ours, in each provider's words. */
const KINDS = {
  403: { code: "origin_not_allowed", anthropic: "permission_error", gemini: "PERMISSION_DENIED" },
  404: { code: "unknown_url", anthropic: "not_found_error", gemini: "NOT_FOUND" },
  413: { code: "request_too_large", anthropic: "request_too_large", gemini: "INVALID_ARGUMENT" },
  426: {
    code: "websocket_not_supported",
    anthropic: "invalid_request_error",
    gemini: "INVALID_ARGUMENT",
  },
  502: { code: "upstream_failed", anthropic: "api_error", gemini: "UNAVAILABLE" },
  503: { code: "proxy_overloaded", anthropic: "overloaded_error", gemini: "UNAVAILABLE" },
} as const;

/** A failure of the proxy's own. Its message is shown to the caller. */
export class ProxyError extends Error {
  override readonly name = "ProxyError";
  readonly status: keyof typeof KINDS;

  constructor(status: ProxyError["status"], message: string) {
    super(`elbowroom proxy: ${message}`);
    this.status = status;
  }
}

/** Answers in the shape that the caller's SDK reads errors in. */
export function sendError(request: IncomingMessage, response: ServerResponse, error: ProxyError) {
  if (error.status === 503) response.setHeader("retry-after", "1");
  response.statusCode = error.status;
  response.setHeader("content-type", "application/json").end(JSON.stringify(shape(request, error)));
}

function shape({ url = "", headers }: IncomingMessage, { status, message }: ProxyError) {
  const { code, anthropic, gemini } = KINDS[status];
  const [path = ""] = url.split("?");
  if (
    "anthropic-version" in headers ||
    /(?<!\/threads\/[^/]+)\/messages(?:\/|$)|awPredict$/.test(path)
  ) {
    return { type: "error", error: { type: anthropic, message } };
  }
  if ("x-goog-api-key" in headers || /\/models\/[^/]+:\w+(?:Contents?|Tokens)$/.test(path)) {
    return { error: { code: status, message, status: gemini } };
  }
  const type = status >= 500 ? "server_error" : "invalid_request_error";
  return { error: { message, type, param: null, code } };
}
