// The words that tell a model how to read the notes, and the account in order.
import type { Entry } from "@elbowroom/messages/entries";
import { joinPaths } from "./deeds.js";
import { type Happening, lineOf } from "./sections.js";

interface Layout {
  history: readonly Entry[];
  narrative: { looksAhead: boolean } | undefined;
}

/** Keeps two of the user's requests from reading as one, where the work between them is gone. */
export const BETWEEN_REQUESTS = "(My work on that is in the notes below.)";
/** Marks where, in the account, the request that stands above the notes was made. */
export const REQUEST_ABOVE = "(the message above these notes)";
export const OLDER_NARRATIVE = "(Written before the latest events.)\n";

// On a longer line of files, their folders are written once.
const WHOLE_PATHS_CHARS = 120;
const FILE_LABELS = ["Changed", "Deleted", "Moved"];

/** It must stay true as the conversation goes on, since it is not written again. */
export function preambleFor({ history, narrative }: Layout, hasRequestAbove: boolean): string {
  const firstReply = history.findIndex(({ role }) => role !== "user");
  const hasLaterRequest = history.findLastIndex(({ role }) => role === "user") > firstReply;
  return [
    "Notes on earlier messages, which were removed to make room. All of this has already happened; [numbers] are messages.",
    hasRequestAbove &&
      "The user's message above was acted on as shown here, so do not start it again.",
    hasLaterRequest && "The current request is the user's latest one, not the first.",
    narrative?.looksAhead && "The summary also covers some of the messages that follow.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Neighbouring changes of one kind share a line, which bears the number of the last. */
export function linesOfAccount(events: readonly Happening[], isTight: boolean): string[] {
  const runs: Happening[][] = [];
  for (const event of events.toSorted((a, b) => a.message - b.message)) {
    const run = runs.at(-1);
    if (run?.[0]?.label === event.label && FILE_LABELS.includes(event.label)) run.push(event);
    else runs.push([event]);
  }
  return runs.map((run) => {
    const last = run.at(-1) as Happening;
    const paths = run.map(({ text }) => text);
    const isGrouped = isTight || paths.join().length > WHOLE_PATHS_CHARS;
    return lineOf(run.length > 1 ? { ...last, text: joinPaths(paths, isGrouped) } : last);
  });
}
