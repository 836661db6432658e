import { createReadStream } from "node:fs";
import { condense } from "../condense/condense.js";
import type { OutputText } from "../condense/lines.js";
import { MAX_OUTPUT_CHARS, MAX_OUTPUT_TOKENS } from "../defaults.js";
import type { OutputRange } from "../result.js";
import { HiddenStream } from "../secrets/hidden-stream.js";
import type { Secrets } from "../secrets/secrets.js";
import { BinarySpans } from "./binary.js";
import { HeadAndTail } from "./head-and-tail.js";
import { RecentText } from "./recent-text.js";
import { Screen } from "./screen.js";
import { countLineEnds, type SavedOutput, type Transcript } from "./transcript.js";
import { type LiveScreen, UnreadOutput } from "./unread-output.js";

/** How far back a pattern is looked for, and so the longest match. */
const SEARCH_CHARS = 2 ** 18;

export interface OutputParts {
  /** The terminal's `maxOutputChars`, if one was given. */
  maxChars: number | undefined;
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
  readonly #forResults = new UnreadOutput();
  readonly #forListeners = new UnreadOutput();
  readonly #searches = new Set<(finalText: string) => void>();
  readonly #binary = new BinarySpans();
  readonly #hidden: HiddenStream;
  readonly #maxChars: number;
  #unread: HeadAndTail;
  /** The unread text is `lead`, which differs from the transcript, and then that from `byte` on. */
  #unreadStart = { lead: "", byte: 0, lineEnds: 0 };
  #searchable = new RecentText();

  constructor(parts: OutputParts) {
    this.#parts = parts;
    this.#hidden = new HiddenStream(parts.secrets);
    this.#maxChars = parts.maxChars ?? MAX_OUTPUT_CHARS;
    this.#unread = new HeadAndTail(this.#maxChars);
    this.screen = new Screen({
      onFinal: (text) => this.#addFinal(text),
      onPrinted: (text) => this.#binary.addText(text),
      onStray: (controls) => {
        const { row } = this.screen.lines.cursor;
        this.#binary.addControls(controls, parts.transcript.lineEnds + row + 1);
      },
      reply: parts.reply,
    });
  }

  get hasUnread(): boolean {
    // Looking at the screen can make text final, and so comes first.
    return this.#forResults.peek(this.#live()).some(Boolean) || this.#unread.totalChars > 0;
  }

  /** The latest of the text that no result has shown, unclipped. */
  get unreadText(): string {
    const live = this.#forResults.peek(this.#live());
    return this.#searchable.text + live.join("");
  }

  /** Calls `look` before unread text gets too old for `unreadText`. Returns a way to stop. */
  beforeForgetting(look: (finalText: string) => void): () => void {
    this.#searches.add(look);
    return () => this.#searches.delete(look);
  }

  /** The text since the last call. */
  take(): { output: string; outputFile?: string; range: OutputRange } {
    const live = this.#live();
    const [newLive, newPicture] = this.#forResults.take(live);
    const unread = this.#unread;
    unread.append(newLive + newPicture);
    const { lead, byte: start, lineEnds } = this.#unreadStart;
    this.#forResults.startAfresh();
    this.#unread = new HeadAndTail(this.#maxChars);
    this.#searchable = new RecentText();
    this.#startUnreadHere("");
    const end = this.#unreadStart.byte;

    const saved = unread.totalChars > this.#maxChars ? this.#save() : undefined;
    const output = unread.clip((count) => `[${count} characters omitted. ${saved?.where} ]`);
    let screen = live.picture ? { text: live.picture, isNew: newPicture !== "" } : undefined;
    const text: OutputText = {
      // Counted back from the end, since a line that was redrawn is in the new text a second time.
      firstLine: 1 + lineEnds + countLineEnds(live.lines.join("")) - countLineEnds(lead + newLive),
      binary: this.#binary.take(),
      async *read() {
        if (!saved?.path) return yield output.slice(0, output.length - newPicture.length);
        yield lead;
        if (end > start)
          yield* createReadStream(saved.path, { start, end: end - 1, encoding: "utf8" });
        yield newLive;
      },
    };
    if (saved && !saved.isWhole) {
      text.read = () => [unread.clip((count) => `[${count} characters omitted.]`)];
      // With the lines in between gone, only a span at the very start can be placed.
      text.binary = text.binary.filter(({ firstLine }) => firstLine === 1);
      text.firstLine = screen = undefined;
    }
    const range = { output, screen, condense: this.#condenser(text) };
    return { output, ...(saved?.path && { outputFile: saved.path }), range };
  }

  /** Tells listeners of the text that is still on the screen. */
  announce(): void {
    const live = this.#live();
    const last = live.lines.pop() ?? "";
    live.lines.push(last.slice(0, last.length - this.#parts.secrets.unfinished(last)));
    const fresh = this.#forListeners.take(live).join("");
    if (fresh) this.#parts.onText(fresh);
  }

  /** Makes all text final. */
  finish(): void {
    this.screen.leaveFullScreen();
    this.screen.lines.finish({ endLine: false });
    this.#addFinal("", { isLast: true });
    this.#parts.transcript.flush();
  }

  #condenser(text: OutputText): OutputRange["condense"] {
    const { maxChars } = this.#parts;
    return async ({ maxTokens = maxChars ? undefined : MAX_OUTPUT_TOKENS, suffix = "" } = {}) => {
      const read = async function* () {
        yield* text.read();
        yield suffix;
      };
      try {
        const shown = await condense({ ...text, read }, { maxTokens, maxChars });
        const isPartial = shown.isCut || text.firstLine === undefined;
        return { text: shown.text, whereIsRest: isPartial ? this.#save().where : undefined };
      } catch (error) {
        // The saved file can go at any time.
        if ((error as NodeJS.ErrnoException).syscall) return undefined;
        throw error;
      }
    };
  }

  #save(): SavedOutput {
    const { lines, picture } = this.#live();
    return this.#parts.transcript.save(lines.join("") + picture);
  }

  #live(): LiveScreen {
    const picture = this.screen.fullScreenText;
    return {
      lines: this.#hidden.live(this.screen.lines.live()),
      picture: picture ? `${this.#parts.secrets.hide(picture)}\n` : "",
    };
  }

  #addFinal(raw: string, { isLast = false } = {}): void {
    const { transcript, onText } = this.#parts;
    const text = this.#hidden.final(raw, isLast);
    transcript.append(text);
    const { isComparing } = this.#forResults;
    const unread = this.#forResults.ofFinal(text);
    if (isComparing) this.#startUnreadHere(this.#unreadStart.lead + unread);
    this.#addUnread(unread);
    const fresh = this.#forListeners.ofFinal(text);
    if (fresh) onText(fresh);
  }

  #startUnreadHere(lead: string): void {
    const { nextByte, lineEnds } = this.#parts.transcript;
    this.#unreadStart = { lead, byte: nextByte, lineEnds };
  }

  #addUnread(text: string): void {
    this.#unread.append(text);
    this.#searchable.append(text);
    if (this.#searchable.length < 2 * SEARCH_CHARS) return;
    for (const look of this.#searches) look(this.#searchable.text);
    this.#searchable.keep(SEARCH_CHARS);
  }
}
