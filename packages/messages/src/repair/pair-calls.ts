import type { CallPart, Entry, OpaquePart, Part, ResultPart } from "../entry.js";
import type { Note } from "../finding.js";
import type { Format } from "../formats/format.js";
import { textPart } from "../formats/parts.js";

const INTERRUPTED = "The call was interrupted before it returned a result.";

/** A call that waits for its result. */
interface Waiting {
  /** As it will be written, with a new id if its own was taken. */
  readonly call: CallPart;
  readonly index: number;
  isAnswered?: true;
  /** Once its round has ended: where its result belongs among the mended entries. */
  slot?: number;
}

/** What pairing needs besides the entries. */
export interface PairingContext {
  readonly format: Format;
  readonly messages: readonly unknown[];
  /** The calls that the first results answer are stored by the provider. */
  readonly startsMidway: boolean;
  readonly note: Note;
}

/**
 * Gives every call exactly one result, straight after its reply, and every result a call. The
 * results of a call that is still running stay wherever they arrived.
 */
export function pairCalls(entries: readonly Entry[], context: PairingContext): readonly Entry[] {
  const { format, messages, note } = context;
  if (isPlainlyPaired(entries, format)) return entries;
  const mended: Entry[] = [];
  const keyOf = (part: CallPart | ResultPart) =>
    format.matchesByName ? (part.name ?? "") : part.id;
  // Some servers reuse ids, so a result looks in its own round first.
  let round = new Map<string, Waiting[]>();
  const overdue = new Map<string, Waiting[]>();
  const running = new Map<string, CallPart>();
  let roundStart = 0;

  const isExcused = (part: Part, isLast = false) =>
    format.excuses?.(part, mended.slice(roundStart), isLast, messages);

  function endRound(isLast = false): void {
    for (const [key, calls] of round) {
      for (const waiting of calls) {
        const { call } = waiting;
        if (waiting.isAnswered || call.isAsync || isExcused(call, isLast)) continue;
        const native = format.emptyResult(call, messages);
        const content = [textPart(INTERRUPTED)];
        const result = {
          kind: "result",
          id: call.id,
          name: call.name,
          isError: true,
          content,
          native,
        } as const;
        waiting.slot = mended.push({ role: "tool", parts: [result], index: -1 }) - 1;
        append(overdue, key, waiting);
      }
    }
    if (round.size > 0) round = new Map();
    roundStart = mended.length;
  }

  function addReply(entry: Entry): void {
    let hasNewIds = false;
    const parts = entry.parts.map((part) => {
      if (part.kind !== "call") return part;
      const twins = part.id && !format.matchesByName ? round.get(part.id) : undefined;
      const call = twins ? { ...part, id: `${part.id}_${twins.length + 1}` } : part;
      if (twins) note("duplicate-call", entry.index, part.id);
      hasNewIds ||= call !== part;
      if (call.isAsync) running.set(part.id, call);
      else running.delete(part.id);
      append(round, keyOf(part), { call, index: entry.index });
      return call;
    });
    mended.push(hasNewIds ? { ...entry, parts } : entry);
  }

  function addResult(entry: Entry, result: ResultPart): void {
    const key = keyOf(result);
    const awaits = ({ call, isAnswered }: Waiting) =>
      !isAnswered && (!format.matchesByName || !call.id || !result.id || call.id === result.id);
    const waiting = round.get(key)?.find(awaits) ?? overdue.get(key)?.findLast(awaits);
    const stillRuns = running.get(result.id);
    const called = waiting?.call ?? stillRuns;
    if (called && result.isInterim) running.set(result.id, called);
    else if (!called?.isAsync) running.delete(result.id);
    if (!waiting) {
      const isHeld = context.startsMidway && !round.has(key);
      if (stillRuns || isHeld || isExcused(result)) mended.push(entry);
      else
        note(
          round.has(key) ? "duplicate-result" : "orphan-result",
          entry.index,
          result.id || result.name,
        );
      return;
    }
    waiting.isAnswered = true;
    const { id } = waiting.call;
    const last = mended.at(-1);
    const isSplit =
      format.results === "inOneMessage" && last?.role === "tool" && last.index !== entry.index;
    if (waiting.slot !== undefined || isSplit)
      note("misplaced-result", entry.index, result.id || result.name);
    const keepsId = format.matchesByName || id === result.id;
    mended[waiting.slot ?? mended.length] = keepsId
      ? entry
      : { ...entry, parts: [{ ...result, id }] };
  }

  function addOtherAnswer(entry: Entry, { answers, type }: OpaquePart): void {
    const waiting = answers && round.get(answers)?.[0];
    if (waiting) waiting.isAnswered = true;
    if (answers || mended[roundStart]?.role === "assistant" || context.startsMidway) {
      mended.push(entry);
    } else note("orphan-result", entry.index, type);
  }

  for (const entry of entries) {
    const { role, parts } = entry;
    if (role !== "tool") {
      if (role !== "assistant" || !format.mergesReplies || mended.at(-1)?.role !== role) endRound();
      if (role === "assistant") addReply(entry);
      else mended.push(entry);
    } else if (parts[0]?.kind === "result") addResult(entry, parts[0]);
    else addOtherAnswer(entry, parts[0] as OpaquePart);
  }
  endRound(true);

  for (const { call, index, isAnswered } of [...overdue.values()].flat()) {
    if (!isAnswered) note("missing-result", index, call.id || call.name);
  }
  return mended;
}

function append(lists: Map<string, Waiting[]>, key: string, waiting: Waiting): void {
  if (!lists.get(key)?.push(waiting)) lists.set(key, [waiting]);
}

// Above this, comparing each id with the others costs more than the general way.
const FEW_CALLS = 32;

/** The usual case, checked without allocating: each reply's results follow it, in the calls' order. */
function isPlainlyPaired(entries: readonly Entry[], format: Format): boolean {
  const calls: CallPart[] = [];
  let called = 0;
  let answered = 0;
  let previous: Entry | undefined;
  for (const entry of entries) {
    if (entry.role === "tool") {
      const result = entry.parts[0];
      const call = calls[answered++];
      if (answered > called || result?.kind !== "result" || result.id !== call?.id) return false;
      if (format.matchesByName && result.name !== call.name) return false;
      if (format.results === "inOneMessage" && answered > 1 && previous?.index !== entry.index)
        return false;
    } else {
      if (!format.mergesReplies || entry.role !== "assistant" || previous?.role !== "assistant") {
        if (answered < called) return false;
        called = answered = 0;
      }
      for (const part of entry.parts) {
        if (part.kind !== "call") continue;
        if (called === FEW_CALLS) return false;
        for (let at = 0; at < called; at++) if (part.id && calls[at]?.id === part.id) return false;
        calls[called++] = part;
      }
    }
    previous = entry;
  }
  return answered === called;
}
