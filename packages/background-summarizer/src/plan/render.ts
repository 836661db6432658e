import { type Entry, findKeptForLateResults } from "@elbowroom/messages/entries";
import { withoutBoundReasoning } from "@elbowroom/truncator/entries";
import type { Checkpoint } from "../checkpoints/records.js";
import type { History } from "../history/history.js";
import { BETWEEN_REQUESTS } from "../notes/layout.js";
import { noteDroppedArguments } from "./call-arguments.js";
import { applyEdit } from "./edits.js";
import { withInstructions } from "./instructions.js";

const BRIDGE: Entry = {
  role: "assistant",
  parts: [{ kind: "text", text: BETWEEN_REQUESTS }],
  index: -1,
};

/** What stands at each place of the history under a checkpoint: nothing, where it is cut. */
export type Shown = (Entry | undefined)[];

/** The places before the cut that outlive it: what is protected or kept, and what that needs. */
export function placesThatStay(
  history: History,
  { cut, kept }: Pick<Checkpoint, "cut" | "kept">,
): Set<number> {
  const { body, protection } = history;
  if (cut === 0) return new Set();
  const wanted = [...protection.keys(), ...kept];
  // A server tool's result may arrive after the round that called it was cut.
  const nextReply = body.findIndex(({ role }, at) => at >= cut && role === "assistant");
  if (body[nextReply]?.continuesRound) wanted.push(history.placesAround(nextReply)[0] as number);
  const staying = new Set(wanted.flatMap((at) => (at < cut ? history.placesAround(at) : [])));
  // A call stays with a result that came late.
  const late = findKeptForLateResults(body, cut, (at) => at >= cut || staying.has(at));
  return new Set([...staying, ...late]);
}

/** Replays a checkpoint. The result depends on the two alone, so a prefix keeps its bytes. */
export function show(history: History, checkpoint: Checkpoint, bestEffort = false): Shown {
  const { body, protection } = history;
  const shown: Shown = body.slice();
  shown.fill(undefined, 0, checkpoint.cut);
  for (const at of placesThatStay(history, checkpoint)) shown[at] = body[at];
  for (const edit of checkpoint.edits) {
    const reason = protection.get(edit.at);
    const applies = !reason || (bestEffort && edit.ofTask && reason === "task");
    if (!shown[edit.at] || !applies) continue;
    const edited = applyEdit(history, edit);
    shown[edit.at] = edit.keepsInstructions ? withInstructions(history, edit.at, edited) : edited;
  }
  for (const edit of checkpoint.edits) {
    if (edit.action === "clip" && edit.calls === "bare" && !protection.has(edit.at))
      noteDroppedArguments(history, edit, shown);
  }
  for (const [from, to] of checkpoint.staleThinking) {
    for (let at = from; at < to; at++) {
      const entry = shown[at];
      if (entry?.role !== "assistant") continue;
      const stripped = withoutBoundReasoning(entry);
      if (stripped !== entry) shown[at] = stripped.parts.length > 0 ? stripped : undefined;
    }
  }
  return shown;
}

/** The entries of a request: the system's, the summary and what is shown, up to `end`. */
export function assemble(
  history: History,
  shown: Shown,
  checkpoint: Checkpoint,
  end = shown.length,
): Entry[] {
  const { system } = history;
  const { cut, summary } = checkpoint;
  const summaryAt = summary ? Math.max(checkpoint.summaryAt ?? 0, earliestPlace(history, cut)) : -1;
  const lastBridgeAt = checkpoint.summaryAt === undefined ? -1 : summaryAt;
  const repeats = history.repeatedReminders(checkpoint.remindersUntil);
  const entries: Entry[] = [];
  let next = 0;
  for (let at = 0; at <= end; at++) {
    const followsGap = at <= lastBridgeAt && !shown[at - 1] && shown[at]?.role === "user";
    if (followsGap && entries.findLast(({ role }) => role !== "system")?.role === "user")
      entries.push(BRIDGE);
    // A summary joins the task, so it comes before a system message that follows the task.
    if (at === summaryAt && at > 0) entries.push(summaryEntry(history, summary));
    for (; system[next]?.before === at; next++) {
      const entry = system[next]?.entry as Entry;
      if (entry.unread === "expired" ? at >= cut : !repeats.has(entry)) entries.push(entry);
    }
    if (at === summaryAt && at === 0) entries.push(summaryEntry(history, summary));
    const entry = at < end ? shown[at] : undefined;
    const text = checkpoint.lookUps?.find((lookUp) => lookUp.at === at)?.text;
    if (entry)
      entries.push(text ? { ...entry, parts: [...entry.parts, { kind: "text", text }] } : entry);
  }
  return entries;
}

/** After the task, or after a provider's own summary, since it ignores all that comes before. */
function earliestPlace(history: History, cut: number): number {
  let place = 0;
  for (const [at, reason] of history.protection) {
    if (at >= cut || (reason !== "task" && reason !== "providerSummary")) continue;
    place = Math.max(place, (history.placesAround(at).at(-1) ?? at) + 1);
  }
  return place;
}

function summaryEntry({ recallName }: History, summary: string): Entry {
  const hint = `\n\nThe ${recallName} tool can search and read all the earlier messages.`;
  const text = recallName ? summary + hint : summary;
  return { role: "summary", parts: [{ kind: "text", text }], index: -1 };
}
