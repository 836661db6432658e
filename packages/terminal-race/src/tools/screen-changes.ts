/** The rows of a full screen that have changed, or nothing where the whole reads as easily. */
export function describeScreenChanges(before: string, now: string): string | undefined {
  const [old, rows] = [before.split("\n"), now.split("\n")];
  const changed = Array.from({ length: Math.max(old.length, rows.length) }, (_, at) =>
    (old[at] ?? "") === (rows[at] ?? "") ? "" : `${at + 1}: ${rows[at] ?? ""}\n`,
  );
  const text = `[Only these rows of the screen changed. get_terminal_output shows all of it.]\n${changed.join("")}`;
  return text.length < now.length ? text : undefined;
}
