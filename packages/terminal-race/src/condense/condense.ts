import { OutputBudget } from "./budget.js";
import { type OutputText, readInTurns, readLines } from "./lines.js";
import { Repeats } from "./repeats.js";
import { LineSelection } from "./selection.js";

/** Stands for our own notes and the status line, which come on top of the output. */
const OWN_TEXT = "[Lines 1000 to 2000 are left out.]".repeat(5);
/** Even a tiny budget shows some output. */
const MIN_ROOM = 0.3;

/**
 * Output for a model. Within the budget it is exact, but for binary data. Past it, repeats
 * are folded, and if that is not enough, the middle is left out but for what stands out.
 */
export async function condense(
  output: OutputText,
  { maxTokens, maxChars }: { maxTokens: number | undefined; maxChars?: number | undefined },
): Promise<{ text: string; isCut: boolean }> {
  const budget = new OutputBudget(maxTokens, maxChars);
  const exact = output.binary.length === 0 ? await readWithin(output, budget) : undefined;
  if (exact !== undefined) return { text: exact, isCut: false };

  const room = Math.max(MIN_ROOM, budget.safeShare - budget.share(OWN_TEXT));
  const selection = new LineSelection(budget.cautious(), room);
  const repeats = new Repeats((line) => selection.add(line));
  await readLines(output, (line) => repeats.add(line));
  repeats.flush();
  const { text, isCut } = selection.text(output.firstLine !== undefined);
  return { text, isCut: isCut || repeats.hasFolded };
}

async function readWithin(output: OutputText, budget: OutputBudget): Promise<string | undefined> {
  let text = "";
  let share = 0;
  for await (const piece of readInTurns(output)) {
    text += piece;
    share += budget.share(piece);
    // Shares of exactly the budget may add up to a hair more.
    if (share > 1 + 1e-9) return undefined;
  }
  return text;
}
