// The identifiers, file names and codes that the work has been using, by where they came up.
import type { Entry, Part } from "@elbowroom/messages/entries";
import type { Activity } from "./activity.js";
import type { Allowance } from "./allowance.js";
import { oneLine, textOf } from "./excerpts.js";

const WORD = /[A-Za-z_\d][\w-]{0,79}(?:\.[a-z]{1,5}\b(?![(.]\w|\())?/g;
const FILE_NAME =
  /\.(?:[cm]?[jt]sx?|json|md|py|rs|go|java|rb|[ch](?:pp)?|cs|php|kt|swift|css|html|ya?ml|toml|txt|sh|sql|csv|log|lock|cfg|ini|xml|vue)$/;
const DISTINCTIVE =
  /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]|^(?=.*\d)(?=.*[A-Z])[A-Z\d-]+$/;
const SHORTEST_NAME = 5;
const IN_CONVERSATION = "in conversation";

/** A name that the assistant or user wrote is likelier to be needed than one that scrolled by. */
const WEIGHT = { written: 4, seen: 1 };
/** Characters of history after which a mention counts half as much. */
const HALF_WEIGHT_CHARS = 60_000;
const SCANNED_CHARS = 1_000_000;

export function namesIn(text: string): Set<string> {
  const names = new Set<string>();
  // In JSON text, `\nname` would read as `nname`.
  for (const [word] of text.replace(/\\[nt]/g, " ").matchAll(WORD)) {
    const pieces = FILE_NAME.test(word) ? [word] : word.split(/\.|-(?=[a-z])/);
    for (const name of pieces) {
      if (name.length >= SHORTEST_NAME && (DISTINCTIVE.test(name) || FILE_NAME.test(name)))
        names.add(name);
    }
  }
  return names;
}

interface Candidate {
  score: number;
  /** The file or tool that it last came up in. */
  place: string;
}

/** Lines such as `in agent.ts: runLoop, AgentState`, most useful names first. */
export function chooseNames(
  source: {
    entries: readonly Entry[];
    activities: readonly Activity[];
    earlier: readonly string[];
  },
  visible: ReadonlySet<string>,
  allowance: Allowance,
): string[] {
  const places = new Map<Part, string>();
  for (const { call, result, path, command } of source.activities) {
    const place = path
      ? `in ${oneLine(path.split(/[\\/]/).at(-1) || path, 60)}`
      : command
        ? "in commands"
        : `in ${call.name}`;
    places.set(call, place).set(result, place);
  }
  // The request's own tool definitions show these.
  const toolNames = new Set(source.activities.map(({ call }) => call.name));
  const candidates = new Map<string, Candidate>();
  let age = 0;
  const mention = (text: string, place: string, weight: number) => {
    for (const name of namesIn(text.slice(0, SCANNED_CHARS / 4))) {
      if (toolNames.has(name)) continue;
      const candidate = candidates.get(name) ?? { score: 0, place };
      candidate.score += weight / (1 + age / HALF_WEIGHT_CHARS);
      if (candidate.place === IN_CONVERSATION) candidate.place = place;
      if (!visible.has(name)) candidates.set(name, candidate);
    }
    age += Math.min(text.length, HALF_WEIGHT_CHARS / 4);
  };
  for (const { role, parts } of source.entries.toReversed()) {
    if (age > SCANNED_CHARS) break;
    if (role === "summary") continue;
    const weight = role === "tool" ? WEIGHT.seen : WEIGHT.written;
    for (const part of parts) mention(textOf([part]), places.get(part) ?? IN_CONVERSATION, weight);
  }
  for (const line of source.earlier) {
    const colon = line.lastIndexOf(": ");
    mention(line.slice(colon), line.slice(0, colon), WEIGHT.seen);
  }

  const groups = new Map<string, string[]>();
  for (const [name, { place }] of [...candidates].sort(([, a], [, b]) => b.score - a.score)) {
    const group = groups.get(place);
    if (!(group ? allowance.buyWord(name) : allowance.buy(`${place}: ${name}`))) break;
    if (group) group.push(name);
    else groups.set(place, [name]);
  }
  return [...groups].map(([place, names]) => `• ${place}: ${names.join(", ")}`);
}
