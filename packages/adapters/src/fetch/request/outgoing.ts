import { findRoute, type Route } from "./route.js";

/** The standard `fetch`. */
export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** A call to a model, however `fetch` was given it. */
export interface Outgoing {
  url: URL;
  route: Route;
  headers: Headers;
  signal: AbortSignal | undefined;
  /** The caller's other settings, such as a dispatcher. */
  init: RequestInit;
}

/** With one of these, any change to the body would get the request refused. */
const SIGNATURES = ["content-md5", "content-digest", "digest", "x-amz-content-sha256"];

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
  const url = new URL(address, base);
  const route = findRoute(url);
  if (!route) return undefined;

  const headers = new Headers(init?.headers ?? request?.headers);
  if (SIGNATURES.some((name) => headers.has(name))) return undefined;
  if (headers.get("authorization")?.startsWith("AWS4-")) return undefined;
  const inherited = request && { credentials: request.credentials, redirect: request.redirect };
  const signal = init?.signal ?? request?.signal;
  return { url, route, headers, signal, init: { ...inherited, ...init } };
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
): RequestInit & { headers: Headers } {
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
