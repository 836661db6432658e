import { writeConversation } from "@elbowroom/messages/entries";
import { weighEntry } from "@elbowroom/truncator/entries";
import type { Checkpoint, Edit } from "../checkpoints/records.js";
import type { Action } from "../events.js";
import type { History } from "../history/history.js";
import type { Meter } from "../limits/meter.js";
import { assemble, type Shown, show } from "./render.js";

/** A history under one checkpoint, written out and measured. Each rung makes a new one. */
export class Draft<Request = unknown> {
  readonly history: History<Request>;
  readonly meter: Meter;
  readonly checkpoint: Checkpoint;
  /** What this call has done to reach it. */
  readonly actions: readonly Action[];
  readonly shown: Shown;
  readonly request: Request;
  readonly used: number;
  readonly limit: number;

  constructor(
    history: History<Request>,
    meter: Meter,
    checkpoint: Checkpoint,
    actions: readonly Action[] = [],
  ) {
    this.history = history;
    this.meter = meter;
    this.checkpoint = checkpoint;
    this.actions = actions;
    this.shown = show(history, checkpoint);
    this.request = writeConversation(
      history.conversation,
      assemble(history, this.shown, checkpoint),
    );
    ({ used: this.used, limit: this.limit } = meter.measure(this.request));
  }

  get fits(): boolean {
    return this.used <= this.limit;
  }

  /** With these entries clipped or masked. */
  edited(action: Action, edits: readonly Edit[]): Draft<Request> {
    if (edits.length === 0) return this;
    const byPlace = new Map([...this.checkpoint.edits, ...edits].map((edit) => [edit.at, edit]));
    const first = edits.reduce((least, { at }) => Math.min(least, at), Infinity);
    return this.revised(action, first + 1, { edits: [...byPlace.values()] });
  }

  /** With all before `cut` gone, but for what is protected, and `summary` in its place. */
  cutAt(action: Action, cut: number, summary: string): Draft<Request> {
    const { protection, body } = this.history;
    // The latest user message must outlast the next one, or the prefix would change again then.
    const kept = [...protection].flatMap(([at, reason]) =>
      reason === "latestUser" && at < cut ? [at] : [],
    );
    const staying = new Set(
      [...protection.keys()].flatMap((at) => (at < cut ? this.history.placesAround(at) : [])),
    );
    const edits = this.checkpoint.edits.filter(
      ({ at }) => at < body.length && (at >= cut || staying.has(at)),
    );
    return this.revised(action, 0, { cut, summary, kept, edits });
  }

  /** With `changes`, which alter the prefix of every entry from `from` on. */
  revised(action: Action, from: number, changes: Partial<Checkpoint>): Draft<Request> {
    const end = this.history.body.length;
    const staleThinking = this.checkpoint.staleThinking.flatMap<[number, number]>(
      ([start, stop]) => (start < from ? [[start, Math.min(stop, from)]] : []),
    );
    if (from < end) staleThinking.push([from, end]);
    const checkpoint = { ...this.checkpoint, ...changes, staleThinking, limit: this.limit };
    const actions = this.actions.includes(action) ? this.actions : [...this.actions, action];
    return new Draft(this.history, this.meter, checkpoint, actions);
  }

  /** Roughly the tokens shown from `start` up to `end`. */
  weigh(start: number, end: number): number {
    let tokens = 0;
    for (const entry of this.shown.slice(start, end)) {
      if (entry) tokens += weighEntry(entry, this.meter.countText);
    }
    return tokens;
  }
}
