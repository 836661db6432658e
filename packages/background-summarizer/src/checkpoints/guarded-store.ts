import { ElbowroomError } from "@elbowroom/messages";
import { type Clock, TIMED_OUT, timeLeft, within } from "../clock.js";
import { describeError, type Emit } from "../events.js";
import { decode, encode, type StoredRecord } from "./records.js";
import { type Store, scopeDigest } from "./store.js";

/** After a failure the store is left alone for a while, so that every call does not wait on it. */
const STORE_REST_MS = 3_000;

/** Who is asking, and how long they can wait. */
export interface StoreCaller {
  scope: string;
  emit: Emit;
  clock: Clock;
  deadline: number;
  signal?: AbortSignal | undefined;
}

// Even a caller with no time left lets a healthy store answer.
const SHORTEST_WAIT_MS = 25;

/** Reads and writes records. Whatever goes wrong in the store is a miss and an event. */
export class GuardedStore {
  /** A store that refuses writes, as a full one does, may still read and delete. */
  readonly #restUntil = { get: 0, add: 0, delete: 0 };

  constructor(
    private readonly store: Store,
    private readonly timeoutMs: number,
  ) {}

  /** The record at each key. Empty if the store did not answer. */
  async read<T>(keys: string[], caller: StoreCaller): Promise<(T | undefined)[]> {
    const texts = await this.#ask("get", caller, async () => [...(await this.store.get(keys))]);
    const records: (T | undefined)[] = [];
    for (const [at, text] of (texts ?? []).entries()) {
      const key = keys[at];
      records.push(
        typeof text === "string" && key ? await this.#open<T>(key, text, caller) : undefined,
      );
    }
    return records;
  }

  /** Writes the record, or returns the one that was there first. */
  async add<T extends StoredRecord>(
    key: string,
    data: T,
    caller: StoreCaller,
    ttlMs?: number,
  ): Promise<T> {
    const options = { scopeDigest: scopeDigest(caller.scope), ...(ttlMs && { ttlMs }) };
    const write = () =>
      this.#ask("add", caller, () => this.store.add(key, encode(key, data), options));
    if ((await write()) !== false) return data;
    const [first] = await this.read<T>([key], caller);
    // Reading removed it if it was corrupt.
    if (!first) await write();
    return first ?? data;
  }

  async delete(key: string, caller: StoreCaller): Promise<void> {
    await this.#ask("delete", caller, () => this.store.delete(key));
  }

  /** Unlike the rest, it throws: the caller must know that the data is still there. */
  async forget(scope: string): Promise<void> {
    try {
      if (!this.store.forget)
        throw new Error("it has no forget method. Add one, as docs/stores.md shows.");
      await this.store.forget(scopeDigest(scope));
    } catch (cause) {
      const message = `This scope's entries are still in the store: ${describeError(cause)}`;
      throw new ElbowroomError("STORE_FAULT", message, { cause });
    }
  }

  async #open<T>(key: string, text: string, caller: StoreCaller): Promise<T | undefined> {
    const record = decode<T>(key, text);
    if (record.state === "sound") return record.data;
    const problem = record.state === "newer" ? "was written by a newer release" : "is corrupt";
    caller.emit({ type: "storeError", operation: "read", error: `${key} ${problem}.` });
    if (record.state === "corrupt") await this.delete(key, caller);
    return undefined;
  }

  async #ask<T>(
    method: "get" | "add" | "delete",
    caller: StoreCaller,
    request: () => Promise<T>,
  ): Promise<T | undefined> {
    const { clock, signal } = caller;
    if (clock.now() < Math.max(this.#restUntil.get, this.#restUntil[method])) return undefined;
    const waitMs = Math.min(this.timeoutMs, Math.max(timeLeft(caller), SHORTEST_WAIT_MS));
    let resting = method;
    try {
      const pending = Promise.resolve(request());
      let answer = await within(pending, waitMs, caller);
      // If our own work held up the event loop, the timer fired with the answer still unread.
      if (answer === TIMED_OUT) answer = await within(pending, SHORTEST_WAIT_MS, caller);
      if (answer !== TIMED_OUT) return answer;
      resting = "get";
      throw new Error(`The store did not answer within ${Math.round(waitMs)} ms.`);
    } catch (error) {
      signal?.throwIfAborted();
      this.#restUntil[resting] = clock.now() + STORE_REST_MS;
      const operation = method === "get" ? "read" : "write";
      caller.emit({ type: "storeError", operation, error: describeError(error) });
      return undefined;
    }
  }
}
