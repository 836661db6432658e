import type { Screen } from "../output/screen.js";
import type { Shell } from "../shell/shell.js";
import { inspectForeground, type Verdict } from "./blocked-read.js";
import { readTtyMode, type TtyMode } from "./tty-mode.js";

const PROMPT_END = /[:?>\])$#%*›»❯]\s{0,2}$/;
/** Shown by a program that is at work, though it ends as a prompt does. */
const PROGRESS_END = /(\d\s?%[\])]?|\d\/\d+[\])]|[#=>.-]{2}\s*\]|##)\s*$/;
const SECRET_WORD = /pass(word|phrase|code)|secret|token|\bpin\b|api.?key/i;

/** Tells whether one command waits for its terminal. */
export class QuestionDetector {
  readonly #shell: Shell;
  readonly #screen: Screen;
  readonly #useProc: boolean;

  constructor(shell: Shell, screen: Screen, useProc: boolean) {
    this.#shell = shell;
    this.#screen = screen;
    this.#useProc = useProc;
  }

  /** `reading` is certain. `listening` may be a pause in a program that also takes keys. */
  async sample(): Promise<Exclude<Verdict, "unknown">> {
    const { family, pty } = this.#shell;
    const verdict = this.#useProc ? inspectForeground(family.foreground(), pty.path) : "unknown";
    // A full-screen program may have handed its terminal to another process, as tmux does.
    const isOpen = verdict === "unknown" || (verdict === "notWaiting" && this.#screen.isFullScreen);
    if (!isOpen) return verdict;
    const mode = await readTtyMode(pty);
    const hasPrompt = looksLikePrompt(this.#screen.cursorLine);
    // Where the kernel shows a relay, the mode is the relay's and says nothing.
    const waits = this.#screen.isFullScreen
      ? !mode.lines
      : hasPrompt || (mode.lines ? !mode.echo : !this.#useProc);
    return waits ? "listening" : "notWaiting";
  }

  async awaitsSecret(): Promise<boolean> {
    return (await this.sample()) !== "notWaiting" && this.isSecret();
  }

  /** Whether what is typed now is a password. */
  async isSecret(): Promise<boolean> {
    if (this.#screen.isFullScreen) return false;
    return hidesInput(await readTtyMode(this.#shell.pty), this.#screen.cursorLine);
  }
}

function looksLikePrompt(line: string): boolean {
  const end = line.slice(-40);
  return PROMPT_END.test(end) && !PROGRESS_END.test(end);
}

function hidesInput({ echo, lines }: TtyMode, prompt: string): boolean {
  // Line editors turn echo off too, and draw what is typed themselves.
  return !echo && (lines || (SECRET_WORD.test(prompt.slice(-200)) && looksLikePrompt(prompt)));
}
