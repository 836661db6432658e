import { createHash } from "node:crypto";
import type { Report } from "@elbowroom/background-summarizer";
import { LRUCache } from "lru-cache";
import { MODEL_PATH } from "../http/model-path.js";
import { type Checksums, checksumsOf } from "./checksums.js";
import { firstChange } from "./first-change.js";

/** About 50 MB of checksums. */
const MAX_ENTRIES = 500_000;
const MAX_CONVERSATIONS = 4_096;
/** No provider's cache is worth comparing with for longer. */
const REMEMBER_MS = 60 * 60_000;
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];

interface ForwardedCall {
  url: URL;
  headers: Headers;
  request?: unknown;
  report?: Report;
}

/**
 * Gives a function that says where a caller changed what it sent before, such as "tool 12", which
 * costs it the provider's cache. `isSentWhole` says that reports' changes are not really made.
 */
export function cacheBreakFinder(isSentWhole: boolean) {
  // Each conversation's latest request, by its newest replies. An id made from a history's opening
  // would be lost by the very changes that are looked for, and be shared with sub-agents.
  const latest = new LRUCache<string, Checksums>({
    max: MAX_CONVERSATIONS,
    maxSize: MAX_ENTRIES,
    sizeCalculation: ({ entries, tools }) => entries.length + tools.length + 1,
    ttl: REMEMBER_MS,
  });

  return ({ request, report, url, headers }: ForwardedCall): string | undefined => {
    if (!report?.format || report.reason === "heldByProvider") return undefined;
    if (!MODEL_PATH.test(url.pathname)) return undefined;
    let next: Checksums;
    try {
      next = checksumsOf(request, report.format, url);
    } catch {
      // What cannot be read is for the compactor to warn of.
      return undefined;
    }
    const marks = marksOf(next, headers);
    // Many callers open with the same words, and many replies are "OK". Few pairs are alike.
    const keyAt = (at: number) => `${marks[at - 1]} ${marks[at]}`;
    const newest = keyAt(marks.length - 1);
    const known = keyAt(marks.findLastIndex((_, at) => latest.has(keyAt(at))));
    const last = latest.get(known);
    // A change to a masked result shows too, since its placeholder gives its size.
    const isSent = (message: number) =>
      isSentWhole ||
      report.actions.length > 0 ||
      /kept|clipped|masked/.test(`${report.messages[message]}`);
    const place = last && firstChange(last, next, isSent);
    // A side question about the same history, such as for a title, does not take its place.
    if (place && known === newest) return place;
    latest.delete(known);
    latest.set(newest, next);
    return place;
  };
}

/** A conversation's opening and then each of its replies, by which its requests are remembered. */
function marksOf({ entries }: Checksums, headers: Headers): (string | number)[] {
  const firstReply = entries.findIndex(({ role }) => role === "assistant");
  const opening = entries
    .slice(0, firstReply < 0 ? undefined : firstReply)
    .flatMap(({ role, hash }) => (role === "system" ? [] : hash));
  const caller = JSON.stringify([KEY_HEADERS.map((name) => headers.get(name)), opening]);
  const replies = entries.filter(({ role }) => role === "assistant").map(({ hash }) => hash);
  return [createHash("sha256").update(caller).digest("base64"), ...replies];
}
