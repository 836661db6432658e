// All that the notes could say, before any of it is chosen.
import type { Entry } from "@elbowroom/messages/entries";
import { isClientText } from "@elbowroom/messages/entries";
import { type AnsweredCall, answeredCalls } from "./calls.js";
import { type HasEffect, mayHaveEffect } from "./effects.js";
import { type CountText, wordsOf } from "./excerpts.js";
import { isUsers, type NoteLine, REQUEST_ABOVE, readBack } from "./layout.js";
import { findPlan, type Plan } from "./plan.js";
import { spokenIn } from "./speech.js";

export interface NotesSource {
  /** The originals of the whole history. What stays may show that an older plan no longer holds. */
  history: readonly Entry[];
  /** Those of them that the notes replace. */
  replaced: readonly Entry[];
  /** Those that stay, and stand before the notes. */
  above: readonly Entry[];
  /** A model's summary, and whether it also covers messages that follow the notes. */
  narrative: { text: string; looksAhead: boolean } | undefined;
  /** The summary that this one follows, if it is not among `replaced`. */
  previous: string;
  focus: string | undefined;
  hasEffect: HasEffect | undefined;
  countText: CountText;
}

/** Every list is oldest first. */
export interface Material {
  said: NoteLine[];
  actions: AnsweredCall[];
  /** The lines of earlier notes that are not speech. */
  earlierActions: NoteLine[];
  /** Marks the place of a later request of the user's that stands above the notes. */
  request: NoteLine | undefined;
  plan: Plan | undefined;
  olderNarrative: string | undefined;
}

export function readMaterial(source: NotesSource): Material {
  const { history, replaced, previous, hasEffect, countText } = source;
  const summaries = replaced.filter(({ role }) => role === "summary");
  const earlier = readBack(summaries.map(({ parts }) => wordsOf(parts)).join("\n\n"));
  const gone = new Set([-1, ...replaced.map(({ index }) => index)]);
  const calls = answeredCalls(history);
  const { plan: latest, planning } = findPlan(history, calls);
  const plan = latest ?? (earlier.plan ? { message: -1, text: earlier.plan } : undefined);
  const goneResults = new Set(replaced.map(({ parts }) => parts[0]));
  const isSpeech = (line: NoteLine) => /^(?:User|Assistant|Client)/.test(line.label);
  const spoken = spokenIn(replaced, countText).filter(
    (line) => isUsers(line) || line.message !== plan?.message,
  );
  return {
    ...placeRequest(source, earlier.lines.filter(isSpeech), spoken),
    actions: calls.flatMap((call) => {
      if (!goneResults.has(call.result) || planning.has(call)) return [];
      const isDeclared = hasEffect?.({ name: call.name, input: call.input });
      return (isDeclared ?? mayHaveEffect(call)) ? { ...call, isDeclared } : [];
    }),
    earlierActions: earlier.lines.filter((line) => !isSpeech(line)),
    plan: plan && gone.has(plan.message) ? plan : undefined,
    olderNarrative: readBack(previous).narrative ?? earlier.narrative,
  };
}

function placeRequest(
  { history, replaced, above }: NotesSource,
  earlier: NoteLine[],
  spoken: NoteLine[],
): Pick<Material, "said" | "request"> {
  const isUser = (entry: Entry) => entry.role === "user" && !isClientText(entry);
  const standing = above.findLast(isUser);
  // In a request that was kept as the history, the earlier notes already know where one belongs.
  const mark = earlier.find(({ text }) => text === REQUEST_ABOVE);
  const summaryAt = history.findIndex(({ role }) => role === "summary");
  const marked = mark && history.slice(0, summaryAt).findLast(isUser);
  const placed = spoken.map((line) =>
    mark && line.message === marked?.index ? { ...line, message: mark.message } : line,
  );
  const isLater = standing && standing.index > (replaced[0]?.index ?? Infinity);
  const fresh = { message: standing?.index ?? 0, label: "User", text: REQUEST_ABOVE };
  const request = mark && standing === marked ? mark : isLater ? fresh : undefined;
  const said = [
    ...earlier.filter((line) => line !== mark),
    ...placed,
    ...(request ? [request] : []),
  ];
  return { said: said.sort((a, b) => a.message - b.message), request };
}
