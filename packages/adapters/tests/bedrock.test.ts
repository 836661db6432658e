import {
  ConverseCommand,
  ConverseStreamCommand,
  CountTokensCommand,
  InvokeModelCommand,
} from "@aws-sdk/client-bedrock-runtime";
import { compactionMiddleware } from "@elbowroom/adapters/bedrock";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import {
  agentProvider,
  deferred,
  expectFinished,
  longChat,
  post,
  provider,
  summarizing,
  TOO_LONG,
  warningsIn,
} from "@elbowroom/test-provider/fixtures";
import { rawServer } from "@elbowroom/test-provider/raw-server";
import { isSummaryCall, SUMMARY, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { awsFrame } from "@elbowroom/test-provider/wires/bedrock";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BEDROCK_MODEL, bedrockClient, converse } from "./support/bedrock-client.js";
import { converseLoop, job } from "./support/hosts.js";

const messages = longChat(100).map(({ role, content }) => ({ role, content: [{ text: content }] }));
const long = { modelId: BEDROCK_MODEL, messages, inferenceConfig: { maxTokens: 500 } };

/** AWS's client with a Bedrock API key, which signs nothing, sending through `fetch`. */
function clientThrough(fetch, url, settings = {}) {
  vi.stubGlobal("fetch", fetch);
  onTestFinished(() => vi.unstubAllGlobals());
  const apiKey = { token: { token: "made-up" }, authSchemePreference: ["httpBearerAuth"] };
  return bedrockClient(url, undefined, { ...apiKey, ...settings });
}

const clients = {
  "the middleware": (url, options) => bedrockClient(url, compactionMiddleware(options)),
  "fetch, unsigned": (url, options) => clientThrough(compactingFetch(options), url),
};

describe.for(
  Object.keys(clients).flatMap((way) => [false, true].map((stream) => ({ way, stream }))),
)("$way, stream: $stream", ({ way, stream }) => {
  test("a long tool loop is never refused, and summaries use the live call's route", async () => {
    const server = await agentProvider(40);
    const attempts = [];
    const onEvent = ({ attempt }) => attempt && attempts.push(attempt);
    const client = clients[way](server.url, { contextWindow: WINDOW, onEvent });
    expectFinished(server, await converseLoop(client, job, { stream }));
    expect(server.refusals).toEqual([]);
    expect(new Set(server.calls.map((call) => call.stream))).toEqual(new Set([stream]));
    expect(attempts[0]).toMatchObject({ outcome: "success", mode: "full" });
    expect(attempts[0].usage.inputTokens).toBe(server.calls.find(isSummaryCall).inputTokens);
  });

  test.for(["overflowInStream", "overflowAsFinish"])("it recovers from %s", async (how) => {
    const server = await provider({ window: WINDOW, [how]: true, reply: summarizing });
    expect(await converse(clients[way](server.url, {}), long, stream)).toEqual([{ text: "Fine." }]);
    expect(server.refusals.length).toBeGreaterThan(0);
  });

  test("an overflow that nothing can cure reaches the caller as AWS's error", async () => {
    const server = await provider({ window: 10, overflowInStream: true });
    await expect(
      converseLoop(clients[way](server.url, { onEvent() {} }), job, { stream }),
    ).rejects.toMatchObject({ name: "ValidationException" });
  });

  test("summaryModel is named in the path", async () => {
    const server = await provider({ reply: () => ({ text: SUMMARY }) });
    const summaryModel = "us.amazon.nova-lite-v1:0";
    const sizes = { contextWindow: WINDOW, summaryContextWindow: 50_000 };
    await converse(clients[way](server.url, { ...sizes, summaryModel }), long, stream);
    expect(server.calls.map(({ model }) => model)).toEqual([summaryModel, BEDROCK_MODEL]);
  });
});

test("the same loop fails with neither", async () => {
  const server = await agentProvider(40);
  await expect(converseLoop(bedrockClient(server.url), job)).rejects.toThrow(TOO_LONG);
});

test("a changed request is signed as it was sent, and the command's input stays whole", async () => {
  const server = await provider();
  const command = new ConverseCommand(structuredClone(long));
  const signingDate = new Date("2026-01-01");
  vi.useFakeTimers({ now: signingDate, toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const middleware = compactionMiddleware({ contextWindow: WINDOW, summarize: "extractive" });
  await bedrockClient(server.url, middleware).send(command);
  const [{ body, headers, raw }] = server.calls;
  expect(body.messages.length).toBeLessThan(messages.length / 2);
  expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 /);
  const digest = Buffer.from(await crypto.subtle.digest("SHA-256", raw)).toString("hex");
  expect(headers["x-amz-content-sha256"]).toBe(digest);
  expect(command.input).toEqual(long);
});

test("fetch leaves a signed body alone, and says once what to use", async () => {
  const server = await provider();
  const events = [];
  const fetch = compactingFetch({ contextWindow: WINDOW, onEvent: (event) => events.push(event) });
  const client = clientThrough(fetch, server.url, { authSchemePreference: ["sigv4"] });
  for (let call = 0; call < 2; call++) await converse(client, long);
  expect(server.calls.map(({ body }) => body.messages)).toEqual([messages, messages]);
  expect(warningsIn(events)).toEqual(["SIGNED_REQUEST"]);
});

test("a caller that aborts while a summary is awaited is rejected, and nothing is cut", async () => {
  const caller = new AbortController();
  const server = await provider({ reply: () => new Promise(() => caller.abort()) });
  const events = [];
  const middleware = compactionMiddleware({
    contextWindow: WINDOW,
    onEvent: (event) => events.push(event),
  });
  onTestFinished(() => middleware.close());
  await expect(
    bedrockClient(server.url, middleware).send(new ConverseCommand(long), {
      abortSignal: caller.signal,
    }),
  ).rejects.toMatchObject({ name: "AbortError" });
  expect(server.calls.every(isSummaryCall)).toBe(true);
  expect(events.map(({ type }) => type)).not.toContain("compacted");
});

test.for(Object.keys(clients))("%s: CountTokens gets what the model would", async (way) => {
  const server = await rawServer((response) => response.end('{"inputTokens":7}'));
  const count = new CountTokensCommand({
    modelId: BEDROCK_MODEL,
    input: { converse: { messages } },
  });
  expect(await clients[way](server.url, { contextWindow: WINDOW }).send(count)).toMatchObject({
    inputTokens: 7,
  });
  expect(server.received).toHaveLength(1);
  expect(JSON.parse(server.received[0].body).input.converse.messages.length).toBeLessThan(100);
});

test("the middleware passes InvokeModel through, with one warning", async () => {
  const server = await rawServer((response) => response.end("{}"));
  const events = [];
  const client = clients["the middleware"](server.url, {
    contextWindow: WINDOW,
    onEvent: (event) => events.push(event),
  });
  const body = JSON.stringify({ messages: longChat(100) });
  for (let call = 0; call < 2; call++)
    await client.send(new InvokeModelCommand({ modelId: BEDROCK_MODEL, body }));
  expect(server.received.map((one) => String(one.body))).toEqual([body, body]);
  expect(warningsIn(events)).toEqual(["UNHANDLED_ROUTE"]);
});

test("fetch summarizes on the route that streams Anthropic's own events in AWS's frames", async () => {
  const frames = Buffer.concat(
    [
      { type: "message_start", message: { usage: { input_tokens: 4_000 } } },
      {
        type: "content_block_delta",
        index: 0,
        delta: { type: "text_delta", text: `${SUMMARY} né` },
      },
      { type: "message_delta", delta: { stop_reason: "end_turn" } },
    ].map((event) =>
      awsFrame("chunk", { bytes: Buffer.from(JSON.stringify(event)).toString("base64") }),
    ),
  );
  const server = await rawServer((response) =>
    response.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" }).end(frames),
  );
  const reply = await compactingFetch({ contextWindow: WINDOW })(
    `${server.url}/model/${encodeURIComponent(BEDROCK_MODEL)}/invoke-with-response-stream`,
    post({ anthropic_version: "bedrock-2023-05-31", max_tokens: 500, messages: longChat(100) }),
  );
  expect(Buffer.from(await reply.arrayBuffer()).equals(frames)).toBe(true);
  expect(String(server.received.at(-1).body)).toContain(`${SUMMARY} né`);
  for (const { body } of server.received) expect(JSON.parse(body)).not.toHaveProperty("stream");
});

test.for(Object.keys(clients))("%s: text arrives before the stream ends", async (way) => {
  const seen = deferred();
  const server = await provider({ reply: () => ({ text: "onetwo", pause: seen.promise }) });
  const { stream } = await clients[way](server.url, {}).send(new ConverseStreamCommand(long));
  const pieces = [];
  for await (const { contentBlockDelta } of stream) {
    if (contentBlockDelta) seen.resolve(pieces.push(contentBlockDelta.delta.text));
  }
  expect(pieces).toEqual(["one", "two"]);
});
