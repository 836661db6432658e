import type { Level } from "./thresholds.js";

/** Where a model's summary of this history stands. */
export type SummaryState =
  | "none"
  | "ready"
  | "runningHere"
  | "runningElsewhere"
  /** This call has waited for another replica's. */
  | "awaitedElsewhere"
  /** This call has waited for one made in the foreground, and gets no other. */
  | "awaitedHere";

/** All that a decision depends on. It is plain data, so that a test is one line. */
export interface Situation {
  cause: "size" | "overflow" | "manual";
  level: Level;
  /** Whether a model writes summaries, and whether it may do so while nobody waits. */
  model: "none" | "foreground" | "background";
  summary: SummaryState;
  /** This call has already freed room with a mask, a summary or a cut. */
  isCompacted: boolean;
  /** A summary that began any later would not be ready before calls block. */
  isFillingFast: boolean;
  /** A pause has let the prompt cache expire, and there is enough to gain. */
  isRewriteFree: boolean;
  hasTimeLeft: boolean;
}

/** The whole policy: each move, cheapest first, and whether it applies. `moves.ts` performs them. */
function ladder(situation: Situation) {
  const { cause, level, model, summary, isCompacted, isFillingFast, hasTimeLeft } = situation;
  const isAsked = cause === "manual";
  const isBlocked = !isAsked && (level === "blocked" || level === "overLimit");
  const isDue =
    isBlocked || (!isAsked && (level === "overdue" || (situation.isRewriteFree && !isCompacted)));
  const isCrowded = isDue || (!isAsked && level === "crowded");
  const isEarly =
    !isAsked && level === "roomy" && isFillingFast && !isCompacted && summary === "none";
  const isOver = level === "overLimit" || level === "floorOverLimit";
  const isUnderWay = summary === "runningHere" || summary === "runningElsewhere";
  const mayAsk = model !== "none" && hasTimeLeft;
  return {
    restore: true,
    shedMedia: true,
    makeRoom: isOver,
    clip: true,
    giveWay: level !== "roomy",
    lookUp: model !== "none" && (isCrowded || isEarly),
    applySummary: isCrowded && summary === "ready",
    mask: isUnderWay ? isDue : isCrowded,
    extractNotes: isCrowded && model === "none",
    startSummary: model === "background" && !isUnderWay && !isDue && (isCrowded || isEarly),
    waitForJob: isBlocked && model !== "none" && summary === "runningHere",
    summarize:
      mayAsk && (isAsked || (isBlocked && (summary === "none" || summary === "runningHere"))),
    waitForReplica: isBlocked && summary === "runningElsewhere",
    takeOver: isBlocked && mayAsk && summary === "awaitedElsewhere",
    cut: isDue || (isAsked && !isCompacted),
    shedAgain: true,
    squeeze: isOver,
    shrinkResults: true,
  };
}

export type Move = keyof ReturnType<typeof ladder>;

/** The first move below `last` that applies. A call only goes down the ladder, so it ends. */
export function nextMove(situation: Situation, last?: Move): Move | undefined {
  const applies = ladder(situation);
  const moves = Object.keys(applies) as Move[];
  return moves.slice(last ? moves.indexOf(last) + 1 : 0).find((move) => applies[move]);
}
