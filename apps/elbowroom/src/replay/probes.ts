import { readRecords } from "@elbowroom/logs";
import { namingFile, sourceOf } from "../input/files.js";
import { isObject } from "../is-object.js";
import { UsageError } from "../usage-error.js";

/** A fact that whoever carries on would need. */
export interface Probe {
  question: string;
  answer?: string | undefined;
  /** A request holds the fact if one alternative of each group stands close to the others. */
  terms: string[][];
}

/** The facts that are needed once the history has `before` messages. */
export interface Probes {
  before: number;
  probes: Probe[];
}

/** Reads a file of probes for a conversation. Any fault in it is a `UsageError`. */
export function loadProbes(path: string, messageCount: number): Promise<Probes> {
  return namingFile(path, async () => {
    const { records, badLines } = await readRecords(sourceOf(path));
    if (badLines[0]) throw new UsageError(badLines[0].message);
    const file = records.length === 1 ? records[0]?.value : undefined;
    if (!isObject(file) || !isList(file.probes, isObject))
      throw new UsageError('expected one object, with a list of "probes".');
    const { before = messageCount } = file;
    if (
      typeof before === "number" &&
      Number.isInteger(before) &&
      before > 0 &&
      before <= messageCount
    )
      return { before, probes: file.probes.map(toProbe) };
    throw new UsageError(
      `"before" must be from 1 to ${messageCount}, the number of messages. Are these the probes of another conversation?`,
    );
  });
}

function toProbe({ question, answer, terms }: Record<string, unknown>, at: number): Probe {
  if (!isText(question)) throw new UsageError(`probes[${at}] needs a "question".`);
  if (!isList(terms, (group) => isList(group, isText)))
    throw new UsageError(`probes[${at}] needs "terms", as in [["A17"], ["declined", "refused"]].`);
  return { question, answer: isText(answer) ? answer : undefined, terms };
}

const isText = (value: unknown): value is string =>
  typeof value === "string" && value.trim() !== "";

function isList<Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Item[] {
  return Array.isArray(value) && value.length > 0 && value.every(isItem);
}
