import type { FoundTerm } from "../search/rank.js";
import type { Section } from "../sections.js";

// A look-up is paid for at the uncached price, and most messages need none.

/** The least score out of view, and the least ratio of that to the best in view. */
const QUESTION_SCORE = 0.25;
const QUESTION_LEAD = 0.92;
/**
 * The less of a question that a match has, the further it must lead. That counts most in a chat,
 * where a turn is one request, and a look-up is a large part of its price.
 */
const DOUBT = 0.8;
/** Most other messages are orders, which share words with the past by chance. */
const OTHER_SCORE = 0.5;
const OTHER_LEAD = 1.4;
/** What is in view may name a question's subject and lack the answer, or a later change to it. */
const RARE_SUBJECT_LEAD = 0.6;
/** A rare subject is a term with this much of the question's weight, in no more pieces than this. */
const SUBJECT_WEIGHT = 0.2;
export const RARE_HOLDERS = 12;

interface MatchEvidence {
  terms: readonly FoundTerm[];
  scoreOutOfView: number;
  scoreInView: number;
}

/** Whether what matches a message out of view is worth quoting, beside what matches it in view. */
export function isWorthQuoting(
  message: string,
  sections: readonly Section[],
  { terms, scoreOutOfView: score, scoreInView }: MatchEvidence,
): boolean {
  // A question mark in an address or in code is no question.
  if (!/[？؟]|\?(?![\w.])/.test(message))
    return score > Math.max(OTHER_SCORE, scoreInView * OTHER_LEAD);
  if (
    terms.some(({ holders, weight }) => weight >= SUBJECT_WEIGHT && holders.length <= RARE_HOLDERS)
  )
    return score > scoreInView * RARE_SUBJECT_LEAD;
  const lead = QUESTION_LEAD + (DOUBT * (1 - score)) / stepsPerTurn(sections);
  return score > Math.max(QUESTION_SCORE, scoreInView * lead);
}

function stepsPerTurn(sections: readonly Section[]): number {
  const count = (role: Section["role"]) =>
    sections.filter((section) => section.role === role).length;
  return 1 + count("tool") / Math.max(1, count("user"));
}
