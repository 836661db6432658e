import type { Portion } from "../output/portion.js";
import type { Budget } from "./budget.js";
import { readInTurns, readLines } from "./lines.js";
import { Repeats } from "./repeats.js";
import { Selection } from "./selection.js";

/** Stands for our own notes and the status line, which come on top of the output. */
const OWN_TEXT = "[Lines 1000 to 2000 are left out.]".repeat(5);
/** Even a tiny budget shows some output. */
const MIN_ROOM = 0.3;

/**
 * A portion's text for a model. Within the budget it is exact, but for binary data. Past it, repeats
 * are folded, and if that is not enough, the middle is left out but for its failures.
 */
export async function condense(
  portion: Pick<Portion, "read" | "firstLine" | "binary">,
  budget: Budget,
): Promise<{ text: string; isCut: boolean }> {
  const exact = portion.binary.length === 0 ? await readWithin(portion, budget) : undefined;
  if (exact !== undefined) return { text: exact, isCut: false };

  const room = Math.max(MIN_ROOM, budget.safeShare - budget.share(OWN_TEXT));
  const selection = new Selection(budget, room);
  const repeats = new Repeats((line) => selection.add(line));
  await readLines(portion, (line) => repeats.add(line));
  repeats.flush();
  const { text, isCut } = selection.text(portion.firstLine !== undefined);
  return { text, isCut: isCut || repeats.hasFolded };
}

async function readWithin(
  portion: Pick<Portion, "read">,
  budget: Budget,
): Promise<string | undefined> {
  let text = "";
  let share = 0;
  for await (const piece of readInTurns(portion)) {
    text += piece;
    share += budget.share(piece);
    // Shares of exactly the budget may add up to a hair more.
    if (share > 1 + 1e-9) return undefined;
  }
  return text;
}
