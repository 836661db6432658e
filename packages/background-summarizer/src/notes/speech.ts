// What was said, in passages that each make sense with what they need.
import type { Entry } from "@elbowroom/messages/entries";
import { instructionsIn, isClientText, ownWords } from "@elbowroom/messages/entries";
import { type CountText, wordsOf } from "./excerpts.js";
import { BETWEEN_REQUESTS, isUsers, type NoteLine } from "./layout.js";

const NARRATION_TOKENS = 24;
/** A longer message of the user's was probably pasted. */
const TYPED_CHARS = 1_500;
const CHAT_TOKENS = 80;
const PASSAGE_CHARS = 200;
const SENTENCE_END = /(?<=[.!?] |[。！？।؟])/;
const QUESTION = /[?？؟;]\s*$/;

/** A message's words as one line. */
export function spokenIn(entries: readonly Entry[], countText: CountText): NoteLine[] {
  return entries.flatMap((entry, at) => {
    const { role, parts, index, speaker } = entry;
    const previous = entries[at - 1];
    // A client's notice may carry a subagent's report. Its instructions stay where they are.
    if (isClientText(entry, previous) && instructionsIn(entry, previous).length === 0)
      return { message: index, label: "Client", text: wordsOf(parts) };
    const text = role === "assistant" ? wordsOf(parts) : ownWords(entry, previous);
    if (!text.trim() || text === BETWEEN_REQUESTS) return [];
    const next = entries[at + 1];
    const reply = next?.role === "assistant" ? [...parts, ...next.parts] : parts;
    const isBesideCall = role === "assistant" && reply.some(({ kind }) => kind === "call");
    const isNarration = isBesideCall && countText(text) < NARRATION_TOKENS;
    const name = speaker ? ` (${speaker.slice(0, 64).replace(/[\s\u0085():]+/g, " ")})` : "";
    return {
      message: index,
      label: (role === "user" ? "User" : "Assistant") + name,
      text,
      isNarration,
    };
  });
}

/** The passages of each message. One needs its message's opening, and a reply needs its request. */
export function passagesOf(messages: readonly NoteLine[]): NoteLine[] {
  let request: NoteLine[] = [];
  return messages.flatMap((message) => {
    const isTyped = isUsers(message) && message.text.length <= TYPED_CHARS;
    const [first = "", ...rest] = isTyped ? [message.text] : split(message.text);
    const opening = { ...message, text: first, needs: isUsers(message) ? [] : request };
    if (isUsers(message)) request = [opening];
    let offset = first.length;
    const later = rest.map((text) => {
      offset += text.length;
      return { ...message, text, offset: offset - text.length, needs: [opening] };
    });
    return [opening, ...later];
  });
}

/**
 * In quick chat a question is worth nothing without its answer, and leans on the exchange before
 * it for its subject. Gives what stands for each of the user's passages when they cannot all stay.
 */
export function asExchanges(passages: readonly NoteLine[], countText: CountText): NoteLine[] {
  const isShort = ({ text }: NoteLine) => countText(text) <= CHAT_TOKENS;
  const exchanges: NoteLine[] = [];
  let before: NoteLine[] = [];
  for (const [at, line] of passages.entries()) {
    if (!isUsers(line)) continue;
    const reply = passages[at + 1];
    const isChat = reply && !isUsers(reply) && isShort(line) && isShort(reply);
    if (isChat) [line.needs, line.isChat, reply.isChat] = [[reply], true, true];
    if (isChat && QUESTION.test(line.text)) line.leansOn = before;
    before = isChat ? [line, reply] : [];
    exchanges.push(isChat ? reply : line);
  }
  return exchanges;
}

/** Paragraphs, or failing that lines or sentences. A block of code stays together. */
function split(text: string): string[] {
  const pieces = [/(?<=\n\n)(?!\n)/, /(?<=\n)(?!\s)/, /(?<=\n)(?!\n)/, SENTENCE_END].reduce(
    (parts, edge) =>
      parts.flatMap((part) => (part.length > 3 * PASSAGE_CHARS ? part.split(edge) : part)),
    [text],
  );
  const passages = [""];
  let isInCode = false;
  for (const piece of pieces) {
    const open = passages.at(-1) as string;
    if (open.length < (isInCode ? 6 * PASSAGE_CHARS : PASSAGE_CHARS))
      passages[passages.length - 1] += piece;
    else passages.push(piece);
    if (piece.split("```").length % 2 === 0) isInCode = !isInCode;
  }
  return passages;
}
