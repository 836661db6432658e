import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { deferred, longChat } from "@elbowroom/test-provider/fixtures";
import { rawServer } from "@elbowroom/test-provider/raw-server";
import { expect, onTestFinished, test } from "vitest";
import { exchange, proxyFor } from "./support.js";

const CHAT = "/v1/chat/completions";
const MB = 1024 * 1024;
const chatOf = (chars) =>
  JSON.stringify({ model: "gpt-5", messages: longChat(0), user: " ".repeat(chars) });
const nested = (depth) => `{"messages":[],"tools":${"[".repeat(depth)}${"]".repeat(depth)}}`;

test("too many values or too deep a nesting is refused by name, wherever a conversation is taken", async () => {
  const upstream = await rawServer((response) => response.end("{}"));
  const { url } = await proxyFor(upstream);
  const many = {
    body: gzipSync(`{"messages":[${"{},".repeat(2e6)}{}]}`),
    headers: { "content-encoding": "gzip" },
  };
  for (const path of [
    CHAT,
    "/v1/responses",
    "/v1/responses/compact",
    "/v1/messages",
    "/v1/messages/count_tokens",
    "/v1beta/models/m:streamGenerateContent?alt=sse",
    "/v1beta/models/m:countTokens",
    "/model/m/converse-stream",
    "/model/anthropic.m/invoke",
  ]) {
    const refusals = [
      await exchange(url + path, many),
      await exchange(url + path, { body: nested(10_000) }),
    ];
    expect(refusals.map(({ status, body }) => [status, JSON.parse(body).error.message])).toEqual([
      [413, expect.stringContaining("JSON values")],
      [413, expect.stringContaining("nested deeper than 200")],
    ]);
  }
  expect(upstream.received).toEqual([]);
  expect((await exchange(url + CHAT, { body: nested(150) })).status).toBe(200);
  expect((await exchange(`${url}/v1/embeddings`, many)).status).toBe(200);
});

test("stalled uploads give way to a request that arrives", async () => {
  const upstream = await rawServer((response) => response.end("{}"));
  const { url } = await proxyFor(upstream, { maxInFlightMb: 16 });
  const statuses = [];
  for (let count = 0; count < 6; count++) {
    const stalled = request(url + CHAT, { method: "POST", agent: false }).on("error", () => {});
    onTestFinished(() => void stalled.destroy());
    once(stalled, "response").then(
      ([reply]) => statuses.push([reply.statusCode, reply.headers["retry-after"]]),
      () => {},
    );
    await new Promise((sent) => stalled.write(Buffer.alloc(4 * MB, " "), sent));
  }
  await expect.poll(() => statuses, { timeout: 30_000 }).toEqual(Array(3).fill([503, "1"]));
  expect((await exchange(url + CHAT, { body: chatOf(3 * MB) })).status).toBe(200);
});

test("while large requests hold all that they may, a small one is served and a large one told to retry", async () => {
  const release = deferred();
  const upstream = await rawServer(async (response, { body }) => {
    if (body.length > MB) await release.promise;
    response.end("{}");
  });
  const { url } = await proxyFor(upstream, { maxInFlightMb: 8 });
  const large = () => exchange(url + CHAT, { body: chatOf(6.5 * MB) });
  const held = large();
  await expect.poll(() => upstream.received, { timeout: 30_000 }).toHaveLength(1);
  expect((await exchange(url + CHAT, { body: chatOf(1.2 * MB) })).status).toBe(503);
  expect((await exchange(url + CHAT, { body: chatOf(0.9 * MB) })).status).toBe(200);
  release.resolve();
  expect((await held).status).toBe(200);
  expect((await large()).status).toBe(200);
});

test("a WebSocket gets a 426, and any other offer to upgrade is ignored", async () => {
  const upstream = await rawServer((response) => response.end("{}"));
  const { url } = await proxyFor(upstream);
  const offer = (upgrade) =>
    exchange(`${url}/v1/responses`, { headers: { connection: "Upgrade", upgrade } });
  expect((await offer("websocket")).status).toBe(426);
  expect(upstream.received).toEqual([]);
  expect((await offer("h2c")).status).toBe(200);
});
