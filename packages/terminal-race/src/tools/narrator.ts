import { condense } from "../condense/condense.js";
import { ADVICE, type OutputRange, type Result } from "../result.js";
import type { Terminal } from "../terminal.js";
import { Endings } from "./endings.js";

export interface DescribeOptions {
  maxTokens: number | undefined;
  /** The model asked to see the output, so a screen that it knows only by its changes comes whole. */
  isLooking: boolean;
  /** Something to add to the status. */
  remark: string | undefined;
}

/** What the model has been shown of one command that is still live. */
interface AlreadySaid {
  advice: Set<string>;
  screen?: { text: string; wasWhole: boolean } | undefined;
}

const narrators = new WeakMap<object, Narrator>();

/** Words a terminal's results for a model, and remembers what need not be said again. */
export class Narrator {
  readonly endings: Endings;
  readonly #terminal: Terminal;
  readonly #shown = new Map<string, AlreadySaid>();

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

  async describe(result: Result, options: DescribeOptions): Promise<string> {
    const { id, reason, exitCode } = result;
    const shown = this.#shownOf(id);
    const { output, whereIsRest } = await showOutput(result, shown, options);
    const ending =
      exitCode !== undefined &&
      (reason === "killed" ? `Command ${id} was killed.` : `Exit code ${exitCode}.`);
    const hint = withoutOldAdvice(result.hint, shown);
    const status = [!output && "No new output.", ending, hint, options.remark]
      .filter(Boolean)
      .join(" ");
    // The path comes last, where it outlives the clipping of a result.
    const lastLine = whereIsRest ? `[${status} ${whereIsRest} ]` : `[${status}]`;
    return `${output}${!output || output.endsWith("\n") ? "" : "\n"}${lastLine}`;
  }

  /** For an answer that may never have reached the model. */
  forget(id: string): void {
    this.#shown.delete(id);
  }

  #shownOf(id: string): AlreadySaid {
    const shown = this.#shown.get(id) ?? { advice: new Set() };
    this.#shown.set(id, shown);
    const live = new Set(this.#terminal.list().map((it) => it.id));
    for (const known of this.#shown.keys()) if (!live.has(known)) this.forget(known);
    return shown;
  }
}

async function showOutput(
  result: Result,
  shown: AlreadySaid,
  { maxTokens, isLooking }: DescribeOptions,
): Promise<{ output: string; whereIsRest?: string | undefined }> {
  const { range } = result;
  if (range?.output === result.output) {
    const condensed = await range.condense({
      maxTokens,
      suffix: showScreen(range, shown, isLooking),
    });
    if (condensed) return { output: condensed.text, whereIsRest: condensed.whereIsRest };
  }
  // The terminal has cut this to its own limit already.
  shown.screen = undefined;
  const own = { read: () => [result.output], firstLine: undefined, binary: [] };
  return {
    output: maxTokens ? (await condense(own, { maxTokens })).text : result.output,
    whereIsRest: result.outputFile && `More of the output is in ${result.outputFile}`,
  };
}

function showScreen({ screen }: OutputRange, shown: AlreadySaid, isLooking: boolean): string {
  const before = shown.screen;
  if (screen && !screen.isNew && !(isLooking && before?.wasWhole === false)) return "";
  const wantsChanges = before && screen?.isNew && before.text !== screen.text;
  const changes = wantsChanges ? describeScreenChanges(before.text, screen.text) : undefined;
  shown.screen = screen && { text: screen.text, wasWhole: changes === undefined };
  return changes ?? screen?.text ?? "";
}

/** The rows of a full screen that have changed, or nothing where the whole reads as easily. */
function describeScreenChanges(before: string, now: string): string | undefined {
  const [old, rows] = [before.split("\n"), now.split("\n")];
  const changed = Array.from({ length: Math.max(old.length, rows.length) }, (_, at) =>
    (old[at] ?? "") === (rows[at] ?? "") ? "" : `${at + 1}: ${rows[at] ?? ""}\n`,
  );
  const text = `[Only these rows of the screen changed. get_terminal_output shows all of it.]\n${changed.join("")}`;
  return text.length < now.length ? text : undefined;
}

function withoutOldAdvice(hint: string | undefined, shown: AlreadySaid): string | undefined {
  const advice = Object.values(ADVICE).find((it) => hint?.includes(it));
  if (!advice) return hint;
  if (shown.advice.has(advice)) return hint?.replace(` ${advice}`, "");
  shown.advice.add(advice);
  return hint;
}
