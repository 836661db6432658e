// All that the notes could say, before any of it is chosen.
import type { Entry } from "@elbowroom/messages/entries";
import { DEFAULTS } from "../defaults.js";
import { activitiesOf, workOf } from "./activity.js";
import type { CountText } from "./allowance.js";
import { withoutRepeats } from "./boilerplate.js";
import { asksUser, fileChanges, filesRead, ran } from "./deeds.js";
import { wordsOf } from "./excerpts.js";
import { openWork } from "./open-work.js";
import { latestPlan } from "./plan.js";
import { type Happening, parseNotes } from "./sections.js";
import { BETWEEN_REQUESTS, OLDER_NARRATIVE, REQUEST_ABOVE } from "./telling.js";

export interface NotesSource {
  /** The originals of the whole history. What stays may show that an older fact no longer holds. */
  history: readonly Entry[];
  /** Those of them that the notes replace. */
  replaced: readonly Entry[];
  /** Those that stay, and stand before the notes. */
  above: readonly Entry[];
  /** What the request still shows, which the notes need not repeat. */
  shown: readonly Entry[];
  /** A model's summary, and whether it also covers messages that follow the notes. */
  narrative: { text: string; looksAhead: boolean } | undefined;
  /** The summary that this one follows, if it is not among `replaced`. */
  previous: string;
  focus: string | undefined;
  countText: CountText;
}

export type WorkState = ReturnType<typeof readWorkState>;

/** Every list is oldest first. */
export function readWorkState(source: NotesSource) {
  const { history, replaced, narrative, previous } = source;
  const summaries = replaced.filter(({ role }) => role === "summary");
  const earlier = parseNotes(summaries.map(({ parts }) => wordsOf(parts)).join("\n\n"));
  const carried = (label: Happening["label"]) =>
    earlier.events.filter((one) => one.label === label);
  const gone = new Set([-1, ...replaced.map(({ index }) => index)]);
  const isGone = ({ message }: { message: number }) => gone.has(message);

  const everyActivity = activitiesOf(history);
  const activities = everyActivity.filter(isGone);
  const changes = fileChanges(activities, earlier.events);
  const open = openWork(everyActivity, earlier.notes);
  const failing = open.failing.slice(-DEFAULTS.notes.mostFailures).filter(isGone);
  const running = open.running.filter(isGone);
  const listed = new Set([...failing, ...running].map(({ activity }) => activity));
  const deeds = open.calls.filter((one) => isGone(one) && !one.isLook && !listed.has(one));
  const lines = new Map(deeds.map((deed) => [deed, ran(deed)]));
  const linesFor = (some: typeof deeds) => some.flatMap((deed) => lines.get(deed) ?? []);
  // Of one piece of work, only the latest run tells how things stand.
  const latestRuns = new Set(new Map(open.calls.map((deed) => [workOf(deed), deed])).values());

  const [carriedPlan] = earlier.notes.plan.map((text) => ({ message: -1, text }));
  const plan = latestPlan(history, everyActivity) ?? carriedPlan;
  const remarks = [...carried("Assistant"), ...wordsBy("assistant", replaced)].filter(
    ({ message, text }) => text !== BETWEEN_REQUESTS && (message < 0 || message !== plan?.message),
  );
  const turnEnds = new Set(
    history.flatMap(({ role, index }) => (role === "user" ? index - 1 : [])),
  );
  const older = parseNotes(previous).notes.narrative[0] ?? earlier.notes.narrative[0];
  return {
    ...readRequests(source, carried("User")),
    questions: linesFor(deeds.filter(asksUser)),
    plan: plan && isGone(plan) ? plan : undefined,
    changes,
    failing,
    running,
    calls: [...carried("Ran"), ...linesFor(deeds)],
    latestCalls: [...carried("Ran"), ...linesFor(deeds.filter((deed) => latestRuns.has(deed)))],
    remarks,
    conclusions: remarks.filter(({ message }) => message < 0 || turnEnds.has(message)),
    olderNarrative: !narrative && older && OLDER_NARRATIVE + older.replace(OLDER_NARRATIVE, ""),
    filesRead: filesRead(activities, earlier.notes.read, changes),
    activities,
    earlierNames: earlier.notes.names,
  };
}

/** The user's messages that are gone, and the place among them of a later one that stands above. */
function readRequests({ history, replaced, above }: NotesSource, carried: Happening[]) {
  const isUser = ({ role }: Entry) => role === "user";
  const standing = above.findLast(isUser);
  const said = wordsBy("user", replaced);
  // In a request that was kept as the history, the earlier notes already know where one belongs.
  const mark = carried.find(({ text }) => text === REQUEST_ABOVE);
  const marked =
    mark &&
    history
      .slice(
        0,
        history.findIndex(({ role }) => role === "summary"),
      )
      .findLast(isUser);
  const placed = said.map((one) =>
    mark && one.message === marked?.index ? { ...one, message: mark.message } : one,
  );
  const isLater = standing && standing.index > (replaced[0]?.index ?? Infinity);
  const fresh: Happening = { message: standing?.index ?? 0, label: "User", text: REQUEST_ABOVE };
  return {
    request: mark && standing === marked ? mark : isLater ? fresh : undefined,
    userMessages: withoutRepeats([...carried.filter((one) => one !== mark), ...placed]),
  };
}

function wordsBy(role: "user" | "assistant", entries: readonly Entry[]): Happening[] {
  const label = role === "user" ? "User" : "Assistant";
  return entries.flatMap((entry) => {
    const text = entry.role === role ? wordsOf(entry.parts) : "";
    return text.trim() ? { message: entry.index, label, text } : [];
  });
}
