import { percentDecoded } from "./route.js";

/** The standard `fetch`. */
export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** A call of `fetch`, whether its parts came in a Request or in `init`. */
export interface Outgoing {
  input: string | URL | Request;
  /** Without our own header, which is never forwarded. */
  init: RequestInit | undefined;
  /** `input`, if it is a Request. */
  request: Request | undefined;
  /** Undefined for anything but a POST, which is none of our business. */
  url: URL | undefined;
  headers: Headers;
  signal: AbortSignal | undefined;
  /** "/compact": the focus, or "" for none. */
  compact: string | undefined;
  /** Any change to its body would get it refused. */
  isSigned: boolean;
}

const COMPACT_HEADER = "elbowroom-compact";
const SIGNATURES = ["content-md5", "content-digest", "digest", "x-amz-content-sha256"];

export function readOutgoing(input: string | URL | Request, init?: RequestInit): Outgoing {
  // By shape, since a Request may come from another realm or a polyfill.
  const request = "url" in Object(input) ? (input as Request) : undefined;
  const headers = new Headers(init?.headers ?? request?.headers);
  const focus = headers.get(COMPACT_HEADER);
  const authorization = headers.get("authorization") ?? "";
  // AWS lists the headers that a signature covers, and refuses a request that lacks one.
  const isRemoved = focus !== null && !authorization.includes(COMPACT_HEADER);
  if (isRemoved) headers.delete(COMPACT_HEADER);
  const isPost = (init?.method ?? request?.method)?.toUpperCase() === "POST";
  const [address, base] = [request?.url ?? String(input), globalThis.location?.href];
  return {
    input,
    init: isRemoved ? { ...init, headers } : init,
    request,
    url: isPost && URL.canParse(address, base) ? new URL(address, base) : undefined,
    headers,
    signal: init?.signal ?? request?.signal,
    compact: focus === null ? undefined : percentDecoded(focus),
    isSigned: authorization.startsWith("AWS4-") || SIGNATURES.some((name) => headers.has(name)),
  };
}

/** The caller's settings and credentials around a body of ours, which is never compressed. */
export function withNewBody(
  { request, init, headers: given, signal }: Outgoing,
  body: string,
  { isRetry }: { isRetry: boolean },
): RequestInit {
  const headers = new Headers(given);
  headers.delete("content-length");
  headers.delete("content-encoding");
  if (isRetry) {
    // Under the same key, a server would repeat its answer to another body.
    headers.delete("idempotency-key");
    headers.delete("x-idempotency-key");
  }
  const inherited = request && { credentials: request.credentials, redirect: request.redirect };
  return { ...inherited, ...init, method: "POST", headers, body, signal: signal ?? null };
}
