import type { CompactorEvent, Report } from "@elbowroom/background-summarizer";
import { formatCount } from "../../format.js";
import { printable } from "../../printable.js";
import { gauge, type Style, styleFor } from "../../style.js";
import type { Redact } from "../secrets.js";
import { describeEvent } from "./describe-event.js";

/** The model reads all of a command's output. The person gets its last lines. */
const OUTPUT_LINES = 4;

/** What the agent prints. It only ever adds lines, so a terminal and a pipe show the same. */
export class View {
  readonly style: Style = styleFor(process.stdout);
  /** Hides the agent's own keys. */
  readonly redact: Redact;
  readonly #write: (text: string) => void;
  #isMidLine = false;
  #hasSummaryFailed = false;
  /** News that came in the middle of a streamed line. */
  #held = "";

  constructor(redact: Redact, write = (text: string): void => void process.stdout.write(text)) {
    this.#write = write;
    this.redact = redact;
  }

  showStep({ used, limit, ratio, status }: Report): void {
    this.line();
    const size =
      status === "passedThrough" || !Number.isFinite(limit)
        ? "window unknown"
        : `${formatCount(used)} of ${formatCount(limit)} tokens`;
    this.line(`${gauge(ratio || 0, this.style)}  ${this.style.dim(size)}`);
  }

  showText(delta: string): void {
    const text = this.clean(delta);
    if (!text) return;
    this.#write(text);
    this.#isMidLine = !text.endsWith("\n");
    if (!this.#isMidLine) this.endLine();
  }

  showAction(text: string): void {
    const shown = this.reveal(text);
    this.line(`  ${this.style.cyan(shown.replaceAll("\n", "\n    "))}`);
  }

  showOutput(output: string): void {
    const lines = this.clean(output)
      .split("\n")
      .filter((line) => line.trim() !== "");
    const hidden = lines.length > OUTPUT_LINES + 1 ? lines.length - OUTPUT_LINES : 0;
    const shown = [
      ...(hidden ? [`… ${formatCount(hidden)} more lines`] : []),
      ...lines.slice(hidden),
    ];
    const width = Math.max(20, (process.stdout.columns || 80) - 7);
    for (const line of shown) {
      const characters = [...line.replaceAll("\t", "  ")];
      if (characters.length > width) characters.splice(width - 1, characters.length, "…");
      this.line(this.style.dim(`    │ ${characters.join("")}`));
    }
  }

  showFailure(text: string): void {
    this.line(this.style.red(`    ${this.clean(text).replaceAll("\n", "\n    ")}`));
  }

  showEvent(event: CompactorEvent): void {
    const news = describeEvent(event, this.#hasSummaryFailed);
    if (event.type === "attempt") this.#hasSummaryFailed = event.attempt.outcome !== "success";
    if (news) (news.isTrouble ? this.warn : this.tell)(news.text);
  }

  /** Something that the compactor or the terminal did. It may come at any moment. */
  readonly tell = (text: string): void => this.#news(this.style.magenta(`  ◆ ${this.clean(text)}`));

  readonly warn = (text: string): void => this.#news(this.style.yellow(`  ▲ ${this.clean(text)}`));

  /** Prints text that is already safe to print. */
  line(text = ""): void {
    this.endLine();
    this.#write(`${text}\n`);
  }

  endLine(): void {
    const text = (this.#isMidLine ? "\n" : "") + this.#held;
    this.#isMidLine = false;
    this.#held = "";
    if (text) this.#write(text);
  }

  /** Makes text from a model, a command or a file safe to print. */
  clean(text: string): string {
    return printable(this.redact(text));
  }

  /** Like `clean`, but spells control codes out: the person approves exactly what is shown. */
  reveal(text: string): string {
    return this.redact(text).replace(
      /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
      (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
    );
  }

  #news(line: string): void {
    if (this.#isMidLine) this.#held += `${line}\n`;
    else this.line(line);
  }
}
