import { access, constants, mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@elbowroom/background-summarizer";
import { fileStore } from "@elbowroom/background-summarizer/file-store";
import { redisStore } from "@elbowroom/background-summarizer/redis-store";
import { UsageError } from "../usage-error.js";
import { log } from "./log.js";

/** As long as Redis keeps a checkpoint, so that a directory does not grow for ever. */
const FILE_TTL_MS = 7 * 24 * 60 * 60_000;
const FIRST_CONNECTION_MS = 2_000;
const RECONNECT_MS = 1_000;
/** Past this, a connection that takes commands and answers none is replaced. */
const SILENCE_MS = 5_000;

/** Where checkpoints are kept. */
export interface Storage {
  /** Undefined for the compactor's own memory. */
  store: Store | undefined;
  state(): "up" | "down";
  close(): void;
}

/** Opens what `--store` names. No complaint repeats a URL, which may hold a password. */
export async function openStore(place: string): Promise<Storage> {
  if (/^rediss?:\/\//i.test(place) && URL.canParse(place)) return openRedis(place);
  if (place === "" || place === "redis" || place.includes("://")) {
    throw new UsageError("--store needs memory, a directory, or a redis:// or rediss:// URL.");
  }
  const store = place === "memory" ? undefined : await openDirectory(place);
  return { store, state: () => "up", close() {} };
}

async function openDirectory(directory: string): Promise<Store> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
  } catch (error) {
    throw new UsageError(
      `--store: cannot write in ${directory} (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  return fileStore({ directory, ttlMs: FILE_TTL_MS });
}

/** The proxy starts and works without Redis, and goes back to it when it returns. */
async function openRedis(url: string): Promise<Storage> {
  const { Redis } = await import("ioredis");
  const client = new Redis(url, {
    lazyConnect: true,
    // A command fails at once, and is never sent late.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    socketTimeout: SILENCE_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  let wasUp: boolean | undefined;
  client.on("ready", () => {
    wasUp = true;
    log("storeUp", {});
  });
  client.on("error", (error: NodeJS.ErrnoException) => {
    // Redis starts its own errors with a code, such as WRONGPASS.
    if (wasUp !== false)
      log("storeDown", { code: error.code ?? /^[A-Z]+\b/.exec(error.message)?.[0] });
    wasUp = false;
  });
  await Promise.race([
    client.connect().catch(() => {}),
    sleep(FIRST_CONNECTION_MS, undefined, { ref: false }),
  ]);
  return {
    store: redisStore({ client }),
    state: () => (client.status === "ready" ? "up" : "down"),
    close: () => client.disconnect(),
  };
}
