import { gzipSync } from "node:zlib";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import { deferred, longChat, post, provider, summarizing } from "@elbowroom/test-provider/fixtures";
import { rawServer } from "@elbowroom/test-provider/raw-server";
import { isSummaryCall, SUMMARY } from "@elbowroom/test-provider/scripted-agent";
import { keyOf, textOf } from "@elbowroom/test-provider/strict-provider";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const CHAT = "/v1/chat/completions";
const long = { model: "gpt-5", messages: longChat(100) };
const longText = JSON.stringify(long);
const small = { contextWindow: 4_000, summarize: "extractive" as const, onEvent() {} };

describe("passes through byte for byte", () => {
  test.for([
    [
      "a request that fits",
      CHAT,
      '{ "model":"gpt-5",\n "messages":[{"role":"user","content":"caf\\u00e9"}], "top_p":1.0 }',
    ],
    ["another route", "/v1/embeddings", longText],
    ["a thread's message", "/v1/threads/t1/messages", longText],
    ["broken JSON", CHAT, longText.slice(0, -1)],
    ["JSON that is no object", CHAT, "null"],
    ["messages that are no list", CHAT, '{"model":"gpt-5","messages":7}'],
    ["a message that is no object", CHAT, '{"model":"gpt-5","messages":[null]}'],
    ["bytes that are no UTF-8", CHAT, Buffer.from(longText.replace("plan", "pl\xe4n"), "latin1")],
    [
      "a history that the provider holds",
      "/v1/responses",
      JSON.stringify({ model: "gpt-5", previous_response_id: "r", input: long.messages }),
    ],
    ["a signed body", CHAT, longText, { authorization: "AWS4-HMAC-SHA256 Signature=0" }],
    ["an unknown encoding", CHAT, Buffer.from(longText), { "content-encoding": "rot13" }],
    [
      "a compressed request that fits",
      CHAT,
      gzipSync(JSON.stringify({ ...long, messages: longChat(1) })),
      { "content-encoding": "gzip" },
    ],
  ])("%s", async ([, path, body, headers = {}]) => {
    const server = await rawServer((response) => response.end("{}"));
    await compactingFetch(small)(server.url + path, post(body, headers));
    expect(server.received).toHaveLength(1);
    expect(server.received[0].body.equals(Buffer.from(body))).toBe(true);
    expect(server.received[0].request.headers).toMatchObject(headers);
  });
});

test.for([
  ["a URL", (url) => [new URL(url), post(long)]],
  ["a Request", (url) => [new Request(url, post(long))]],
  [
    "bytes with their length",
    (url) => [url, post(Buffer.from(longText), { "content-length": `${longText.length}` })],
  ],
  ["a blob", (url) => [url, { ...post(""), body: new Blob([longText]) }]],
  [
    "a stream",
    (url) => [url, { ...post(""), body: new Blob([longText]).stream(), duplex: "half" }],
  ],
  ["gzip", (url) => [url, post(gzipSync(longText), { "content-encoding": "gzip" })]],
])("a long request given as %s is made to fit", async ([, given]) => {
  const server = await provider({ window: 4_000 });
  const response = await compactingFetch(small)(...given(server.url + CHAT));
  expect([response.status, response.url]).toEqual([200, server.url + CHAT]);
  expect(server.refusals).toEqual([]);
});

test("64-bit integers keep their digits in a changed request", async () => {
  const server = await provider();
  const numbers =
    '"user":"\\\\\\" 9223372036854775806 \\\\","seed":9223372036854775807,"ids":[1234567890123456789,1234567890123456790]';
  await compactingFetch(small)(server.url + CHAT, post(`{${numbers},${longText.slice(1)}`));
  expect(server.calls[0].raw.length).toBeLessThan(longText.length / 2);
  expect(String(server.calls[0].raw)).toContain(numbers);
});

test("they keep them beside a string of millions of escapes too", async () => {
  const server = await rawServer((response) => response.end("{}"));
  const start = `{"seed":9223372036854775807,"user":"${'\\n\\"'.repeat(5_000_000)}",`;
  await compactingFetch(small)(server.url + CHAT, post(start + longText.slice(1)));
  const sent = String(server.received[0].body);
  expect([sent.startsWith(start), sent.length - start.length < longText.length / 2]).toEqual([
    true,
    true,
  ]);
});

test("a request that seems not to fit goes out small, and the provider has the last word", async () => {
  const messages = [
    ...longChat(20),
    { role: "assistant", content: "Go on." },
    { role: "user", content: "word ".repeat(6_000) },
  ];
  const roomy = await provider();
  expect((await compactingFetch(small)(roomy.url + CHAT, post({ ...long, messages }))).status).toBe(
    200,
  );
  expect(roomy.calls[0].messages.length).toBeLessThan(10);

  const tight = await provider({ window: 4_000 });
  const response = await compactingFetch(small)(tight.url + CHAT, post({ ...long, messages }));
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toBe(tight.refusals.at(-1).message);
});

test("the original is sent when a server refuses only our change", async () => {
  const refusal = { status: 400, body: { error: { message: "A house rule was broken." } } };
  const server = await provider({
    reply: ({ raw }) => (String(raw) === longText ? { text: "Fine." } : { error: refusal }),
  });
  expect((await compactingFetch(small)(server.url + CHAT, post(long))).status).toBe(200);
  expect(server.calls).toHaveLength(2);
});

test("a fault while preparing does not fail the call", async () => {
  const server = await provider();
  const pin = () => {
    throw new TypeError("a mistake");
  };
  expect((await compactingFetch({ ...small, pin })(server.url + CHAT, post(long))).status).toBe(
    200,
  );
});

test("with no listener, an unknown model is warned of once, on the console", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const server = await provider();
  const fetch = compactingFetch();
  for (let call = 0; call < 3; call++)
    await fetch(server.url + CHAT, post({ ...long, model: "house-model" }));
  expect(warn.mock.calls).toEqual([[expect.stringContaining("house-model")]]);
});

test("a background summary outlives the call that started it, and carries its headers", async () => {
  const release = deferred();
  const server = await provider({
    reply: async (call) =>
      isSummaryCall(call) ? release.promise.then(() => summarizing(call)) : summarizing(call),
  });
  const fetch = compactingFetch({ maxInputTokens: 16_000, startAt: 0.5 });
  const caller = new AbortController();
  const headers = { authorization: "Bearer k", "openai-beta": "x=1", "idempotency-key": "once" };
  const first = await fetch(server.url + CHAT, { ...post(long, headers), signal: caller.signal });
  await first.text();
  caller.abort();
  await vi.waitUntil(() => server.calls.some(isSummaryCall), 30_000);
  release.resolve();
  await fetch.idle();

  const summary = server.calls.find(isSummaryCall);
  expect(summary.headers).toMatchObject({ authorization: "Bearer k", "openai-beta": "x=1" });
  expect(summary.headers["idempotency-key"]).toBeUndefined();
  await fetch(server.url + CHAT, post(long, headers));
  expect(textOf(server.calls.at(-1).messages)).toContain(SUMMARY);
});

test("checkpoints belong to a credential, unless `scope` says otherwise", async () => {
  async function payers(options) {
    const server = await provider({ reply: summarizing });
    const fetch = compactingFetch({ contextWindow: 8_000, ...options });
    for (const key of ["a", "b", "a"])
      await fetch(server.url + CHAT, post(long, { "x-api-key": key, "x-team": "t" }));
    return [...new Set(server.calls.filter(isSummaryCall).map(keyOf))];
  }
  expect(await payers({})).toEqual(["a", "b"]);
  expect(await payers({ scope: ({ headers }) => headers.get("x-team") })).toEqual(["a"]);
});

test("a failed summary's error reaches neither the request nor the events", async () => {
  const error = {
    status: 500,
    body: { error: { message: "Could not process: Point 3 of the plan" } },
  };
  const server = await provider({
    reply: (call) => (isSummaryCall(call) ? { error } : { text: "Fine." }),
  });
  const events = [];
  const fetch = compactingFetch({ contextWindow: 8_000, onEvent: (event) => events.push(event) });
  expect((await fetch(server.url + CHAT, post(long))).status).toBe(200);
  expect(events).toContainEqual(
    expect.objectContaining({ attempt: expect.objectContaining({ outcome: "failed" }) }),
  );
  expect(JSON.stringify(events) + server.calls.at(-1).raw).not.toContain("Could not process");
});

test("an Azure deployment's summary goes to the deployment that summaryModel names", async () => {
  const server = await provider({ reply: summarizing });
  const fetch = compactingFetch({ contextWindow: 8_000, summaryModel: "gpt-5-mini" });
  await fetch(`${server.url}/openai/deployments/chat/chat/completions?api-version=1`, post(long));
  const { pathname, search } = server.calls.find(isSummaryCall).url;
  expect(pathname + search).toBe("/openai/deployments/gpt-5-mini/chat/completions?api-version=1");
});

test("a caller that aborts while a summary is awaited is rejected at once", async () => {
  const caller = new AbortController();
  const server = await provider({ reply: () => new Promise(() => caller.abort()) });
  const fetch = compactingFetch({ contextWindow: 8_000 });
  onTestFinished(() => fetch.close());
  await expect(
    fetch(server.url + CHAT, { ...post(long), signal: caller.signal }),
  ).rejects.toMatchObject({ name: "AbortError" });
  expect(server.calls.every(isSummaryCall)).toBe(true);
});

test.for([{ fetch: 1 }, { scope: 1 }, { summarize: "model" }, { startAt: 2 }])(
  "%o is refused at once",
  (options) => {
    expect(() => compactingFetch(options)).toThrow(
      expect.objectContaining({ code: "INVALID_INPUT", path: Object.keys(options)[0] }),
    );
  },
);

test("one call may do without the model's summary, and be told what went out", async () => {
  const server = await provider();
  const seen = [];
  const options = { summarize: "extractive", onSend: (sending) => seen.push(sending) };
  await compactingFetch({ contextWindow: 8_000 })(server.url + CHAT, post(long), options);
  expect(server.calls).toHaveLength(1);
  expect(seen).toMatchObject([
    { call: { body: long }, report: { status: "compacted" }, body: String(server.calls[0].raw) },
  ]);
});
