import { endOfString, isJson } from "./json-text.js";

type Rewrite = (value: string) => string;

/**
 * Rewrites the string values in a call's arguments, be they JSON text, free text or a value.
 * Keys, numbers and spacing stay as they are. Gives `input` itself if no string changed.
 */
export function mapArguments(input: unknown, rewrite: Rewrite): unknown {
  return typeof input === "string" && isJson(input)
    ? mapJsonText(input, rewrite)
    : mapValue(input, rewrite, 0);
}

// Parsing and printing the whole would round big integers and reorder numeric keys.
function mapJsonText(json: string, rewrite: Rewrite): string {
  const colon = /\s*:/y;
  let output = "";
  let copied = 0;
  for (let start = json.indexOf('"'); start >= 0; start = json.indexOf('"', start)) {
    const end = endOfString(json, start);
    colon.lastIndex = end;
    if (!colon.test(json)) {
      const value: string = JSON.parse(json.slice(start, end));
      const rewritten = rewrite(value);
      if (rewritten !== value) {
        output += json.slice(copied, start) + JSON.stringify(rewritten);
        copied = end;
      }
    }
    start = end;
  }
  return output + json.slice(copied);
}

// Deeper values are left alone, so that no input can exhaust the stack.
const MAX_DEPTH = 200;

function mapValue(value: unknown, rewrite: Rewrite, depth: number): unknown {
  if (typeof value === "string") return rewrite(value);
  if (typeof value !== "object" || !value || depth > MAX_DEPTH || "toJSON" in value) return value;
  let changed = false;
  const fields = Object.entries(value).map(([key, field]) => {
    const mapped = mapValue(field, rewrite, depth + 1);
    changed ||= !Object.is(mapped, field);
    return [key, mapped] as const;
  });
  if (!changed) return value;
  return Array.isArray(value) ? fields.map(([, field]) => field) : Object.fromEntries(fields);
}
