import { percentDecoded } from "./route.js";

/** The standard `fetch`. */
export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** A POST, however `fetch` was given it. */
export interface Outgoing {
  url: URL;
  /** Without our own header. */
  headers: Headers;
  signal: AbortSignal | undefined;
  /** "/compact": the focus, or "" for none. */
  compact: string | undefined;
  /** Any change to its body would get it refused. */
  isSigned: boolean;
  /** What the caller gave as `init`, without our own header. */
  given: RequestInit | undefined;
  /** The caller's other settings, such as a dispatcher, with those of its Request. */
  init: RequestInit;
}

const COMPACT_HEADER = "elbowroom-compact";
const SIGNATURES = ["content-md5", "content-digest", "digest", "x-amz-content-sha256"];

/** The caller's `init` without our own header, which is never forwarded. */
export function withoutOurHeader(
  input: string | URL | Request,
  init: RequestInit | undefined,
): RequestInit | undefined {
  const headers = headersOf(input, init);
  // AWS lists the headers that a signature covers, and refuses a request that lacks one.
  if (!headers.has(COMPACT_HEADER) || headers.get("authorization")?.includes(COMPACT_HEADER)) {
    return init;
  }
  headers.delete(COMPACT_HEADER);
  return { ...init, headers };
}

/** Undefined for a call that is none of our business. */
export function readOutgoing(
  input: string | URL | Request,
  init: RequestInit | undefined,
): Outgoing | undefined {
  const request = asRequest(input);
  if ((init?.method ?? request?.method)?.toUpperCase() !== "POST") return undefined;
  const address = request?.url ?? String(input);
  const base = globalThis.location?.href;
  if (!URL.canParse(address, base)) return undefined;

  const focus = headersOf(input, init).get(COMPACT_HEADER);
  const given = withoutOurHeader(input, init);
  const headers = headersOf(input, given);
  const inherited = request && { credentials: request.credentials, redirect: request.redirect };
  return {
    url: new URL(address, base),
    headers,
    signal: init?.signal ?? request?.signal,
    compact: focus === null ? undefined : percentDecoded(focus),
    isSigned:
      SIGNATURES.some((name) => headers.has(name)) ||
      headers.get("authorization")?.startsWith("AWS4-") === true,
    given,
    init: { ...inherited, ...given },
  };
}

/** By shape, since a Request may come from another realm or a polyfill. */
export function asRequest(input: string | URL | Request): Request | undefined {
  return typeof input === "object" && input !== null && "url" in input ? input : undefined;
}

/** The caller's settings and credentials around a body of ours, which is never compressed. */
export function withNewBody(
  outgoing: Outgoing,
  body: string,
  { isRetry }: { isRetry: boolean },
): RequestInit {
  const headers = new Headers(outgoing.headers);
  headers.delete("content-length");
  headers.delete("content-encoding");
  if (isRetry) {
    // Under the same key, a server would repeat its answer to another body.
    headers.delete("idempotency-key");
    headers.delete("x-idempotency-key");
  }
  return { ...outgoing.init, method: "POST", headers, body, signal: outgoing.signal ?? null };
}

function headersOf(input: string | URL | Request, init: RequestInit | undefined): Headers {
  return new Headers(init?.headers ?? asRequest(input)?.headers);
}
