/** About 10,000 tokens. The model is told where to read on. */
const MAX_READ_CHARS = 40_000;

/** Each line with its line end. */
export function splitLines(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}

export function selectLines(text: string, offset: number, limit = Infinity): string {
  const lines = splitLines(text);
  if (lines.length === 0) return "(The file is empty.)";
  if (offset > lines.length) throw new Error(`offset: the file ends at line ${lines.length}.`);
  let selected = "";
  let last = offset - 1;
  for (const line of lines.slice(last, last + limit)) {
    if (selected && selected.length + line.length > MAX_READ_CHARS) break;
    selected += line;
    last++;
  }
  if (selected.length > MAX_READ_CHARS) {
    const head = selected.slice(0, MAX_READ_CHARS).replace(/[\ud800-\udbff]$/, "");
    selected = `${head}\n[Line ${last} is cut here. Use the terminal for the rest of it.]\n`;
  }
  if (last === lines.length) return selected;
  return `${selected}[Lines ${offset}-${last} of ${lines.length}. Read on with offset ${last + 1}.]`;
}

export function replaceOnce(text: string, oldText: string, newText: string, name: string): string {
  if (oldText === "") throw new Error("old_text is empty. To make a new file, use write_file.");
  // Models write "\n" whatever the file uses.
  const usesCrLf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const adapt = (part: string) => (usesCrLf ? part.replace(/\r?\n/g, "\r\n") : part);
  const target = adapt(oldText);
  const at = text.indexOf(target);
  if (at === -1) throw new Error(`old_text is not in ${name}. Read the file and copy it exactly.`);
  if (text.includes(target, at + 1)) {
    throw new Error(
      `old_text occurs more than once in ${name}. Include more of what surrounds it.`,
    );
  }
  return text.slice(0, at) + adapt(newText) + text.slice(at + target.length);
}
