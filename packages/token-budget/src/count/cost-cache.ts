// Content is counted once. Every look-up checks the content itself, so an edit in place is seen.
import { LRUCache } from "lru-cache";
import { detach } from "../content/detach.js";
import { FlatContent, type Leaf } from "../content/flat-content.js";
import { Hash } from "../content/hash.js";
import type { ChosenRules } from "../rules/choose-rules.js";
import { type Cost, CostSum, type Countable } from "./cost.js";

/** A cost, with the content that it was counted for. */
interface Known extends Cost {
  readonly leaves: readonly Leaf[];
  /** For a copy, the one that was wanted after it last time. */
  next: Known | undefined;
}

/** A few hundred full requests, in about 15 MB. */
const MAX_COSTS = 100_000;
/** Copies are kept up to this size, with an allowance for each of them and each leaf. */
const COPY_CHARS = { most: 6_000_000, perCopy: 200, perLeaf: 32 };
/** Once they are full, this much is turned away before they start afresh, so they never churn. */
const RESET_AFTER_CHARS = 16 * COPY_CHARS.most;

/** What each of the caller's objects held last time. It lives no longer than they do. */
const byOwner = new WeakMap<object, Known>();
/** For content that is parsed afresh. It comes back in the same order, so `next` finds most of it. */
const copies = new Map<number, Known>();
let lastCopy: Known | undefined;
let offeredChars = 0;
/** The last resort holds no text, but a hash reads all of it, at the price of a JSON.stringify. */
const byHash = new LRUCache<number, Cost>({ maxSize: MAX_COSTS, sizeCalculation: () => 1 });

/** The cost of `content`, counted only if it is new. `owner` is the caller's object that holds it. */
export function costOf<Content>(
  kind: Countable<Content>,
  content: Content,
  rules: ChosenRules,
  owner?: unknown,
): Cost {
  const owned = byOwner.get(owner as object);
  const expected = owned ?? lastCopy?.next;
  const flat = new FlatContent(expected?.leaves ?? []);
  flat.add(rules.id);
  kind.record(content, flat);
  if (expected && flat.isUnchanged) {
    if (!owned) lastCopy = expected;
    return expected;
  }

  const hash = hashOf(flat.leaves);
  let cost = byHash.get(hash) ?? copies.get(hash);
  // Only content that comes back is worth a copy.
  if (cost) follow(copies.get(hash) ?? makeCopy(cost, flat.leaves));
  else {
    const sum = new CostSum(rules);
    kind.count(content, sum);
    cost = sum.toCost(hash);
    byHash.set(hash, cost);
  }
  const known = withLeaves(cost, flat.leaves);
  if (typeof owner === "object" && owner) byOwner.set(owner, known);
  return known;
}

/** Drops the text that is held apart from the callers' own objects. No count is lost. */
export function forgetCopies(): void {
  copies.clear();
  lastCopy = undefined;
  offeredChars = 0;
}

function withLeaves({ hash, tokens, reasoningTokens, certainty }: Cost, leaves: Leaf[]): Known {
  // A list that has grown has room to spare, which a slice leaves behind.
  return { hash, tokens, reasoningTokens, certainty, leaves: leaves.slice(), next: undefined };
}

function hashOf(leaves: readonly Leaf[]): number {
  const hash = new Hash();
  for (const leaf of leaves) {
    if (typeof leaf === "string") hash.text(leaf);
    else hash.number(leaf);
  }
  return hash.value;
}

function makeCopy(cost: Cost, leaves: readonly Leaf[]): Known | undefined {
  const { most, perCopy, perLeaf } = COPY_CHARS;
  let chars = perCopy;
  for (const leaf of leaves) chars += perLeaf + (typeof leaf === "string" ? leaf.length : 0);
  if (chars > most / 2) return undefined;
  if (offeredChars > RESET_AFTER_CHARS) forgetCopies();
  offeredChars += chars;
  if (offeredChars > most) return undefined;
  const detached = leaves.map((leaf) => (typeof leaf === "string" ? detach(leaf) : leaf));
  const copy = withLeaves(cost, detached);
  copies.set(cost.hash, copy);
  return copy;
}

function follow(copy: Known | undefined): void {
  if (!copy) return;
  if (lastCopy) lastCopy.next = copy;
  lastCopy = copy;
}
