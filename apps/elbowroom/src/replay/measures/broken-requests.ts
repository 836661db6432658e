import { isDeepStrictEqual } from "node:util";
import { validate } from "@elbowroom/messages";
import { type Entry, isClientText, readSettings } from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import type { ReplayInput } from "../replay-input.js";
import type { Step } from "../steps.js";
import { content, type SentRequest } from "./sent-request.js";

/** A way in which a request is broken. */
export type Fault = "invalid" | "overBudget" | "lostSystem" | "lostTask" | "lostLatestUser";

/** Whether a provider would refuse the request. It would take one that only lacks a message. */
export function isRefused(faults: readonly Fault[]): boolean {
  return faults.includes("invalid") || faults.includes("overBudget");
}

/**
 * Finds each step's faults. It works out what is protected by itself, from the history, so that
 * it would catch a mistake in the packages' own idea of that.
 */
export function watchFaults({ conversation, limit }: ReplayInput) {
  const prompt = entryText({ parts: readSettings(conversation).system });
  const [system, said]: [Entry[], Entry[]] = [[], []];

  return ({ added }: Step, request: SentRequest): Fault[] => {
    system.push(...withRole("system", added));
    said.push(...withRole("user", added).filter(({ parts }) => parts.length > 0));
    const sent = request.messages.flat();
    const [sentSystem, sentUser] = [withRole("system", sent), withRole("user", sent)];
    const has: Record<Fault, boolean> = {
      invalid: validate(request.native, { format: request.format }).length > 0,
      overBudget: request.tokens > limit,
      lostSystem:
        !request.system.some((entry) => entryText(entry).includes(prompt)) ||
        !system.every((entry) => isAmong(entry, sentSystem)),
      lostTask: !isAmong(said[0], sentUser),
      // An older message with the same words ("continue") does not stand in for the latest.
      lostLatestUser: !isAmong(said.at(-1), sentUser.slice(-1)),
    };
    return (Object.keys(has) as Fault[]).filter((fault) => has[fault]);
  };
}

/** What a client adds in the user's role, such as "Tool loaded.", is no request of theirs. */
function withRole(role: "system" | "user", entries: readonly Entry[]): Entry[] {
  return entries.filter(
    (entry, at) =>
      entry.role === role && !(role === "user" && isClientText(entry, entries[at - 1])),
  );
}

// Looks inside texts, since two user messages that a cut brings together may be joined.
function isAmong(wanted: Entry | undefined, entries: readonly Entry[]): boolean {
  return (wanted?.parts ?? []).every((part) =>
    entries.some(({ parts }) =>
      parts.some((other) =>
        part.kind === "text" && other.kind === "text"
          ? other.text.includes(part.text)
          : isDeepStrictEqual(content(part), content(other)),
      ),
    ),
  );
}
