import {
  type Conversation,
  type Entry,
  readConversation,
  writeConversation,
} from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import { sum } from "../../sum.js";
import { play } from "../play.js";
import type { Probe, Probes } from "../probes.js";
import type { ReplayInput, ReplayStep } from "../replay-input.js";
import { withMessages } from "../steps.js";
import type { Strategy } from "../strategies/strategy.js";
import { perMessage, type SentRequest } from "./sent-request.js";

/** What became of a probe's fact. */
export interface Fact {
  question: string;
  answer?: string | undefined;
  /** The share of looks in which the request held it. */
  kept: number;
  /** Whether the request held it once the user had asked the question. */
  whenAsked: boolean;
}

/** The shares of a conversation's facts, which are null with no probes. */
export interface FactShares {
  factsKept: number | null;
  factsWhenAsked: number | null;
}

const CLOSE_CHARS = 500;
// Several looks, so that the figure does not turn on how lately the last compaction came.
const LOOKS = 8;
const STEPS_BETWEEN_LOOKS = 5;

/** Two replays of their own, so that no question disturbs the other measures. */
export async function measureFacts(
  input: ReplayInput,
  strategy: Strategy,
  { before, probes }: Probes,
): Promise<Fact[]> {
  const earlier = input.steps.filter(({ messageCount }) => messageCount < before);
  const later = input.steps.filter(({ messageCount }) => messageCount > before);
  const step = { messageCount: before, added: [], reply: [], quoted: [], idleMs: input.stepMs };
  async function* playOn(steps: ReplayStep[]): AsyncGenerator<SentRequest> {
    for await (const played of play({ ...input, steps: [...earlier, ...steps] }, strategy)) {
      if (played.step.messageCount >= before) yield played.request;
    }
  }

  const looks: string[] = [];
  let count = 0;
  for await (const request of playOn([
    step,
    ...later.slice(0, (LOOKS - 1) * STEPS_BETWEEN_LOOKS),
  ])) {
    if (count++ % STEPS_BETWEEN_LOOKS === 0) looks.push(readableText(request));
  }
  const facts: Fact[] = [];
  const { conversation } = input;
  const history = readConversation(
    withMessages(conversation, conversation.messages.slice(0, before)),
    {
      format: conversation.format,
    },
  );
  const questions = probes.map(({ question }) => ({ ...step, history: asking(history, question) }));
  for await (const request of playOn(questions)) {
    const probe = probes[facts.length] as Probe;
    const { question, answer } = probe;
    const text = readableText(request);
    // The question itself does not count.
    const asked = text.lastIndexOf(question.toLowerCase());
    const rest = asked < 0 ? text : text.slice(0, asked) + text.slice(asked + question.length);
    const kept = looks.filter((look) => holds(look, probe)).length / looks.length;
    facts.push({ question, answer, kept, whenAsked: holds(rest, probe) });
  }
  return facts;
}

export function shareOfFacts(facts: readonly Fact[]): FactShares {
  const mean = (value: (fact: Fact) => number) =>
    facts.length ? sum(facts, value) / facts.length : null;
  return {
    factsKept: mean(({ kept }) => kept),
    factsWhenAsked: mean(({ whenAsked }) => Number(whenAsked)),
  };
}

function asking(history: Conversation, text: string): readonly unknown[] {
  const question: Entry = { role: "user", parts: [{ kind: "text", text }], index: -1 };
  const request = writeConversation(history, [...history.entries, question]);
  return readConversation(request, { format: history.format }).messages;
}

const textsOf = perMessage((entries) =>
  entries.filter(({ role }) => role !== "system").map(entryText),
);

function readableText({ messages }: SentRequest): string {
  return messages.flatMap(textsOf).join("\n").toLowerCase();
}

function holds(text: string, { terms }: Probe): boolean {
  const groups = terms.map((group) => group.flatMap((term) => placesOf(term.toLowerCase(), text)));
  return groups
    .flat()
    .some((start) =>
      groups.every((places) => places.some((at) => at >= start && at <= start + CLOSE_CHARS)),
    );
}

function placesOf(term: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) places.push(at);
  return places;
}
