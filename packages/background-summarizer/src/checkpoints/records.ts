// The stored format. docs/stored-formats.md describes it.
import { digest } from "../history/sha256.js";
import type { ResultFingerprint } from "../history/shortening.js";

const VERSION = 1;

/** How one entry is made smaller. It is replayed on the original, so our own texts are not stored. */
export type Edit = {
  at: number;
  /** What the caller's `shrinkResult` gave, which cannot be replayed. */
  text?: string | undefined;
  /** It applies although the entry is the task, but only to calls with `bestEffort`. */
  ofTask?: boolean;
  /** A skill or a reminder in the result stays. */
  keepsInstructions?: boolean;
} & (
  | {
      action: "mask";
      /** The room for the result's outcome. Without this, there is none. */
      outcomeChars?: number;
    }
  | {
      action: "clip";
      maxChars: number;
      keepMedia: boolean;
      /** JSON is shortened to whole records. Without this, it is clipped as any text is. */
      byStructure?: boolean;
      /** Calls stay whole, or lose their long arguments. Without this, arguments are clipped. */
      calls?: "whole" | "bare";
      /** Lines that a later message repeats. With these, nothing else is clipped. */
      omit?: [part: number, from: number, to: number][];
    }
);

/** Passages of hidden messages, quoted after the user's words at the place `at`. */
export interface LookUp {
  at: number;
  /** Of the history up to and with those words. After any edit there, the passages are not shown. */
  hash: string;
  text: string;
  messages: number[];
}

/** Everything that is done to a prefix of the history. */
export interface Checkpoint {
  /** Entries before this place are replaced by the summary, unless protected or `kept`. */
  cut: number;
  summary: string;
  /** The place that the summary stands before. Without it, the summary follows the task. */
  summaryAt?: number | undefined;
  /** The length of the prefix whose summary by a model has been used. It may pass `cut`. */
  summarized?: number | undefined;
  /** Users' messages and rounds before the cut that stay, although they are not protected. */
  kept: number[];
  edits: Edit[];
  /** What is quoted back beside the user's messages, oldest first. */
  lookUps?: LookUp[] | undefined;
  /** A system message before this place is left out if a later one before there repeats it. */
  remindersUntil?: number | undefined;
  /** Ranges of places, end excluded, whose signed thinking was made under another prefix. */
  staleThinking: [from: number, to: number][];
  /** The limit that it was made for, or 0 if the caller asked for it, whatever the limit. */
  limit: number;
}

/** Enough to know a prefix again, also once the client has shortened tool results in it. */
export interface PrefixRecord {
  hash: string;
  results: ResultFingerprint[];
}

/** The prefix that a checkpoint depends on: all that it cuts, summarizes or edits. */
export interface Replaced extends PrefixRecord {
  length: number;
  hashWithoutResults: string;
  /** It reached to the end of the request that the checkpoint was made for. */
  isWholeRequest: boolean;
}

export type StoredCheckpoint = Checkpoint & { replaced?: Replaced | undefined };

export const UNTOUCHED: Checkpoint = {
  cut: 0,
  summary: "",
  summaryAt: undefined,
  summarized: undefined,
  kept: [],
  edits: [],
  remindersUntil: undefined,
  staleThinking: [],
  limit: 0,
};

/** A model's summary of a prefix, which a later call turns into a checkpoint. */
export interface StoredSummary {
  text: string;
}

/** One replica's claim that it is summarizing a prefix. */
export interface Lease {
  expiresAt: number;
  /** Past this, the claim holds only while a heartbeat does. Without it, it holds until it expires. */
  aliveUntil?: number;
}

/** A sign of life from the holder of a lease. */
export interface Heartbeat {
  aliveUntil: number;
}

export type StoredRecord = StoredCheckpoint | StoredSummary | Lease | Heartbeat | PrefixRecord;

export const keys = {
  /** Revisions let one prefix be compacted again, for a smaller limit, with nothing overwritten. */
  checkpoint: (hash: string, revision: number) => `checkpoint-${hash}.${revision}`,
  summary: (hash: string) => `summary-${hash}`,
  lease: (hash: string) => `lease-${hash}`,
  heartbeat: (hash: string, turn: number) => `pulse-${hash}.${turn}`,
  prefix: (hashWithoutResults: string, slot: number) => `original-${hashWithoutResults}.${slot}`,
};

export function encode(key: string, data: StoredRecord): string {
  return JSON.stringify({ version: VERSION, checksum: checksumOf(key, data), data });
}

export type Decoded<T> = { state: "sound"; data: T } | { state: "corrupt" | "newer" };

export function decode<T>(key: string, text: string): Decoded<T> {
  try {
    const { version, checksum, data } = JSON.parse(text);
    if (version > VERSION) return { state: "newer" };
    if (version === VERSION && checksum === checksumOf(key, data)) return { state: "sound", data };
  } catch {
    // Not JSON, or not an object.
  }
  return { state: "corrupt" };
}

/** Covers the key too, so that a value filed under another conversation's key is refused. */
function checksumOf(key: string, data: unknown): string {
  return digest(key + JSON.stringify(data));
}
