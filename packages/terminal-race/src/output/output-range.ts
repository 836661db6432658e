import { OutputBudget } from "../condense/budget.js";
import { condense } from "../condense/condense.js";
import type { OutputText } from "../condense/lines.js";
import { MAX_OUTPUT_TOKENS } from "../defaults.js";
import type { OutputRange } from "../result.js";
import { describeSaved, type Saved } from "./transcript.js";

interface RangeParts extends OutputText, Pick<OutputRange, "output" | "screen"> {
  /** The terminal's `maxOutputChars`, if one was given. */
  maxChars: number | undefined;
  /** Writes the command's whole output to its file. */
  save(): Saved;
}

export function outputRange({ output, screen, maxChars, save, ...text }: RangeParts): OutputRange {
  return {
    output,
    screen,
    async condense({ maxTokens = maxChars ? undefined : MAX_OUTPUT_TOKENS, suffix = "" } = {}) {
      const read = async function* () {
        yield* text.read();
        yield suffix;
      };
      try {
        const shown = await condense({ ...text, read }, new OutputBudget(maxTokens, maxChars));
        const isPartial = shown.isCut || text.firstLine === undefined;
        return { text: shown.text, whereIsRest: isPartial ? describeSaved(save()) : undefined };
      } catch (error) {
        // The saved file can go at any time.
        if ((error as NodeJS.ErrnoException).syscall) return undefined;
        throw error;
      }
    },
  };
}
