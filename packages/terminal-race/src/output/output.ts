import { MAX_OUTPUT_CHARS } from "../defaults.js";
import type { OutputRange } from "../result.js";
import { HiddenStream } from "../secrets/hidden-stream.js";
import type { Secrets } from "../secrets/secrets.js";
import { BinarySpans } from "./binary.js";
import { HeadAndTail } from "./head-and-tail.js";
import { outputRange } from "./output-range.js";
import { RecentText } from "./recent-text.js";
import { Screen } from "./screen.js";
import {
  countLineEnds,
  describeSaved,
  readSaved,
  type Saved,
  type Transcript,
} from "./transcript.js";
import { UnreadOutput } from "./unread-output.js";

/** How far back a pattern is looked for, and so the longest match. */
const SEARCH_CHARS = 2 ** 18;

export interface OutputParts {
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
  #shownPicture: string | undefined;
  #heardPicture: string | undefined;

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
    const live = this.#unreadLive();
    return this.#unread.totalChars > 0 || live !== "";
  }

  /** The latest of the text that no result has shown, unclipped. */
  get unreadText(): string {
    const live = this.#unreadLive();
    return this.#searchable.text + live;
  }

  /** Calls `look` before unread text gets too old for `unreadText`. Returns a way to stop. */
  beforeForgetting(look: (finalText: string) => void): () => void {
    this.#searches.add(look);
    return () => this.#searches.delete(look);
  }

  /** The text since the last call. */
  take(): { output: string; outputFile?: string; range: OutputRange } {
    const live = this.#live();
    const newLive = this.#forResults.take(live);
    const picture = this.#picture();
    const newPicture = picture === this.#shownPicture ? "" : (picture ?? "");
    const unread = this.#unread;
    unread.append(newLive + newPicture);
    const { lead, byte, lineEnds } = this.#unreadStart;
    const parts = {
      // Counted back from the end, since a line that was redrawn is in the new text a second time.
      firstLine: 1 + lineEnds + countLineEnds(live.join("")) - countLineEnds(lead + newLive),
      binary: this.#binary.take(),
      screen: picture ? { text: picture, isNew: newPicture !== "" } : undefined,
      maxChars: this.#parts.maxChars,
      save: () => this.#save(),
    };
    this.#shownPicture = picture;
    this.#forResults.startAfresh();
    this.#unread = new HeadAndTail(this.#maxChars);
    this.#startUnreadHere("");
    this.#searchable = new RecentText();

    if (unread.totalChars <= this.#maxChars) {
      const output = unread.clip(() => "");
      const text = output.slice(0, output.length - newPicture.length);
      return { output, range: outputRange({ ...parts, output, read: () => [text] }) };
    }
    const saved = this.#save();
    const output = unread.clip(
      (count) => `[${count} characters omitted. ${describeSaved(saved)} ]`,
    );
    const taken = saved.kind === "unsaved" ? { output } : { output, outputFile: saved.path };
    if (saved.kind !== "whole") {
      const read = () => [unread.clip((count) => `[${count} characters omitted.]`)];
      // With the lines in between gone, only a span at the very start can be placed.
      const binary = parts.binary.filter(({ firstLine }) => firstLine === 1);
      const ends = { read, binary, firstLine: undefined, screen: undefined };
      return { ...taken, range: outputRange({ ...parts, ...ends, output }) };
    }
    const end = this.#unreadStart.byte;
    const read = async function* () {
      yield lead;
      yield* readSaved(saved.path, byte, end);
      yield newLive;
    };
    return { ...taken, range: outputRange({ ...parts, output, read }) };
  }

  /** Tells listeners of the text that is still on the screen. */
  announce(): void {
    const live = this.#live();
    const last = live.pop() ?? "";
    live.push(last.slice(0, last.length - this.#parts.secrets.unfinished(last)));
    const picture = this.#picture();
    const fresh =
      this.#forListeners.take(live) + (picture === this.#heardPicture ? "" : (picture ?? ""));
    this.#heardPicture = picture;
    if (fresh) this.#parts.onText(fresh);
  }

  /** Makes all text final. */
  finish(): void {
    this.screen.leaveFullScreen();
    this.screen.lines.finish({ endLine: false });
    this.#addFinal("", { isLast: true });
    this.#parts.transcript.flush();
  }

  #save(): Saved {
    return this.#parts.transcript.save(this.#live().join("") + (this.#picture() ?? ""));
  }

  #live(): string[] {
    return this.#hidden.live(this.screen.lines.live());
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
