import { setImmediate as nextTurn } from "node:timers/promises";

/** Lines of a command's output, counted from 1, that were not text. */
export interface BinarySpan {
  firstLine: number;
  lastLine: number;
}

/** Output to condense. */
export interface OutputText {
  read(): AsyncIterable<string> | Iterable<string>;
  /** The number of its first line in the saved file. Unset if the text could not be kept whole. */
  firstLine: number | undefined;
  binary: BinarySpan[];
}

/** A line of output with its newline, a part of a very long one, or a note of ours. */
export interface OutputLine {
  text: string;
  /** Counted from 1. A note has that of the first line that it stands for. */
  number: number;
  isNote?: true;
}

const MAX_LINE_CHARS = 4096;
/** A longer line is judged, and quoted, in parts. */
const MAX_RECORD_CHARS = 400;
/** How much is looked at in one turn of the event loop. */
const TURN_CHARS = 2 ** 15;

/** The text, in pieces that are small enough to work on at a stretch. */
export async function* readInTurns(output: OutputText): AsyncIterable<string> {
  let charsThisTurn = 0;
  for await (const text of output.read()) {
    for (let at = 0; at < text.length; at += TURN_CHARS) {
      if (charsThisTurn >= TURN_CHARS) {
        await nextTurn();
        charsThisTurn = 0;
      }
      const piece = text.slice(at, at + TURN_CHARS);
      charsThisTurn += piece.length;
      yield piece;
    }
  }
}

/** Gives `onLine` each line of the output, and a note in place of each binary span. */
export async function readLines(
  output: OutputText,
  onLine: (line: OutputLine) => void,
): Promise<void> {
  const spans = [...output.binary];
  let number = output.firstLine ?? 1;
  let binaryUntil = 0;
  let lastWasNote = false;
  const noteSpan = ({ lastLine }: BinarySpan) => {
    binaryUntil = Math.max(binaryUntil, lastLine);
    const text = "[Binary data, not shown. Look at it with file, xxd or strings.]\n";
    if (!lastWasNote) onLine({ text, number, isNote: true });
    lastWasNote = true;
  };
  const add = (text: string) => {
    while (spans[0] && spans[0].firstLine <= number) noteSpan(spans.shift() as BinarySpan);
    if (number > binaryUntil) {
      onLine({ text, number });
      lastWasNote = false;
    }
    if (text.endsWith("\n")) number++;
  };

  let rest = "";
  for await (const piece of readInTurns(output)) {
    const text = rest + piece;
    let start = 0;
    for (let end = endOfLine(text, 0); end > 0; end = endOfLine(text, start)) {
      add(text.slice(start, end));
      start = end;
    }
    rest = text.slice(start);
  }
  if (rest) add(rest);
  spans.forEach(noteSpan);
}

/** 0 if more text is needed to tell. */
function endOfLine(text: string, start: number): number {
  const end = text.indexOf("\n", start) + 1;
  if ((end || text.length) - start <= MAX_LINE_CHARS) return end;
  const most = text.slice(start, start + MAX_LINE_CHARS);
  const objectEnd = most.lastIndexOf("},");
  return start + (objectEnd > 0 ? objectEnd + 2 : endOfWords(most));
}

/** The objects in a long line of JSON, or else runs of its words. */
export function splitLongLine(line: string): string[] {
  if (line.length <= MAX_RECORD_CHARS) return [line];
  const parts: string[] = [];
  for (let rest = line; rest; rest = rest.slice(parts.at(-1)?.length)) {
    const most = rest.slice(0, MAX_RECORD_CHARS);
    const objectEnd = /\},(?= ?\{)/.exec(most)?.index;
    if (objectEnd !== undefined) parts.push(most.slice(0, objectEnd + 2));
    else parts.push(most === rest ? rest : most.slice(0, endOfWords(most)));
  }
  return parts;
}

function endOfWords(text: string): number {
  const end = Math.max(text.lastIndexOf(" "), text.lastIndexOf(",")) + 1;
  return end > text.length / 2 ? end : text.replace(/[\ud800-\udbff]$/, "").length;
}

/** Drops the half of a surrogate pair that a cut has left at either end. */
export function wholeCharacters(text: string): string {
  return text.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
}
