import { Budget } from "../condense/budget.js";
import { condense } from "../condense/condense.js";
import { MAX_OUTPUT_TOKENS } from "../defaults.js";
import { type Portion, portionOf } from "../output/portion.js";
import { describeSaved } from "../output/transcript.js";
import { ADVICE } from "../report.js";
import type { Result } from "../result.js";
import type { Terminal } from "../terminal.js";
import { Endings } from "./endings.js";
import { describeScreenChanges } from "./screen-changes.js";

export interface Telling {
  maxTokens: number | undefined;
  /** The model asked to see the output, so a screen that it knows only by its changes comes whole. */
  isLooking: boolean;
  /** Something to add to the status. */
  remark: string | undefined;
}

/** What the model has been shown of one command that is still live. */
interface Memory {
  advice: Set<string>;
  screen?: { text: string; wasWhole: boolean } | undefined;
}

const narrators = new WeakMap<object, Narrator>();

/** Words a terminal's results for a model, and remembers what need not be said again. */
export class Narrator {
  readonly endings: Endings;
  readonly #terminal: Terminal;
  readonly #memories = new Map<string, Memory>();

  /** One for each terminal, however often it is wrapped as `{ ...terminal }` and made into tools. */
  static of(terminal: Terminal): Narrator {
    const key = Object.hasOwn(terminal, "on") ? terminal.on : terminal;
    const narrator = narrators.get(key) ?? new Narrator(terminal);
    narrators.set(key, narrator);
    return narrator;
  }

  private constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.endings = new Endings(terminal);
  }

  async describe(result: Result, telling: Telling): Promise<string> {
    const { id, reason, exitCode } = result;
    const memory = this.#memoryOf(id);
    const { output, whereIsRest } = await showOutput(result, memory, telling);
    const ending =
      exitCode !== undefined &&
      (reason === "killed" ? `Command ${id} was killed.` : `Exit code ${exitCode}.`);
    const hint = withoutOldAdvice(result.hint, memory);
    const status = [!output && "No new output.", ending, hint, telling.remark]
      .filter(Boolean)
      .join(" ");
    // The path comes last, where it outlives the clipping of a result.
    const lastLine = whereIsRest ? `[${status} ${whereIsRest} ]` : `[${status}]`;
    return `${output}${!output || output.endsWith("\n") ? "" : "\n"}${lastLine}`;
  }

  /** For an answer that may never have reached the model. */
  forget(id: string): void {
    this.#memories.delete(id);
  }

  #memoryOf(id: string): Memory {
    const memory = this.#memories.get(id) ?? { advice: new Set() };
    this.#memories.set(id, memory);
    const live = new Set(this.#terminal.list().map((it) => it.id));
    for (const known of this.#memories.keys()) if (!live.has(known)) this.forget(known);
    return memory;
  }
}

async function showOutput(
  result: Result,
  memory: Memory,
  { maxTokens, isLooking }: Telling,
): Promise<{ output: string; whereIsRest?: string | undefined }> {
  const portion = portionOf(result);
  if (portion) {
    const { maxChars } = portion;
    const budget = new Budget(maxTokens ?? (maxChars ? undefined : MAX_OUTPUT_TOKENS), maxChars);
    const screen = showScreen(portion, memory, isLooking);
    const read = async function* () {
      yield* portion.read();
      yield screen;
    };
    try {
      const { text, isCut } = await condense({ ...portion, read }, budget);
      const isPartial = isCut || portion.firstLine === undefined;
      return { output: text, whereIsRest: isPartial ? describeSaved(portion.save()) : undefined };
    } catch (error) {
      // The saved file can go at any time. The result still has both ends.
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
    }
  }
  // The terminal has cut this to its own limit already.
  memory.screen = undefined;
  const own = { read: () => [result.output], firstLine: undefined, binary: [] };
  return {
    output: maxTokens ? (await condense(own, new Budget(maxTokens))).text : result.output,
    whereIsRest: result.outputFile && `More of the output is in ${result.outputFile}`,
  };
}

function showScreen({ picture }: Portion, memory: Memory, isLooking: boolean): string {
  const before = memory.screen;
  if (picture && !picture.isNew && !(isLooking && before?.wasWhole === false)) return "";
  const wantsChanges = before && picture?.isNew && before.text !== picture.text;
  const changes = wantsChanges ? describeScreenChanges(before.text, picture.text) : undefined;
  memory.screen = picture && { text: picture.text, wasWhole: changes === undefined };
  return changes ?? picture?.text ?? "";
}

function withoutOldAdvice(hint: string | undefined, memory: Memory): string | undefined {
  const advice = Object.values(ADVICE).find((it) => hint?.includes(it));
  if (!advice) return hint;
  if (memory.advice.has(advice)) return hint?.replace(` ${advice}`, "");
  memory.advice.add(advice);
  return hint;
}
