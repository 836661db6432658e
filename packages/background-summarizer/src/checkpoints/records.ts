// The stored format. docs/stored-formats.md describes it.
import { digest } from "../history/identity.js";

const VERSION = 1;

/** How one entry is made smaller. It is replayed on the original, so no text need be stored. */
export type Edit =
  | { at: number; action: "mask" }
  | { at: number; action: "clip"; maxChars: number; keepMedia: boolean };

/** Everything that is done to a prefix of the history. */
export interface Checkpoint {
  /** Entries before this place are replaced by the summary, unless protected or `kept`. */
  cut: number;
  summary: string;
  /** Users' messages before the cut that stay, although no longer the latest. */
  kept: number[];
  edits: Edit[];
  /** Ranges of places, end excluded, whose signed thinking was made under another prefix. */
  staleThinking: [from: number, to: number][];
  /** The limit that it was made for, or 0 if the caller asked for it, whatever the limit. */
  limit: number;
}

export const UNTOUCHED: Checkpoint = {
  cut: 0,
  summary: "",
  kept: [],
  edits: [],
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
}

export const keys = {
  /** Revisions let one prefix be compacted again, for a smaller limit, with nothing overwritten. */
  checkpoint: (hash: string, revision: number) => `checkpoint-${hash}.${revision}`,
  summary: (hash: string) => `summary-${hash}`,
  lease: (hash: string) => `lease-${hash}`,
};

export function encode(key: string, data: Checkpoint | StoredSummary | Lease): string {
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
