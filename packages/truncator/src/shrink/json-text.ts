// JSON is taken apart as text, since parsing and printing it would round big integers.

/** An array's item or an object's field, as it is written. */
export interface Member {
  /** With its quotes and colon. Empty in an array. */
  key: string;
  value: string;
}

const LONGEST_LEAD_CHARS = 200;

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The array or object that a text ends in, without white space, and the few words that lead to it. */
export function findJson(text: string): { lead: string; json: string } | undefined {
  if (!/[\]}]$/.test(text.trimEnd().slice(-1))) return undefined;
  const start = text.slice(0, LONGEST_LEAD_CHARS).search(/[[{]/);
  const json = text.slice(start);
  return start >= 0 && isJson(json)
    ? { lead: text.slice(0, start), json: minify(json) }
    : undefined;
}

/** The place after the string that opens at `start`. */
export function endOfString(json: string, start: number): number {
  let end = start + 1;
  while (json[end] !== '"') end += json[end] === "\\" ? 2 : 1;
  return end + 1;
}

function minify(json: string): string {
  let output = "";
  for (let at = 0; at < json.length; ) {
    const start = json.indexOf('"', at);
    if (start < 0) return output + json.slice(at).replace(/\s+/g, "");
    const end = endOfString(json, start);
    output += json.slice(at, start).replace(/\s+/g, "") + json.slice(start, end);
    at = end;
  }
  return output;
}

/** The members of an array or object that has no white space. */
export function membersOf(json: string): Member[] {
  const members: Member[] = [];
  let [start, valueStart, depth] = [1, 1, 0];
  for (let at = 1; at < json.length; at++) {
    const char = json[at];
    if (char === '"') at = endOfString(json, at) - 1;
    else if (char === ":" && depth === 0) valueStart = at + 1;
    else if ((char === "," && depth === 0) || (at === json.length - 1 && at > start)) {
      members.push({ key: json.slice(start, valueStart), value: json.slice(valueStart, at) });
      start = valueStart = at + 1;
    } else if (char === "[" || char === "{") depth++;
    else if (char === "]" || char === "}") depth--;
  }
  return members;
}
