import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import {
  deferred,
  longChat,
  post,
  provider,
} from "../../../../packages/adapters/tests/support/fixtures.js";
import {
  EVENT_STREAM,
  rawServer,
  textReader,
} from "../../../../packages/adapters/tests/support/raw-server.js";
import { runCli } from "../support/run-cli.js";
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
  const { url } = await proxyFor(upstream, "--window", "4k", "--summarizer", "extractive");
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
  const { url } = await proxyFor(upstream, "--allow-origin", "http://localhost:3000");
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
  const { url } = await proxyFor(upstream, "--max-body-mb", "1");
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

test("SIGTERM lets an open call finish, and then it exits", async () => {
  const release = deferred();
  const upstream = await rawServer(async (response) => {
    response.writeHead(200, EVENT_STREAM).write(START);
    await release.promise;
    response.end(PING);
  });
  const proxy = await proxyFor(upstream);
  const reader = textReader(await fetch(proxy.url + MESSAGES, post(short)));
  proxy.child.kill("SIGTERM");
  await vi.waitUntil(() => proxy.output.stderr.includes("draining"), 30_000);
  release.resolve();
  expect(await reader.until()).toBe(START + PING);
  expect((await proxy.done).code).toBe(0);
});

test("an address with a password is refused without being repeated", async () => {
  const { code, stderr } = await runCli(["proxy", "--upstream", "http://me:hunter2@127.0.0.1"]);
  expect(code).toBe(2);
  expect(stderr).toContain("--upstream");
  expect(stderr).not.toContain("hunter2");
});
