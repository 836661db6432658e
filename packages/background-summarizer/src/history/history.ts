import type { Change } from "@elbowroom/messages";
import {
  type Conversation,
  type Entry,
  findProtected,
  findRepeatedReminders,
  groupSpans,
  type Protection,
  type ProtectOptions,
  repairConversation,
  type Span,
} from "@elbowroom/messages/entries";
import { binarySearch } from "@elbowroom/truncator/entries";
import type { Waiter } from "../clock.js";
import { guardHook, type Warn } from "../events.js";
import type { HasEffect } from "../notes/effects.js";
import { namespaceOf } from "./conversation-id.js";
import type { HashedHistories, HashedHistory, Prefix } from "./hashed-history.js";
import {
  findOpeningAndLatest,
  findRequestBefore,
  findRetained,
  type Retain,
} from "./kept-if-room.js";
import { Yielder } from "./yielder.js";

/** A request, and what its caller said of it. */
interface HistorySource<Request> {
  conversation: Conversation<Request>;
  recallName: string | undefined;
  config: ProtectOptions & { retain?: Retain | undefined; hasEffect?: HasEffect | undefined };
  warnOnce: Warn;
}

/**
 * The caller's history, repaired and hashed. A place in it (`at`, `cut`) counts non-system
 * entries only, so that checkpoints still match when the system messages change.
 */
export class History<Request = unknown> {
  readonly conversation: Conversation<Request>;
  readonly repairs: Change[];
  /** Every entry but the system's. */
  readonly body: Entry[] = [];
  /** Each system entry, with the place in `body` that it stands before. */
  readonly system: { before: number; entry: Entry }[] = [];
  readonly protection = new Map<number, Protection>();
  /** Set by `hash`. */
  hashed!: HashedHistory;
  /** The name under which the request offers the `recall` tool, if it does. */
  readonly recallName: string | undefined;
  readonly hasEffect: HasEffect | undefined;
  readonly #config: HistorySource<Request>["config"];
  #spans: Span[] | undefined;
  #keptIfRoom: number[] | undefined;
  #lasting: Set<number> | undefined;

  constructor({ conversation: read, recallName, config, warnOnce }: HistorySource<Request>) {
    const { conversation, changes } = repairConversation(read);
    this.#config = config;
    this.recallName = recallName;
    this.hasEffect = guardHook("hasEffect", config.hasEffect, warnOnce);
    // A background summary outlives the call, and the caller may reuse its list meanwhile.
    this.conversation = { ...conversation, messages: conversation.messages.slice() };
    this.repairs = changes;
    const protectedPositions = findProtected(conversation, config);
    conversation.entries.forEach((entry, position) => {
      if (entry.role === "system") {
        this.system.push({ before: this.body.length, entry });
        return;
      }
      const reason = protectedPositions.get(position);
      if (reason) this.protection.set(this.body.length, reason);
      this.body.push(entry);
    });
  }

  /** Names every prefix. For a long history that is new, this takes several turns of the event loop. */
  async hash(recent: HashedHistories, caller: Waiter & { scope: string }): Promise<void> {
    const owner = { scope: caller.scope, namespace: namespaceOf(this.conversation, caller.scope) };
    this.hashed = await recent.follow(owner, this.body, new Yielder(caller));
  }

  get lastReplyAt(): number {
    return this.body.findLastIndex(({ role }) => role === "assistant");
  }

  /** The last message that the user wrote, rather than their client. */
  get latestRequestAt(): number {
    return findRequestBefore(this.body, this.body.length);
  }

  /** The rounds and users' messages of `body`. A cut falls only between two of them. */
  get spans(): Span[] {
    this.#spans ??= groupSpans(this.body);
    return this.#spans;
  }

  /** The places that are not protected, but outlive a cut while there is room. */
  get keptIfRoom(): number[] {
    const { keepTask = true, retain = {} } = this.#config;
    this.#keptIfRoom ??= [
      ...new Set([
        ...findOpeningAndLatest(this.body, keepTask),
        ...findRetained(this.body, retain),
      ]),
    ]
      .filter((at) => !this.protection.has(at))
      .sort((a, b) => a - b);
    return this.#keptIfRoom;
  }

  /** Whether the entry is protected or kept if there is room, or shares a round with one that is. */
  outlivesCuts(at: number): boolean {
    this.#lasting ??= new Set(
      [...this.protection.keys(), ...this.keptIfRoom].flatMap((place) => this.placesAround(place)),
    );
    return this.#lasting.has(at);
  }

  /** Where the part begins that the model has yet to read. Text after results does not hide them. */
  get newestStart(): number {
    const lastOther = this.body.findLastIndex(({ role }) => role !== "user");
    if (this.body[lastOther]?.role === "tool") return this.placesAround(lastOther)[0] as number;
    return this.spans.at(-1)?.start ?? 0;
  }

  /**
   * How much will come again as it is. Clients add to their newest message what they do not save, and
   * some keep retrieved text in the user's latest message for the length of a turn.
   */
  get settledLength(): number {
    const newestRound = this.spans.findLast(({ kind }) => kind === "round")?.start ?? 0;
    const latestUser = this.spans.findLast(({ kind }) => kind === "user")?.start ?? newestRound;
    return this.hashed.lineage.rewritesUserMessages
      ? Math.min(latestUser, newestRound)
      : newestRound;
  }

  /** The task's place, once the user has written again. */
  get oldTask(): number | undefined {
    const at = [...this.protection].find(([, reason]) => reason === "task")?.[0];
    return at === this.body.findLastIndex(({ role }) => role === "user") ? undefined : at;
  }

  /** The first place past every entry. A system entry has the place of the entry that it stands before. */
  get end(): number {
    return Math.max(this.body.length, (this.system.at(-1)?.before ?? 0) + 1);
  }

  /** The system entries before the place `until` that a later one before there repeats. */
  repeatedReminders(until: number | undefined): ReadonlySet<Entry> {
    if (until === undefined) return new Set();
    const { entries } = this.conversation;
    const next = this.body[until - 1];
    return findRepeatedReminders(next ? entries.slice(0, entries.indexOf(next)) : entries);
  }

  /** The names of the first `length` entries. */
  prefix(length: number): Prefix {
    return this.hashed.prefixes[length] as Prefix;
  }

  /** The hash of the first `length` entries, if the history is that long. */
  hashOf(length: number): string {
    return length <= this.body.length ? this.prefix(length).hash : "";
  }

  /** Names the newest reply in the first `length` entries. One that ends them is a prefill, and may change. */
  replyHashOf(length: number): string {
    return length > 0 ? this.prefix(length - 1).replyHash : "";
  }

  /** The places that must stay for the entry at `at` to stay: its whole round. */
  placesAround(at: number): number[] {
    if (this.body[at]?.role === "user") return [at];
    const { spans } = this;
    const beginsBy = (span: number) => (spans[span] as Span).start <= at;
    const { start, end } = spans[binarySearch(0, spans.length - 1, beginsBy, spans.length)] as Span;
    return Array.from({ length: end - start }, (_, offset) => start + offset);
  }
}
