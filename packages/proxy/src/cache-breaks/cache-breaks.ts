import { createHash } from "node:crypto";
import type { Report } from "@elbowroom/background-summarizer";
import { LRUCache } from "lru-cache";
import { MODEL_PATH } from "../http/model-path.js";
import { type Fingerprint, fingerprint } from "./fingerprint.js";
import { firstChange } from "./first-change.js";

/** About 50 MB of fingerprints. */
const MAX_ENTRIES = 500_000;
const MAX_CONVERSATIONS = 4_096;
/** No provider's cache is worth comparing with for longer. */
const REMEMBER_MS = 60 * 60_000;
const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "api-key"];

interface PreparedCall {
  url: URL;
  headers: Headers;
  request?: unknown;
  report?: Report;
}

export interface CacheBreak {
  conversationId: string | undefined;
  /** The first place that changed, such as "tool 12". */
  at: string;
}

/** Notices when a caller changes what it sent before, which costs it the provider's cache. */
export class CacheBreaks {
  readonly #onBreak: (found: CacheBreak) => void;
  /**
   * Each conversation's latest request, by its newest replies. An id made from a history's opening
   * would be lost by the very changes that are looked for, and be shared with sub-agents.
   */
  readonly #latest = new LRUCache<string, Fingerprint>({
    max: MAX_CONVERSATIONS,
    maxSize: MAX_ENTRIES,
    sizeCalculation: ({ entries, tools }) => entries.length + tools.length + 1,
    ttl: REMEMBER_MS,
  });

  constructor(onBreak: (found: CacheBreak) => void) {
    this.#onBreak = onBreak;
  }

  /** Never throws. `isSentWhole` says that the report's changes are not really made. */
  check({ request, report, url, headers }: PreparedCall, isSentWhole = false): void {
    if (!report?.format || report.reason === "heldByProvider") return;
    if (!MODEL_PATH.test(url.pathname)) return;
    let next: Fingerprint;
    try {
      next = fingerprint(request, report.format, url);
    } catch {
      // What cannot be read is for the compactor to warn of.
      return;
    }
    const marks = marksOf(next, headers);
    // Many callers open with the same words, and many replies are "OK". Few pairs are alike.
    const keyAt = (at: number) => `${marks[at - 1]} ${marks[at]}`;
    const newest = keyAt(marks.length - 1);
    const known = keyAt(marks.findLastIndex((_, at) => this.#latest.has(keyAt(at))));
    const last = this.#latest.get(known);
    // A change to a masked result shows too, since its placeholder gives its size.
    const isSent = (message: number) =>
      isSentWhole ||
      report.actions.length > 0 ||
      /kept|clipped|masked/.test(`${report.messages[message]}`);
    const at = last && firstChange(last, next, isSent);
    if (at) this.#onBreak({ conversationId: report.conversationId, at });
    // A side question about the same history, such as for a title, does not take its place.
    if (at && known === newest) return;
    this.#latest.delete(known);
    this.#latest.set(newest, next);
  }
}

/** A conversation's opening and then each of its replies, by which its requests are remembered. */
function marksOf({ entries }: Fingerprint, headers: Headers): (string | number)[] {
  const firstReply = entries.findIndex(({ role }) => role === "assistant");
  const opening = entries
    .slice(0, firstReply < 0 ? undefined : firstReply)
    .flatMap(({ role, hash }) => (role === "system" ? [] : hash));
  const caller = JSON.stringify([KEY_HEADERS.map((name) => headers.get(name)), opening]);
  const replies = entries.filter(({ role }) => role === "assistant").map(({ hash }) => hash);
  return [createHash("sha256").update(caller).digest("base64"), ...replies];
}
