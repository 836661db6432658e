import type { FoundTerm, Match } from "../search/rank.js";

// A look-up is paid for at the uncached price, and most messages need none.

/** The least score out of view, and the least ratio of that to the best in view. */
const QUESTION_SCORE = 0.25;
const QUESTION_LEAD = 0.97;
/** Most other messages are orders, which share words with the past by chance. */
const OTHER_SCORE = 0.4;
const OTHER_LEAD = 1.2;
/** What is in view may name a question's subject and lack the answer, or a later change to it. */
const RARE_SUBJECT_LEAD = 0.6;
/** A rare subject is a term with this much of the question's weight, in no more pieces than this. */
const SUBJECT_WEIGHT = 0.2;
export const RARE_HOLDERS = 12;

/** Whether the best match out of view is worth quoting, beside the best one in view. */
export function isWorthQuoting(
  message: string,
  terms: readonly FoundTerm[],
  best: Match,
  scoreInView: number,
): boolean {
  // A question mark in an address or in code is no question.
  if (!/[？؟]|\?(?![\w.])/.test(message))
    return best.score > Math.max(OTHER_SCORE, scoreInView * OTHER_LEAD);
  const hasRareSubject = terms.some(
    ({ holders, weight }) => weight >= SUBJECT_WEIGHT && holders.length <= RARE_HOLDERS,
  );
  const lead = hasRareSubject ? RARE_SUBJECT_LEAD : QUESTION_LEAD;
  return best.score > Math.max(hasRareSubject ? 0 : QUESTION_SCORE, scoreInView * lead);
}
