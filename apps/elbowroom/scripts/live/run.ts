// Holds long conversations with a real model, on a llama-server of its own.
// Usage: tsx scripts/live/run.ts MODEL.gguf [without | adapter | python]...
// It needs llama-server, and python3 with openai, on the PATH. to_gguf.py makes the model.
import { execFile, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type CompactingFetchOptions, compactingFetch } from "@elbowroom/adapters/fetch";
import OpenAI from "openai";
import { printTable } from "../../../../scripts/benchmarks/table.js";
import { freePort, startProxy } from "../../tests/support/start-proxy.js";

const WINDOW = 4_096;
/** A model on a CPU takes minutes over a summary. */
const PATIENCE = { waitMs: 900_000, summaryTimeoutMs: 900_000 };
const GOODS = ["sencha", "assam", "oolong", "rooibos", "jasmine", "darjeeling", "matcha"];
const QUESTIONS = Array.from({ length: 58 }, (_, day) => {
  const sale = (at: number) =>
    `We sold ${((day + 3) * (at + 7)) % 40} tins of ${GOODS[at % 7]} to the shop on street ${at + 1}.`;
  return `Here is the diary for day ${day + 1}. ${Array.from({ length: 20 }, (_, at) => sale(at)).join(" ")} Which tea sold best?`;
});

interface Held {
  messages: { role: "user" | "assistant"; content: string }[];
  /** The server's count of each request. */
  sizes: number[];
  error?: string;
}
type Logged = { mode?: string; outcome?: string };

const port = await freePort();
const origin = `http://127.0.0.1:${port}`;
const flags = [
  "--host",
  "127.0.0.1",
  "--port",
  `${port}`,
  "--ctx-size",
  `${WINDOW}`,
  "--parallel",
  "1",
  "--seed",
  "1",
];
const server = spawn("llama-server", ["--model", `${process.argv[2]}`, ...flags], {
  stdio: "ignore",
});
process.on("exit", () => server.kill());
while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
  if (server.exitCode !== null)
    throw new Error("llama-server did not start. Check the model's path.");
  await sleep(200);
}

async function converse(send: typeof fetch): Promise<Held> {
  const client = new OpenAI({
    baseURL: `${origin}/v1`,
    apiKey: "none",
    fetch: send,
    maxRetries: 0,
  });
  const held: Held = { messages: [], sizes: [] };
  try {
    for (const content of QUESTIONS) {
      held.messages.push({ role: "user", content });
      const { choices, usage } = await client.chat.completions.create({
        model: "local",
        messages: held.messages,
        max_tokens: 30,
      });
      held.messages.push({ role: "assistant", content: choices[0]?.message.content ?? "" });
      held.sizes.push(usage?.prompt_tokens ?? 0);
    }
  } catch (error) {
    held.error = String(error);
  }
  return held;
}

async function describe(
  name: string,
  { messages, sizes, error = "none" }: Held,
  attempts: Logged[] = [],
) {
  const body = JSON.stringify({ content: messages.map(({ content }) => content).join("\n") });
  const { tokens } = await (await fetch(`${origin}/tokenize`, { method: "POST", body })).json();
  const outcomes = attempts.map(({ mode, outcome }) => `${mode} ${outcome}`);
  const tally = [...new Set(outcomes)].map(
    (kind) => `${outcomes.filter((one) => one === kind).length} ${kind}`,
  );
  return [name, sizes.length, tokens.length, Math.max(...sizes), tally.join(", "), error];
}

async function throughAdapter(name: string, options: CompactingFetchOptions) {
  const attempts: Logged[] = [];
  const send = compactingFetch({
    ...options,
    onEvent: (event) => event.type === "attempt" && attempts.push(event.attempt),
  });
  const held = await converse(send);
  await send.close();
  return describe(name, held, attempts);
}

async function throughProxy() {
  const proxy = await startProxy(origin, "--wait-seconds", `${PATIENCE.waitMs / 1000}`);
  try {
    const client = promisify(execFile)("python3", [
      fileURLToPath(new URL("client.py", import.meta.url)),
      `${proxy.url}/v1`,
    ]);
    client.child.stdin?.end(JSON.stringify(QUESTIONS.slice(0, 16)));
    const held = JSON.parse((await client).stdout);
    return await describe(
      "Python, streamed, through the proxy, window not given",
      held,
      proxy.logged().filter(({ event }) => event === "summary"),
    );
  } finally {
    proxy.stop();
  }
}

const RUNS = {
  without: async () => describe("Without Elbowroom", await converse(fetch)),
  adapter: () => throughAdapter("compactingFetch", { contextWindow: WINDOW, ...PATIENCE }),
  python: throughProxy,
};
const named = process.argv.filter((argument) => argument in RUNS);
for (const [name, run] of Object.entries(RUNS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  printTable(
    `llama-server with a window of ${WINDOW}`,
    ["", "Replies", "Tokens in all", "Largest request", "Summaries", "Error"],
    [await run()],
  );
}
server.kill();
