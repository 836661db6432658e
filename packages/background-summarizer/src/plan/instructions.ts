// A skill or a reminder outlives a compaction where it arrived. Moved into the notes, text from a
// result would speak in the user's role.
import {
  type Entry,
  findCall,
  type Instruction,
  instructionsIn,
  isClientText,
} from "@elbowroom/messages/entries";
import { weighEntry } from "@elbowroom/truncator/entries";
import type { Checkpoint } from "../checkpoints/records.js";
import type { History } from "../history/history.js";
import type { Identity } from "../history/identity.js";

/** What they may take, of the room above all else that stays. The rest is for the work. */
const ROOM_SHARE = 0.3;
const MOST_TOKENS = 25_000;
/** A client that says something new on every result must not keep every round. */
const MOST_REMINDERS = 8;
const MASK_TOKENS = 60;

const known = new WeakMap<Identity, Instruction[]>();

/** The places whose instructions stay: the latest copy of each, skills first, newest first. */
export function chooseInstructions(
  history: History,
  { cut, kept }: Checkpoint,
  countText: (text: string) => number,
  roomTokens: () => number,
): number[] {
  const holders = { skill: [] as number[], reminder: [] as number[] };
  const later = new Set<string>();
  for (let at = history.body.length - 1; at >= 0; at--) {
    if (at < cut && !kept.includes(at)) continue;
    for (const { kind, text } of instructionsAt(history, at)) {
      // A reminder that differs only in its figures is a later reading of the same thing.
      const gist = kind === "skill" ? text : text.replace(/\d+/g, "");
      if (!later.has(gist) && !history.outlivesCuts(at)) holders[kind].push(at);
      later.add(gist);
    }
  }
  const wanted = new Set([...holders.skill, ...holders.reminder.slice(0, MOST_REMINDERS)]);
  if (wanted.size === 0) return [];

  const weigh = (at: number) => {
    const entry = history.body[at] as Entry;
    if (entry.role !== "tool") return weighEntry(entry, countText);
    const own = wanted.has(at) ? instructionsAt(history, at) : [];
    return own.reduce((sum, { text }) => sum + countText(text), MASK_TOKENS);
  };
  let left = Math.min(MOST_TOKENS, roomTokens() * ROOM_SHARE);
  return [...wanted].filter((at) => {
    const tokens = placesFor(history, at).reduce((sum, place) => sum + weigh(place), 0);
    if (tokens > left) return false;
    left -= tokens;
    return true;
  });
}

/** What stays with the instructions at `at`: the round that they came in or beside. */
export function placesFor(history: History, at: number): number[] {
  const { body } = history;
  const isBeside = body[at]?.role === "user" && body[at - 1]?.role === "tool";
  return isBeside ? [...history.placesAround(at - 1), at] : history.placesAround(at);
}

/** The `shortened` result at `at`, with the instructions that it lost put back. */
export function withInstructions(history: History, at: number, shortened: Entry): Entry {
  const [result] = shortened.parts;
  if (result?.kind !== "result") return shortened;
  const isShown = (text: string) =>
    result.content.some((part) => part.kind === "text" && part.text.includes(text));
  const lost = instructionsAt(history, at).filter(({ text }) => !isShown(text));
  if (lost.some(({ kind }) => kind === "skill") && isAllOf(history.body[at] as Entry, lost))
    return history.body[at] as Entry;
  const texts = lost.map(({ text }) => ({ kind: "text", text: `\n${text}` }) as const);
  return { ...shortened, parts: [{ ...result, content: [...result.content, ...texts] }] };
}

function isAllOf({ parts: [result] }: Entry, instructions: Instruction[]): boolean {
  return (
    result?.kind === "result" &&
    result.content.every(
      (part) =>
        part.kind === "text" && instructions.some(({ text }) => text.trim() === part.text.trim()),
    )
  );
}

function instructionsAt({ body, hashed }: History, at: number): Instruction[] {
  const [entry, previous] = [body[at] as Entry, body[at - 1]];
  if (entry.role !== "tool" && entry.role !== "user") return [];
  const identity = hashed.identities[at] as Identity;
  let found = known.get(identity);
  if (found) return found;
  found = instructionsIn(entry, previous, findCall(body, at)?.name);
  // A reminder that came with a request of the person's was about that request.
  if (entry.role === "user" && previous?.role !== "tool" && !isClientText(entry, previous))
    found = found.filter(({ kind }) => kind === "skill");
  known.set(identity, found);
  return found;
}
