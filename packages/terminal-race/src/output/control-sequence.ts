import { COLUMNS } from "../defaults.js";
import type { Lines } from "./lines.js";

/** Acts on `ESC [ parameters final`, and returns the terminal's answer if it was a query. */
export function applyControlSequence(
  lines: Lines,
  parameters: string,
  final: string,
): string | undefined {
  if (!/^[\d;]*$/.test(parameters)) return undefined;
  const [first = 0, second = 0] = parameters.split(";").map(Number);
  const count = first || 1;
  const blanks = () => " ".repeat(Math.min(count, COLUMNS));
  const { row, column } = lines.cursor;
  // biome-ignore format: a table
  switch (final) {
    case "A": lines.moveTo(row - count, column); break;
    case "B": lines.moveTo(row + count, column); break;
    case "C": lines.moveTo(row, column + count); break;
    case "D": lines.moveTo(row, column - count); break;
    case "E": lines.moveTo(row + count, 0); break;
    case "F": lines.moveTo(row - count, 0); break;
    case "G": lines.moveTo(row, count - 1); break;
    case "d": lines.moveTo(count - 1, column); break;
    case "H": case "f": lines.moveTo(count - 1, second - 1); break;
    case "J": eraseInScreen(lines, first); break;
    case "K": eraseInLine(lines, first); break;
    case "P": lines.splice(count, ""); break;
    case "X": lines.splice(count, blanks()); break;
    case "@": lines.splice(0, blanks()); break;
    case "s": lines.saveCursor(); break;
    case "u": lines.restoreCursor(); break;
    case "c": return "\x1b[?1;2c";
    case "n": return first === 6 ? `\x1b[${row + 1};${Math.min(column + 1, COLUMNS)}R` : undefined;
  }
  return undefined;
}

function eraseInLine(lines: Lines, part: number): void {
  if (part === 0) lines.splice(Number.POSITIVE_INFINITY, "");
  else if (part === 1) lines.eraseToCursor();
  else lines.eraseLine();
}

function eraseInScreen(lines: Lines, part: number): void {
  if (part === 0) lines.eraseBelow();
  // What a cleared screen held stays in the output, as it stays in a terminal's scrollback.
  else if (part === 2) lines.finish({ endLine: true });
}
