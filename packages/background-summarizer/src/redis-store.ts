import { InvalidInputError } from "@elbowroom/messages";
import { checkNumber, checkType } from "@elbowroom/messages/internal";
import type { Store } from "./checkpoints/store.js";

// Longer than a conversation rests over a weekend.
const WEEK_MS = 7 * 24 * 60 * 60_000;
// How far replicas' clocks may differ.
const CLOCK_SKEW_MS = 60 * 60_000;

/** Options of `redisStore`. */
export interface RedisStoreOptions {
  /** Your own node-redis or ioredis client, for a server or a cluster. We never connect or close it. */
  client:
    | { call(command: string, ...args: string[]): Promise<unknown> }
    | { sendCommand(args: string[]): Promise<unknown> }
    | {
        masters: unknown;
        sendCommand(key: string, isReadonly: boolean, args: string[]): Promise<unknown>;
      };
  /** Put before every key. Default: `elbowroom:`. */
  prefix?: string;
  /** How long an entry lives after it is written. Default: a week. */
  ttlMs?: number;
}

/** Keeps checkpoints in Redis, so that any replica can serve any request. */
export function redisStore(options: RedisStoreOptions): Store {
  const { client, prefix = "elbowroom:", ttlMs = WEEK_MS } = options ?? {};
  const isClient = "call" in Object(client) || "sendCommand" in Object(client);
  const problem = "expected a node-redis or ioredis client, as in redisStore({ client }).";
  if (!isClient) throw new InvalidInputError("client", problem);
  checkType("prefix", prefix, "string");
  checkNumber("ttlMs", ttlMs, 1, Number.MAX_SAFE_INTEGER);

  const isCluster = "masters" in client || ("isCluster" in client && client.isCluster === true);
  const send = (command: string, ...args: string[]) => {
    // ioredis has a `sendCommand` too, with another signature, so `call` is looked for first.
    if ("call" in client) return client.call(command, ...args);
    // Reads go to masters too: a lagging replica would hide a lease.
    if ("masters" in client)
      return client.sendCommand(args[0] as string, false, [command, ...args]);
    return client.sendCommand([command, ...args]);
  };

  // A sorted set of each scope's keys, by when they expire.
  const indexOf = (scopeDigest: string) => `${prefix}scope-${scopeDigest}`;
  const list = async (index: string, key: string, lifeMs: number) => {
    const [, , leftMs] = await Promise.all([
      send("ZADD", index, String(Date.now() + lifeMs), key),
      send("ZREMRANGEBYSCORE", index, "0", String(Date.now() - CLOCK_SKEW_MS)),
      send("PTTL", index),
    ]);
    if (Number(leftMs) < lifeMs) await send("PEXPIRE", index, String(lifeMs));
  };

  return {
    async get(keys) {
      if (keys.length === 0) return [];
      const names = keys.map((key) => prefix + key);
      // A cluster refuses one command for keys of several slots.
      const values = isCluster
        ? await Promise.all(names.map((name) => send("GET", name)))
        : ((await send("MGET", ...names)) as unknown[]);
      return values.map((value) => (value === null ? undefined : String(value)));
    },
    async add(key, value, entry) {
      const lifeMs = Math.ceil(entry?.ttlMs ?? ttlMs);
      // Listed first, so that no entry is ever out of the reach of `forget`. A lease holds only a time.
      if (entry?.scopeDigest && !entry.ttlMs) await list(indexOf(entry.scopeDigest), key, lifeMs);
      return (await send("SET", prefix + key, value, "NX", "PX", String(lifeMs))) !== null;
    },
    async delete(key) {
      await send("DEL", prefix + key);
    },
    async forget(scopeDigest) {
      const index = indexOf(scopeDigest);
      for (;;) {
        const keys = ((await send("ZRANGE", index, "0", "499")) as unknown[]).map(String);
        if (keys.length === 0) return;
        await Promise.all(keys.map((key) => send("DEL", prefix + key)));
        await send("ZREM", index, ...keys);
      }
    },
  };
}
