import { InvalidInputError } from "@elbowroom/messages";
import { checkNumber, checkType } from "./check-option.js";
import type { Store } from "./checkpoints/store.js";

// Longer than a conversation rests over a weekend.
const WEEK_MS = 7 * 24 * 60 * 60_000;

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
  if (typeof client !== "object" || !client || !("call" in client || "sendCommand" in client)) {
    throw new InvalidInputError(
      "client",
      "expected a node-redis or ioredis client, as in redisStore({ client }).",
    );
  }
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
      const lifeMs = String(Math.ceil(entry?.ttlMs ?? ttlMs));
      return (await send("SET", prefix + key, value, "NX", "PX", lifeMs)) !== null;
    },
    async delete(key) {
      await send("DEL", prefix + key);
    },
  };
}
