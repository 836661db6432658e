import { gzipSync } from "node:zlib";
import { longChat, post, provider } from "@elbowroom/test-provider/fixtures";
import { rawServer } from "@elbowroom/test-provider/raw-server";
import { isSummaryCall } from "@elbowroom/test-provider/scripted-agent";
import { expect, test } from "vitest";
import { A, round, U } from "../../background-summarizer/tests/support/chat.js";
import { exchange, proxyFor } from "./support.js";

const CHAT = "/v1/chat/completions";
const chat = (turns) => ({ model: "gpt-5", messages: longChat(turns) });

async function ask(url, body, headers = {}) {
  const reply = await fetch(url, post(body, headers));
  await reply.text();
  return reply.headers;
}

/** What the proxy logged under `event`, once it has stopped. */
async function loggedIn(proxy, event) {
  await proxy.close();
  return proxy.logged().filter((line) => line.event === event);
}

test("each reply carries its own report's figures, and its conversation's id", async () => {
  const { url } = await proxyFor(await provider(), {
    contextWindow: 4_000,
    summarizer: "extractive",
  });
  const other = { model: "gpt-5", messages: [{ role: "user", content: "Something else." }] };
  const [short, long, third] = await Promise.all(
    [chat(2), chat(100), other].map((body) => ask(url + CHAT, body)),
  );
  const figure = (name) => Number(long.get(`elbowroom-${name}`));
  expect([short, long].map((headers) => headers.get("elbowroom-status"))).toEqual([
    "unchanged",
    "compacted",
  ]);
  expect([short, long].map((headers) => headers.has("elbowroom-actions"))).toEqual([false, true]);
  expect(figure("used")).toBeLessThan(figure("limit"));
  expect(figure("used-before")).toBeGreaterThan(figure("limit"));
  const [a, b, c] = [short, long, third].map((headers) => headers.get("elbowroom-conversation-id"));
  expect(a).toBe(b);
  expect(a).not.toBe(c);
});

test("the elbowroom-compact header compacts that call around its focus, and is not forwarded", async () => {
  const upstream = await provider();
  const { url } = await proxyFor(upstream);
  const headers = await ask(url + CHAT, chat(100), { "elbowroom-compact": "the%20failing%20test" });
  expect(headers.get("elbowroom-actions")).toContain("summary");
  expect(String(upstream.calls.find(isSummaryCall).raw)).toContain("the failing test");
  expect(upstream.calls.at(-1).messages.length).toBeLessThan(100);
  for (const call of upstream.calls) expect(call.headers).not.toHaveProperty("elbowroom-compact");
});

test("a target keeps requests near it, far inside the window", async () => {
  const upstream = await provider();
  const { url } = await proxyFor(upstream, { targetTokens: 20_000, summarizer: "extractive" });
  await ask(url + CHAT, chat(500));
  expect(upstream.calls[0].inputTokens).toBeLessThan(24_000);
});

test("observing changes no byte and asks for no summary, and logs what it would have done", async () => {
  const upstream = await rawServer((response) => response.end("{}"));
  const proxy = await proxyFor(upstream, { contextWindow: 4_000, observe: true });
  const body = gzipSync(JSON.stringify(chat(100), null, 1));
  const sent = { "content-encoding": "gzip" };
  const { headers } = await exchange(proxy.url + CHAT, { body, headers: sent });
  expect(Object.keys(headers).join()).not.toContain("elbowroom");
  expect(await loggedIn(proxy, "compacted")).toMatchObject([{ observed: true }]);
  expect(upstream.received).toMatchObject([{ body, request: { headers: sent } }]);
});

test.for([
  ["credential", [true, true, true, true]],
  ["shared", [true, false, false, false]],
  ["header:X-Team", [true, false, true, true]],
])("with the scope %s, new tokens pay for these summaries: %j", async ([scope, expected]) => {
  const upstream = await provider();
  const { url } = await proxyFor(upstream, { contextWindow: 8_000, scope });
  const paid = [];
  for (const [token, team] of ["a", "a", "b", ""].entries()) {
    await ask(url + CHAT, chat(100), { authorization: `Bearer ${token}`, "x-team": team });
    paid.push(upstream.calls.splice(0).some(isSummaryCall));
  }
  expect(paid).toEqual(expected);
});

test.for([{}, { observe: true }])(
  "%j: a caller's own change to its prefix is logged by its place, and a moved cache mark is not",
  async (options) => {
    const proxy = await proxyFor(await rawServer((response) => response.end("{}")), options);
    const tools = ["read", "write"].map((name) => ({ name, input_schema: { type: "object" } }));
    const body = {
      model: "claude-haiku-4-5",
      max_tokens: 10,
      system: "Private words.",
      tools,
      messages: [],
    };
    const edits = [
      () => {},
      () => {},
      () => Object.assign(body, { system: "Private words, at noon." }),
      () => {},
      () => Object.assign(tools[1], { description: "Private words." }),
      () => Object.assign(body.messages[2], { content: "Private words." }),
      () => body.messages.splice(1, 2),
      () => Object.assign(body, { model: "claude-sonnet-4-5" }),
    ];
    for (const [turn, edit] of edits.entries()) {
      edit();
      const text = `Question ${turn}`;
      const marked = {
        role: "user",
        content: [{ type: "text", text, cache_control: { type: "ephemeral" } }],
      };
      await ask(`${proxy.url}/v1/messages`, { ...body, messages: [...body.messages, marked] });
      body.messages.push(
        { role: "user", content: text },
        { role: "assistant", content: `Answer ${turn}` },
      );
    }
    expect((await loggedIn(proxy, "cacheBreak")).map(({ at }) => at)).toEqual([
      "the system prompt",
      "tool 2",
      "message 3",
      "message 2",
      "the model",
    ]);
    expect(JSON.stringify(proxy.logged())).not.toMatch(/Private|Question/);
  },
);

test("our own compaction is not logged as the caller's doing", async () => {
  const proxy = await proxyFor(await provider(), {
    contextWindow: 4_000,
    summarizer: "extractive",
  });
  const messages = longChat(60);
  for (let end = 1; end < messages.length; end += 8) {
    await ask(proxy.url + CHAT, { model: "gpt-5", messages: messages.slice(0, end) });
  }
  expect(await proxy.metric("elbowroom_compactions_total")).toBeGreaterThan(0);
  expect(await loggedIn(proxy, "cacheBreak")).toEqual([]);
});

test("a caller's change to a result that we masked is logged, since the placeholder changes", async () => {
  const upstream = await provider();
  const proxy = await proxyFor(upstream, { contextWindow: 32_000, summarizer: "extractive" });
  const checks = Array.from({ length: 26 }, (_, n) =>
    round(n, { said: 0, result: `Part ${n} is in order. `.repeat(200) }),
  );
  const messages = [U(), ...checks.flat()];
  const headers = await ask(proxy.url + CHAT, { model: "gpt-5", messages });
  expect(headers.get("elbowroom-actions")).toBe("mask");
  messages[2].content = `${messages[2].content.slice(0, 2_000)}\n[truncated]`;
  messages.push(A(), U("Thanks."));
  const next = await ask(proxy.url + CHAT, { model: "gpt-5", messages });
  expect(next.has("elbowroom-actions")).toBe(false);
  expect(upstream.calls[1].messages[2]).not.toEqual(upstream.calls[0].messages[2]);
  expect(await loggedIn(proxy, "cacheBreak")).toMatchObject([{ at: "message 3" }]);
});

test("a deferred tool may come and go, but a loaded one may not", async () => {
  const proxy = await proxyFor(await rawServer((response) => response.end("{}")));
  const tool = (name) => ({
    name,
    input_schema: { type: "object" },
    defer_loading: name.startsWith("mcp"),
  });
  const offers = [
    ["read", "write"],
    ["mcp_a", "read", "write", "mcp_b"],
    ["read", "write"],
    ["mcp_a", "read", "edit"],
  ];
  for (const [turn, names] of offers.entries()) {
    const body = {
      model: "claude-haiku-4-5",
      max_tokens: 10,
      messages: longChat(turn + 1).slice(0, -2),
    };
    await ask(`${proxy.url}/v1/messages`, { ...body, tools: names.map(tool) });
  }
  expect(await loggedIn(proxy, "cacheBreak")).toMatchObject([{ at: "tool 3" }]);
});

test("a look-up is reported, and is not logged as the caller's doing when it moves", async () => {
  const upstream = await provider();
  const proxy = await proxyFor(upstream, { contextWindow: 8_000, summarizer: "extractive" });
  const facts = { warehouse: "Zanzibar-41", invoice: "Quito-77" };
  const early = Object.entries(facts).flatMap(([name, code], n) =>
    round(n, {
      said: 0,
      result: `${"A dull line.\n".repeat(60)}The ${name} code is ${code}.\n${"Another line.\n".repeat(60)}`,
    }),
  );
  const later = Array.from({ length: 40 }, (_, n) =>
    round(n + 2, { said: 0, result: `Part ${n} is in order. `.repeat(60) }),
  );
  const messages = [U(), ...early, ...later.flat()];
  for (const [name, code] of Object.entries(facts)) {
    messages.push(
      { role: "assistant", content: `Ready for ${code.length}.` },
      { role: "user", content: `What was the ${name} code?` },
    );
    const headers = await ask(proxy.url + CHAT, { model: "gpt-5", messages });
    expect(headers.get("elbowroom-recalled")).toMatch(/^\d+/);
    expect(JSON.stringify(upstream.calls.at(-1).messages.at(-1))).toContain(code);
  }
  expect(await loggedIn(proxy, "recalled")).toHaveLength(2);
  expect(await loggedIn(proxy, "cacheBreak")).toEqual([]);
});
