// How long small requests wait while the proxy serves or refuses one outsized request.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chatHistory, chatRound } from "../../../scripts/benchmarks/chat-history.js";
import { megabytes, ms, printTable } from "../../../scripts/benchmarks/table.js";
import { elapsedMs, median } from "../../../scripts/benchmarks/timing.js";
import { startProxy } from "../tests/support/start-proxy.js";

const PATH = "/v1/chat/completions";
const MB = 1024 * 1024;
const GIVE_UP_MS = 60_000;

const chat = (messages: unknown[], more = "") =>
  Buffer.from(`{"model":"gpt-5"${more},"messages":${JSON.stringify(messages)}}`);
const tiny = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ role: at % 2 ? "assistant" : "user", content: "a" }));

function history(count: number) {
  const messages = chatHistory(0, `Review all ${count}.`);
  while (messages.length < count) messages.push(...chatRound(messages.length));
  return messages;
}

const withResult = (content: string) => [
  { role: "user", content: "Read the file." },
  {
    role: "assistant",
    tool_calls: [{ id: "1", type: "function", function: { name: "read", arguments: "{}" } }],
  },
  { role: "tool", tool_call_id: "1", content },
];

async function post(url: string, body: Buffer, headers = {}): Promise<string> {
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  const [reply] = await once(
    request(url + PATH, { method: "POST", headers, signal }).end(body),
    "response",
  );
  await once(reply.resume(), "end");
  return `${reply.statusCode}`;
}

async function stallUploads(url: string, chunk: Buffer): Promise<string> {
  let refused = 0;
  const uploads = [];
  for (let count = 0; count < 12; count++) {
    const upload = request(url + PATH, { method: "POST", agent: false }).on("error", () => {});
    uploads.push(upload.on("response", () => refused++));
    await Promise.race([new Promise((sent) => upload.write(chunk, sent)), sleep(2_000)]);
  }
  await sleep(1_000);
  for (const upload of uploads) upload.destroy();
  return `${refused} got 503`;
}

const posting =
  (body: Buffer, headers = {}) =>
  (url: string) =>
    post(url, body, headers);
/** Each is built before its proxy starts, so that building it holds up nothing. */
const CASES: Record<string, () => (url: string) => Promise<string>> = {
  "Nothing (the control)": () => () => sleep(2_000, ""),
  "A 20 MB base64 tool result": () =>
    posting(chat(withResult(randomBytes(15 * MB).toString("base64")))),
  "10,000 messages never seen": () => posting(chat(history(10_000))),
  "58 KB of gzip, 20 million `{}`": () =>
    posting(gzipSync(`{"messages":[${"{},".repeat(2e7)}{}]}`), { "content-encoding": "gzip" }),
  "A million tiny messages": () => posting(chat(tiny(1_000_001))),
  "As many tiny messages as are taken": () => posting(chat(tiny(333_001))),
  "The most that the main thread takes": () => posting(chat(history(1_000))),
  "A schema nested 10,000 deep": () =>
    posting(chat(tiny(1), `,"tools":[${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}]`)),
  "Twelve stalled uploads of 29 MB": () => {
    const chunk = Buffer.alloc(29 * MB, " ");
    return (url) => stallUploads(url, chunk);
  },
};

const upstream = createServer((incoming, response) =>
  incoming
    .resume()
    .on("end", () => response.setHeader("content-type", "application/json").end("{}")),
);
await once(upstream.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`;
const small = chat(history(10));
const [only = ""] = process.argv.slice(2).filter((arg) => !arg.startsWith("/"));

type Started = Awaited<ReturnType<typeof startProxy>>;

async function withProxy<Result>(use: (proxy: Started) => Promise<Result>): Promise<Result> {
  const proxy = await startProxy(origin, "--summarizer", "extractive");
  try {
    // A proxy in use has loaded its vocabulary, on both of its threads.
    for (const words of [30_000, 200_000]) {
      await post(proxy.url, chat(withResult("Some words. ".repeat(words))));
    }
    return await use(proxy);
  } finally {
    proxy.stop();
  }
}

async function worstExtraMs({ url }: Started, act: (url: string) => Promise<string>) {
  const timeSmall = () => elapsedMs(() => post(url, small));
  const alone = [];
  while (alone.length < 30) alone.push(await timeSmall());
  let isOver = false;
  const acting = act(url).finally(() => {
    isOver = true;
  });
  const beside = [];
  while (!isOver) {
    beside.push(await timeSmall());
    await sleep(10);
  }
  await acting;
  return Math.max(0, Math.max(...beside) - median(alone));
}

async function cost({ url, metric }: Started, act: (url: string) => Promise<string>) {
  const before = await metric("process_cpu_seconds_total");
  const answer = await act(url);
  const cpuMs = 1_000 * ((await metric("process_cpu_seconds_total")) - before);
  return [answer, ms(cpuMs), megabytes(await metric("process_resident_memory_bytes"))];
}

const rows = [];
for (const [name, build] of Object.entries(CASES)) {
  if (!name.includes(only)) continue;
  const act = build();
  const extraMs = await withProxy((proxy) => worstExtraMs(proxy, act));
  rows.push([name, ms(extraMs), ...(await withProxy((proxy) => cost(proxy, act)))]);
}
upstream.close();
printTable(
  "Small requests beside an outsized one, under a 1 GB heap",
  ["The outsized request", "Others' worst extra wait", "Answer", "Its CPU", "Resident memory"],
  rows,
);
