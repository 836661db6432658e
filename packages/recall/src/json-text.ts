/** Whether the text is JSON, or a call with JSON arguments. */
export function isJson(text: string): boolean {
  return /^(\[\s*)*\{\s*"|^\[\s*"|^[\w.-]+\(\{/.test(text.slice(0, 200));
}

/** Any stretch of JSON, as it reads. Escapes hide lines, and all of a script written as `\u` codes. */
export function unescapeJson(json: string): string {
  if (!json.includes("\\")) return json;
  try {
    // Far quicker than a pattern, and most stretches lie inside one string.
    if (!/(?<!\\)"/.test(json)) return JSON.parse(`"${json}"`);
  } catch {}
  return json.replace(/\\([nt"\\]|u(?!00[01])[\da-fA-F]{4})/g, (sequence) =>
    JSON.parse(`"${sequence}"`),
  );
}
