/** An inline file: base64, a data URL or bytes. */
export type FileData = string | Uint8Array;

/** Well below the number of arguments that a call may take. */
const CHARS_PER_CALL = 4096;

function base64Start(data: string): number {
  return data.startsWith("data:") ? data.indexOf(",") + 1 : 0;
}

/** The file's size, without decoding it. */
export function byteLength(data: FileData): number {
  if (typeof data !== "string") return data.length;
  const padding = data.endsWith("==") ? 2 : data.endsWith("=") ? 1 : 0;
  return Math.floor(((data.length - base64Start(data) - padding) * 3) / 4);
}

/** The file's first bytes, one a character. Empty if it is not base64. */
export function readChars(data: FileData, maxBytes = Infinity): string {
  if (typeof data !== "string") {
    let chars = "";
    for (let at = 0; at < Math.min(data.length, maxBytes); at += CHARS_PER_CALL) {
      chars += Reflect.apply(String.fromCharCode, null, data.subarray(at, at + CHARS_PER_CALL));
    }
    return chars;
  }
  const start = base64Start(data);
  const base64 = data
    .slice(start, start + Math.ceil(maxBytes / 3) * 4)
    .replace(/[\s=]/g, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  try {
    return atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  } catch {
    return "";
  }
}

export function bytesOf(chars: string): Uint8Array {
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}

/** The file's first bytes. */
export function readBytes(data: FileData, maxBytes = Infinity): Uint8Array {
  return typeof data === "string" ? bytesOf(readChars(data, maxBytes)) : data.subarray(0, maxBytes);
}
