import type { Entry } from "@elbowroom/messages/entries";
import { checkNumber } from "@elbowroom/messages/internal";
import { LRUCache } from "lru-cache";
import { Corpus } from "../search/corpus.js";
import { indexBlock, isIndexed, type Piece } from "../search/pieces.js";
import { quotePassages, type Recalled, sectionsToSearch } from "./quote-passages.js";

/** Options of a `RecallIndex`. */
export interface RecallIndexOptions {
  /** About the most memory that it holds, over all scopes. Default: 64 MB. */
  maxBytes?: number | undefined;
}

/** One look-up in a `RecallIndex`. */
export interface RecallQuery {
  /** The user's latest message. */
  question: string;
  /** Whether the model cannot see all of the entry at this position: it is cut, masked or clipped. */
  isHidden(position: number): boolean;
  /** What the model sees in place of hidden entries: a summary, and what is left of clipped ones. */
  inView?: readonly string[] | undefined;
  /** Whether there is room for this text. */
  fits(text: string): boolean;
  /** Whose history it is. Scopes share nothing. */
  scope?: string | undefined;
  /** Awaited after every few milliseconds of indexing, so that other work can go on. */
  pause?: (() => unknown) | undefined;
}

const CHARS_BETWEEN_PAUSES = 250_000;
// What the heap was measured to hold, rounded up.
const BYTES_PER_TEXT = 600;
const BYTES_PER_PIECE = 100;

/** `lookUp` for a process that serves many turns: it indexes each text once. */
export class RecallIndex {
  readonly #known: LRUCache<string, { scope: string; pieces: readonly Piece[] }>;

  constructor({ maxBytes = 64 * 2 ** 20 }: RecallIndexOptions = {}) {
    checkNumber("maxBytes", maxBytes, 1);
    this.#known = new LRUCache({
      maxSize: Math.floor(Math.min(maxBytes, Number.MAX_SAFE_INTEGER)),
      sizeCalculation: ({ pieces }, text) =>
        pieces.reduce(
          (bytes, { firstTerm, endTerm }) => bytes + BYTES_PER_PIECE + 4 * (endTerm - firstTerm),
          BYTES_PER_TEXT + 2 * text.length,
        ),
    });
  }

  /** The answer depends on the arguments alone, never on what was indexed before. */
  async lookUp(
    entries: readonly Entry[],
    { question, isHidden, inView = [], fits, scope = "", pause }: RecallQuery,
  ): Promise<Recalled | undefined> {
    const sections = sectionsToSearch(entries, question, inView);
    const indexed: (readonly Piece[])[] = [];
    let chars = 0;
    for (const { text } of sections) {
      const known = this.#known.get(text);
      if (known?.scope === scope) {
        indexed.push(known.pieces);
        continue;
      }
      const pieces: Piece[] = [];
      while (!isIndexed(text, pieces)) {
        chars += indexBlock(text, pieces);
        if (chars < CHARS_BETWEEN_PAUSES) continue;
        chars = 0;
        await pause?.();
      }
      this.#known.set(text, { scope, pieces });
      indexed.push(pieces);
    }
    const corpus = new Corpus(sections, (_, section) => indexed[section] ?? []);
    return quotePassages(corpus, {
      question,
      fits,
      isHidden: ({ position }) => isHidden(position),
    });
  }

  /** Drops all that is held for a scope. */
  forget(scope: string): void {
    for (const [text, known] of [...this.#known.entries()])
      if (known.scope === scope) this.#known.delete(text);
  }

  clear(): void {
    this.#known.clear();
  }
}
