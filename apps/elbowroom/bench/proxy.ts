// The proxy's latency beside a bare proxy's, and its memory under many conversations.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { scriptedAgent, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { sdkLoops } from "@elbowroom/test-provider/sdk-loops";
import { startStrictProvider } from "@elbowroom/test-provider/strict-provider";
import { chatHistory, chatRound } from "../../../scripts/benchmarks/chat-history.js";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { elapsedMs, median } from "../../../scripts/benchmarks/timing.js";
import { startProxy } from "../tests/support/start-proxy.js";

const BODY_BYTES = 500_000;
const BYTES_PER_TOKEN = 3;

async function post(origin: string, body: Buffer): Promise<void> {
  const outgoing = request(`${origin}/v1/chat/completions`, { method: "POST" });
  const [reply] = await once(outgoing.end(body), "response");
  if (reply.statusCode !== 200) throw new Error(`${origin} answered ${reply.statusCode}.`);
  await once(reply.resume(), "end");
}

/** It answers at once, so that all of the time is the proxy's and the sockets'. */
async function startInstantUpstream() {
  const server = createServer((incoming, response) => {
    const prompt_tokens = Math.round(Number(incoming.headers["content-length"]) / BYTES_PER_TOKEN);
    const reply = JSON.stringify({ choices: [], usage: { prompt_tokens } });
    incoming
      .resume()
      .on("end", () => response.setHeader("content-type", "application/json").end(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Conversations of 500 KB, each of which grows by a round on every request. */
async function compareLatency(name: string, ...flags: string[]) {
  const upstream = await startInstantUpstream();
  const origin = `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`;
  const ours = await startProxy(origin, "--summarizer", "extractive", ...flags);
  const script = fileURLToPath(new URL("bare-proxy.ts", import.meta.url));
  const bare = spawn(process.execPath, [...process.execArgv, script, origin]);
  const urls = [ours.url, `http://127.0.0.1:${Number(await once(bare.stdout, "data"))}`];
  const samples: number[][] = [[], []];
  const cpuSeconds = async () => [
    await ours.metric("process_cpu_seconds_total"),
    Number(await (await fetch(urls[1])).text()),
  ];
  const steadyCpu = [0, 0];
  for (let conversation = 0; conversation < 15; conversation++) {
    const messages = chatHistory(0, `Review project ${conversation}.`);
    const grow = () => messages.push(...chatRound(messages.length));
    while (JSON.stringify(messages).length < BODY_BYTES) grow();
    let before: number[] = [];
    for (let step = 0; step < 20; step++) {
      if (step === 1) before = await cpuSeconds();
      grow();
      const body = Buffer.from(JSON.stringify({ model: "gpt-5", messages }));
      for (const [side, url] of urls.entries())
        samples[side].push(await elapsedMs(() => post(url, body)));
    }
    for (const [side, used] of (await cpuSeconds()).entries())
      steadyCpu[side] += used - before[side];
  }
  ours.stop();
  bare.kill();
  upstream.close();
  const [ourMs, bareMs] = samples.map(median);
  const firstMs = median(samples[0].filter((_, at) => at % 20 === 0));
  return [
    name,
    ms(ourMs),
    ms(bareMs),
    times(ourMs / bareMs),
    times(steadyCpu[0] / steadyCpu[1]),
    ms(firstMs),
  ];
}

/** The scripted model fails any request that is too long, invalid or mixed up with another. */
async function runManyConversations() {
  const steps = 40;
  const upstream = await startStrictProvider({
    window: WINDOW,
    record: false,
    ...scriptedAgent(steps),
  });
  const proxy = await startProxy(upstream.url, "--window", `${WINDOW}`);
  const rows = [];
  for (let wave = 1; wave <= 12; wave++) {
    const results = await Promise.allSettled(
      Array.from({ length: 200 }, (_, at) =>
        sdkLoops[at % 2 ? "chat" : "anthropic"]({
          url: proxy.url,
          stream: at % 4 < 2,
          job: `job-${wave}-${at}`,
          apiKey: `key-${at}`,
        }),
      ),
    );
    const failed = results.filter(
      (result) => result.status === "rejected" || result.value.steps !== steps,
    );
    if (failed.length > 0) process.exitCode = 1;
    rows.push([
      wave,
      failed.length,
      upstream.refusals.length,
      megabytes(await proxy.metric("process_resident_memory_bytes")),
    ]);
  }
  proxy.stop();
  await upstream.close();
  printTable(
    `Waves of 200 concurrent conversations, ${steps} steps each`,
    ["Wave", "Failed", "Refused", "Resident memory"],
    rows,
  );
}

printTable(
  "Median latency of a 500 KB request",
  ["", "Elbowroom", "Bare proxy", "Ratio", "CPU ratio", "A history never seen"],
  [
    await compareLatency("It fits"),
    await compareLatency("It is compacted to 32,000", "--window", "32k"),
  ],
);
if (!process.argv.includes("latency")) await runManyConversations();
