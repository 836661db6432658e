import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { startProxy } from "../support/start-proxy.js";

/** A proxy that ends with the test. */
export async function proxyFor(upstream: { url: string }, ...flags: string[]) {
  const proxy = await startProxy(upstream.url, ...flags);
  onTestFinished(() => void proxy.stop());
  return proxy;
}

/** Sends what `fetch` would refuse or rewrite, and gives the reply's bytes as they came. */
export async function exchange(url: string, { body = undefined, ...options } = {}) {
  const outgoing = request(url, { method: body ? "POST" : "GET", agent: false, ...options });
  const [reply] = await once(outgoing.end(body), "response");
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}
