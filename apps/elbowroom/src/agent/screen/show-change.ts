import { formatCount } from "../../format.js";
import type { View } from "./view.js";

const MAX_LINES_A_SIDE = 60;

/** Shows what a write or an edit takes out and puts in, for the person to approve. */
export function showChange(view: View, removed: string, added: string): void {
  const sides = [
    { text: removed, sign: "-", paint: view.style.red },
    { text: added, sign: "+", paint: view.style.green },
  ];
  for (const { text, sign, paint } of sides.filter(({ text }) => text !== "")) {
    const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
    for (const line of lines.slice(0, MAX_LINES_A_SIDE)) {
      view.line(paint(`    ${sign} ${view.reveal(line)}`));
    }
    const hidden = lines.length - MAX_LINES_A_SIDE;
    if (hidden > 0) view.line(paint(`    … and ${formatCount(hidden)} more lines, not shown`));
  }
}
