import type { Entry } from "@elbowroom/messages/entries";
import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import { digest, type Identity, identify, matches, serialize } from "./identity.js";

/** A history seen lately. It only grows: an edit or a fork starts another thread. */
export interface Thread {
  readonly namespace: string;
  readonly identities: Identity[];
  /** `hashes[n]` names the first `n` entries. */
  readonly hashes: string[];
  /** `chars[n]` is the size of the first `n` entries. */
  readonly chars: number[];
}

// What an entry costs to remember beyond its text, in characters' worth of memory.
const ENTRY_OVERHEAD = 300;

/** Remembers recent histories, so that a history that grew by one message hashes one message. */
export class Threads {
  readonly #recent = new LRUCache<Thread, Thread>({
    max: DEFAULTS.rememberedThreads,
    maxSize: DEFAULTS.rememberedChars,
  });

  /** The thread whose hashes cover every prefix of `entries`. It may run past their end. */
  follow(namespace: string, entries: readonly Entry[]): Thread {
    const closest = this.#closest(namespace, entries);
    const shared = closest ? sharedLength(closest, entries) : 0;
    const thread = !closest
      ? { namespace, identities: [], hashes: [digest(namespace)], chars: [1] }
      : shared === Math.min(closest.identities.length, entries.length)
        ? closest
        : fork(closest, shared);
    for (const entry of entries.slice(thread.identities.length)) append(thread, entry);
    // The cache reads a size only when a key is new.
    this.#recent.delete(thread);
    // A history larger than the whole cache is the one that most needs remembering.
    const size = Math.min(thread.chars.at(-1) ?? 1, DEFAULTS.rememberedChars);
    this.#recent.set(thread, thread, { size });
    return thread;
  }

  clear(): void {
    this.#recent.clear();
  }

  /** A guess from two entries per thread, which `follow` then checks in full. */
  #closest(namespace: string, entries: readonly Entry[]): Thread | undefined {
    let closest: Thread | undefined;
    let best = 0;
    for (const thread of this.#recent.keys()) {
      if (thread.namespace !== namespace) continue;
      const overlap = Math.min(thread.identities.length, entries.length);
      if (overlap <= best || !agreesAt(thread, entries, 0)) continue;
      const reach = reachOf(thread, entries, overlap);
      if (reach > best) [closest, best] = [thread, reach];
    }
    return closest;
  }
}

/** How far a thread seems to agree. Edits cluster near the end, so it steps back from there. */
function reachOf(thread: Thread, entries: readonly Entry[], overlap: number): number {
  for (let back = 1; back < overlap; back *= 4) {
    const at = overlap - back;
    // Two neighbours, since short messages such as "ok" agree by chance.
    if (agreesAt(thread, entries, at) && agreesAt(thread, entries, at - 1)) return at + 1;
  }
  return 1;
}

function agreesAt(thread: Thread, entries: readonly Entry[], at: number): boolean {
  const entry = entries[at];
  const identity = thread.identities[at];
  return entry !== undefined && identity !== undefined && matches(entry, identity);
}

function sharedLength(thread: Thread, entries: readonly Entry[]): number {
  let length = 0;
  while (agreesAt(thread, entries, length)) length++;
  return length;
}

function fork({ namespace, identities, hashes, chars }: Thread, length: number): Thread {
  return {
    namespace,
    identities: identities.slice(0, length),
    hashes: hashes.slice(0, length + 1),
    chars: chars.slice(0, length + 1),
  };
}

function append(thread: Thread, entry: Entry): void {
  const identity = identify(entry);
  const text = serialize(identity);
  thread.identities.push(identity);
  thread.hashes.push(digest(thread.hashes.at(-1) + text));
  thread.chars.push(
    (thread.chars.at(-1) ?? 0) + text.length + byteCount(identity.parts) + ENTRY_OVERHEAD,
  );
}

function byteCount(value: unknown): number {
  if (value instanceof Uint8Array) return value.length;
  return Array.isArray(value) ? value.reduce((sum: number, item) => sum + byteCount(item), 0) : 0;
}
