import { stripVTControlCharacters } from "node:util";

/** Lines of aligned columns. `align` has an `l` or an `r` for each. Cells may be coloured. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widthOf = (cell = "") => stripVTControlCharacters(cell).length;
  const widths = [...align].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
        return align[column] === "r" ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}

/** Blocks of lines, with a blank line between those that have any. */
export function paragraphs(...blocks: readonly string[][]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
