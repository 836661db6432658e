import Anthropic from "@anthropic-ai/sdk";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import { agentProvider, deferred, longChat, post } from "@elbowroom/test-provider/fixtures";
import { EVENT_STREAM, rawServer, textReader } from "@elbowroom/test-provider/raw-server";
import { loopCases } from "@elbowroom/test-provider/sdk-loops";
import { createBudget, readUsage } from "@elbowroom/token-budget";
import fc from "fast-check";
import { expect, test, vi } from "vitest";

const body = { model: "claude-haiku-4-5", max_tokens: 500, stream: true, messages: longChat(100) };
const call = (server) =>
  compactingFetch({ summarize: "extractive" })(`${server.url}/v1/messages`, post(body));
const event = (data) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
const failure = (type, message) => ({ type: "error", error: { type, message } });
const OVERFLOW = failure(
  "invalid_request_error",
  "prompt is too long: 12000 tokens > 4000 maximum",
);
const PING = event({ type: "ping" });
const START = event({ type: "message_start", message: { usage: { input_tokens: 11_000 } } });
const STOP = event({ type: "message_stop" });

function watchedBudget() {
  const budget = createBudget({ contextWindow: 100_000 });
  const observed = [];
  const observerFor = () => (usage) => {
    if (readUsage(usage)) observed.push(readUsage(usage).inputTokens);
  };
  return { budget: { ...budget, observerFor }, observed };
}

test.for(loopCases)("usage is read from $wire, stream: $stream", async ({ run, stream }) => {
  const server = await agentProvider(2);
  const { budget, observed } = watchedBudget();
  await run({ url: server.url, stream, fetch: compactingFetch({ budget }) });
  expect(observed).toEqual(server.calls.map(({ inputTokens }) => inputTokens));
});

test("headers, pings and content each arrive before the server sends more", async () => {
  const opened = deferred();
  const server = await rawServer((response) => {
    response.writeHead(200, { ...EVENT_STREAM, "request-id": "r1" }).flushHeaders();
    opened.resolve(response);
  });
  const reply = await call(server);
  expect(reply.headers.get("request-id")).toBe("r1");
  const upstream = await opened.promise;
  const reader = textReader(reply);
  let sent = "";
  for (const piece of [": wait\n\n", PING, START, "event: half", "\n\n", STOP]) {
    upstream.write(piece);
    sent += piece;
    expect(await reader.until(sent)).toBe(sent);
  }
});

async function overflowAfterPing(retry) {
  const pinged = deferred();
  const server = await rawServer(async (response, _, count) => {
    if (count > 1) return retry(response);
    response.writeHead(200, EVENT_STREAM).write(PING);
    await pinged.promise;
    response.write(event(OVERFLOW));
  });
  const reader = textReader(await call(server));
  await reader.until(PING);
  pinged.resolve();
  return { server, reader };
}

test("an overflow after pings that the caller has seen is still recovered from", async () => {
  const { server, reader } = await overflowAfterPing((response) =>
    response.writeHead(200, EVENT_STREAM).end(START + STOP),
  );
  expect(await reader.until()).toBe(PING + START + STOP);
  expect(server.received[1].body.length).toBeLessThan(server.received[0].body.length / 2);
  await vi.waitUntil(() => server.received[0].abandoned, 30_000);
});

test("if that retry is refused, the stream ends with the refusal as an event", async () => {
  const limited = failure("rate_limit_error", "Slow down.");
  const { reader } = await overflowAfterPing((response) =>
    response.writeHead(429).end(JSON.stringify(limited)),
  );
  expect(await reader.until()).toBe(PING + event(limited));
});

const BLANK = event({
  type: "content_block_start",
  index: 0,
  content_block: { type: "text", text: "" },
});
const BLOCK_END = event({ type: "content_block_stop", index: 0 });
const ending = (stop_reason) =>
  event({ type: "message_delta", delta: { stop_reason }, usage: {} }) + STOP;

test.for(["", BLANK + BLOCK_END])(
  "an empty overflow is retried also when the client has seen the message start: %j",
  async (blocks) => {
    const start = event({
      type: "message_start",
      message: { role: "assistant", content: [], usage: {} },
    });
    const text = event({
      type: "content_block_delta",
      index: 0,
      delta: { type: "text_delta", text: "né" },
    });
    const started = deferred();
    const server = await rawServer(async (response, _, count) => {
      response.writeHead(200, EVENT_STREAM).write(start);
      if (count > 1) return response.end(BLANK + text + BLOCK_END + ending("end_turn"));
      await started.promise;
      response.end(blocks + ending("model_context_window_exceeded"));
    });
    const fetch = compactingFetch({ summarize: "extractive" });
    const stream = new Anthropic({ baseURL: server.url, apiKey: "k", fetch }).messages.stream(body);
    const message = await stream.on("streamEvent", () => started.resolve()).finalMessage();
    expect(message).toMatchObject({ content: [{ text: "né" }], stop_reason: "end_turn" });
  },
);

test("a blank block is not held for ever, and once it has gone out the reply stands", async () => {
  const opened = deferred();
  const server = await rawServer((response) => {
    response.writeHead(200, EVENT_STREAM).write(START + BLANK + PING);
    opened.resolve(response);
  });
  const reader = textReader(await call(server));
  await reader.until(PING);
  const rest = BLOCK_END + ending("model_context_window_exceeded");
  (await opened.promise).end(rest);
  expect(await reader.until()).toBe(START + BLANK + PING + rest);
  expect(server.received).toHaveLength(1);
});

test("an overflow in a plain 200 reply is recovered from", async () => {
  const server = await rawServer((response, _, count) =>
    response.end(count === 1 ? `\n\n${JSON.stringify(OVERFLOW)}` : '{"id":"m"}'),
  );
  expect(await (await call(server)).json()).toEqual({ id: "m" });
});

test.for([
  [
    "a rate limit that speaks of tokens",
    413,
    {},
    '{"error":{"message":"Request too large on tokens per minute (TPM): Limit 6000, Used 4000, Requested 3000"}}',
  ],
  ["a gateway's page", 502, { "retry-after": "3" }, "<html>Bad gateway</html>"],
  ["an empty error", 500, {}, ""],
  [
    "another error in a stream",
    200,
    EVENT_STREAM,
    PING + event(failure("overloaded_error", "Overloaded")) + STOP,
  ],
  ["an overflow after content", 200, EVENT_STREAM, START + event(OVERFLOW)],
  [
    "a reply that filled the window as it was written",
    200,
    {},
    JSON.stringify({
      content: [{ type: "text", text: "Half" }],
      stop_reason: "model_context_window_exceeded",
    }),
  ],
  ["an empty reply that hit its own limit", 200, EVENT_STREAM, START + ending("max_tokens")],
  [
    "a reply about overflows",
    200,
    {},
    JSON.stringify({ id: "m", content: [{ text: OVERFLOW.error.message }] }),
  ],
])("%s arrives as sent, with no retry", async ([, status, headers, text]) => {
  const server = await rawServer((response) => response.writeHead(status, headers).end(text));
  const reply = await call(server);
  expect([reply.status, await reply.text()]).toEqual([status, text]);
  expect(Object.fromEntries(reply.headers)).toMatchObject(headers);
  expect(server.received).toHaveLength(1);
});

test("a server that always overflows gets a few tries, and its last word is passed on", async () => {
  const server = await rawServer((response) =>
    response.writeHead(400).end(JSON.stringify(OVERFLOW)),
  );
  expect(await (await call(server)).json()).toEqual(OVERFLOW);
  expect(server.received.length).toBeLessThanOrEqual(5);
});

test.for([PING, START])(
  "cancelling the body cancels the upstream call, after %j",
  async (first) => {
    const server = await rawServer((response) =>
      response.writeHead(200, EVENT_STREAM).write(first),
    );
    const reader = textReader(await call(server));
    await reader.until(first);
    await reader.cancel();
    await vi.waitUntil(() => server.received[0].abandoned, 30_000);
    expect(server.received).toHaveLength(1);
  },
);

test.for([PING, START])("a stream that breaks after %j breaks for the caller", async (first) => {
  const opened = deferred();
  const server = await rawServer((response) =>
    response.writeHead(200, EVENT_STREAM).write(first, () => opened.resolve(response)),
  );
  const reader = textReader(await call(server));
  await reader.until(first);
  (await opened.promise).destroy();
  await expect(reader.until()).rejects.toThrow();
});

test("wherever chunks and lines end, the overflow is found, the usage read and the bytes kept", async () => {
  const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const start = { type: "message_start", message: { usage: { input_tokens: 2_200 } } };
  const property = fc.asyncProperty(
    cuts,
    fc.constantFrom("\n", "\r\n", "\r"),
    async (sizes, lineEnd) => {
      const texts = [
        PING + event(OVERFLOW),
        PING + event(start) + event({ type: "delta", text: "né🙂" }),
      ].map((text) => text.replaceAll("\n", lineEnd));
      let sends = 0;
      const fetch = async () => {
        const bytes = Buffer.from(texts[sends++]);
        const chunks = [];
        for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
          chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
        }
        return new Response(ReadableStream.from(chunks), { headers: EVENT_STREAM });
      };
      const { budget, observed } = watchedBudget();
      const reply = await compactingFetch({ fetch, budget, summarize: "extractive" })(
        "http://127.0.0.1/v1/messages",
        post(body),
      );
      expect(await reply.text()).toBe(texts[1]);
      expect(observed.at(-1)).toBe(2_200);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
});
