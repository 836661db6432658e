import { isDeepStrictEqual } from "node:util";
import { validate } from "@elbowroom/messages";
import { type Entry, isClientText } from "@elbowroom/messages/entries";
import { content, type SentRequest } from "./sent-request.js";

/** A way in which a request is broken. */
export type Fault = "invalid" | "overBudget" | "lostSystem" | "lostTask" | "lostLatestUser";

/** Whether a provider would refuse the request. It would take one that only lacks a message. */
export function isRefused(faults: readonly Fault[]): boolean {
  return faults.includes("invalid") || faults.includes("overBudget");
}

/**
 * Finds a request's faults. It works out what is protected by itself, from the history, so that
 * it would catch a mistake in the packages' own idea of that.
 */
export class FaultFinder {
  readonly #system: Entry[] = [];
  #task: Entry | undefined;
  #latestUser: Entry | undefined;

  /** `prompt` is the system prompt that stands outside the list, if any. */
  constructor(private readonly prompt: string) {}

  extendHistory(added: readonly Entry[]): void {
    for (const entry of withoutClientText(added)) {
      if (entry.role === "system") this.#system.push(entry);
      if (entry.role !== "user" || entry.parts.length === 0) continue;
      this.#task ??= entry;
      this.#latestUser = entry;
    }
  }

  find(request: SentRequest, limit: number): Fault[] {
    const sent: Record<string, Entry[]> = { system: [], user: [] };
    for (const entry of withoutClientText(request.messages.flatMap(({ entries }) => entries)))
      sent[entry.role]?.push(entry);
    const { system = [], user = [] } = sent;
    const has: Record<Fault, boolean> = {
      invalid: validate(request.native, { format: request.format }).length > 0,
      overBudget: request.tokens > limit,
      lostSystem:
        !request.system.includes(this.prompt) ||
        !this.#system.every((entry) => isAmong(entry, system)),
      lostTask: !isAmong(this.#task, user),
      // An older message with the same words ("continue") does not stand in for the latest.
      lostLatestUser: !isAmong(this.#latestUser, user.slice(-1)),
    };
    return (Object.keys(has) as Fault[]).filter((fault) => has[fault]);
  }
}

/** What a client adds in the user's role, such as "Tool loaded.", is no request of theirs. */
function withoutClientText(entries: readonly Entry[]): Entry[] {
  return entries.filter(
    (entry, at) => entry.role !== "user" || !isClientText(entry, entries[at - 1]),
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
