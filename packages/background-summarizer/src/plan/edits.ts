import {
  type CallPart,
  type Entry,
  findCall,
  parseCall,
  type ResultPart,
} from "@elbowroom/messages/entries";
import { clipEntry, maskEntry } from "@elbowroom/truncator/entries";
import type { Edit } from "../checkpoints/records.js";
import type { History } from "../history/history.js";
import type { Identity } from "../history/identity.js";
import { asksUser } from "../notes/calls.js";
import { mayHaveEffect } from "../notes/effects.js";
import { clipReply } from "./call-arguments.js";
import { omitLines } from "./repeats.js";

/** What a mask keeps of an outcome. An action needs its verdict, reason and id; a look can be repeated. */
const OUTCOME_CHARS = { action: 240, look: 120 };

type Content = ResultPart["content"];

/** Edits are replayed on every call, so the texts that each gives are worked out once. */
const worded = new WeakMap<
  Identity,
  { edit: Edit; recall: unknown; index: number; content: Content }
>();

/** The user's answer to a question stays. */
export function maskOf(at: number, part: CallPart, { hasEffect }: History): Edit | undefined {
  const call = parseCall(part);
  const isAction = hasEffect?.(call) ?? mayHaveEffect(call);
  const outcomeChars = OUTCOME_CHARS[isAction ? "action" : "look"];
  return asksUser(call) ? undefined : { at, action: "mask", outcomeChars };
}

/** The entry at the edit's place, as the model reads it. */
export function applyEdit(history: History, edit: Edit): Entry {
  const entry = history.body[edit.at] as Entry;
  const identity = history.hashed.identities[edit.at] as Identity;
  const { recallName: recall } = history;
  const { index, parts } = entry;
  const known = worded.get(identity);
  const isKnown = known?.edit === edit && known.recall === recall && known.index === index;
  if (isKnown && parts[0]?.kind === "result")
    return { ...entry, parts: [{ ...parts[0], content: known.content }] };

  const edited = editAfresh(history, edit, entry);
  const [part] = edited.parts;
  // A part that came from the caller may carry a cache mark, which moves between calls.
  const isOurs =
    edited !== entry && part?.kind === "result" && part.content.every(({ native }) => !native);
  if (isOurs) worded.set(identity, { edit, recall, index, content: part.content });
  return edited;
}

function editAfresh(history: History, edit: Edit, entry: Entry): Entry {
  const { body, recallName } = history;
  const note =
    recallName && entry.index >= 0 ? `Use ${recallName} with message ${entry.index}` : undefined;
  const [result] = entry.parts;
  if (edit.text !== undefined && result?.kind === "result") {
    // What our own edit keeps beside text, such as a tool reference, stays.
    const [ours] = editAfresh(history, { ...edit, text: undefined }, entry).parts;
    const rest = ours?.kind === "result" ? ours.content.filter(({ kind }) => kind !== "text") : [];
    const content: Content = [{ kind: "text", text: edit.text }, ...rest];
    return { ...entry, parts: [{ ...result, content }] };
  }
  if (edit.action === "mask") {
    const { outcomeChars = 0 } = edit;
    return maskEntry(entry, { call: findCall(body, edit.at), note, outcomeChars });
  }
  if (edit.omit) return omitLines(entry, edit.omit);
  const { maxChars, keepMedia, byStructure = false } = edit;
  const options = { maxChars, keepMedia, byStructure, note };
  return edit.calls ? clipReply(history, edit, options) : clipEntry(entry, options);
}
