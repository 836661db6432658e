// Some clients send tool output as the user's text, in a template, with the person's words inside.
import { DEFAULTS } from "../defaults.js";
import { oneLine } from "./excerpts.js";
import type { Happening } from "./sections.js";

const { leastMessages, leastChars, mostSentences } = DEFAULTS.notes.template;
const PERSON_TAG = /<(feedback|answer|task|user_\w{1,12})>(.{1,4000}?)<\/\1>/gs;
const PROSE = /^\p{L}[^{}=<>|]{15,400}$/u;
const SCANNED_CHARS = 50_000;

/** The user's messages with repeats merged: each stands once, where it was last said. */
export function withoutRepeats(messages: readonly Happening[]): Happening[] {
  const distinct = [...new Map(messages.map((said) => [said.text, said])).values()];
  const sentences = new Map(distinct.map(({ text }) => [text, sentencesOf(text)]));
  const ofMessage = ({ text }: Happening) => sentences.get(text) ?? [];
  const shapes = tally(messages.map((said) => ofMessage(said).map(shapeOf)));
  const isCommon = (sentence: string) => (shapes.get(shapeOf(sentence)) ?? 0) >= leastMessages;
  const templated = distinct.filter(
    (said) => ofMessage(said).filter(isCommon).join("").length >= leastChars,
  );
  const last = templated.at(-1);
  if (!last) return distinct;

  // Tools repeat their vocabulary, and a person's aside does not.
  const words = tally(templated.map((said) => wordsIn(ofMessage(said).join(" "))));
  const rarity = (sentence: string) => {
    const rare = wordsIn(sentence).filter((word) => (words.get(word) ?? 0) < leastMessages);
    return rare.length / wordsIn(sentence).length;
  };
  const tagged = templated.flatMap((said) =>
    [...said.text.slice(0, SCANNED_CHARS).matchAll(PERSON_TAG)].map(([, , text = ""]) => ({
      ...said,
      text: text.trim(),
    })),
  );
  const asides = templated
    .filter(({ message }) => !tagged.some((said) => said.message === message))
    .flatMap((said) => ofMessage(said).map((text) => ({ ...said, text })))
    .filter(({ text }) => PROSE.test(text) && !isCommon(text) && wordsIn(text).length > 2)
    .map((said) => ({ said, rarity: rarity(said.text) }))
    .filter((aside) => aside.rarity > 1 / 3)
    .sort((a, b) => b.rarity - a.rarity)
    .slice(0, mostSentences)
    .map(({ said }) => said);
  const isTemplated = new Set(templated.map(({ text }) => text));
  const count = messages.filter(({ text }) => isTemplated.has(text)).length;
  const sample = oneLine(ofMessage(last).filter(isCommon).join(" "), 240);
  const merged = { ...last, text: `(${count} messages up to here repeat one template) ${sample}` };
  const own = distinct.filter(({ text }) => !isTemplated.has(text));
  return [
    ...new Map([...own, ...tagged, ...asides, merged].map((one) => [one.text, one])).values(),
  ];
}

function sentencesOf(text: string): string[] {
  const pieces = text.slice(0, SCANNED_CHARS).split(/\n|(?<=[.!?>])\s|\s(?=<)/);
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

function shapeOf(sentence: string): string {
  return sentence.replace(/\d+/g, "0");
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{Ideographic}|\p{L}{2,}/gu) ?? [];
}

/** In how many of the lists each item stands. */
function tally(lists: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const list of lists)
    for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
