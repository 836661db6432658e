import type { LRUCache } from "lru-cache";
import type { Preparation } from "../call.js";
import type { History } from "../history/history.js";
import { digest } from "../history/sha256.js";
import type { Memory } from "../memory.js";
import type { Draft } from "../plan/draft.js";

// A user may well edit a message, and then another. A client that edits on every turn never stops.
const MOST_SUMMARIES = 3;
const REPLIES_LOOKED_AT = 64;

/** The last summary that a conversation asked for. */
interface LastSummary {
  scope: string;
  /** How many in a row began at the same place. */
  times: number;
  /** That place, counted back from the newest reply, so that it survives edits. */
  beganBack: number;
}

/**
 * Notices a conversation that is summarized from the same place again and again, because nothing
 * that is saved matches the next request. Its hashes change, so it is known by its newest reply.
 */
export class SummaryLoopGuard {
  readonly #asked: LRUCache<string, LastSummary>;

  constructor(memory: Memory) {
    this.#asked = memory.cache();
  }

  /** Notes a summary of this draft, and gives the way to take that back. Nothing, if it is one too many. */
  admit({ history, summarized }: Draft, call: Preparation): (() => void) | undefined {
    const [newest, ...older] = landmarksOf(history, call.conversationId);
    if (!newest) return () => {};
    let times = 1;
    for (const { at, names } of older) {
      const last = names.map((name) => this.#asked.get(name)).find(Boolean);
      if (last && summarized <= Math.max(0, at - last.beganBack)) times += last.times;
      if (last) break;
    }
    const isNews = !newest.names.some((name) => this.#asked.has(name));
    for (const name of newest.names)
      this.#asked.set(name, { scope: call.scope, times, beganBack: newest.at - summarized });
    if (times === MOST_SUMMARIES + 1 && isNews) {
      const message =
        `This conversation was summarized ${MOST_SUMMARIES} times from the same place, so notes are ` +
        "extracted until a checkpoint holds. Check that earlier messages are sent unchanged on each turn.";
      call.emit({ type: "warning", code: "REPEATED_SUMMARIES", message });
    }
    if (times > MOST_SUMMARIES) return undefined;
    return () => {
      for (const name of newest.names) this.#asked.delete(name);
    };
  }
}

/**
 * The latest replies, newest first. One name of each outlasts any edit past the opening, and the
 * other any edit far from the reply. A name that recurs marks no place, and is left out.
 */
function landmarksOf({ body, hashed }: History, conversationId: string) {
  const replies = body.flatMap(({ role }, at) => (role === "assistant" ? [at] : []));
  const landmarks = replies.slice(-REPLIES_LOOKED_AT).map((at) => {
    // Clients drop the reasoning of earlier turns.
    const said = body[at]?.parts.map((part) =>
      part.kind === "text" ? part.text : part.kind === "call" ? [part.id, part.name] : [],
    );
    const around = hashed.digests.slice(Math.max(0, at - 2), Math.min(at + 2, body.length));
    const names = [
      [conversationId, at, said?.flat()],
      [hashed.namespace, around],
    ];
    return { at, names: names.map((name) => digest(JSON.stringify(name))) };
  });
  const all = landmarks.flatMap(({ names }) => names);
  const isUnique = (name: string) => all.indexOf(name) === all.lastIndexOf(name);
  return landmarks.reverse().map(({ at, names }) => ({ at, names: names.filter(isUnique) }));
}
