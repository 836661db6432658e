// Prepares each request that it is sent, with a scripted summarizer, on the Redis at argv[2].
import { setTimeout } from "node:timers/promises";
import { createClient } from "redis";
import { createCompactor } from "../../src/index.js";
import { redisStore } from "../../src/redis-store.js";

const client = await createClient({ socket: { path: process.argv[2] } }).connect();
let summaries = 0;
const compactor = createCompactor({
  model: "gpt-4o",
  maxInputTokens: 4_000,
  store: redisStore({ client }),
  storeTimeoutMs: 30_000,
  summarize: () => setTimeout(40, `NARRATIVE ${++summaries} of process ${process.pid}`),
});

process.on("message", async (messages) => {
  const prepared = messages.length > 0 ? await compactor.prepare(messages) : await compactor.idle();
  process.send({ ...prepared, summaries });
});
process.send("ready");
