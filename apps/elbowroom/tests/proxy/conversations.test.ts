import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  agentProvider,
  expectFinished,
} from "../../../../packages/adapters/tests/support/fixtures.js";
import {
  isSummaryCall,
  WINDOW,
} from "../../../../packages/adapters/tests/support/scripted-agent.js";
import { loopCases, sdkLoops } from "../../../../packages/adapters/tests/support/sdk-loops.js";
import {
  hasRedis,
  startRedis,
} from "../../../../packages/background-summarizer/tests/support/redis.js";
import { freePort } from "../support/start-proxy.js";
import { proxyFor } from "./support.js";

const SMALL = ["--window", `${WINDOW}`];

test.for(loopCases)(
  "$wire, stream: $stream: a 200-step tool loop is never refused",
  async ({ run, stream }) => {
    const server = await agentProvider(200, { keys: ["test-key"] });
    const { url } = await proxyFor(server, ...SMALL);
    expectFinished(server, await run({ url, stream }));
    expect(server.refusals).toEqual([]);
  },
);

test("an overflow inside a stream teaches it an unknown model's limit, and the caller sees none", async () => {
  const server = await agentProvider(80, { overflowInStream: true });
  const proxy = await proxyFor(server);
  expectFinished(
    server,
    await sdkLoops.anthropic({ url: proxy.url, stream: true, model: "house-model" }),
  );
  expect(await proxy.metric("elbowroom_overflows_total")).toBeGreaterThan(0);
});

test("tenants share no checkpoint, and no key is stored or logged, nor any text logged", async () => {
  const directory = mkdtempSync(join(tmpdir(), "proxy-store-"));
  onTestFinished(() => rmSync(directory, { recursive: true, maxRetries: 5 }));
  const server = await agentProvider(40);
  const proxy = await proxyFor(server, ...SMALL, "--store", directory);
  const summariesFor = async (apiKey) => {
    const before = server.calls.length;
    await sdkLoops.chat({ url: proxy.url, stream: false, apiKey });
    return server.calls.slice(before).filter(isSummaryCall).length;
  };
  expect(await summariesFor("secret-a")).toBeGreaterThan(0);
  expect(await summariesFor("secret-b")).toBeGreaterThan(0);

  const compactions = await proxy.metric("elbowroom_compactions_total");
  expect(compactions).toBeGreaterThan(1);
  proxy.child.kill("SIGTERM");
  const { stdout, stderr } = await proxy.done;
  expect(proxy.logged().filter(({ event }) => event === "compacted")).toHaveLength(compactions);
  expect(stdout + stderr).not.toMatch(/secret-|job-|Checked part/);
  const stored = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => name + readFileSync(join(parentPath, name)));
  expect(stored.length).toBeGreaterThan(0);
  expect(stored.join()).not.toContain("secret-");
});

describe.skipIf(!hasRedis)("on Redis", () => {
  async function openRedis(port: number) {
    const redis = await startRedis(port);
    onTestFinished(() => redis.stop());
    return redis;
  }

  test("two proxies that take turns pay for each summary once", async () => {
    const port = await freePort();
    await openRedis(port);
    const server = await agentProvider(150);
    const flags = [...SMALL, "--store", `redis://127.0.0.1:${port}`];
    const proxies = [await proxyFor(server, ...flags), await proxyFor(server, ...flags)];
    let turn = 0;
    const byTurns = (url, init) => fetch(proxies[turn++ % 2].url + new URL(url).pathname, init);
    expectFinished(
      server,
      await sdkLoops.chat({ url: proxies[0].url, stream: false, fetch: byTurns }),
    );
    const applied = proxies
      .flatMap((proxy) => proxy.logged())
      .filter(({ actions }) => actions?.includes("summary"));
    expect(applied.length).toBeGreaterThan(3);
    // The last summary may not have been needed before the job ended.
    expect(server.seen.summaries - applied.length).toBeOneOf([0, 1]);
    expect(server.refusals).toEqual([]);
  });

  test("Redis going down midway fails no request, and the proxy returns to it", async () => {
    const port = await freePort();
    const redis = await openRedis(port);
    const server = await agentProvider(120);
    const proxy = await proxyFor(server, ...SMALL, "--store", `redis://127.0.0.1:${port}`);
    const health = async () => (await fetch(`${proxy.url}/healthz`)).json();
    const onStep = (step) => step === 50 && redis.stop();
    expectFinished(server, await sdkLoops.chat({ url: proxy.url, stream: true, onStep }));
    expect(await health()).toEqual({ status: "ok", store: "down" });
    await openRedis(port);
    await expect.poll(health, { timeout: 30_000 }).toEqual({ status: "ok", store: "up" });
  });
});
