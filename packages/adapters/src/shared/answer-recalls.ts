import { recall } from "@elbowroom/background-summarizer";
import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import {
  type Conversation,
  type Entry,
  findCall,
  type Part,
  readConversation,
  writeConversation,
} from "@elbowroom/messages/entries";
import { LRUCache } from "lru-cache";
import { isRecall, STAND_IN_MARK } from "./tools.js";

/** A dozen long conversations. */
const MAX_REMEMBERED_CHARS = 32_000_000;

/** A conversation up to its last stand-in, and the answers by position. */
interface Answered {
  /** All that `recall` can read of each entry. */
  texts: string[][];
  answers: Map<number, string>;
}

/**
 * Answers stand-ins. Each stays in the caller's history for good, and searching again for all of
 * them on every step would be slow, so an answer is reused while all before it reads the same.
 */
export class RecallAnswers {
  readonly #known = new LRUCache<string, Answered>({
    maxSize: MAX_REMEMBERED_CHARS,
    sizeCalculation: ({ texts, answers }) =>
      [...texts.flat(), ...answers.values()].reduce((sum, { length }) => sum + length + 1, 1),
  });

  /** The request, with every stand-in answered from the messages before it. */
  answer<Request>(request: Request, format: FormatName): Request {
    try {
      const conversation = readConversation(request, { format });
      const { entries } = conversation;
      const standIns = entries.flatMap((_, at) => (isStandIn(entries, at) ? at : []));
      if (standIns.length === 0) return request;
      const answers = this.#answersTo(standIns, conversation);
      return writeConversation(
        conversation,
        entries.map((entry, at) => withAnswer(entry, answers.get(at))),
      );
    } catch (error) {
      if (error instanceof ElbowroomError) return request;
      throw error;
    }
  }

  clear(): void {
    this.#known.clear();
  }

  #answersTo(standIns: number[], { entries, messages, format }: Conversation) {
    const texts = entries
      .slice(0, (standIns.at(-1) as number) + 1)
      .map(({ index, role, parts }) => [`${index} ${role}`, ...parts.flatMap(textsOf)]);
    // The key only finds a candidate. The comparison of every text decides.
    const key = `${standIns[0]} ${JSON.stringify(findCall(entries, standIns[0] as number)?.id)}`;
    const known = this.#known.get(key);
    const differs = texts.findIndex((entry, at) => !areSame(entry, known?.texts[at]));
    const answers = new Map<number, string>();
    for (const at of standIns) {
      const earlier = differs < 0 || at < differs ? known?.answers.get(at) : undefined;
      const before = () => messages.slice(0, entries[at]?.index);
      answers.set(at, earlier ?? recall(before(), findCall(entries, at)?.input, { format }));
    }
    if (differs >= 0) this.#known.set(key, { texts, answers });
    return answers;
  }
}

function isStandIn(entries: readonly Entry[], position: number): boolean {
  const part = entries[position]?.parts[0];
  if (part?.kind !== "result" || !isRecall(findCall(entries, position)?.name)) return false;
  return part.content.some((one) => one.kind === "text" && one.text.includes(STAND_IN_MARK));
}

function withAnswer(entry: Entry, text: string | undefined): Entry {
  const [part] = entry.parts;
  if (text === undefined || part?.kind !== "result") return entry;
  return { ...entry, parts: [{ ...part, content: [{ kind: "text", text }] }] };
}

function textsOf(part: Part): string[] {
  if (part.kind === "result") return [part.kind, part.id, ...part.content.flatMap(textsOf)];
  if (part.kind === "call") return [part.kind, part.id, part.name, JSON.stringify([part.input])];
  if (part.kind === "opaque") return [part.kind, part.type];
  return [part.kind === "media" ? part.medium : part.kind, part.text ?? ""];
}

function areSame(ours: string[], theirs: string[] | undefined): boolean {
  return ours.length === theirs?.length && ours.every((text, at) => text === theirs[at]);
}
