import { styleText } from "node:util";

const COLOURS = ["bold", "dim", "red", "green", "yellow", "magenta", "cyan"] as const;

export type Style = Record<(typeof COLOURS)[number], (text: string) => string>;

/** Colours for a stream: on in a terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  // Before 22.13, Node 22 does not look at the stream.
  const mayColour = stream.isTTY || process.env.FORCE_COLOR;
  const painters = COLOURS.map((name) => [
    name,
    (text: string) => (mayColour && text ? styleText(name, text, { stream }) : text),
  ]);
  return Object.fromEntries(painters) as Style;
}

/** A bar that is `ratio` full. */
export function bar(ratio: number, width = 20): string {
  const filled = Math.round(Math.min(1, Math.max(0, ratio || 0)) * width);
  return "█".repeat(filled) + "░".repeat(width - filled);
}

/** A bar and a percentage: yellow where summaries start, red where requests wait for one. */
export function gauge(ratio: number, style: Style, width = 20): string {
  const paint = ratio >= 0.95 ? style.red : ratio >= 0.8 ? style.yellow : style.green;
  return paint(`${bar(ratio, width)} ${`${Math.floor(ratio * 100)}%`.padStart(4)}`);
}

/** A share, as a bar with no track. */
export function shareBar(share: number, style: Style, width = 20): string {
  return style.cyan(bar(share, width).replaceAll("░", ""));
}
