import type { Execution, TtyMode } from "../execution.js";
import type { Screen } from "../output/screen.js";

const PROMPT_END = /[:?>\])$#%*›»❯]\s{0,2}$/;
/** Shown by a program that is at work, though it ends as a prompt does. */
const PROGRESS_END = /(\d\s?%[\])]?|\d\/\d+[\])]|[#=>.-]{2}\s*\]|##)\s*$/;
const SECRET_WORD = /pass(word|phrase|code)|secret|token|\bpin\b|api.?key/i;

/** Tells whether one command waits for its terminal. */
export class QuestionDetector {
  readonly #execution: Execution;
  readonly #screen: Screen;

  constructor(execution: Execution, screen: Screen) {
    this.#execution = execution;
    this.#screen = screen;
  }

  /** `reading` is certain. `listening` may be a pause in a program that also takes keys. */
  async sample(): Promise<"reading" | "listening" | "notWaiting"> {
    const verdict = this.#execution.inspect();
    if (verdict === "reading" || verdict === "listening") return verdict;
    // A full-screen program may have handed its terminal to another process, as tmux does.
    if (verdict === "notWaiting" && !this.#screen.isFullScreen) return verdict;
    const mode = await this.#execution.tty.readMode();
    const hasPrompt = looksLikePrompt(this.#screen.cursorLine);
    // Where the kernel shows a relay, the mode is the relay's and says nothing.
    const waits = this.#screen.isFullScreen
      ? !mode.lines
      : hasPrompt || (mode.lines ? !mode.echo : verdict === "unsupported");
    return waits ? "listening" : "notWaiting";
  }

  async awaitsSecret(): Promise<boolean> {
    return (await this.sample()) !== "notWaiting" && this.isSecret();
  }

  /** Whether what is typed now is a password. */
  async isSecret(): Promise<boolean> {
    return !this.#screen.isFullScreen && this.hidesInput(await this.#execution.tty.readMode());
  }

  hidesInput({ echo, lines }: TtyMode): boolean {
    if (echo || this.#screen.isFullScreen) return false;
    // Line editors turn echo off too, and draw what is typed themselves.
    const prompt = this.#screen.cursorLine;
    return lines || (SECRET_WORD.test(prompt.slice(-200)) && looksLikePrompt(prompt));
  }
}

function looksLikePrompt(line: string): boolean {
  const end = line.slice(-40);
  return PROMPT_END.test(end) && !PROGRESS_END.test(end);
}
