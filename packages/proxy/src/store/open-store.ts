import { access, constants, mkdir } from "node:fs/promises";
import { memoryStore, type Store } from "@elbowroom/background-summarizer";
import { fileStore } from "@elbowroom/background-summarizer/file-store";
import { InvalidInputError } from "@elbowroom/messages";
import type { Log } from "../monitoring/log.js";
import { healthOf } from "./health.js";

/** As long as Redis keeps a checkpoint, so that a directory does not grow for ever. */
const FILE_TTL_MS = 7 * 24 * 60 * 60_000;

/** Where checkpoints are kept. */
export interface OpenStore {
  store: Store;
  /** Whether a checkpoint could be written and read back just now. */
  state(): Promise<"up" | "down">;
  close(): void;
}

/** Opens what the option `store` names. No complaint repeats a URL, which may hold a password. */
export async function openStore(place: string | Store, log: Log): Promise<OpenStore> {
  if (typeof place !== "string") return { store: place, state: healthOf(place, log), close() {} };
  if (place === "memory") {
    return { store: memoryStore(), state: async () => "up", close() {} };
  }
  const urls = place.split(/,\s*(?=rediss?:\/\/)/i);
  if (urls.every((url) => /^rediss?:\/\//i.test(url) && URL.canParse(url))) {
    const { openRedis } = await import("./redis.js");
    return openRedis(urls, log);
  }
  if (place === "" || place === "redis" || place.includes("://")) {
    throw new InvalidInputError(
      "store",
      "expected memory, a directory, or a redis:// or rediss:// URL.",
    );
  }
  const store = await openDirectory(place);
  return { store, state: healthOf(store, log), close() {} };
}

async function openDirectory(directory: string): Promise<Store> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
  } catch (error) {
    throw new InvalidInputError(
      "store",
      `cannot write in ${directory} (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
  return fileStore({ directory, ttlMs: FILE_TTL_MS });
}
