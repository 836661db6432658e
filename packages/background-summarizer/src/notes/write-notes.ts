import { clipText } from "@elbowroom/truncator";
import { DEFAULTS } from "../defaults.js";
import { Allowance } from "./allowance.js";
import { buyPaths, joinPaths } from "./deeds.js";
import { oneLine, textOf } from "./excerpts.js";
import { excerptsOn } from "./focus.js";
import { chooseNames, namesIn } from "./names.js";
import type { OpenItem } from "./open-work.js";
import {
  asQuotation,
  formatNotes,
  type Happening,
  headingOf,
  numbered,
  parseNotes,
  type Section,
} from "./sections.js";
import { linesOfAccount, preambleFor } from "./telling.js";
import { UserWords } from "./user-words.js";
import { type NotesSource, readWorkState, type WorkState } from "./work-state.js";

const { share, optionalTokens, typedChars, answerSteps, retryShare, remarkChars } = DEFAULTS.notes;

/** Writes the state of the work, to stand in for old messages, around a model's summary or not. */
export function writeNotes(source: NotesSource, maxTokens: number): string {
  const state = readWorkState(source);
  // Prices are estimates, so notes that run over are written again with less.
  for (let tokens = maxTokens; ; ) {
    const notes = new NotesWriter(source, state, tokens).write();
    const excess = source.countText(notes) - maxTokens;
    if (excess <= 0 || notes === "") return notes;
    tokens -= excess + maxTokens * retryShare;
  }
}

/** Shares out the room of one text. */
class NotesWriter {
  readonly #notes = parseNotes("").notes;
  readonly #account = new Map<Happening, string>();
  readonly #preamble: string;
  readonly #room: Allowance;

  constructor(
    private readonly source: NotesSource,
    private readonly state: WorkState,
    private readonly maxTokens: number,
  ) {
    this.#preamble = preambleFor(source, state.request !== undefined);
    const frame = source.countText(this.#preamble + headingOf("events"));
    this.#room = new Allowance(maxTokens - frame, source.countText);
  }

  /** The claims on the room, in order. */
  write(): string {
    const { narrative, focus, replaced } = this.source;
    const { request, plan, remarks, olderNarrative } = this.state;
    const room = this.#room;
    const ofAll = (part: number) => room.part(this.maxTokens * part);
    const ofRest = (part: number) => room.part(room.left * part);
    if (room.left <= 0) return "";

    if (narrative) this.#quote("narrative", asQuotation(narrative.text), ofAll(share.narrative));
    if (request) this.#tell([request], room);
    const words = this.#userWords(ofRest(focus ? share.focus : share.userWords));
    if (focus && !narrative)
      this.#fill("focus", ofAll(share.focus), (from) => excerptsOn(focus, replaced, from));
    if (plan)
      this.#quote("plan", numbered(plan.message, asQuotation(plan.text)), ofRest(share.plan));
    const hasEveryChange = this.#changes(ofRest(share.changes));
    if (request) this.#answer(request, ofRest(share.answer));
    this.#list("failing", this.state.failing);
    this.#list("running", this.state.running);
    if (!narrative) this.#tell(remarks.slice(-1), room, 2 * remarkChars);
    if (olderNarrative) this.#quote("narrative", olderNarrative, ofAll(share.olderNarrative));
    this.#background(room.part(Math.min(this.maxTokens * share.optional, optionalTokens)));
    words.takeWhole(room.part(room.left - this.maxTokens * (1 - share.pastes)));

    const told = [...this.#account].map(([event, text]) => ({ ...event, text }));
    this.#notes.events = linesOfAccount([...words.events, ...told], !hasEveryChange);
    if (words.events.length === this.state.userMessages.length) this.#names();
    return formatNotes(this.#preamble, this.#notes);
  }

  #userWords(from: Allowance): UserWords {
    const words = new UserWords(this.state.userMessages);
    words.takeGist(from);
    words.takeWhole(from, typedChars);
    this.#tell(this.state.questions.toReversed(), from);
    return words;
  }

  /** The work began with the first change, and goes on with the latest. Says whether all fitted. */
  #changes(from: Allowance): boolean {
    const { changes } = this.state;
    const byClaim = [...changes.slice(0, 1), ...changes.slice(1).reverse()];
    const bought = new Set(buyPaths(byClaim, ({ text }) => text, from));
    for (const change of changes) if (bought.has(change)) this.#account.set(change, change.text);
    return bought.size === changes.length;
  }

  /** Without its answer, a request that stands above the notes would read as new. */
  #answer(request: Happening, from: Allowance): void {
    const next = (events: Happening[]) =>
      events.filter(({ message }) => message > request.message).slice(0, answerSteps);
    this.#tell(next(this.state.calls), from);
    this.#tell(next(this.state.remarks), from, remarkChars);
  }

  /** This is paid for on every step and seldom needed, so it does not grow with the window. */
  #background(from: Allowance): void {
    const { conclusions, latestCalls, filesRead } = this.state;
    if (!this.source.narrative) {
      this.#tell(conclusions.toReversed(), from.part(from.left * share.conclusions), remarkChars);
      this.#tell(latestCalls.toReversed(), from.part(from.left * share.commands));
    }
    this.#fill("read", from, (rest) => {
      const paths = buyPaths(filesRead, (path) => path, rest);
      return paths.length > 0 ? [`• ${joinPaths(paths, true)}`] : [];
    });
  }

  #names(): void {
    const { replaced: entries, shown, countText } = this.source;
    const { activities, earlierNames: earlier } = this.state;
    const text = formatNotes(this.#preamble, this.#notes);
    this.#fill("names", this.#room.part(countText(text) * share.names), (from) => {
      const visible = namesIn([text, ...shown.map(({ parts }) => textOf(parts))].join("\n"));
      return chooseNames({ entries, activities, earlier }, visible, from);
    });
  }

  #tell(events: readonly Happening[], from: Allowance, maxChars = Infinity): void {
    for (const event of events) {
      const text = oneLine(event.text, maxChars);
      if (!this.#account.has(event) && from.buy(text)) this.#account.set(event, text);
    }
  }

  #list(section: Section, items: readonly OpenItem[]): void {
    this.#fill(section, this.#room, (from) => {
      const bought = items.toReversed().filter(({ text }) => from.buy(text));
      return bought.reverse().map(({ message, text }) => numbered(message, text));
    });
  }

  #quote(section: Section, text: string, allowance: Allowance): void {
    this.#fill(section, allowance, (from) => {
      const { countText, longestItem: maxTokens } = from;
      const fitted = maxTokens > 0 ? clipText(text, { maxTokens, countText }) : "";
      return fitted && from.buy(fitted) ? [fitted] : [];
    });
  }

  #fill(section: Section, allowance: Allowance, choose: (from: Allowance) => string[]): void {
    const heading = headingOf(section);
    this.#notes[section] = choose(
      allowance.part(allowance.left - allowance.countText(heading) - 1),
    );
    if (this.#notes[section].length > 0) allowance.buyWord(heading);
  }
}
