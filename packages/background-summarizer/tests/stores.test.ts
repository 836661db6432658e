import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { createClient } from "redis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fileStore } from "../src/file-store.js";
import { checkStore, memoryStore, scopeDigest } from "../src/index.js";
import { redisStore } from "../src/redis-store.js";
import {
  count,
  expectSendable,
  filledTo,
  gate,
  hang,
  rig,
  round,
  rounds,
  S,
  succeed,
  text,
  U,
} from "./support/chat.js";
import { startChild } from "./support/child.js";
import { hasRedis, startRedis } from "./support/redis.js";

function folder() {
  const path = mkdtempSync(join(tmpdir(), "store-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

async function redis() {
  const server = await startRedis();
  const client = createClient({ socket: { path: server.path } }).on("error", () => {});
  onTestFinished(async () => {
    client.destroy();
    await server.stop();
  });
  return { server, client: await client.connect() };
}

async function ioredis() {
  const client = new Redis((await redis()).server.path).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

// A busy machine must not pass for a store that is down.
const on = (store, summarize = succeed, options = {}) =>
  rig(summarize, { store, storeTimeoutMs: 20_000, ...options });

describe.each([
  ["memory", true, async () => memoryStore()],
  ["file", true, async () => fileStore({ directory: join(folder(), "not", "yet") })],
  ["node-redis", hasRedis, async () => redisStore({ client: (await redis()).client })],
  ["ioredis", hasRedis, async () => redisStore({ client: await ioredis() })],
])("the %s store", (_name, isAvailable, open) => {
  const conforms = test.skipIf(!isAvailable);

  conforms("passes the conformance suite", async () => checkStore(await open()));

  conforms(
    "lets a restarted compactor carry on with no new summary, in its own scope only",
    async () => {
      const store = await open();
      const messages = filledTo(0.97);
      const before = await on(store).compactor.prepare(messages, { scope: "a" });
      const { compactor, jobs } = on(store, async () => "ANOTHER");
      expect((await compactor.prepare(messages, { scope: "a" })).request).toEqual(before.request);
      expect(jobs).toEqual([]);
      expect(count(await compactor.prepare(messages, { scope: "b" }), "NARRATIVE")).toBe(0);
    },
  );

  conforms("forgets one tenant, in the store and in memory, and no other", async () => {
    const store = await open();
    const written = [];
    const add = (key, value, entry) =>
      written.push([key, entry.scopeDigest]) && store.add(key, value, entry);
    const { compactor, jobs } = on({ ...store, add });
    const prepareBoth = async () => {
      for (const scope of ["a", "b"]) await compactor.prepare(filledTo(0.97), { scope });
      await compactor.idle();
    };
    const heldFor = async (scope) => {
      const keys = written.flatMap(([key, owner]) => (owner === scopeDigest(scope) ? key : []));
      return (await store.get(keys)).filter(Boolean).length;
    };
    await prepareBoth();
    await compactor.forget("a");
    expect([await heldFor("a"), await heldFor("b")]).toEqual([0, 3]);
    await prepareBoth();
    expect(jobs).toHaveLength(3);
  });

  conforms("has two compactors that are blocked at once pay for one summary", async () => {
    const store = await open();
    const replicas = [1, 2].map(() =>
      on(store, (job, number) => setTimeout(50, succeed(job, number))),
    );
    const [first, second] = await Promise.all(
      replicas.map(({ compactor }) => compactor.prepare(filledTo(0.97))),
    );
    expect(replicas.flatMap(({ jobs }) => jobs)).toHaveLength(1);
    expect(second.request).toEqual(first.request);
  });
});

test.each([
  [
    "gives null for a miss",
    /undefined for a missing/,
    (sound) => ({ get: async (keys) => (await sound.get(keys)).map((value) => value ?? null) }),
  ],
  [
    "sorts its answers",
    /in the order/,
    (sound) => ({ get: (keys) => sound.get([...keys].sort()) }),
  ],
  [
    "reads only 1,000 keys",
    /4,000 keys/,
    (sound) => ({ get: (keys) => sound.get(keys.slice(0, 1_000)) }),
  ],
  [
    "cuts long values",
    /same text/,
    (sound) => ({ add: (key, value) => sound.add(key, value.slice(0, 65_535)) }),
  ],
  [
    "overwrites",
    /keeps its value/,
    (sound) => ({ add: (key, value) => sound.delete(key).then(() => sound.add(key, value)) }),
  ],
  [
    "looks, and then writes",
    /exactly one wins/,
    (sound) => ({
      add: async (key, value) =>
        !(await sound.get([key]))[0] && sound.add(key, value).then(() => true),
    }),
  ],
  [
    "drops what has a ttl",
    /stays until then/,
    (sound) => ({ add: async (key, value, { ttlMs }) => !!ttlMs || sound.add(key, value) }),
  ],
  ["forgets nothing", /that scope's entries/, () => ({ forget: async () => {} })],
  [
    "cannot delete",
    /frees its key.*read-only/,
    () => ({ delete: () => Promise.reject(new Error("read-only")) }),
  ],
])("the conformance suite fails a store that %s", async (_name, message, faults) => {
  const sound = memoryStore();
  await expect(checkStore({ ...sound, ...faults(sound) })).rejects.toMatchObject({
    code: "STORE_FAULT",
    message: expect.stringMatching(message),
  });
});

test("the conformance suite leaves nothing behind", async () => {
  const directory = folder();
  await checkStore(fileStore({ directory }));
  expect(readdirSync(directory)).toEqual([]);
});

test.each([0.8, 0.97])(
  "forget leaves nothing of a summary that is under way at %d of the limit",
  async (share) => {
    const directory = folder();
    const summarizer = gate();
    const { compactor, jobs } = on(fileStore({ directory }), summarizer.summarize);
    const call = compactor.prepare(filledTo(share), { scope: "a" });
    await summarizer.asked();
    await compactor.forget("a");
    expect(jobs[0].signal.aborted).toBe(true);
    summarizer.answer("TOO LATE");
    await call;
    await compactor.idle();
    expect(readdirSync(directory)).toEqual([]);
  },
);

test.each([
  ["has no such method", undefined],
  ["is down", () => Promise.reject(new Error("down"))],
])("forget says so if the store %s", async (_why, forget) => {
  await expect(on({ ...memoryStore(), forget }).compactor.forget("a")).rejects.toMatchObject({
    code: "STORE_FAULT",
  });
});

test.each([
  ["never compacted", 1_000_000],
  ["compacted", 20_000],
])(
  "a steady call on a long history, %s, asks for a handful of keys",
  async (_name, maxInputTokens) => {
    const sound = memoryStore();
    let asked = 0;
    const get = (keys) => {
      asked += keys.length;
      return sound.get(keys);
    };
    const { compactor } = on({ ...sound, get }, succeed, { maxInputTokens });
    const messages = [S(), U(), ...rounds(250)];
    await compactor.prepare(messages);
    await compactor.prepare(messages);
    for (let step = 250; step < 255; step++) {
      messages.push(...round(step));
      asked = 0;
      await compactor.prepare(messages);
      expect(asked).toBeLessThanOrEqual(9);
    }
  },
);

describe("a store in trouble costs a miss and an event, never a request", () => {
  const expectSurvival = async ({ compactor, events }) => {
    const messages = filledTo(0.97);
    const { request } = await compactor.prepare(messages);
    expectSendable(request);
    expect(events.map(({ type }) => type)).toContain("storeError");
    expect((await compactor.prepare(messages)).request).toEqual(request);
  };

  test.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", () => Promise.reject(new Error("down"))],
    ["never answers", hang],
    ["answers nonsense", async () => 42],
  ])("one that %s", (_name, method) =>
    expectSurvival(
      rig(succeed, { store: { get: method, add: method, delete: method }, storeTimeoutMs: 20 }),
    ),
  );

  test.skipIf(!hasRedis).each(["freeze", "stop"])("a Redis that is made to %s", async (mishap) => {
    const { server, client } = await redis();
    await server[mishap]();
    await expectSurvival(rig(succeed, { store: redisStore({ client }), storeTimeoutMs: 50 }));
  });

  test.each(["", "null", '{"version":1,"data":{"cut":"x"}}', '{"version":1,"chec'])(
    "files that hold %j, which are then replaced",
    async (content) => {
      const directory = folder();
      await on(fileStore({ directory })).compactor.prepare(filledTo(0.97));
      for (const name of readdirSync(directory)) writeFileSync(join(directory, name), content);
      await expectSurvival(on(fileStore({ directory })));
      const { compactor, events } = on(fileStore({ directory }));
      await compactor.prepare(filledTo(0.97));
      expect(events).toEqual([]);
    },
  );
});

test("a replica that hangs with the lease holds up others for half of waitMs at most", async () => {
  const store = memoryStore();
  const hung = on(store, gate().summarize);
  await hung.compactor.prepare(filledTo(0.8));
  const { compactor, jobs } = on(store, succeed, { waitMs: 1_000 });
  expect((await compactor.prepare(filledTo(0.85))).report.summarizing).toBe(true);
  expect(jobs).toEqual([]);
  expect(text((await compactor.prepare(filledTo(0.97))).request)).toContain("NARRATIVE");
  await hung.compactor.close();
});

// With this much patience, a replica that waited out the lease would outlast the test.
const PATIENT = { waitMs: 600_000 };

test("a replica that is cut off with the lease is not waited for", async () => {
  const store = memoryStore();
  let isCutOff = false;
  const reach =
    (method) =>
    (...args) =>
      isCutOff ? hang() : store[method](...args);
  const link = { get: reach("get"), add: reach("add"), delete: reach("delete") };
  const summarizer = gate();
  await on(link, summarizer.summarize).compactor.prepare(filledTo(0.8));
  await summarizer.asked();
  isCutOff = true;
  const { request } = await on(store, succeed, PATIENT).compactor.prepare(filledTo(0.97));
  expect(text(request)).toContain("NARRATIVE");
});

test("a live replica's lease holds for as long as its summary takes", async () => {
  const store = memoryStore();
  await on(store, () => setTimeout(4_000, "SLOW NARRATIVE")).compactor.prepare(filledTo(0.8));
  const { compactor, jobs } = on(store, succeed, PATIENT);
  expect(text((await compactor.prepare(filledTo(0.97))).request)).toContain("SLOW NARRATIVE");
  expect(jobs).toEqual([]);
});

test.skipIf(!hasRedis)(
  "a Redis that fills up during a summary leaves no lease to wait for",
  async () => {
    const { server, client } = await redis();
    const summarizer = gate();
    const holder = on(redisStore({ client }), summarizer.summarize);
    await holder.compactor.prepare(filledTo(0.8));
    await summarizer.asked();
    await server.command("config", "set", "maxmemory", 1);
    summarizer.answer("LOST");
    await holder.compactor.idle();
    expect(await client.keys("*lease*")).toEqual([]);
    const other = on(redisStore({ client }), succeed, PATIENT);
    expect(text((await other.compactor.prepare(filledTo(0.97))).request)).toContain("NARRATIVE");
  },
);

test("the memory store forgets its oldest entries past its bound", async () => {
  const store = memoryStore({ maxBytes: 5_000 });
  for (const key of ["a", "b", "c"]) await store.add(key, "x".repeat(1_000));
  expect((await store.get(["a", "b", "c"])).map(Boolean)).toEqual([false, true, true]);
});

test("the file store is private, refuses a key that is a path, and expires only its own files", async () => {
  const directory = join(folder(), "store");
  await fileStore({ directory }).add("old", "text");
  const [name] = readdirSync(directory);
  expect([directory, join(directory, name)].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
  await expect(fileStore({ directory }).add("../out", "text")).rejects.toMatchObject({
    code: "INVALID_INPUT",
  });

  writeFileSync(join(directory, "notes.json"), "the user's");
  for (const file of readdirSync(directory)) utimesSync(join(directory, file), 0, 0);
  await fileStore({ directory, ttlMs: 60_000 }).add("new", "text");
  await expect
    .poll(() => readdirSync(directory).sort())
    .toEqual(["elbowroom-new.json", "notes.json"]);
});

test("the file store's entries expire though nothing is written: on opening, on a read, and hourly", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const directory = folder();
  const addOld = async (key) => {
    await fileStore({ directory }).add(key, "text", { scopeDigest: scopeDigest("a") });
    for (const file of readdirSync(directory)) utimesSync(join(directory, file), 0, 0);
  };
  const emptied = () => expect.poll(() => readdirSync(directory)).toEqual([]);
  await addOld("first");
  const store = fileStore({ directory, ttlMs: 60_000 });
  await emptied();
  await addOld("second");
  expect(await store.get(["second"])).toEqual([undefined]);
  await addOld("third");
  vi.advanceTimersByTime(3_600_000);
  await emptied();
  expect(await store.add("third", "again")).toBe(true);
});

test("SIGKILL during a write loses no earlier entry, and leaves none in part", {
  timeout: 120_000,
}, async () => {
  const directory = folder();
  const store = fileStore({ directory });
  for (const delayMs of [0, 5]) {
    const writer = await startChild("writer.ts", directory, `run${delayMs}`);
    const [written] = await once(writer, "message");
    await setTimeout(delayMs);
    writer.kill("SIGKILL");
    await once(writer, "exit");
    const values = await store.get(
      Array.from({ length: written + 20 }, (_, n) => `run${delayMs}-${n}`),
    );
    expect(values.slice(0, written + 1).every(Boolean)).toBe(true);
    expect(new Set(values.filter(Boolean).map(({ length }) => length))).toEqual(
      new Set([2_000_000]),
    );
  }
});

test.skipIf(!hasRedis)("every Redis entry expires", async () => {
  const { client } = await redis();
  await on(redisStore({ client, prefix: "app:", ttlMs: 90_000 })).compactor.prepare(filledTo(0.97));
  const lives = await Promise.all((await client.keys("app:*")).map((key) => client.pTTL(key)));
  expect(new Set(lives.map((ms) => ms > 0 && ms <= 90_000))).toEqual(new Set([true]));
});

test.skipIf(!hasRedis)(
  "two processes on one Redis serve alternate steps, with one summary a checkpoint",
  { timeout: 120_000 },
  async () => {
    const { server, client } = await redis();
    const replicas = await Promise.all([1, 2].map(() => startChild("replica.ts", server.path)));
    const ask = async (replica, messages) =>
      replica.send(messages) && (await once(replica, "message"))[0];
    const messages = [S(), U()];
    let previous = [];
    let applied = 0;
    for (let step = 0; step < 100 || applied === 0; step++) {
      messages.push(...round(step));
      const { request, report } = await ask(replicas[step % 2], messages);
      expectSendable(request);
      if (report.actions.length === 0) expect(request.slice(0, previous.length)).toEqual(previous);
      previous = request;
      applied = step >= 99 && report.actions.includes("summary") ? 1 : 0;
    }
    const paid = await Promise.all(replicas.map((replica) => ask(replica, [])));
    const checkpoints = await client.keys("elbowroom:checkpoint-*");
    expect(checkpoints.length).toBeGreaterThan(5);
    expect(paid[0].summaries + paid[1].summaries).toBe(checkpoints.length);
  },
);
