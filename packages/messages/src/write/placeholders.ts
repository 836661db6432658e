import type { Entry } from "../entry.js";
import type { Format, Placeholders } from "../formats/format.js";
import { textPart } from "../formats/parts.js";
import { GAP_NOTICE } from "../summary-marker.js";

type Pair = keyof Placeholders;
type Placeholder = Placeholders[Pair];

/** The entry that stands in for a user where a provider needs one. */
export const GAP: Entry = { role: "summary", parts: [textPart(GAP_NOTICE)], index: -1 };
/** The entry that stands in for a reply. */
export const BRIDGE: Entry = { role: "assistant", parts: [textPart("Noted.")], index: -1 };

const FILLERS = { join: [], user: [GAP], assistant: [BRIDGE], turn: [BRIDGE, GAP] };

export function sideOf({ role }: Entry): Exclude<Entry["role"], "summary"> {
  return role === "summary" ? "user" : role;
}

/** Calls `visit` for each entry, with the pair of roles that it ends if the format has a rule for that one. */
function walkPairs(
  entries: readonly Entry[],
  placeholders: Placeholders,
  visit: (entry: Entry, pair?: Pair) => void,
): void {
  // Looked up by side, since building a key for every entry would cost more than the rest.
  const pairs: Record<string, Record<string, Pair>> = {};
  for (const pair of Object.keys(placeholders) as Pair[]) {
    const [before = "", after = ""] = pair.split(" ");
    pairs[before] = { ...pairs[before], [after]: pair };
  }
  let previous = "start";
  for (const entry of entries) {
    const side = sideOf(entry);
    // Most entries are a result or the reply to one, and no format has a rule for those.
    const isUsual = side === "tool" || (side === "assistant" && previous === "tool");
    const pair = isUsual ? undefined : pairs[previous]?.[side];
    visit(entry, pair);
    // The conversation starts after the system messages that open it.
    if (previous !== "start" || side !== "system" || pair) previous = side;
  }
}

/**
 * Divides entries into messages, and joins or parts the roles that a cut made meet. A pair of a kind that the
 * caller's own history has by then is left alone, since their provider takes it. Only earlier
 * messages decide that, so a history that grows is written the same way each time.
 */
export function groupIntoMessages(
  entries: readonly Entry[],
  history: readonly Entry[],
  format: Format,
): Entry[][] {
  const firstSeen = new Map<Pair, number>();
  let reached = -1;
  walkPairs(history, format.placeholders, ({ index }, pair) => {
    reached = Math.max(reached, index);
    if (pair && !firstSeen.has(pair)) firstSeen.set(pair, index < 0 ? reached : index);
  });

  const messages: Entry[][] = [];
  let last: Entry | undefined;
  reached = -1;
  walkPairs(entries.filter(isWorthWriting), format.placeholders, (entry, pair) => {
    reached = Math.max(reached, entry.index);
    const isNew = pair && (firstSeen.get(pair) ?? Infinity) > reached;
    const isBesideOurs =
      pair === "user user" && entries !== history && (entry.index < 0 || last?.index === -1);
    const mend = pair && (isNew || isBesideOurs) ? format.placeholders[pair] : undefined;
    const placeholder = last ? placeholderBetween(last, entry, mend, format) : mend;
    if (last && placeholder === "join") messages.at(-1)?.push(entry);
    else {
      if (placeholder) for (const filler of FILLERS[placeholder]) messages.push([filler]);
      messages.push([entry]);
    }
    last = entry;
  });
  return messages;
}

/** Whether two neighbours share a message, or else what stands between them, if anything. */
function placeholderBetween(
  last: Entry,
  entry: Entry,
  mend: Placeholder,
  format: Format,
): Placeholder {
  if (sharesMessage(last, entry, format)) return "join";
  const { keepsApart, joinsTurns } = format;
  if (keepsApart?.(last) && keepsApart(entry) && entry.index > last.index + 1) return "user";
  const placeholder = mend ?? (joinsTurns && meetsOwnRole(last, entry) ? "join" : undefined);
  return placeholder === "join" && (entry.standsApart || last.standsApart)
    ? undefined
    : placeholder;
}

function isWorthWriting(entry: Entry, at: number, entries: readonly Entry[]): boolean {
  const first = entry.role === "summary" ? entry.parts[0] : undefined;
  if (first?.kind !== "text" || first.text !== GAP_NOTICE) return true;
  // An earlier cut's notice has no job once it stands beside a user's message.
  return ![entries[at - 1], entries[at + 1]].some((other) => other && sideOf(other) === "user");
}

/** Messages that were neighbours in the caller's list stay as they were. */
function meetsOwnRole(last: Entry, entry: Entry): boolean {
  if (last.index >= 0 && entry.index === last.index + 1) return false;
  const speakerOf = (one: Entry) => (one.role === "tool" ? "user" : sideOf(one));
  return speakerOf(last) === speakerOf(entry);
}

function sharesMessage(last: Entry, entry: Entry, { results }: Format): boolean {
  if (entry.index >= 0 && entry.index === last.index) return true;
  if (results === "apart" || last.role !== "tool") return false;
  // A result that we made goes with its neighbours.
  const besideMade = entry.index < 0 || last.index < 0;
  if (entry.role === "tool") return besideMade || results === "inOneMessage";
  return results === "inUserMessage" && sideOf(entry) === "user" && last.index < 0;
}
