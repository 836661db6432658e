import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { longChat, post, provider } from "@elbowroom/test-provider/fixtures";
import { EVENT_STREAM, rawServer, textReader } from "@elbowroom/test-provider/raw-server";
import { expect, onTestFinished, test } from "vitest";
import { exchange, proxyFor } from "./support.js";

const MESSAGES = "/v1/messages";
const CHAT = "/v1/chat/completions";
const short = { model: "claude-haiku-4-5", max_tokens: 10, stream: true, messages: longChat(1) };
const PING = 'event: ping\ndata: {"type":"ping"}\n\n';
const START = 'event: message_start\ndata: {"type":"message_start","message":{}}\n\n';

test("headers, compressed bodies and an error's status arrive as they were sent", async () => {
  const refusal = gzipSync('{"error":  {"message":"Slow down."}}', { level: 1 });
  const upstream = await rawServer((response) =>
    response.writeHead(429, { "content-encoding": "gzip", "retry-after": "7" }).end(refusal),
  );
  const { url } = await proxyFor(upstream);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const body = gzipSync(JSON.stringify(short, null, 3), { level: 1 });
  const headers = {
    "x-api-key": "k",
    "anthropic-beta": "a,b",
    "content-encoding": "gzip",
    "accept-encoding": "gzip",
  };
  expect(await exchange(`${url}${MESSAGES}?beta=true`, { body, headers })).toMatchObject({
    status: 429,
    headers: { "retry-after": "7", "content-encoding": "gzip" },
    body: refusal,
  });
  expect(upstream.received).toMatchObject([
    { body, request: { url: `${MESSAGES}?beta=true`, headers } },
  ]);
});

test("a compressed request that is too long is compacted", async () => {
  const upstream = await provider({ window: 4_000 });
  const { url } = await proxyFor(upstream, { contextWindow: 4_000, summarizer: "extractive" });
  const body = gzipSync(JSON.stringify({ model: "gpt-5", messages: longChat(100) }));
  expect(
    (await exchange(url + CHAT, { body, headers: { "content-encoding": "gzip" } })).status,
  ).toBe(200);
  expect(upstream.refusals).toEqual([]);
});

test("a stream and its pings are not held back, and a client that leaves cancels the call", async () => {
  const upstream = await rawServer((response) =>
    response.writeHead(200, EVENT_STREAM).write(PING + START + PING),
  );
  const { url } = await proxyFor(upstream);
  const reader = textReader(await fetch(url + MESSAGES, post(short)));
  expect(await reader.until(START + PING)).toBe(PING + START + PING);
  await reader.cancel();
  await expect.poll(() => upstream.received[0].abandoned, { timeout: 30_000 }).toBe(true);
});

test("it talks only to its upstream, whatever the path, the Host or a redirect says", async () => {
  const other = await rawServer((response) => response.end());
  const upstream = await rawServer((response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  const { url } = await proxyFor({ url: `${upstream.url}/base` });
  const { host } = new URL(other.url);
  for (const path of [`${other.url}/x`, `//${host}/x`, `/\\${host}/x`, "/../../x", "/%2e%2e/x"]) {
    expect((await exchange(url, { path, headers: { host } })).status).toBe(307);
  }
  expect(other.received).toEqual([]);
  for (const { request } of upstream.received) expect(request.url).toMatch(/^\/base\//);
});

test("web pages from other origins are refused, unless allowed", async () => {
  const upstream = await rawServer((response) => response.end("{}"));
  const { url } = await proxyFor(upstream, { allowOrigins: ["http://localhost:3000"] });
  const status = async (headers, body?) => (await exchange(url + CHAT, { headers, body })).status;
  expect(await status({ origin: "https://page.example" }, "{}")).toBe(403);
  expect(await status({ origin: "null" }, "{}")).toBe(403);
  expect(await status({ origin: "http://page.example", host: "page.example" }, "{}")).toBe(403);
  expect(await status({ "sec-fetch-site": "cross-site" })).toBe(403);
  expect(upstream.received).toEqual([]);
  expect(await status({ origin: "http://localhost:3000" }, "{}")).toBe(200);
});

test("a body past the limit gets a 413 before it is sent, also if it is only large once unpacked", async () => {
  const upstream = await rawServer((response) => response.end("{}"));
  const { url } = await proxyFor(upstream, { maxBodyMb: 1 });
  const announced = await exchange(url + CHAT, { body: "{", headers: { "content-length": 2e9 } });
  const packed = await exchange(url + CHAT, {
    body: gzipSync(Buffer.alloc(5e6)),
    headers: { "content-encoding": "gzip" },
  });
  expect([announced.status, packed.status]).toEqual([413, 413]);
  expect(upstream.received).toEqual([]);
});

test("its own errors come in each provider's shape", async () => {
  const upstream = await rawServer((response) => response.destroy());
  const { url } = await proxyFor(upstream);
  const errorAt = async (path) => (await fetch(url + path, post({}))).json();
  const message = expect.stringContaining("upstream");
  expect(await errorAt(MESSAGES)).toEqual({ type: "error", error: { type: "api_error", message } });
  expect(await errorAt(CHAT)).toMatchObject({
    error: { type: "server_error", param: null, message },
  });
  expect(await errorAt("/v1beta/models/m:generateContent")).toMatchObject({
    error: { code: 502, message },
  });
});

test.for([
  ["POST", 502, 2],
  ["DELETE", 502, 2],
  ["GET", 200, 3],
])(
  "a %s that arrived before its connection dropped gets a %i",
  async ([method, status, arrivals]) => {
    const upstream = await rawServer((response, _, count) =>
      count === 2 ? response.destroy() : response.end("{}"),
    );
    const { url } = await proxyFor(upstream);
    const send = () =>
      exchange(`${url}/v1/batches`, { method, body: method === "POST" ? "{}" : undefined });
    await send();
    expect((await send()).status).toBe(status);
    expect(upstream.received).toHaveLength(arrivals);
  },
);

test("a POST whose reused connection dropped before it was all sent is sent again", async () => {
  const sizes = [];
  let count = 0;
  const upstream = createServer(async (request, response) => {
    if (++count === 2) return request.socket.resetAndDestroy();
    sizes.push((await buffer(request)).length);
    response.end("{}");
  });
  await once(upstream.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void upstream.close());
  const { url } = await proxyFor({ url: `http://127.0.0.1:${upstream.address().port}` });
  await exchange(`${url}/v1/files`, { body: "{}" });
  // More than the sockets' buffers hold.
  expect((await exchange(`${url}/v1/files`, { body: Buffer.alloc(3e7) })).status).toBe(200);
  expect(sizes).toEqual([2, 3e7]);
});

test("an interceptor sees the report, and a function for the upstream may refuse an address", async () => {
  const upstream = await provider();
  const statuses = [];
  const { url } = await proxyFor(upstream, {
    contextWindow: 4_000,
    upstream: (request) => (request.url === CHAT ? new URL(upstream.url + CHAT) : undefined),
    async intercept(call, forward) {
      const reply = await forward({ summarizer: "extractive" });
      statuses.push(call.report.status);
      return reply;
    },
  });
  const body = JSON.stringify({ model: "gpt-5", messages: longChat(100) });
  expect((await exchange(url + MESSAGES, { body })).status).toBe(404);
  expect((await exchange(url + CHAT, { body })).status).toBe(200);
  expect([statuses, upstream.calls.length]).toEqual([["compacted"], 1]);
});

test.for([
  { upstream: undefined },
  { upstream: "ftp://127.0.0.1" },
  { scope: "tenant" },
  { summarizer: "free" },
  { maxBodyMb: 0 },
  { contextWindow: -1 },
  { store: "s3://x" },
  { host: "" },
])("%j is refused by name", async (options) => {
  await expect(proxyFor({ url: "http://127.0.0.1:9" }, options)).rejects.toMatchObject({
    code: "INVALID_INPUT",
    path: Object.keys(options)[0],
  });
});
