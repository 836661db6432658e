import { excerptsOn } from "./focus.js";
import {
  asQuotation,
  GAP,
  isUsers,
  type NoteLine,
  numbered,
  REQUEST_ABOVE,
  type Sections,
  writeRecord,
  writeSections,
} from "./layout.js";
import { asLedgerLine, type Detail, type LedgerLine, ledgerOf } from "./ledger.js";
import { NoteSelection } from "./selection.js";
import { type Material, type NotesSource, readMaterial } from "./source.js";
import { asExchanges, passagesOf } from "./speech.js";

/** The most of the notes that a model's summary takes. */
export const NARRATIVE_SHARE = 0.7;
/** What each claim may take, so that the next has something. Tuned on recorded conversations. */
const SHARE = {
  focus: 0.4,
  usersWords: 0.8,
  actions: 0.6,
  answer: 0.3,
  olderNarrative: 0.3,
  wholeLedger: 0.3,
  files: 0.1,
  commands: 0.08,
};
const OLDER_NARRATIVE = "(Written before the latest events.)\n";
/** Actions are told more briefly before any is left out. */
const DETAILS: Detail[] = [
  [400, 240],
  [300, 130],
  [250, 90],
];
// Prices are estimates, so notes that run over are written again this much shorter.
const RETRY_SHARE = 0.02;

/** Writes the record of old messages that stands in for them, around a model's summary or not. */
export function composeNotes(source: NotesSource, maxTokens: number): string {
  const material = readMaterial(source);
  for (let tokens = maxTokens; ; ) {
    const notes = fillNotes(source, material, tokens);
    const excess = source.countText(notes) - maxTokens;
    if (excess <= 0 || notes === "") return notes;
    tokens -= excess + maxTokens * RETRY_SHARE;
  }
}

/** Shares out the room, in order of claim. */
function fillNotes(source: NotesSource, material: Material, maxTokens: number): string {
  const { narrative, focus, replaced, countText } = source;
  const passages = passagesOf(material.said);
  const ledger = fittingLedger(source, material, maxTokens * SHARE.actions);
  const lines = [...passages, ...ledger].sort((a, b) => a.message - b.message);
  const told = lines.filter(({ isNarration }) => !isNarration);
  const request = passages.find(({ text }) => text === REQUEST_ABOVE);
  const actions = ledger.filter(({ kind }) => kind === "other");
  const plan = material.plan
    ? numbered(material.plan.message, asQuotation(material.plan.text))
    : "";
  const older = material.olderNarrative?.replace(OLDER_NARRATIVE, "");
  const frame = writeSections(preambleFor(source, material, ledger.length), { record: " " });
  const room = new NoteSelection(lines, maxTokens - countText(frame), countText);
  if (room.left <= 0) return "";
  const sections: Sections = {};

  if (narrative)
    sections.narrative = room.takeText(asQuotation(narrative.text), maxTokens * NARRATIVE_SHARE);
  else if (focus)
    sections.focus = room.takeText(excerptsOn(focus, replaced, room.left * SHARE.focus, countText));
  if (request) room.takeInOrder([request]);
  const reserved = Math.min(room.priceOf(actions) + countText(plan), room.left * SHARE.actions);
  takeUsersWords(
    room,
    passages,
    Math.min(room.left - reserved, room.left * SHARE.usersWords),
    source,
  );
  room.takeInOrder(actions.toReversed(), Math.max(room.left - countText(plan), room.left / 2));
  sections.plan = room.takeText(plan);
  if (request) {
    // Without its answer, a request that stands above the notes would read as new.
    const later = told.filter(({ message, offset }) => message > request.message && !offset);
    room.takeInOrder(later.slice(0, 3), room.left * SHARE.answer);
  }
  if (older && !narrative)
    sections.narrative = room.takeText(OLDER_NARRATIVE + older, maxTokens * SHARE.olderNarrative);
  const files = ledger.filter(({ kind }) => kind === "file");
  if (room.priceOf(ledger) <= maxTokens * SHARE.wholeLedger) room.takeInOrder(ledger.toReversed());
  room.takeMostTelling(files, maxTokens * SHARE.files);
  room.takeMostTelling(ledger, maxTokens * SHARE.commands);
  // The newer a line is, the likelier it is to hold still.
  const places = new Map(lines.map((line, at) => [line, at / lines.length]));
  room.takeMostTelling(told, room.left, (line) => 1 + 2 * (places.get(line) ?? 0));

  sections.record = writeRecord(lines, room.chosen);
  const unlisted = ledger.filter((line) => !room.chosen.has(line)).length;
  return writeSections(preambleFor(source, material, unlisted), sections);
}

function fittingLedger({ countText }: NotesSource, material: Material, tokens: number) {
  let ledger: LedgerLine[] = [];
  for (const detail of DETAILS) {
    ledger = ledgerOf(material.actions, detail);
    const texts = ledger.filter(({ kind }) => kind === "other").map(({ text }) => text);
    if (texts.reduce((sum, text) => sum + countText(text), 0) <= tokens) break;
  }
  return [...material.earlierActions.map(asLedgerLine), ...ledger];
}

/** What a person typed, and the two ends of what they pasted, which is where they typed. */
function takeUsersWords(
  room: NoteSelection,
  passages: NoteLine[],
  tokens: number,
  { countText }: NotesSource,
): void {
  const isTyped = (line: NoteLine, at: number) => !line.offset || !passages[at + 1]?.offset;
  const said = passages.filter((line, at) => !isUsers(line) || isTyped(line, at));
  const words = said.filter(isUsers);
  const reserve = room.left - tokens;
  if (room.priceOf(words) > tokens) room.takeMostTelling(asExchanges(said, countText), tokens);
  room.takeInOrder(words.toReversed(), room.left - reserve);
  // A long message may be a specification, so it stays whole if the words still leave much room.
  const byMessage = new Map<number, NoteLine[]>();
  for (const line of passages.filter(isUsers)) {
    if (!line.offset) byMessage.set(line.message, []);
    byMessage.get(line.message)?.push(line);
  }
  for (const whole of [...byMessage.values()].sort((a, b) => a.length - b.length))
    if (room.priceOf(whole) <= room.left - reserve - tokens / 2) room.takeInOrder(whole);
}

/** It must stay true as the conversation goes on, since it is not written again. */
function preambleFor({ history, narrative }: NotesSource, { request }: Material, unlisted: number) {
  const firstReply = history.findIndex(({ role }) => role !== "user");
  const hasLaterRequest = history.findLastIndex(({ role }) => role === "user") > firstReply;
  return [
    `Notes on earlier messages, which were removed to make room. All of this has already happened; [numbers] are messages, and ${GAP} is a gap.`,
    unlisted > 0 && `${unlisted} more calls that may have changed something are not listed.`,
    request && "The user's message above was acted on as shown here, so do not start it again.",
    hasLaterRequest && "The current request is the user's latest one, not the first.",
    narrative?.looksAhead && "The summary also covers some of the messages that follow.",
  ]
    .filter(Boolean)
    .join(" ");
}
