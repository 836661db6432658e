// A call may be answered many rounds after its own. Making one span of all that lies between would
// leave nothing to cut in a run whose calls overlap, so such entries are linked across spans instead.
import type { Entry, Part } from "./entry.js";
import { groupSpans, type Span } from "./spans.js";

/** A call that outlives its round. Numbers are positions among the entries. */
export interface LateCall {
  /** The entry that makes the call. */
  readonly call: number;
  readonly round: Span;
  /** Its results in later rounds. A tool entry stands alone; any other brings its round. */
  readonly results: Pick<Span, "start" | "end">[];
  /** Its last result, or `Infinity` while it runs. */
  endedAt: number;
}

// Calls that are never answered, and progress reports without end, must not fill the window.
const MAX_OPEN_CALLS = 8;
const MAX_OLD_RESULTS = 8;

const known = new WeakMap<readonly Entry[], readonly LateCall[]>();

const mayBeLate = (part: Part) =>
  (part.kind === "call" && part.isAsync) ||
  (part.kind === "result" && part.isInterim) ||
  (part.kind === "opaque" && part.answers);

export function findLateCalls(entries: readonly Entry[]): readonly LateCall[] {
  let lateCalls = known.get(entries);
  lateCalls ??= entries.some((entry) => entry.parts.some(mayBeLate)) ? readLateCalls(entries) : [];
  known.set(entries, lateCalls);
  return lateCalls;
}

function readLateCalls(entries: readonly Entry[]): LateCall[] {
  const all: LateCall[] = [];
  const byId = new Map<string | undefined, LateCall>();
  for (const round of groupSpans(entries)) {
    for (let at = round.start; at < round.end; at++) {
      const { role, parts } = entries[at] as Entry;
      for (const part of parts) {
        if (part.kind !== "call" && part.kind !== "result" && part.kind !== "opaque") continue;
        const answers = part.kind === "result" ? part.id : part.kind === "opaque" && part.answers;
        const lateCall = byId.get(answers || part.id);
        if (answers && lateCall) {
          lateCall.endedAt = part.kind === "result" && part.isInterim ? Infinity : at;
          if (lateCall.round !== round)
            lateCall.results.push(role === "tool" ? { start: at, end: at + 1 } : round);
        } else if (!answers && part.id && lateCall?.round !== round) {
          const endedAt = part.kind === "call" && part.isAsync ? Infinity : at;
          all.push({ call: at, round, results: [], endedAt });
          byId.set(part.id, all.at(-1) as LateCall);
        }
      }
    }
  }
  return all.filter(({ round, endedAt }) => endedAt >= round.end);
}

/**
 * The older entries that must stay too, in order, when a cut keeps everything from `from` on and
 * those before it that `isKept`: the rounds of calls that were still running at the cut or whose
 * results stay, and those calls' results. A history that grows gives the same answer, and the
 * entries may be masked or clipped like any others.
 */
export function findKeptForLateResults(
  entries: readonly Entry[],
  from: number,
  isKept: (position: number) => boolean,
): number[] {
  const older = findLateCalls(entries).filter(({ call }) => call < from);
  if (older.length === 0) return [];
  const running = older.filter(({ endedAt }) => endedAt >= from).slice(-MAX_OPEN_CALLS);
  const needed = older.filter(
    ({ call, results }) =>
      isKept(call) || results.some(({ start }) => start >= from || isKept(start)),
  );
  const rounds = new Set([...running, ...needed].map(({ round }) => round));

  // A round that stays for its call leaves out the late results in it, or overlapping calls would
  // each pull in the one before.
  const late = new Set(older.flatMap(({ results }) => results.map(({ start }) => start)));
  const tied = new Set<number>();
  for (const { round, results } of older.filter((lateCall) => rounds.has(lateCall.round))) {
    for (let at = round.start; at < round.end; at++) {
      if (!late.has(at) || entries[at]?.role !== "tool") tied.add(at);
    }
    for (const { start, end } of results
      .filter((one) => one.start < from)
      .slice(-MAX_OLD_RESULTS)) {
      for (let at = start; at < end; at++) tied.add(at);
    }
  }
  return [...tied].filter((at) => at < from && !isKept(at)).sort((a, b) => a - b);
}
