import type { Entry } from "@elbowroom/messages/entries";
import { clipText } from "@elbowroom/truncator";
import { activitiesOf, describeActivity, errorOf } from "./activity.js";
import { Allowance, type CountText } from "./allowance.js";
import { oneLine, textOf, wordsOf } from "./excerpts.js";
import { chooseFiles, ledgerOf } from "./ledger.js";
import { chooseNames, namesIn } from "./names.js";
import {
  emptyNotes,
  formatNotes,
  headingOf,
  PREAMBLE,
  parseNotes,
  type Section,
} from "./sections.js";
import { chooseUserWords } from "./user-words.js";

export interface NotesSource {
  /** The originals of all that the summary replaces, from the start of the history. */
  replaced: readonly Entry[];
  /** What the request still shows, which the notes need not repeat. */
  shown: readonly Entry[];
  /** A model's summary of `replaced`. */
  narrative: string | undefined;
  /** The summary that this one follows, if it is not among `replaced`. */
  previous: string;
  maxTokens: number;
  maxNameTokens: number;
  countText: CountText;
}

/** Share of a summary that a model's narrative may take. The user's words and the ledger follow. */
export const NARRATIVE_SHARE = 0.7;
const LATEST_ACTIVITIES = 40;

/**
 * Writes the text that stands in for old messages. With a narrative, it adds what a model must
 * not be trusted to remember. Without one, this is the extractive summarizer.
 */
export function writeNotes(source: NotesSource): string {
  const { replaced, maxTokens, countText } = source;
  const textsBy = (role: Entry["role"]) =>
    replaced
      .filter((entry) => entry.role === role)
      .map(({ parts }) => wordsOf(parts))
      .filter((text) => text.trim());
  const earlier = parseNotes(textsBy("summary").join("\n\n"));
  const activities = activitiesOf(replaced);
  const latest = activities.slice(-LATEST_ACTIVITIES);
  const ledger = ledgerOf(activities, earlier);

  const notes = emptyNotes();
  let left = maxTokens - countText(PREAMBLE);
  if (left <= 0) return "";
  const fill = (
    section: Section,
    tokens: number,
    choose: (allowance: Allowance, tokens: number) => string[],
  ) => {
    const heading = countText(headingOf(section)) + 2;
    const room = Math.floor(Math.min(tokens, left + spentOn(section)) - heading);
    if (room <= 0) return;
    left += spentOn(section);
    notes[section] = choose(new Allowance(room, countText), room);
    left -= spentOn(section);
  };
  const spentOn = (section: Section) =>
    notes[section].length === 0
      ? 0
      : countText(formatNotes({ ...emptyNotes(), [section]: notes[section] })) -
        countText(PREAMBLE);
  const said = (allowance: Allowance) =>
    chooseUserWords([...earlier.said, ...textsBy("user")], allowance);
  const narrative =
    source.narrative ?? parseNotes(source.previous).narrative[0] ?? earlier.narrative[0];
  const narrate = (_: Allowance, room: number) =>
    narrative ? [clipText(narrative, { maxTokens: room, countText })].filter(Boolean) : [];

  const names = (allowance: Allowance) => {
    const visible = namesIn(
      [formatNotes(notes), ...source.shown.map(({ parts }) => textOf(parts))].join("\n"),
    );
    return chooseNames(
      { entries: replaced, activities, earlier: earlier.names },
      visible,
      allowance,
    );
  };

  if (source.narrative !== undefined) {
    fill("narrative", maxTokens * NARRATIVE_SHARE, narrate);
    fill("said", Math.min(left * 0.6, maxTokens * 0.25), said);
    fill("changed", left, (allowance) => chooseFiles(ledger.changed, allowance));
    fill("read", Math.min(left, maxTokens * 0.15), (allowance) =>
      chooseFiles(ledger.read, allowance),
    );
    // The narrative holds the names that matter most, and the rest are paid for on every step.
    fill("names", source.maxNameTokens / 3, names);
    return formatNotes(notes);
  }

  fill("said", maxTokens * 0.35, said);
  fill("changed", maxTokens * 0.2, (allowance) => chooseFiles(ledger.changed, allowance));
  fill("narrative", maxTokens * 0.3, narrate);
  fill("read", maxTokens * 0.07, (allowance) => chooseFiles(ledger.read, allowance));
  const newest = (section: Section, share: number, items: (string | undefined)[]) =>
    fill(section, Math.max(maxTokens * share, left / 5), (allowance) =>
      allowance.buyNewest([...earlier[section], ...items.filter((item) => item !== undefined)]),
    );
  newest("actions", 0.08, latest.map(describeActivity));
  const listed = notes.actions.join("\n");
  newest(
    "errors",
    0.04,
    latest.map(errorOf).filter((error) => error && !listed.includes(error.slice(0, 60))),
  );
  newest(
    "remarks",
    0.05,
    textsBy("assistant")
      .slice(-5)
      .map((text) => oneLine(text, 240)),
  );
  fill("names", source.maxNameTokens, names);
  // What the other sections did not need goes back to the user.
  fill("said", maxTokens, said);
  return formatNotes(notes);
}
