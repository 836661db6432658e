import { bar } from "./style.js";

const REDRAW_MS = 80;

/** A progress bar on stderr. It draws only in a terminal, and leaves nothing behind. */
export function createProgress(total: number) {
  const isShown = process.stderr.isTTY && process.env.TERM !== "dumb";
  let done = 0;
  let drawnAt = Number.NEGATIVE_INFINITY;
  return {
    advance(label: string, amount = 1): void {
      done += amount;
      if (!isShown || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      const line = `${bar(done / total)} ${Math.floor((100 * done) / total)}% ${label}`;
      process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    },
    clear(): void {
      if (isShown) process.stderr.write("\r\x1b[K");
    },
  };
}
