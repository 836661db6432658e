import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { startProxy } from "@elbowroom/proxy";
import { onTestFinished } from "vitest";

/** A proxy that ends with the test. */
export async function proxyFor(upstream: { url: string }, options = {}) {
  const log = [];
  const onLog = (entry) => log.push(entry);
  const { url, close } = await startProxy({ upstream: upstream.url, onLog, ...options });
  onTestFinished(() => close());
  return {
    url,
    close,
    logged: () => log,
    async metric(name: string) {
      const text = await (await fetch(`${url}/metrics`)).text();
      return Number(new RegExp(`^${name} (.*)`, "m").exec(text)?.[1]);
    },
  };
}

export async function freePort(): Promise<number> {
  const { url, close } = await startProxy({ upstream: "http://127.0.0.1:9" });
  await close();
  return Number(new URL(url).port);
}

/** Sends what `fetch` would refuse or rewrite, and gives the reply's bytes as they came. */
export async function exchange(url: string, { body = undefined, ...options } = {}) {
  const outgoing = request(url, { method: body ? "POST" : "GET", agent: false, ...options });
  const [reply] = await once(outgoing.end(body), "response");
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}
