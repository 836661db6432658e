import type { Entry } from "@elbowroom/messages/entries";
import type { Corpus } from "../search/corpus.js";
import { findMatches, type Match, PASSAGE_SIZE } from "../search/rank.js";
import { type Section, sectionsOf } from "../sections.js";
import { render } from "./render.js";

/** What a look-up found. */
export interface Recalled {
  /** The passages, in order, labelled, escaped and wrapped: ready to put beside the user's message. */
  text: string;
  /** The numbers of the messages that it quotes, in order. */
  messages: number[];
}

const TOOL_SHARE = 0.8;
const QUESTION_SCORE = 0.2;
const OTHER_SCORE = 0.4;
const QUESTION_LEAD = 0.8;
const OTHER_LEAD = 1.1;
const LEAST_SHARE = 0.5;
const LATEST_SHARE = 0.6;
const REPLY_SIZE = 300;

interface Search {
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
    if (question.includes(section.text.trim())) sections[at] = { ...section, isSearch: true };
  }
  const further = inView.map(
    (text): Section => ({
      position: -1,
      message: -1,
      role: "summary",
      kind: "said",
      text,
      offset: 0,
    }),
  );
  return [...sections, ...further];
}

export function quotePassages(
  corpus: Corpus,
  { question, isHidden, fits }: Search,
): Recalled | undefined {
  const hidden = corpus.sections.map(
    (section) => section.message >= 0 && section.role !== "system" && isHidden(section),
  );
  const isOutOfView = (piece: number) => hidden[corpus.ownerOf(piece)] === true;
  const matches = findMatches(corpus, question, true).map(({ piece, score }) => ({
    piece,
    score: corpus.sectionOf(piece).kind === "said" ? score : score * TOOL_SHARE,
  }));
  let [best, bestInView] = [0, 0];
  for (const { piece, score } of matches) {
    if (isOutOfView(piece)) best = Math.max(best, score);
    else bestInView = Math.max(bestInView, score);
  }
  const asks = /[?？؟](?![\w.])/.test(question);
  if (
    best < (asks ? QUESTION_SCORE : OTHER_SCORE) ||
    best < bestInView * (asks ? QUESTION_LEAD : OTHER_LEAD)
  )
    return undefined;

  const ranked = matches
    .filter(({ piece, score }) => isOutOfView(piece) && score >= best * LEAST_SHARE)
    .sort((a, b) => b.score - a.score || b.piece - a.piece);
  const inView = corpus.sections.flatMap(({ text }, at) => (hidden[at] ? [] : text)).join("\n");
  let chosen: number[] = [];
  const quoted = new Set<string>();
  let misses = 0;
  for (const { piece } of withLatestSecond(ranked).slice(0, 40)) {
    const passage = passageAt(corpus, piece).filter(isOutOfView);
    const texts = passage.map((at) => corpus.textOf(at).trim());
    if (texts.every((text) => quoted.has(text) || inView.includes(text))) continue;
    const next = [...new Set([...chosen, ...passage])].sort((a, b) => a - b);
    if (fits(render(corpus, next))) {
      chosen = next;
      for (const text of texts) quoted.add(text);
    } else if (++misses === 3) break;
  }
  if (chosen.length === 0) return undefined;
  const messages = [...new Set(chosen.map((piece) => corpus.sectionOf(piece).message))];
  return { text: render(corpus, chosen), messages };
}

/** A fact may have been changed since, in words that match less well. */
function withLatestSecond(ranked: readonly Match[]): Match[] {
  const [best, ...rest] = ranked as [Match, ...Match[]];
  const latest = rest
    .filter(({ score }) => score >= best.score * LATEST_SHARE)
    .reduce((a, b) => (b.piece > a.piece ? b : a), best);
  return [...new Set([best, latest, ...rest])];
}

/** The pieces from a match on, with what they answer and what answers them. */
function passageAt(corpus: Corpus, first: number): number[] {
  const { sections } = corpus;
  const pieces: number[] = [];
  const add = (from: number, end: number, size: number) => {
    for (let at = from, left = size; at < end && left > 0; left -= corpus.sizeOf(at++))
      pieces.push(at);
  };
  const addStart = (section: number, size = 1) =>
    add(corpus.firstOf(section), corpus.endOf(section), size);
  add(first, corpus.pieces.length, PASSAGE_SIZE);
  if (
    first > 0 &&
    corpus.sectionOf(first).kind === "said" &&
    corpus.sectionOf(first - 1).kind === "said"
  )
    pieces.push(first - 1);
  for (const at of new Set(pieces.map((piece) => corpus.ownerOf(piece)))) {
    const { kind, role, answers } = sections[at] as Section;
    if (
      answers !== undefined &&
      (kind === "result" || (kind === "said" && at === corpus.ownerOf(first)))
    )
      addStart(answers);
    if (kind === "call" || role === "user") {
      const reply = sections.findLastIndex(
        (other) => other.answers === at && other.kind !== "call",
      );
      if (reply >= 0) addStart(reply, at === corpus.ownerOf(first) ? REPLY_SIZE : 1);
    }
  }
  return pieces;
}
