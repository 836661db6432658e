import Anthropic from "@anthropic-ai/sdk";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import {
  longChat,
  post,
  provider,
  summarizing,
  warningsIn,
} from "@elbowroom/test-provider/fixtures";
import { EVENT_STREAM, rawServer } from "@elbowroom/test-provider/raw-server";
import { SUMMARY, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { namedEvent, Refusal } from "@elbowroom/test-provider/wires/wire";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";

const CHAT = "/v1/chat/completions";
const messages = longChat(100);
const contents = messages.map(({ role, content: text }) => ({
  role: role === "user" ? role : "model",
  parts: [{ text }],
}));

function watched(options = {}) {
  const events = [];
  const fetch = compactingFetch({
    contextWindow: WINDOW,
    onEvent: (event) => events.push(event),
    ...options,
  });
  const attempts = () => events.flatMap(({ attempt }) => attempt ?? []);
  return { fetch, events, attempts };
}

/** Each wire's path and body for a streamed call that needs a summary, and a cheaper model. */
const STREAMED = {
  chat: [CHAT, { model: "gpt-5", stream: true, messages }, "gpt-5-mini"],
  responses: ["/v1/responses", { model: "gpt-5", stream: true, input: messages }, "gpt-5-mini"],
  anthropic: [
    "/v1/messages",
    { model: "claude-haiku-4-5", max_tokens: 500, stream: true, messages },
    "claude-sonnet-4-5",
  ],
  gemini: [
    "/v1beta/models/gemini-2.5-flash:streamGenerateContent?alt=sse",
    { contents },
    "gemini-2.5-flash-lite",
  ],
};

describe.for(Object.entries(STREAMED))("%s", ([, [path, body, summaryModel]]) => {
  test.for([
    ["truncated", { text: "Half a", truncated: true }],
    ["toolCall", { text: "Let me", calls: [{ name: "work", input: {} }] }],
  ])("a streamed summary that is %s is not used", async ([outcome, reply]) => {
    const server = await provider({ reply: () => reply });
    const { fetch, attempts } = watched();
    await (await fetch(server.url + path, post(body))).text();
    expect(attempts()[0].outcome).toBe(outcome);
    expect(String(server.calls.at(-1).raw)).not.toContain(reply.text);
  });

  test("summaries go to summaryModel, and events say what they cost", async () => {
    const server = await provider({ reply: summarizing });
    const { fetch, attempts } = watched({ summaryModel, summaryContextWindow: 50_000 });
    await (await fetch(server.url + path, post(body))).text();
    expect(server.calls.map(({ model }) => model === summaryModel)).toEqual([true, false]);
    const { inputTokens } = server.calls[0];
    expect(attempts()).toMatchObject([
      { outcome: "success", model: summaryModel, usage: { inputTokens } },
    ]);
  });
});

describe("a streamed summary", () => {
  test("a stream that breaks off, or fails part way, gives no summary", async () => {
    const start = `data: {"choices":[{"delta":{"content":"${SUMMARY}"}}]}\n\n`;
    for (const ending of ["", 'data: {"error":{"message":"Overloaded"}}\n\ndata: [DONE]\n\n']) {
      const server = await rawServer((response) =>
        response.writeHead(200, EVENT_STREAM).end(start + ending),
      );
      const { fetch, attempts } = watched();
      await fetch(server.url + CHAT, post({ model: "gpt-5", stream: true, messages }));
      expect(attempts()[0].outcome).toBe("failed");
      expect(String(server.received.at(-1).body)).not.toContain(SUMMARY);
    }
  });

  test.for([true, false])("a chat server is asked for usage, which it knows: %s", async (knows) => {
    const check = ({ body }) => {
      if (body.stream_options && !knows)
        throw new Refusal("Extra inputs are not permitted", "invalid", 422);
    };
    const server = await provider({ check, reply: () => ({ text: SUMMARY }) });
    const { fetch, attempts } = watched();
    await fetch(server.url + CHAT, post({ model: "gpt-5", stream: true, messages }));
    expect(attempts()[0].outcome).toBe("success");
    expect(attempts()[0].usage !== undefined).toBe(knows);
  });

  test.for(["item", "reply", "both"])(
    "a Responses stream may have no deltas, and its text in: %s",
    async (where) => {
      const item = { type: "message", content: [{ type: "output_text", text: SUMMARY }] };
      const events = [
        where === "reply"
          ? { type: "response.created" }
          : { type: "response.output_item.done", item },
        { type: "response.completed", response: where === "item" ? {} : { output: [item] } },
      ];
      const server = await rawServer((response) =>
        response.writeHead(200, EVENT_STREAM).end(events.map(namedEvent).join("")),
      );
      await watched().fetch(
        `${server.url}/v1/responses`,
        post({ model: "gpt-5", stream: true, input: messages }),
      );
      expect(String(server.received.at(-1).body).split(SUMMARY)).toHaveLength(2);
    },
  );

  test("Gemini's one long array is read too", async () => {
    const chunk = (text, finishReason?) => ({
      candidates: [{ content: { parts: [{ text }] }, finishReason }],
    });
    const server = await rawServer((response) =>
      response.end(JSON.stringify([chunk("SCRIPTED-"), chunk("SUMMARY", "STOP")])),
    );
    await watched().fetch(
      `${server.url}/v1beta/models/gemini-2.5-flash:streamGenerateContent`,
      post({ contents }),
    );
    expect(String(server.received.at(-1).body)).toContain(SUMMARY);
  });
});

const anthropic = (url, fetch) => new Anthropic({ baseURL: url, apiKey: "k", fetch }).messages;
const responses = (url, fetch) =>
  new OpenAI({ baseURL: `${url}/v1`, apiKey: "k", fetch }).responses;
const claude = { model: "claude-haiku-4-5", messages };
const gpt = { model: "gpt-5", input: messages };
const gemini = (method, body) => (url, fetch) =>
  fetch(`${url}/v1beta/models/gemini-2.5-flash:${method}`, post(body));
const lives = {
  messages: (url, fetch) => anthropic(url, fetch).create({ ...claude, max_tokens: 500 }),
  input: (url, fetch) => responses(url, fetch).create(gpt),
  contents: gemini("generateContent", { contents }),
};

describe.for([
  ["count_tokens", "messages", (url, fetch) => anthropic(url, fetch).countTokens(claude)],
  ["input_tokens", "input", (url, fetch) => responses(url, fetch).inputTokens.count(gpt)],
  ["compact", "input", (url, fetch) => responses(url, fetch).compact(gpt)],
  ["countTokens", "contents", gemini("countTokens", { contents })],
  [
    "countTokens of a whole request",
    "contents",
    gemini("countTokens", {
      generateContentRequest: { model: "models/gemini-2.5-flash", contents },
    }),
  ],
])("%s", ([, list, count]) => {
  async function setUp() {
    const server = await provider({ reply: () => ({ text: SUMMARY }) });
    const counted = [];
    const { fetch } = watched({
      fetch(url, init) {
        if (!/tokens$|compact$/i.test(String(url))) return globalThis.fetch(url, init);
        const body = JSON.parse(init.body);
        counted.push((body.generateContentRequest ?? body)[list]);
        return Response.json({});
      },
    });
    return { server, fetch, counted };
  }

  test("gets what the model got", async () => {
    const { server, fetch, counted } = await setUp();
    await lives[list](server.url, fetch);
    const calls = server.calls.length;
    await count(server.url, fetch);
    expect(JSON.stringify(counted)).toContain(SUMMARY);
    expect(counted).toEqual([server.calls.at(-1).body[list]]);
    expect(server.calls).toHaveLength(calls);
  });

  test("asked first, it gets a request that fits, and pays for no summary", async () => {
    const { server, fetch, counted } = await setUp();
    await count(server.url, fetch);
    await fetch.idle();
    expect(counted[0].length).toBeLessThan(messages.length / 2);
    expect(server.calls).toEqual([]);
  });
});

test.for([
  ["UNREADABLE_ENCODING", CHAT, Buffer.from("28b52ffd0058", "hex"), { "content-encoding": "zstd" }],
  ["UNHANDLED_ROUTE", "/secret-path/api/chat", JSON.stringify({ model: "qwen3", messages })],
  [
    "UNHANDLED_ROUTE",
    "/v1internal:generate",
    Buffer.from(JSON.stringify({ request: { contents } })),
  ],
  [
    "SIGNED_REQUEST",
    CHAT,
    JSON.stringify({ model: "gpt-5", messages }),
    { "content-digest": "sha-256=:0:" },
  ],
])("%s: %s passes through with one warning", async ([code, path, body, headers = {}]) => {
  const server = await rawServer((response) => response.end("{}"));
  const { fetch, events } = watched();
  for (let call = 0; call < 3; call++) await fetch(server.url + path, post(body, headers));
  expect(server.received.map((one) => one.body.equals(Buffer.from(body)))).toEqual([
    true,
    true,
    true,
  ]);
  expect(warningsIn(events)).toEqual([code]);
  expect(JSON.stringify(events)).not.toContain("secret");
});

test.for([
  ["/v1/embeddings", { model: "text-embedding-3-small", input: [JSON.stringify({ messages })] }],
  ["/v1/messages/batches", { requests: [{ params: claude }] }],
  ["/api/channels/7/messages", { content: "Hello" }],
  ["/v1/responses", { model: "gpt-5", prompt: { id: "pmpt_1" } }],
])("%s is no conversation to warn of", async ([path, body]) => {
  const server = await rawServer((response) => response.end("{}"));
  const { fetch, events } = watched();
  await fetch(server.url + path, post(body));
  expect([String(server.received[0].body), events]).toEqual([JSON.stringify(body), []]);
});

test("our header is never forwarded, on any route or method", async () => {
  const server = await rawServer((response) => response.end("{}"));
  const { fetch } = watched();
  const headers = { "Elbowroom-Compact": "100% of the plan", "x-other": "kept" };
  await fetch(`${server.url}/v1/models`, { headers });
  await fetch(new Request(`${server.url}/v1/embeddings`, post("{}", headers)));
  await fetch(server.url + CHAT, post("not JSON", headers));
  await fetch(new Request(server.url + CHAT, post({ model: "gpt-5", messages }, headers)));
  expect(server.received.length).toBeGreaterThan(4);
  for (const { request } of server.received) {
    expect(request.headers["x-other"]).toBe("kept");
    expect(request.headers).not.toHaveProperty("elbowroom-compact");
  }
});

test("a field nested too deeply to write again does not fail the call", async () => {
  const server = await rawServer((response) => response.end("{}"));
  const deep = `{"metadata":${"[".repeat(100_000)}${"]".repeat(100_000)},`;
  const body = deep + JSON.stringify({ model: "gpt-5", messages }).slice(1);
  const { fetch, events } = watched({ summarize: "extractive" });
  await fetch(server.url + CHAT, post(body));
  expect(server.received.map((one) => String(one.body) === body)).toEqual([true]);
  expect(warningsIn(events)).toHaveLength(1);
});
