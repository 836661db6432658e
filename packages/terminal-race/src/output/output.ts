import { MAX_FILE_BYTES } from "../defaults.js";
import { HeadAndTail } from "./head-and-tail.js";
import { News } from "./news.js";
import { Screen } from "./screen.js";
import type { Secrets } from "./secrets.js";
import type { Saved, Transcript } from "./transcript.js";

/** How far back a pattern is looked for, and so the longest match. */
const SEARCH_CHARS = 2 ** 18;

export interface OutputParts {
  maxChars: number;
  secrets: Secrets;
  transcript: Transcript;
  /** Answers a program's query to the terminal. */
  reply(text: string): void;
  /** Gets new text for the `output` event. */
  onText(text: string): void;
}

/** One command's output: what results have not yet shown, and what listeners have not yet heard. */
export class Output {
  readonly screen: Screen;
  readonly #parts: OutputParts;
  readonly #forResults = new News();
  readonly #forListeners = new News();
  readonly #searches = new Set<(finalText: string) => void>();
  #unread: HeadAndTail;
  #searchable: string[] = [];
  #searchableChars = 0;
  #shownPicture: string | undefined;
  #heardPicture: string | undefined;
  /** The end of a very long line, held back because it may be the start of a secret. */
  #withheld = "";

  constructor(parts: OutputParts) {
    this.#parts = parts;
    this.#unread = new HeadAndTail(parts.maxChars);
    this.screen = new Screen((text) => this.#addFinal(text), parts.reply);
  }

  get hasUnread(): boolean {
    const live = this.#unreadLive();
    return this.#unread.totalChars > 0 || live !== "";
  }

  /** The latest of the text that no result has shown, unclipped. */
  get unreadText(): string {
    const live = this.#unreadLive();
    return this.#searchable.join("") + live;
  }

  /** Calls `look` before unread text gets too old for `unreadText`. Returns a way to stop. */
  beforeForgetting(look: (finalText: string) => void): () => void {
    this.#searches.add(look);
    return () => this.#searches.delete(look);
  }

  /** The text since the last call. */
  take(): { output: string; outputFile?: string } {
    const live = this.#live();
    const picture = this.#picture();
    const unread = this.#unread;
    unread.append(this.#forResults.take(live));
    if (picture !== this.#shownPicture) unread.append(picture ?? "");
    this.#shownPicture = picture;
    this.#forResults.startAfresh();
    this.#unread = new HeadAndTail(this.#parts.maxChars);
    this.#searchable = [];
    this.#searchableChars = 0;
    if (unread.totalChars <= this.#parts.maxChars) return { output: unread.clip(() => "") };

    const saved = this.#parts.transcript.save(live.join("") + (picture ?? ""));
    const output = unread.clip((omitted) => `[${omitted} characters omitted. ${describe(saved)} ]`);
    return saved.kind === "unsaved" ? { output } : { output, outputFile: saved.path };
  }

  /** Tells listeners of the text that is still on the screen. */
  announce(): void {
    const live = this.#live();
    const last = live.pop() ?? "";
    live.push(last.slice(0, last.length - this.#parts.secrets.unfinished(last)));
    const picture = this.#picture();
    const news =
      this.#forListeners.take(live) + (picture === this.#heardPicture ? "" : (picture ?? ""));
    this.#heardPicture = picture;
    if (news) this.#parts.onText(news);
  }

  /** Makes all text final. */
  finish(): void {
    this.screen.leaveFullScreen();
    this.screen.lines.finish({ endLine: false });
    this.#addFinal("", { isLast: true });
    this.#parts.transcript.flush();
  }

  #live(): string[] {
    const lines = this.screen.lines.live();
    lines[0] = this.#withheld + lines[0];
    return lines.map((line) => this.#parts.secrets.hide(line));
  }

  #picture(): string | undefined {
    const text = this.screen.fullScreenText;
    return text && `${this.#parts.secrets.hide(text)}\n`;
  }

  #unreadLive(): string {
    const picture = this.#picture();
    return (
      this.#forResults.peek(this.#live()) + (picture === this.#shownPicture ? "" : (picture ?? ""))
    );
  }

  #addFinal(raw: string, { isLast = false } = {}): void {
    const { secrets, transcript, onText } = this.#parts;
    const hidden = secrets.hide(this.#withheld + raw);
    const end = hidden.length - (isLast ? 0 : secrets.unfinished(hidden));
    const text = hidden.slice(0, end);
    this.#withheld = hidden.slice(end);
    transcript.append(text);
    this.#addUnread(this.#forResults.ofFinal(text));
    const news = this.#forListeners.ofFinal(text);
    if (news) onText(news);
  }

  #addUnread(text: string): void {
    this.#unread.append(text);
    this.#searchable.push(text);
    this.#searchableChars += text.length;
    if (this.#searchableChars < 2 * SEARCH_CHARS) return;
    for (const look of this.#searches) look(this.#searchable.join(""));
    let count = 0;
    while (this.#searchableChars - (this.#searchable[count]?.length ?? 0) >= SEARCH_CHARS) {
      this.#searchableChars -= this.#searchable[count++]?.length ?? 0;
    }
    this.#searchable.splice(0, count);
  }
}

function describe(saved: Saved): string {
  if (saved.kind === "unsaved") return `They were not saved: ${saved.why}.`;
  const part =
    saved.kind === "whole"
      ? "All of the output is"
      : `The first ${MAX_FILE_BYTES / 2 ** 20} MiB are`;
  return `${part} in ${saved.path}`;
}
