import { findCall, writeConversation } from "@elbowroom/messages/entries";
import { weighEntry } from "@elbowroom/truncator/entries";
import type { Checkpoint, Edit, LookUp } from "../checkpoints/records.js";
import type { Action } from "../events.js";
import type { History } from "../history/history.js";
import type { RequestMeter } from "../limits/meter.js";
import { measuresOf, sizeOf } from "../limits/request-size.js";
import { maskOf } from "./edits.js";
import { chooseInstructions, placesFor } from "./instructions.js";
import { assemble, placesThatStay, type Shown, show } from "./render.js";

/** A history under one checkpoint, written out and measured. Each rung makes a new one. */
export class Draft<Request = unknown> {
  readonly shown: Shown;
  readonly request: Request;
  readonly used: number;
  readonly limit: number;
  #instructions: number[] | undefined;
  #protectedTokens: number | undefined;

  constructor(
    readonly history: History<Request>,
    readonly meter: RequestMeter,
    readonly checkpoint: Checkpoint,
    /** What this call has done to reach it. */
    readonly actions: readonly Action[] = [],
  ) {
    this.shown = show(history, checkpoint, meter.tryOptions?.bestEffort);
    const entries = assemble(history, this.shown, checkpoint);
    this.request = writeConversation(history.conversation, entries);
    ({ used: this.used, limit: this.limit } = meter.measure(this.request, history.conversation));
  }

  get fits(): boolean {
    return this.used <= this.limit;
  }

  /** Whether it holds more bytes, images or pages than its provider takes. */
  get isOverweight(): boolean {
    const { all } = this.meter.media;
    const size = measuresOf(all).length > 0 && sizeOf(this.shown, this.used);
    return size && measuresOf(all).some((measure) => size[measure] > (all[measure] as number));
  }

  get canBeSent(): boolean {
    return this.fits && !this.isOverweight;
  }

  /** Whether this call has freed room with a mask, a summary or a cut. */
  get isCompacted(): boolean {
    return this.actions.some((action) => action !== "clip" && action !== "restore");
  }

  /** The tools and all that outlives a cut. It costs a count, so most calls never ask. */
  get protectedTokens(): number {
    this.#protectedTokens ??= this.emptied().used;
    return this.#protectedTokens;
  }

  /** The look-up beside the user's latest message, which is protected. */
  get lookUp(): LookUp | undefined {
    const last = this.checkpoint.lookUps?.at(-1);
    return last && this.history.protection.has(last.at) ? last : undefined;
  }

  /** The size without that look-up, which is no reason to compact. */
  get ownTokens(): number {
    return this.used - (this.lookUp ? this.meter.countText(this.lookUp.text) : 0);
  }

  /** The checkpoint's edits, by their place. */
  get editsByPlace(): Map<number, Edit> {
    return new Map(this.checkpoint.edits.map((edit) => [edit.at, edit]));
  }

  /** With these entries clipped or masked. */
  edited(action: Action, edits: readonly Edit[]): Draft<Request> {
    if (edits.length === 0) return this;
    const first = edits.reduce((least, { at }) => Math.min(least, at), Infinity);
    return this.revised(action, first + 1, {
      edits: this.#editsWith(action === "mask" ? this.#sparingInstructions(edits) : edits),
    });
  }

  /** Only a model's summary of a longer prefix than this is of any use. */
  get summarized(): number {
    return Math.max(this.checkpoint.cut, this.checkpoint.summarized ?? 0);
  }

  /** The places that stay if there is room, and that no earlier cut has let go of. */
  get keptIfRoom(): number[] {
    const { cut } = this.checkpoint;
    const kept = new Set(this.checkpoint.kept);
    return this.history.keptIfRoom.filter((at) => at >= cut || kept.has(at));
  }

  /** The places of the skills and reminders that outlive a compaction. */
  get instructions(): number[] {
    const { history, checkpoint, meter } = this;
    const room = () => this.limit - this.emptied(this.keptIfRoom).used;
    this.#instructions ??= chooseInstructions(history, checkpoint, meter.countText, room);
    return this.#instructions;
  }

  /** With all before `cut` gone, but for what is protected or `kept`, and `summary` in its place. */
  cutAt(
    action: Action,
    cut: number,
    summary: string,
    more: Partial<Pick<Checkpoint, "edits" | "kept" | "summarized">> = {},
    instructions: number[] = more.kept ? [] : this.instructions,
  ): Draft<Request> {
    const { history } = this;
    // The latest user message must outlast the next one, or the prefix would change again then.
    const latest = [...history.protection].flatMap(([at, why]) => (why === "latestUser" ? at : []));
    const carriers = instructions.flatMap((at) => placesFor(history, at)).filter((at) => at < cut);
    const kept = [...new Set([...latest, ...(more.kept ?? this.keptIfRoom), ...carriers])].filter(
      (at) => at < cut,
    );
    const staying = placesThatStay(history, { cut, kept });
    // Of a round that stays for its instructions, the rest of the results go.
    const masks = carriers.flatMap((at) => {
      const call = history.outlivesCuts(at) ? undefined : findCall(history.body, at);
      return (call && maskOf(at, call, history)) ?? [];
    });
    const fresh = this.#sparingInstructions([...masks, ...(more.edits ?? [])], instructions);
    const edits = this.#editsWith(fresh).filter(
      ({ at }) => at < history.body.length && (at >= cut || staying.has(at)),
    );
    // The summary stands where the last removed entry stood, so that all reads in order.
    let summaryAt = cut;
    while (staying.has(summaryAt - 1)) summaryAt--;
    const changes = { ...more, cut, summary, summaryAt, kept, edits, remindersUntil: history.end };
    return this.revised(action, 0, changes);
  }

  /** With all cut that can be, and no summary. `kept` stands in for what stays if there is room. */
  emptied(kept?: number[]): Draft<Request> {
    return this.cutAt("cut", this.history.body.length, "", kept && { kept });
  }

  /** With `changes`, which alter the prefix of every entry from `from` on. */
  revised(action: Action, from: number, changes: Partial<Checkpoint>): Draft<Request> {
    const voided = this.#voidedFrom(from);
    const checkpoint = { ...this.checkpoint, ...changes, ...voided, limit: this.limit };
    const actions = this.actions.includes(action) ? this.actions : [...this.actions, action];
    return new Draft(this.history, this.meter, checkpoint, actions);
  }

  /** With `lookUps` in place of those from the place `at` on. That is no compaction. */
  withLookUpsFrom(at: number, lookUps: LookUp[]): Draft<Request> {
    const earlier = this.checkpoint.lookUps?.filter((lookUp) => lookUp.at < at) ?? [];
    const voided = this.#voidedFrom(at + 1);
    const checkpoint = { ...this.checkpoint, ...voided, lookUps: [...earlier, ...lookUps] };
    return new Draft(this.history, this.meter, checkpoint, this.actions);
  }

  /** Roughly the tokens shown from `start` up to `end`. */
  weigh(start: number, end: number): number {
    let tokens = 0;
    for (const entry of this.shown.slice(start, end)) {
      if (entry) tokens += weighEntry(entry, this.meter.countText);
    }
    return tokens;
  }

  /** What rested on the prefix of an entry from `from` on: signed thinking, and look-ups. */
  #voidedFrom(from: number): Pick<Checkpoint, "staleThinking" | "lookUps"> {
    // Not the history's end: a later reply may take the place of a status line that stands there.
    const end = this.history.lastReplyAt + 1;
    const staleThinking = this.checkpoint.staleThinking
      .filter(([start]) => start < from)
      .map(([start, stop]): [number, number] => [start, Math.min(stop, from)]);
    if (from < end) staleThinking.push([from, end]);
    return { staleThinking, lookUps: this.checkpoint.lookUps?.filter(({ at }) => at < from) };
  }

  #sparingInstructions(edits: readonly Edit[], places = this.instructions): Edit[] {
    return edits.map((edit) =>
      places.includes(edit.at) ? { ...edit, keepsInstructions: true } : edit,
    );
  }

  #editsWith(edits: readonly Edit[]): Edit[] {
    const all = this.editsByPlace;
    for (const edit of edits) all.set(edit.at, edit);
    return [...all.values()];
  }
}
