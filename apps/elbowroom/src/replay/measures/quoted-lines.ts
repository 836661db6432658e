import type { Part } from "@elbowroom/messages/entries";
import type { Step } from "../steps.js";
import { findLines } from "./lines.js";
import type { SentRequest } from "./sent-request.js";

/** With less than this of what it quotes in view, an agent would have to read it again. */
const ENOUGH = 0.75;

/** What a step's reply quotes from the history, and how much of that its request shows. */
export interface Quoting {
  quotedLines: number;
  visibleLines: number;
}

/** For each step, the lines of its reply that the history already held. */
export function findQuotedLines(steps: readonly Step[], system: readonly Part[]): string[][] {
  const held = findLines([{ role: "system", parts: system, index: -1 }]);
  return steps.map(({ added, reply }) => {
    for (const line of findLines(added)) held.add(line);
    return [...findLines(reply)].filter((line) => held.has(line));
  });
}

export function measureQuoting(quoted: readonly string[], request: SentRequest): Quoting {
  const isShown = (line: string) =>
    request.messages.findLast(({ lines }) => lines.has(line)) || request.headLines.has(line);
  return { quotedLines: quoted.length, visibleLines: quoted.filter(isShown).length };
}

export function isMiss({ quotedLines, visibleLines }: Quoting): boolean {
  return visibleLines < ENOUGH * quotedLines;
}
