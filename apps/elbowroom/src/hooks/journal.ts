import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Names the file in which hooks tell `run` what they did. It holds no conversation text. */
export const JOURNAL_VARIABLE = "ELBOWROOM_JOURNAL";

export interface JournalEntry {
  /** The conversation that a hook ran for. */
  session?: string | undefined;
  transcript?: string | null | undefined;
  /** The line for a compaction that got notes. */
  noted?: string | undefined;
  lookedUp?: boolean;
  failure?: string;
}

export function record(entry: JournalEntry): void {
  const path = process.env[JOURNAL_VARIABLE];
  try {
    if (path) appendFileSync(path, `${JSON.stringify(entry)}\n`);
  } catch {
    // An agent in the background outlives `run`, and its journal.
  }
}

export function readJournal(path: string): JournalEntry[] {
  const wholeLines = readFileSync(path, "utf8").split("\n").slice(0, -1);
  return wholeLines.map((line) => JSON.parse(line));
}

/**
 * Whether no other hook has taken this job. Several run at once after parallel tool calls, or when
 * hooks that were added for good meet those of `run`.
 */
export function isFirstTo(...job: unknown[]): boolean {
  const journal = process.env[JOURNAL_VARIABLE];
  const name = `elbowroom-${createHash("sha256").update(JSON.stringify(job)).digest("hex")}`;
  try {
    writeFileSync(join(journal ? dirname(journal) : tmpdir(), name), "", { flag: "wx" });
    return true;
  } catch (error) {
    return Object(error).code !== "EEXIST";
  }
}
