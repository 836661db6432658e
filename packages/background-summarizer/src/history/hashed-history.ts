import type { Entry, Part } from "@elbowroom/messages/entries";
import type { LRUCache } from "lru-cache";
import type { Memory } from "../memory.js";
import { type Identity, identify, matches, resultOf } from "./identity.js";
import { serialize } from "./serialize.js";
import { createHasher, digest } from "./sha256.js";
import type { Yielder } from "./yielder.js";

/** The hashes of a history seen lately. It only grows: an edit or a fork starts another. */
export interface HashedHistory {
  readonly scope: string;
  readonly namespace: string;
  /** The same object for as long as a conversation keeps its replies, whatever else is edited. */
  readonly lineage: { rewritesUserMessages?: boolean };
  readonly identities: Identity[];
  /** `digests[at]` names that entry alone. */
  readonly digests: string[];
  /** `prefixes[n]` is of the first `n` entries. */
  readonly prefixes: Prefix[];
}

/** The names of a history's first entries. All are part of the stored format. */
export interface Prefix {
  readonly hash: string;
  /** The same whatever the tool results hold. */
  readonly hashWithoutResults: string;
  /** Names its last reply, and that reply's place. Empty if there is none. */
  readonly replyHash: string;
  readonly chars: number;
}

// Going past these costs a hash, never a request.
const REMEMBERED = { max: 256, maxSize: 32_000_000 };
// What an entry costs to remember, or to hash, beyond its text, in characters' worth.
const ENTRY_OVERHEAD = 500;
// Enough of a reply's text to tell one branch of a conversation from another.
const REPLY_CHARS = 1_000;

/** Remembers recent histories, so that a history that grew by one message hashes one message. */
export class HashedHistories {
  readonly #recent: LRUCache<HashedHistory, HashedHistory>;

  constructor(memory: Memory) {
    this.#recent = memory.cache(REMEMBERED);
  }

  /** Hashes that cover every prefix of `entries`. They may run past their end. */
  async follow(
    owner: Pick<HashedHistory, "scope" | "namespace">,
    entries: readonly Entry[],
    yielder: Yielder,
  ): Promise<HashedHistory> {
    const closest = this.#closest(owner.namespace, entries) ?? emptyHistory(owner);
    const shared = sharedLength(closest, entries);
    const links = await linksAfter(closest, shared, entries, yielder);
    // Decided only now: another call may have made it longer meanwhile.
    const isForked = links.length > 0 && shared < closest.identities.length;
    const hashed = isForked ? fork(closest, shared, links) : closest;
    for (const { identity, entryDigest, prefix } of links) {
      hashed.identities.push(identity);
      hashed.digests.push(entryDigest);
      hashed.prefixes.push(prefix);
    }
    // An edited history replaces its old self. And the cache reads a size only when a key is new.
    if (hashed.lineage === closest.lineage) this.#recent.delete(closest);
    // A history larger than the whole cache is the one that most needs remembering.
    const size = Math.min(hashed.prefixes.at(-1)?.chars ?? 1, REMEMBERED.maxSize);
    this.#recent.set(hashed, hashed, { size });
    return hashed;
  }

  /** A guess from two entries of each, which `follow` then checks in full. */
  #closest(namespace: string, entries: readonly Entry[]): HashedHistory | undefined {
    let closest: HashedHistory | undefined;
    let best = 0;
    for (const hashed of this.#recent.keys()) {
      if (hashed.namespace !== namespace) continue;
      const overlap = Math.min(hashed.identities.length, entries.length);
      if (overlap <= best || !agreesAt(hashed, entries, 0)) continue;
      const reach = reachOf(hashed, entries, overlap);
      if (reach > best) [closest, best] = [hashed, reach];
    }
    return closest;
  }
}

/** How far a history seems to agree. Edits cluster near the end, so it steps back from there. */
function reachOf(hashed: HashedHistory, entries: readonly Entry[], overlap: number): number {
  for (let back = 1; back < overlap; back *= 4) {
    const at = overlap - back;
    // Two neighbours, since short messages such as "ok" agree by chance.
    if (agreesAt(hashed, entries, at) && agreesAt(hashed, entries, at - 1)) return at + 1;
  }
  return 1;
}

function agreesAt(hashed: HashedHistory, entries: readonly Entry[], at: number): boolean {
  const entry = entries[at];
  const identity = hashed.identities[at];
  return entry !== undefined && identity !== undefined && matches(entry, identity);
}

function sharedLength(hashed: HashedHistory, entries: readonly Entry[]): number {
  let length = 0;
  while (agreesAt(hashed, entries, length)) length++;
  return length;
}

function emptyHistory(owner: Pick<HashedHistory, "scope" | "namespace">): HashedHistory {
  const hash = digest(owner.namespace);
  const prefixes = [{ hash, hashWithoutResults: hash, replyHash: "", chars: 1 }];
  return { ...owner, lineage: {}, identities: [], digests: [], prefixes };
}

/** The first `shared` entries of `old`, which `links` are to follow. */
function fork(old: HashedHistory, shared: number, links: Link[]): HashedHistory {
  const lastReply = old.identities.findLastIndex(({ role }) => role === "assistant");
  const keepsReplies =
    lastReply < shared
      ? lastReply >= 0
      : links[lastReply - shared]?.prefix.replyHash === old.prefixes.at(-1)?.replyHash;
  const changed = [old.identities[shared], links[0]?.identity];
  if (keepsReplies && shared < lastReply && changed.every((entry) => entry?.role === "user"))
    old.lineage.rewritesUserMessages = true;
  return {
    ...old,
    lineage: keepsReplies ? old.lineage : {},
    identities: old.identities.slice(0, shared),
    digests: old.digests.slice(0, shared),
    prefixes: old.prefixes.slice(0, shared + 1),
  };
}

/** What one more entry adds to a history's hashes. */
interface Link {
  identity: Identity;
  entryDigest: string;
  prefix: Prefix;
}

/** Hashes the entries past the `shared` ones. */
async function linksAfter(
  known: HashedHistory,
  shared: number,
  entries: readonly Entry[],
  yielder: Yielder,
): Promise<Link[]> {
  const links: Link[] = [];
  let prefix = known.prefixes[shared] as Prefix;
  for (let at = shared; at < entries.length; at++) {
    const entry = entries[at] as Entry;
    // Other caches are keyed by an identity, so one that still holds is kept.
    const identity = agreesAt(known, entries, at)
      ? (known.identities[at] as Identity)
      : identify(entry);
    const chained = createHasher().update(prefix.hash);
    const alone = createHasher();
    let chars = ENTRY_OVERHEAD;
    yielder.did(chars);
    for (const piece of serialize(identity)) {
      const size = typeof piece === "string" ? piece.length : piece;
      if (typeof piece === "string") for (const hasher of [chained, alone]) hasher.update(piece);
      chars += size;
      if (yielder.did(size)) await yielder.pause();
    }
    const entryDigest = alone.digest("hex");
    const result = resultOf(identity);
    const opening = (shared > 0 ? known.digests[0] : links[0]?.entryDigest) ?? entryDigest;
    prefix = {
      hash: chained.digest("hex"),
      hashWithoutResults: digest(
        prefix.hashWithoutResults + (result ? JSON.stringify(result.id) : entryDigest),
      ),
      replyHash:
        entry.role === "assistant"
          ? digest(JSON.stringify([known.namespace, opening, at, entry.parts.flatMap(saidIn)]))
          : prefix.replyHash,
      chars: prefix.chars + chars,
    };
    links.push({ identity, entryDigest, prefix });
  }
  return links;
}

/** Not its reasoning, which clients drop from earlier turns. */
function saidIn(part: Part): string[] {
  if (part.kind === "call") return [part.id, part.name];
  return part.kind === "text" ? [part.text.slice(0, REPLY_CHARS)] : [];
}
