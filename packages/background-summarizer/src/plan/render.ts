import { type Entry, findCall } from "@elbowroom/messages/entries";
import { clipEntry, maskEntry, withoutBoundReasoning } from "@elbowroom/truncator/entries";
import type { Checkpoint, Edit } from "../checkpoints/records.js";
import type { History } from "../history/history.js";
import type { Identity } from "../history/identity.js";
import { recallTool } from "../recall.js";

const RECALL_HINT = `\n\nThe ${recallTool.name} tool can search and read all the earlier messages.`;

/** What stands at each place of the history under a checkpoint: nothing, where it is cut. */
export type Shown = (Entry | undefined)[];

/** Replays a checkpoint. The result depends on the two alone, so a prefix keeps its bytes. */
export function show(history: History, checkpoint: Checkpoint): Shown {
  const { body, protection } = history;
  const shown: Shown = body.slice();
  shown.fill(undefined, 0, checkpoint.cut);
  const staying = [...protection.keys(), ...checkpoint.kept];
  // A server tool's result may arrive after the round that called it was cut.
  const nextReply = body.findIndex(({ role }, at) => at >= checkpoint.cut && role === "assistant");
  if (checkpoint.cut > 0 && body[nextReply]?.continuesRound)
    staying.push(history.placesAround(nextReply)[0] as number);
  for (const at of staying) {
    if (at < checkpoint.cut)
      for (const place of history.placesAround(at)) shown[place] = body[place];
  }
  for (const edit of checkpoint.edits) {
    if (shown[edit.at] && !protection.has(edit.at)) shown[edit.at] = applyEdit(history, edit);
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
  const summaryAt = checkpoint.summary ? summaryPlace(history, checkpoint.cut) : -1;
  const entries: Entry[] = [];
  let next = 0;
  for (let at = 0; at <= end; at++) {
    // A summary joins the task, so it comes before a system message that follows the task.
    if (at === summaryAt && at > 0) entries.push(summaryEntry(history, checkpoint.summary));
    for (; system[next]?.before === at; next++) entries.push(system[next]?.entry as Entry);
    if (at === summaryAt && at === 0) entries.push(summaryEntry(history, checkpoint.summary));
    const entry = at < end ? shown[at] : undefined;
    if (entry) entries.push(entry);
  }
  return entries;
}

export function applyEdit(history: History, edit: Edit): Entry {
  const entry = history.body[edit.at] as Entry;
  const note =
    history.offersRecall && entry.index >= 0
      ? `Use ${recallTool.name} with message ${entry.index}`
      : undefined;
  return edit.action === "mask"
    ? mask(history, edit.at, note)
    : clipEntry(entry, { maxChars: edit.maxChars, keepMedia: edit.keepMedia, note });
}

/** A checkpoint's masks are replayed on every call, so each placeholder is worded once. */
const placeholders = new WeakMap<Identity, { note: string | undefined; text: string }>();

function mask(history: History, at: number, note: string | undefined): Entry {
  const entry = history.body[at] as Entry;
  const identity = history.thread.identities[at] as Identity;
  const [result] = entry.parts;
  const known = placeholders.get(identity);
  if (known && known.note === note && result?.kind === "result") {
    return { ...entry, parts: [{ ...result, content: [{ kind: "text", text: known.text }] }] };
  }
  const masked = maskEntry(entry, { call: findCall(history.body, at), note });
  const [part] = masked.parts;
  const [line, ...kept] = masked !== entry && part?.kind === "result" ? part.content : [];
  if (line?.kind === "text" && kept.length === 0)
    placeholders.set(identity, { note, text: line.text });
  return masked;
}

/** After the task, or after a provider's own summary, since it ignores all that comes before. */
function summaryPlace(history: History, cut: number): number {
  let place = 0;
  for (const [at, reason] of history.protection) {
    if (at >= cut || (reason !== "task" && reason !== "providerSummary")) continue;
    place = Math.max(place, (history.placesAround(at).at(-1) ?? at) + 1);
  }
  return place;
}

function summaryEntry(history: History, summary: string): Entry {
  const text = history.offersRecall ? summary + RECALL_HINT : summary;
  return { role: "summary", parts: [{ kind: "text", text }], index: -1 };
}
