// Content is counted once. Every look-up checks the content itself, so an edit in place is seen.
import { LRUCache } from "lru-cache";
import { type Cost, CostSum, type Countable } from "../count/cost.js";
import type { ChosenRules } from "../rules/choose-rules.js";
import { detach } from "./detach.js";
import { FlatContent, type Leaf } from "./flat-content.js";
import { Hash } from "./hash.js";

/** Content that was counted. */
interface Known {
  readonly leaves: readonly Leaf[];
  readonly cost: Cost;
  /** For a copy, the one that was wanted after it last time. */
  next: Known | undefined;
}

/** A few hundred full requests, in about 15 MB. */
const MAX_COSTS = 100_000;
/** Copies are kept up to this size, with an allowance for each of them and each leaf. */
const COPY_CHARS = { most: 6_000_000, perCopy: 200, perLeaf: 32 };
/** Once they are full, this much is turned away before they start afresh, so they never churn. */
const RESET_AFTER_CHARS = 16 * COPY_CHARS.most;
const NO_LEAVES: readonly Leaf[] = [];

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
  const flat = new FlatContent(expected?.leaves ?? NO_LEAVES);
  flat.add(rules.id);
  kind.record(content, flat);
  if (expected && flat.isUnchanged) {
    if (!owned) lastCopy = expected;
    return expected.cost;
  }
  return findOrCount(kind, content, rules, owner, flat.leaves);
}

function findOrCount<Content>(
  kind: Countable<Content>,
  content: Content,
  rules: ChosenRules,
  owner: unknown,
  leaves: readonly Leaf[],
): Cost {
  const hash = hashOf(leaves);
  let cost = byHash.get(hash) ?? copies.get(hash)?.cost;
  // Only content that comes back is worth a copy.
  if (cost) follow(copies.get(hash) ?? makeCopy(leaves, cost));
  else {
    const sum = new CostSum(rules);
    kind.count(content, sum);
    cost = sum.toCost(hash);
    byHash.set(hash, cost);
  }
  if (typeof owner === "object" && owner) byOwner.set(owner, { leaves, cost, next: undefined });
  return cost;
}

function hashOf(leaves: readonly Leaf[]): number {
  const hash = new Hash();
  for (const leaf of leaves) {
    if (typeof leaf === "string") hash.text(leaf);
    else hash.number(leaf);
  }
  return hash.value;
}

function makeCopy(leaves: readonly Leaf[], cost: Cost): Known | undefined {
  let chars = COPY_CHARS.perCopy;
  for (const leaf of leaves)
    chars += COPY_CHARS.perLeaf + (typeof leaf === "string" ? leaf.length : 0);
  if (chars > COPY_CHARS.most / 2) return undefined;
  if (offeredChars > RESET_AFTER_CHARS) forgetCopies();
  offeredChars += chars;
  if (offeredChars > COPY_CHARS.most) return undefined;
  const detached = leaves.map((leaf) => (typeof leaf === "string" ? detach(leaf) : leaf));
  const copy = { leaves: detached, cost, next: undefined };
  copies.set(cost.hash, copy);
  return copy;
}

function follow(copy: Known | undefined): void {
  if (!copy) return;
  if (lastCopy) lastCopy.next = copy;
  lastCopy = copy;
}

/** Drops the text that is held apart from the callers' own objects. No count is lost. */
export function forgetCopies(): void {
  copies.clear();
  lastCopy = undefined;
  offeredChars = 0;
}
