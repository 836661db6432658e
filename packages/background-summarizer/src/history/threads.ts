import type { Entry } from "@elbowroom/messages/entries";
import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import { type Identity, identify, matches, resultOf } from "./identity.js";
import { serialize } from "./serialize.js";
import { createHasher, digest } from "./sha256.js";
import { descendsFrom, fingerprintOf } from "./shortening.js";
import type { Stints } from "./stints.js";

/** A history seen lately. It only grows: an edit or a fork starts another thread. */
export interface Thread {
  readonly namespace: string;
  /** The same for the threads of one conversation whose client shortens its old tool results. */
  readonly lineage: object;
  readonly identities: Identity[];
  /** `digests[at]` names that entry alone. */
  readonly digests: string[];
  /** `hashes[n]` names the first `n` entries. */
  readonly hashes: string[];
  /** `outlines[n]` names the first `n` entries, whatever their tool results hold. */
  readonly outlines: string[];
  /** `chars[n]` is the size of the first `n` entries. */
  readonly chars: number[];
}

// What an entry costs to remember, or to hash, beyond its text, in characters' worth.
const ENTRY_OVERHEAD = 500;

/** Remembers recent histories, so that a history that grew by one message hashes one message. */
export class Threads {
  readonly #recent = new LRUCache<Thread, Thread>({
    max: DEFAULTS.rememberedThreads,
    maxSize: DEFAULTS.rememberedChars,
  });

  /** The thread whose hashes cover every prefix of `entries`. It may run past their end. */
  async follow(namespace: string, entries: readonly Entry[], stints: Stints): Promise<Thread> {
    const closest = this.#closest(namespace, entries) ?? emptyThread(namespace);
    const shared = sharedLength(closest, entries);
    const links = await linksAfter(closest, shared, entries, stints);
    // Decided only now: another call may have made the thread longer meanwhile.
    const isForked = links.length > 0 && shared < closest.identities.length;
    const isOnlyShortened = isForked && shortens(links, closest, shared);
    const thread = isForked
      ? fork(closest, shared, isOnlyShortened ? closest.lineage : {})
      : closest;
    for (const link of links) append(thread, link);
    // The cache reads a size only when a key is new.
    this.#recent.delete(isOnlyShortened ? closest : thread);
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

function emptyThread(namespace: string): Thread {
  const root = digest(namespace);
  const chains = { hashes: [root], outlines: [root], chars: [1] };
  return { namespace, lineage: {}, identities: [], digests: [], ...chains };
}

function fork(thread: Thread, length: number, lineage: object): Thread {
  return {
    namespace: thread.namespace,
    lineage,
    identities: thread.identities.slice(0, length),
    digests: thread.digests.slice(0, length),
    hashes: thread.hashes.slice(0, length + 1),
    outlines: thread.outlines.slice(0, length + 1),
    chars: thread.chars.slice(0, length + 1),
  };
}

/** What one more entry adds to a thread. */
interface Link {
  identity: Identity;
  entryDigest: string;
  hash: string;
  outline: string;
  chars: number;
}

function append(thread: Thread, link: Link): void {
  thread.identities.push(link.identity);
  thread.digests.push(link.entryDigest);
  thread.hashes.push(link.hash);
  thread.outlines.push(link.outline);
  thread.chars.push((thread.chars.at(-1) ?? 0) + link.chars);
}

/** Hashes the entries past the `shared` ones. Both chains are part of the stored format. */
async function linksAfter(
  thread: Thread,
  shared: number,
  entries: readonly Entry[],
  stints: Stints,
): Promise<Link[]> {
  const links: Link[] = [];
  let hash = thread.hashes[shared] as string;
  let outline = thread.outlines[shared] as string;
  for (let at = shared; at < entries.length; at++) {
    // Other caches are keyed by an identity, so one that still holds is kept.
    const identity = agreesAt(thread, entries, at)
      ? (thread.identities[at] as Identity)
      : identify(entries[at] as Entry);
    const chained = createHasher().update(hash);
    const alone = createHasher();
    let chars = ENTRY_OVERHEAD;
    stints.did(chars);
    for (const piece of serialize(identity)) {
      const size = typeof piece === "string" ? piece.length : piece;
      if (typeof piece === "string") for (const hasher of [chained, alone]) hasher.update(piece);
      chars += size;
      if (stints.did(size)) await stints.pause();
    }
    const entryDigest = alone.digest("hex");
    const result = resultOf(identity);
    hash = chained.digest("hex");
    outline = digest(outline + (result ? JSON.stringify(result.id) : entryDigest));
    links.push({ identity, entryDigest, hash, outline, chars });
  }
  return links;
}

/** Whether `links` hold all that the thread does past `shared`, but for shortened results. */
function shortens(links: Link[], thread: Thread, shared: number): boolean {
  const { identities, digests, outlines } = thread;
  if (links[identities.length - shared - 1]?.outline !== outlines.at(-1)) return false;
  return identities.slice(shared).every((was, offset) => {
    const { identity, entryDigest } = links[offset] as Link;
    const wasDigest = digests[shared + offset] as string;
    return (
      entryDigest === wasDigest ||
      descendsFrom(identity, entryDigest, fingerprintOf(was, wasDigest))
    );
  });
}
