import type { Entry } from "@elbowroom/messages/entries";
import type { Corpus } from "../search/corpus.js";
import { type FoundTerm, findMatches, findTerms, type Match } from "../search/rank.js";
import { type Section, sectionsOf } from "../sections.js";
import { isWorthQuoting, RARE_HOLDERS } from "./gate.js";
import { afterthoughtTo, passageAt } from "./passage.js";
import { render } from "./render.js";

/** What a look-up found. */
export interface Recalled {
  /** The passages, in order, labelled, escaped and wrapped: ready to put beside the user's message. */
  text: string;
  /** The numbers of the messages that it quotes, in order. */
  messages: number[];
}

/** Tools print much that shares words by chance, and a look-up for it is money lost. */
const RESULT_SHARE = 0.8;
const CALL_SHARE = 0.9;
/** Other matches are quoted from this share of the best score: more, the more decisive the best is. */
const LEAST_SHARE = 0.5;
const DECISIVE_SHARE = 0.3;
/** A change of a fact seldom repeats the words that stated it. */
const CHANGE_SHARE = 0.2;
// These bound the work, as `fits` may count tokens.
const MAX_PASSAGES = 40;
const MAX_MISFITS = 3;

interface PassageQuery {
  question: string;
  isHidden(section: Section): boolean;
  fits(text: string): boolean;
}

/** The history's sections, then the further texts in view. The question is no match for itself. */
export function sectionsToSearch(
  entries: readonly Entry[],
  question: string,
  inView: readonly string[],
): Section[] {
  const sections = sectionsOf(entries);
  for (let at = sections.length - 1; sections[at]?.role === "user"; at--) {
    const section = sections[at] as Section;
    // A request may be several texts, or one text with a client's additions.
    const isQuestion = question.includes(section.text.trim()) || section.text.includes(question);
    if (isQuestion) sections[at] = { ...section, isSearch: true };
  }
  const nowhere = { position: -1, message: -1, offset: 0, role: "summary", kind: "said" } as const;
  return [...sections, ...inView.map((text) => ({ ...nowhere, text }))];
}

export function quotePassages(
  corpus: Corpus,
  { question, isHidden, fits }: PassageQuery,
): Recalled | undefined {
  const hidden = corpus.sections.map(
    (section) => section.message >= 0 && section.role !== "system" && isHidden(section),
  );
  const isOutOfView = (piece: number) => hidden[corpus.ownerOf(piece)] === true;
  const terms = findTerms(corpus, question);
  const found: Match[] = [];
  let scoreInView = 0;
  for (const match of findMatches(corpus, terms, true)) {
    const { kind } = corpus.sectionOf(match.piece);
    if (kind !== "said") match.score *= kind === "call" ? CALL_SHARE : RESULT_SHARE;
    if (isOutOfView(match.piece)) found.push(match);
    else scoreInView = Math.max(scoreInView, match.score);
  }
  if (found.length === 0) return undefined;
  const best = found.reduce((a, b) => (b.score >= a.score ? b : a));
  if (
    !isWorthQuoting(question, corpus.sections, { terms, scoreOutOfView: best.score, scoreInView })
  )
    return undefined;

  const known = corpus.sections.flatMap(({ text }, at) => (hidden[at] ? [] : text));
  const isKnown = (piece: number) => {
    const words = corpus.textOf(piece).trim();
    return known.some((text) => text.includes(words));
  };
  let chosen: number[] = [];
  let misfits = 0;
  const take = (passage: number[]) => {
    const unseen = passage.filter(isOutOfView);
    if (misfits === MAX_MISFITS || unseen.every(isKnown)) return;
    const more = [...new Set([...chosen, ...unseen])].sort((a, b) => a - b);
    if (fits(render(corpus, more))) {
      chosen = more;
      known.push(...unseen.map((piece) => corpus.textOf(piece)));
    } else misfits++;
  };
  for (const match of inOrderOfNeed(corpus, terms, found, best)) {
    take(passageAt(corpus, match));
    // Where room is short, a bare passage is better than none.
    if (chosen.length === 0 && misfits > 0) take(passageAt(corpus, match, 1));
    if (match === best && chosen.includes(best.piece)) take(afterthoughtTo(corpus, best));
  }
  if (chosen.length === 0) return undefined;
  const messages = [...new Set(chosen.map((piece) => corpus.sectionOf(piece).message))];
  return { text: render(corpus, chosen), messages };
}

/** The best matches, and the last word on each of the best one's subjects, which may have changed. */
function inOrderOfNeed(
  corpus: Corpus,
  terms: readonly FoundTerm[],
  found: Match[],
  best: Match,
): Match[] {
  const later = found.filter(
    ({ piece, score }) => piece > best.last && score >= best.score * CHANGE_SHARE,
  );
  const isSaid = (piece: number) => corpus.sectionOf(piece).kind === "said";
  const [change, ...changes] = terms
    .filter(({ holders }) => holders.includes(best.piece))
    .flatMap(({ holders }, rank) => {
      if (rank > 0 && holders.length > RARE_HOLDERS) return [];
      // Tools' text counts only as the sequel to other such text, and only by its rarest term.
      const sequels = new Set(rank === 0 && !isSaid(best.piece) ? holders : holders.filter(isSaid));
      return later.findLast(({ piece }) => sequels.has(piece)) ?? [];
    })
    .sort(byScore);
  const least = best.score * (LEAST_SHARE + DECISIVE_SHARE * best.score);
  const ranked = found.filter(({ score }) => score >= least).sort(byScore);
  const needed = [change ?? best, best, ...ranked, ...changes];
  return [...new Set(needed)].slice(0, MAX_PASSAGES);
}

const byScore = (a: Match, b: Match) => b.score - a.score || b.piece - a.piece;
