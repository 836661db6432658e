import type { Corpus } from "../search/corpus.js";
import { type Match, PASSAGE_SIZE } from "../search/rank.js";
import type { Section } from "../sections.js";

/** How much is shown from a match on, and of the reply to it. */
const SHOWN_SIZE = 400;
const QUESTION_MARK = /[?？؟]/;

/** The pieces that make a match understood alone: an answer has its question, a result its call. */
export function passageAt(
  corpus: Corpus,
  { piece: first, last }: Match,
  shownSize = SHOWN_SIZE,
): number[] {
  const own = corpus.ownerOf(first);
  const pieces: number[] = [];
  const add = (from: number, section: number, size: number) => {
    for (let at = from; at < corpus.endOf(section) && corpus.distance(from, at) < size; at++)
      pieces.push(at);
  };
  const addStart = (section: number, size = 1) => add(corpus.firstOf(section), section, size);
  const isSaid = (at: number) =>
    at >= 0 && at < corpus.pieces.length && corpus.sectionOf(at).kind === "said";

  add(first, own, shownSize);
  for (let at = first; at <= last; at++) pieces.push(at);
  const next = Math.max(...pieces) + 1;
  for (let at = own; at <= corpus.ownerOf(last); at++) {
    const { kind, role, answers } = corpus.sections[at] as Section;
    if (answers !== undefined && (kind === "result" || (kind === "said" && at === own)))
      addStart(answers);
    if (kind !== "call" && role !== "user") continue;
    const reply = corpus.sections.findLastIndex(
      (other) => other.answers === at && other.kind !== "call",
    );
    if (reply >= 0) addStart(reply, at === own ? shownSize : 1);
  }
  // Either speaker may ask, and the other answer.
  const asks = (at: number) => isSaid(at) && QUESTION_MARK.test(corpus.textOf(at));
  if (isSaid(first) && asks(first - 1)) pieces.push(first - 1);
  if (isSaid(next) && asks(next - 1) && corpus.distance(first, next) < 2 * PASSAGE_SIZE)
    pieces.push(next);
  return pieces;
}

/** The user's next words, if they come soon and ask nothing: "Sorry, I meant Friday." */
export function afterthoughtTo(corpus: Corpus, { last }: Match): number[] {
  for (
    let piece = corpus.endOf(corpus.ownerOf(last));
    piece < corpus.pieces.length && corpus.distance(last, piece) < PASSAGE_SIZE;
    piece++
  ) {
    if (corpus.sectionOf(piece).role !== "user") continue;
    return QUESTION_MARK.test(corpus.textOf(piece)) ? [] : [piece];
  }
  return [];
}
