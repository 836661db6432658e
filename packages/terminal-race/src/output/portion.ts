import type { Result } from "../result.js";
import type { BinarySpan } from "./binary.js";
import type { Saved } from "./transcript.js";

/** All the output that one result covers, of which its `output` may be only the ends. */
export interface Portion {
  /** The text, in pieces, without the picture. */
  read(): AsyncIterable<string> | Iterable<string>;
  /** The number of its first line in the saved file. Unset if the text could not be kept whole. */
  firstLine: number | undefined;
  binary: BinarySpan[];
  /** What a full-screen program shows now, and whether the last result showed something else. */
  picture: { text: string; isNew: boolean } | undefined;
  /** The terminal's `maxOutputChars`, if one was given. */
  maxChars: number | undefined;
  /** Writes the command's whole output to its file. */
  save(): Saved;
}

const portions = new WeakMap<Result, { output: string; portion: Portion }>();

export function attachPortion(result: Result, portion: Portion): void {
  portions.set(result, { output: result.output, portion });
}

/** Unset for a result that a wrapper has copied or changed: it may have taken something out. */
export function portionOf(result: Result): Portion | undefined {
  const known = portions.get(result);
  return known?.output === result.output ? known.portion : undefined;
}
