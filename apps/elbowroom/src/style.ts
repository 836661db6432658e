const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  magenta: [35, 39],
  cyan: [36, 39],
} as const;

export type Style = Record<keyof typeof CODES, (text: string) => string>;

/** Colours for a stream: on in a terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function styleFor(stream: { isTTY?: boolean }): Style {
  const coloured = wantsColour(stream);
  const painters = Object.entries(CODES).map(([name, [on, off]]) => [
    name,
    (text: string) => (coloured && text ? `\x1b[${on}m${text}\x1b[${off}m` : text),
  ]);
  return Object.fromEntries(painters) as Style;
}

function wantsColour(stream: { isTTY?: boolean }): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return stream.isTTY === true && TERM !== "dumb";
}

/** `12,345`, whatever the locale, so that output is the same everywhere. */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString("en-US");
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
