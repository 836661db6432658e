import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { agentProvider, expectFinished, provider } from "@elbowroom/test-provider/fixtures";
import { isSummaryCall, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { loopCases, sdkLoops } from "@elbowroom/test-provider/sdk-loops";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  hasRedis,
  startRedis,
  startRedisCluster,
} from "../../background-summarizer/tests/support/redis.js";
import { freePort, proxyFor } from "./support.js";

const SMALL = { contextWindow: WINDOW };
const healthOf = (proxy) => async () => (await fetch(`${proxy.url}/healthz`)).json();
const storeOf = (proxy) =>
  expect.poll(async () => (await healthOf(proxy)()).store, { timeout: 30_000 });

// The adapter's own tests have every wire both ways.
test.for(loopCases.filter(({ wire, stream }) => stream === (wire !== "chat")))(
  "$wire, stream: $stream: a long tool loop is never refused",
  async ({ run, stream }) => {
    const server = await agentProvider(40, { keys: ["test-key"] });
    const { url } = await proxyFor(server, SMALL);
    expectFinished(server, await run({ url, stream }));
    expect(server.refusals).toEqual([]);
  },
);

test("an overflow inside a stream teaches it an unknown model's limit, and the caller sees none", async () => {
  const server = await agentProvider(40, { overflowInStream: true });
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
  const proxy = await proxyFor(server, { ...SMALL, store: directory });
  const summariesFor = async (apiKey) => {
    const before = server.calls.length;
    await sdkLoops.chat({ url: proxy.url, stream: false, apiKey });
    return server.calls.slice(before).filter(isSummaryCall).length;
  };
  expect(await summariesFor("secret-a")).toBeGreaterThan(0);
  expect(await summariesFor("secret-b")).toBeGreaterThan(0);

  const compactions = await proxy.metric("elbowroom_compactions_total");
  expect(compactions).toBeGreaterThan(1);
  await proxy.close({ drainMs: 30_000 });
  expect(proxy.logged().filter(({ event }) => event === "compacted")).toHaveLength(compactions);
  expect(JSON.stringify(proxy.logged())).not.toMatch(/secret-|job-|Checked part/);
  const stored = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => name + readFileSync(join(parentPath, name)));
  expect(stored.length).toBeGreaterThan(0);
  expect(stored.join()).not.toContain("secret-");
});

test("/healthz says so while the store's folder cannot be written", async () => {
  const directory = mkdtempSync(join(tmpdir(), "proxy-store-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  const proxy = await proxyFor(await provider(), { store: directory });
  await storeOf(proxy).toBe("up");
  // A file in its place stops root too, as permissions would not.
  rmSync(directory, { recursive: true });
  writeFileSync(directory, "");
  expect(await healthOf(proxy)()).toEqual({ status: "ok", store: "down" });
  rmSync(directory);
  await storeOf(proxy).toBe("up");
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
    const options = { ...SMALL, store: `redis://127.0.0.1:${port}` };
    const proxies = [await proxyFor(server, options), await proxyFor(server, options)];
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

  test("/healthz says so while Redis is full", async () => {
    const port = await freePort();
    const redis = await openRedis(port);
    const proxy = await proxyFor(await provider(), { store: `redis://127.0.0.1:${port}` });
    await storeOf(proxy).toBe("up");
    await redis.command("config", "set", "maxmemory", "1");
    expect(await healthOf(proxy)()).toEqual({ status: "ok", store: "down" });
    await expect.poll(proxy.logged).toContainEqual(expect.objectContaining({ code: "OOM" }));
    await redis.command("config", "set", "maxmemory", "0");
    await storeOf(proxy).toBe("up");
  });

  test("two proxies share a cluster, and a node killed midway fails no request", async () => {
    const { nodes, stop } = await startRedisCluster();
    onTestFinished(stop);
    const urls = nodes.map(({ port }) => `redis://127.0.0.1:${port}`);
    const server = await agentProvider(130);
    // One is given a single node, and finds out for itself.
    const proxies = [
      await proxyFor(server, { ...SMALL, store: urls[0] }),
      await proxyFor(server, { ...SMALL, store: urls.join() }),
    ];
    for (const proxy of proxies) await storeOf(proxy).toBe("up");
    let turn = 0;
    let whileWhole;
    const byTurns = async (url, init) => {
      if (turn === 100) {
        const events = proxies.flatMap((proxy) => proxy.logged());
        whileWhole = {
          applied: events.filter(({ actions }) => actions?.includes("summary")).length,
          failures: events.filter(({ event }) => event === "storeError"),
          paid: server.seen.summaries,
        };
        await nodes[0].stop();
      }
      return fetch(proxies[turn++ % 2].url + new URL(url).pathname, init);
    };
    expectFinished(
      server,
      await sdkLoops.chat({ url: proxies[0].url, stream: false, fetch: byTurns }),
    );
    expect(server.refusals).toEqual([]);
    expect(whileWhole.failures).toEqual([]);
    expect(whileWhole.applied).toBeGreaterThan(1);
    expect(whileWhole.paid - whileWhole.applied).toBeOneOf([0, 1]);

    for (const proxy of proxies) expect((await healthOf(proxy)()).store).toBe("down");
    await nodes[0].restart();
    for (const proxy of proxies) await storeOf(proxy).toBe("up");
  });

  test("Redis going down midway fails no request, and the proxy returns to it", async () => {
    const port = await freePort();
    const redis = await openRedis(port);
    const server = await agentProvider(70);
    const proxy = await proxyFor(server, { ...SMALL, store: `redis://127.0.0.1:${port}` });
    const health = healthOf(proxy);
    const onStep = (step) => step === 35 && redis.stop();
    expectFinished(server, await sdkLoops.chat({ url: proxy.url, stream: true, onStep }));
    expect(await health()).toEqual({ status: "ok", store: "down" });
    await openRedis(port);
    await expect.poll(health, { timeout: 30_000 }).toEqual({ status: "ok", store: "up" });
  });
});
