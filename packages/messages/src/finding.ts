/** The faults that `repair` mends. */
export type RepairCode =
  | "missing-result"
  | "orphan-result"
  | "duplicate-result"
  | "misplaced-result"
  | "duplicate-call"
  | "invalid-call-id"
  | "empty-message"
  | "empty-text"
  | "lone-surrogate"
  | "dangling-reasoning"
  | "user-not-first"
  | "too-many-cache-marks"
  | "unknown-tool";

/** One fault, before it is put into words as a problem or as a change. */
export interface Finding {
  readonly code: RepairCode;
  /** The message's place in the caller's list. */
  readonly index: number;
  /** The id or name of the call or tool. */
  readonly subject?: string | undefined;
}

/** Records a fault. */
export type Note = (code: RepairCode, index: number, subject?: string) => void;
