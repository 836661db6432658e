import { deferred, longChat, post, provider } from "@elbowroom/test-provider/fixtures";
import { EVENT_STREAM, rawServer, textReader } from "@elbowroom/test-provider/raw-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCli } from "../support/run-cli.js";
import { startProxy } from "../support/start-proxy.js";

const MESSAGES = "/v1/messages";
const short = { model: "claude-haiku-4-5", max_tokens: 10, stream: true, messages: longChat(1) };
const PING = 'event: ping\ndata: {"type":"ping"}\n\n';
const START = 'event: message_start\ndata: {"type":"message_start","message":{}}\n\n';

async function proxyFor(upstream, ...flags) {
  const proxy = await startProxy(upstream.url, ...flags);
  onTestFinished(() => void proxy.stop());
  return proxy;
}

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

// Here, because the worker thread needs the built package.
test("a conversation that grows heavy keeps its checkpoint, and is logged and counted alike", async () => {
  const server = await provider();
  const proxy = await proxyFor(server, "--window", "64k");
  const messages = longChat(1_500);
  const send = async (turns) => {
    const body = { model: "gpt-5", messages: messages.slice(0, 2 * turns + 1) };
    const reply = await fetch(`${proxy.url}/v1/chat/completions`, post(body));
    await reply.text();
    return reply.headers.get("elbowroom-actions");
  };
  // 1,330 turns are just under 8,000 JSON values, and 1,335 just over.
  expect(await send(1_330)).toContain("summary");
  const light = server.calls.splice(0).at(-1).messages;
  expect(await send(1_335)).toBeNull();
  expect(server.calls.map((call) => call.messages.slice(0, light.length))).toEqual([light]);

  messages[0].content = "Another task.";
  expect(await send(1_500)).toContain("summary");
  expect(await proxy.metric("elbowroom_compactions_total")).toBe(2);
  proxy.child.kill("SIGTERM");
  expect((await proxy.done).code).toBe(0);
  expect(proxy.logged().filter(({ event }) => event === "compacted")).toHaveLength(2);
  expect(proxy.logged().filter(({ event }) => event === "workerStarted")).toHaveLength(1);
});

test("the warning of an unknown model names the flag", async () => {
  const proxy = await proxyFor(await provider());
  await fetch(
    `${proxy.url}/v1/chat/completions`,
    post({ model: "house-model", messages: longChat(1) }),
  );
  await vi.waitUntil(() => proxy.logged().length, 30_000);
  const [{ message }] = proxy.logged();
  expect(message).toMatch(/house-model.*--window \d+/);
  expect(message).not.toContain("contextWindow");
});

test.for([
  [[], true],
  [["--no-auto-recall"], false],
])("with %j, it quotes back: %s", async ([flags, quotes]) => {
  const proxy = await proxyFor(
    await provider(),
    "--window",
    "4k",
    "--summarizer",
    "extractive",
    ...flags,
  );
  const messages = longChat(100);
  messages[21].content = `${messages[21].content.repeat(9)}\nThe warehouse code is Zanzibar-41.\n${messages[21].content.repeat(9)}`;
  messages.at(-1).content = "What was the warehouse code?";
  const reply = await fetch(`${proxy.url}/v1/chat/completions`, post({ model: "gpt-5", messages }));
  expect(reply.headers.has("elbowroom-recalled")).toBe(quotes);
});
